"""Parses the body of a 200 reply leniently, since proxies and small servers vary."""

from dataclasses import dataclass
from typing import Any

from tilsit.application.llm.chat import Tokens
from tilsit.infrastructure.llm.error_kinds import FINISH_REASONS, ErrorKind
from tilsit.infrastructure.llm.usage import read_usage
from tilsit.text.encoding import parse_json


@dataclass(frozen=True)
class Completion:
    """What came with a 200. `text` is the model's answer, without the reasoning sent beside it.

    `stopped` is why the model didn't finish. `error` is the body of an error that came instead.
    """

    text: str = ""
    tokens: Tokens | None = None
    stopped: ErrorKind | None = None
    error: object = None


def read_completion(raw: bytes) -> Completion:
    """With no message in the body the text is empty, which is never read as a verdict."""
    try:
        body = _object(parse_json(raw, allow_inf_nan=True))
    except ValueError:
        return Completion()
    choice = _object(body.get("choices"))
    message = _object(choice.get("message"))
    content = message.get("content")
    pieces = content if isinstance(content, list) else [content]
    parts = [{"text": piece} if isinstance(piece, str) else _object(piece) for piece in pieces]
    text = "".join(map(_answer_in, parts))
    # Gemini adds the cause, as in "content_filter: PROHIBITED_CONTENT".
    ends = (str(choice.get(name)) for name in ("finish_reason", "native_finish_reason"))
    kinds = [FINISH_REASONS.get(end.partition(":")[0].lower()) for end in ends]
    stopped = kinds[1] or kinds[0] if kinds[0] in (None, ErrorKind.SERVER) else kinds[0]
    if _object(body.get("promptFeedback")).get("blockReason"):
        stopped = ErrorKind.FILTERED
    if stopped is not ErrorKind.FILTERED and any(it.get("refusal") for it in (message, *parts)):
        stopped = ErrorKind.REFUSAL
    error = body if body.get("object") == "error" else body.get("error") or choice.get("error")
    return Completion(text, read_usage(body.get("usage")), stopped, error or None)


def _object(value: object) -> dict[str, Any]:
    """The object, or the first of a list, or else an empty one."""
    if isinstance(value, list) and value:
        value = value[0]
    return value if isinstance(value, dict) else {}


def _answer_in(part: dict[str, Any]) -> str:
    is_answer = part.get("type") in (None, "text", "output_text") and not part.get("thought")
    return text if is_answer and isinstance(text := part.get("text"), str) else ""
