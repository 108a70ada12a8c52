"""The mark on each field of a case, and the walks over its text that follow the marks.

A field is marked in its annotation: `query: Annotated[str, Mark.TEXT]`. One with no mark is treated
as text, which is the safe mistake.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from tilsit.text.scripts import length

M = TypeVar("M", bound=BaseModel)


class Mark(Enum):
    """Every field has exactly one of the first three."""

    #: What a person or a model wrote. It is masked, and is gone where no text is kept.
    TEXT = "text"
    #: A name, a number or a switch that is stored as it came. So are the keys of such a dict.
    IDENTIFIER = "identifier"
    #: A model that stays where no text is kept, and whose own fields say what is text.
    NESTED = "nested"
    #: Beside another mark: no judge sees the field, and it has no bearing on the verdict.
    INCIDENTAL = "incidental"


@cache
def marked(model: type[BaseModel], mark: Mark) -> frozenset[str]:
    """The names of the model's fields that have this mark."""
    return frozenset(name for name, field in model.model_fields.items() if mark in field.metadata)


@cache
def decisive_fields(model: type[BaseModel]) -> frozenset[str]:
    """The fields that make one request another: all but the incidental ones."""
    return frozenset(model.model_fields) - marked(model, Mark.INCIDENTAL)


@cache
def text_fields(model: type[BaseModel], incidental: bool = True) -> tuple[str, ...]:
    """The fields that hold text, directly or in a nested model, in the model's order."""
    wanted = frozenset(model.model_fields) if incidental else decisive_fields(model)
    wanted -= marked(model, Mark.IDENTIFIER)
    return tuple(name for name in model.model_fields if name in wanted)


def texts(value: object, *, incidental: bool = True) -> Iterator[str]:
    """Every text that isn't empty in a model, a sequence or JSON data, whose keys are text too."""
    if isinstance(value, str):
        if value:
            yield value
    elif isinstance(value, BaseModel):
        for name in text_fields(type(value), incidental):
            if item := getattr(value, name):
                yield from texts(item, incidental=incidental)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts(item, incidental=incidental)
    elif isinstance(value, dict):
        for pair in value.items():
            yield from texts(pair, incidental=incidental)


def decisive_size(value: Any) -> int:
    """The characters in the `texts` that aren't incidental. Every grade asks for it often."""
    if type(value) is str:
        return len(value)
    if type(value) is tuple:
        return sum(map(decisive_size, value))
    if isinstance(value, BaseModel):
        fields = map(vars(value).__getitem__, text_fields(type(value), False))
        return sum(map(decisive_size, filter(None, fields)))
    return sum(map(len, texts(value, incidental=False)))


def decisive_length(value: Any) -> int:
    """The `decisive_size` for an estimate of tokens, in which a CJK character counts for more."""
    return sum(map(length, texts(value, incidental=False)))


def rewritten(model: M, change: Callable[[str], str], *, incidental: bool = True) -> M:
    """The model with `change` applied to each of its `texts`. It isn't validated again."""
    changes = {
        name: new
        for name in text_fields(type(model), incidental)
        if (old := getattr(model, name))
        and (new := rewritten_data(old, change, incidental=incidental)) != old
    }
    return model.model_copy(update=changes) if changes else model


def rewritten_data(value: Any, change: Callable[[str], str], *, incidental: bool = True) -> Any:
    """`rewritten`, for anything that `texts` reads."""

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return value and change(value)
        if isinstance(value, BaseModel):
            return rewritten(value, change, incidental=incidental)
        if isinstance(value, list | tuple):
            return type(value)(map(walk, value))
        if isinstance(value, dict):
            return {walk(name): walk(item) for name, item in value.items()}
        return value

    return walk(value)


def emptied(model: M) -> M:
    """The model without its text: each such field has its default, or else is ""."""
    kind = type(model)
    changes: dict[str, Any] = {}
    for name in text_fields(kind):
        field = kind.model_fields[name]
        if name in marked(kind, Mark.NESTED):
            changes[name] = (inner := getattr(model, name)) and emptied(inner)
        else:
            changes[name] = (
                "" if field.is_required() else field.get_default(call_default_factory=True)
            )
    return model.model_copy(update=changes)
