"""The base of every data model, and the text types that are safe to store."""

from functools import cache
from typing import Annotated, Any
from uuid import UUID

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from tilsit.domain.faults import describe_faults
from tilsit.text.encoding import well_formed


def as_name(value: object) -> object:
    """A UUID as its text, and a text without lone surrogates. Validation judges anything else."""
    if isinstance(value, str):
        return well_formed(value)
    return str(value) if isinstance(value, UUID) else value


#: A short identifier that is indexed and filtered on. PostgreSQL refuses NUL in such a column.
Label = Annotated[
    str, StringConstraints(max_length=256, pattern=r"^[^\x00]*$"), BeforeValidator(as_name)
]
#: A language to filter by, in either case. A name or a tag such as `ko-KR` would match nothing.
LanguageCode = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{2,3}$", to_lower=True)]


#: No model has nearly so many, and each unknown one costs an error of its own.
_MOST_FIELDS = 200
#: Pydantic lists all of an error's faults or none, at about 1 kB each.
_MOST_FAULTS = 20_000


class Frozen(BaseModel):
    """Immutable data. Unknown fields are ignored, so an old client reads a new server's reply."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, json_schema_serialization_defaults_required=True
    )


class Strict(Frozen):
    """Data that a person wrote, in which an unknown field is a typo to report."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _is_small_and_well_formed(cls, data: Any) -> Any:
        """Pydantic may count a list's or an object's items only after it has validated them all."""
        if not isinstance(data, dict):
            return data
        if len(data) > _MOST_FIELDS:
            unknown = next(str(name)[:80] for name in data if name not in cls.model_fields)
            raise ValueError(f"there are {len(data):,} fields, and `{unknown}` is an unknown one")
        for name, most in _most_members(cls):
            if isinstance(value := data.get(name), dict | list | tuple) and len(value) > most:
                raise ValueError(f"`{name}` may have at most {most:,} items")
        return {k: well_formed(v) if isinstance(v, str) else v for k, v in data.items()}


@cache
def _most_members(model: type[BaseModel]) -> list[tuple[str, int]]:
    """Each field that has a `max_length`, with that."""
    return [
        (name, rule.max_length)
        for name, field in model.model_fields.items()
        for rule in field.metadata
        if getattr(rule, "max_length", None) is not None
    ]


def describe(error: ValidationError) -> str:
    """Put a validation error on one line, without echoing the input, which may be a secret."""
    if error.error_count() > _MOST_FAULTS:
        return f"{error.error_count():,} values are missing or of the wrong kind"
    return describe_faults(error.errors(include_url=False, include_input=False))
