"""The proxy: which calls are guarded, and which only pass."""

from dataclasses import replace

from pydantic_core import to_json

from tilsit.application.grading.grader import Grader
from tilsit.application.proxy.altered import AlteredResponses
from tilsit.application.proxy.call import ProxiedCall
from tilsit.application.proxy.chat import Chat
from tilsit.application.proxy.dialect import Dialect
from tilsit.application.proxy.events import json_object
from tilsit.application.proxy.exchange import PassingExchange
from tilsit.application.proxy.http import Caller, Received, Request, Upstream
from tilsit.application.proxy.responses import Responses, without_review
from tilsit.application.proxy.stream import StreamExchange
from tilsit.application.proxy.whole import WholeExchange, screen_beside_the_answer
from tilsit.domain.errors import Conflict
from tilsit.domain.limits import MAX_SET_VALUES, require_few_values


class Proxy:
    """Forwards calls to the upstream, and guards their answers.

    Its methods raise BadInput or Conflict before any reply, and UpstreamFailed at any time.
    """

    def __init__(self, grader: Grader, upstream: Upstream, altered: AlteredResponses) -> None:
        self._grader, self._upstream, self._altered = grader, upstream, altered

    async def generate(self, request: Request, caller: Caller, *, shed: bool = False) -> None:
        """A call for an answer. A body that can't be read is the upstream's to refuse."""
        require_few_values(request.body, MAX_SET_VALUES, "a body")
        sent = json_object(request.body) or {}
        body = (
            {key: it for key, it in sent.items() if key != "tilsit"} if "tilsit" in sent else sent
        )
        is_a_response = request.path == "/responses"
        if is_a_response and self._grader.pipeline.policy.enabled:
            body = await self._altered.led_past_a_draft(body)
        if body is not sent:
            request = replace(request, body=to_json(body))
        dialect: Dialect = Responses(body) if is_a_response else Chat(body)
        request = replace(request, may_repeat=bool(body) and not dialect.why_fixed())
        if not self._grader.pipeline.policy.enabled:
            return await self.forward(request, caller)
        call = ProxiedCall(self._grader, request, dialect, sent.get("tilsit"), shed=shed)
        async with self._upstream.send(request) as received:
            return await self._guard(call, received, caller)

    async def retrieve(self, request: Request, caller: Caller, response_id: str) -> None:
        """A stored response, which a call in the background is polled for. Leaks are taken out."""
        call = ProxiedCall(self._grader, request, _Stored({}), None, shed=False)
        if not call.terms.enforced:
            return await self.forward(request, caller)
        if found := await self._altered.find(response_id):
            raise Conflict(
                "Tilsit changed that response, so the upstream's copy isn't what was delivered: "
                f"see /grades/{found.grade_id}"
            )
        async with self._upstream.send(request) as received:
            if received.is_a_stream or received.status != 200:
                return await self._guard(call, received, caller)
            body, reply = await received.body(), call.dialect.new_reply()
        if response := json_object(body):
            reply.read_whole(response)
            screen_beside_the_answer(reply, call, and_the_answer=True)
            without_review(response)
            body = body if response == json_object(body) else to_json(response)
        return await caller.reply(received.status, received.headers, body)

    async def forward(self, request: Request, caller: Caller) -> None:
        async with self._upstream.send(request) as received:
            await self._pass(received, caller)

    async def _guard(self, call: ProxiedCall, received: Received, caller: Caller) -> None:
        if not 200 <= received.status < 300:
            return await self._pass(received, caller)
        enforcing = StreamExchange if received.is_a_stream else WholeExchange
        exchange = (enforcing if call.terms.enforced else PassingExchange)(
            call,
            received,
            caller,
            grader=self._grader,
            upstream=self._upstream,
            on_altered=self._altered.note,
        )
        return await exchange.run()

    async def _pass(self, received: Received, caller: Caller) -> None:
        if received.status >= 300 or not received.is_a_stream:
            body = await received.body()
            body = self._upstream.without_key(body) if received.status >= 300 else body
            return await caller.reply(received.status, received.headers, body)
        await caller.start(received.status, received.headers)
        async for chunk in received.chunks():
            await caller.write(chunk)
        return await caller.write(b"", is_last=True)


class _Stored(Responses):
    def conversation(self) -> dict[str, object]:
        return {"messages": None}

    def why_fixed(self) -> str:
        return "the upstream remembers the call"
