"""Traces written by hand, as OTLP's JSON has them."""

import json
import secrets
import time

QUERY = "When does the Elm Street pool open?"
PASSAGE = "The Elm Street pool opens at 07:30 on weekdays."
ANSWER = "It opens at 07:30 on weekdays."


def encoded(attributes):
    kinds = {bool: "boolValue", int: "intValue", str: "stringValue"}
    return [
        {"key": key, "value": {kinds[type(value)]: value}}
        for key, given in attributes.items()
        for value in [given if type(given) in kinds else json.dumps(given)]
    ]


def said(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def request(*spans, scope="host", **resource):
    scoped = {"scope": {"name": scope}, "spans": list(spans)}
    sent = {"resource": {"attributes": encoded(resource)}, "scopeSpans": [scoped]}
    return {"resourceSpans": [sent]}


class Trace:
    """Each span takes a millisecond after the one before it, and its ancestors last as long."""

    def __init__(self, seconds_ago=1):
        self.id, self.spans = secrets.token_hex(16), []
        self._now = time.time_ns() - seconds_ago * 10**9

    def span(self, parent=None, attributes=None, **fields):
        self._now += 2 * 10**6
        span = {
            "traceId": self.id,
            "spanId": secrets.token_hex(8),
            "parentSpanId": parent["spanId"] if parent else "",
            "name": "step",
            "startTimeUnixNano": self._now,
            "endTimeUnixNano": self._now + 10**6,
            "attributes": encoded(attributes or {}),
            **fields,
        }
        by_id, last = {it["spanId"]: it for it in self.spans}, span
        while above := by_id.get(last["parentSpanId"]):
            above["endTimeUnixNano"], last = last["endTimeUnixNano"] + 1, above
        self.spans.append(span)
        return span

    def chat(self, parent, answer=ANSWER, query=QUERY, before=(), more=None, **fields):
        reply = said("assistant", answer) if isinstance(answer, str) else answer
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.input.messages": [*before, said("user", query)],
            "gen_ai.output.messages": [reply],
        }
        return self.span(parent, attributes | (more or {}), **fields)

    def retrieval(self, parent, *documents, query=QUERY):
        attributes = {
            "gen_ai.operation.name": "retrieval",
            "gen_ai.retrieval.query.text": query,
            "gen_ai.retrieval.documents": documents or [{"id": "hours", "content": PASSAGE}],
        }
        return self.span(parent, attributes)

    def tool(self, parent, result):
        attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "hours"}
        return self.span(parent, attributes | {"gen_ai.tool.call.result": result})

    def chain(self, parent, output, given=QUERY, **fields):
        attributes = {"input.value": given, "output.value": output}
        return self.span(parent, {"openinference.span.kind": "CHAIN", **attributes}, **fields)

    def rag(self, **attributes):
        """A root, a call that rewrites the question, a retrieval, and the call that answers."""
        root = self.span(None, attributes)
        self.chat(root, "Elm Street pool opening hours", f"Write a search for: {QUERY}")
        self.retrieval(root)
        return self.chat(root)


def remote():
    """A parent that is never sent."""
    return {"spanId": secrets.token_hex(8)}
