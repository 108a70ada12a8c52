"""A run of whole days, in UTC."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal

from pydantic import Field

from tilsit.domain.base import Label, Strict
from tilsit.domain.errors import BadInput

MAX_DAYS = 366
DEFAULT_DAYS = 7

QueryDate = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]
#: The two sources that are traffic. They are never added together.
Traffic = Literal["live", "shadow"]


@dataclass(frozen=True)
class Period:
    """The days from `first` to `last`, both included."""

    first: date
    last: date

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(n) for n in range((self.last - self.first).days + 1)]

    @property
    def since(self) -> datetime:
        return datetime.combine(self.first, time(), UTC)

    @property
    def until(self) -> datetime:
        """The first moment after it."""
        return datetime.combine(self.last + timedelta(1), time(), UTC)

    @property
    def previous(self) -> "Period":
        """The period of the same length that ends the day before this one."""
        return Period(self.first - timedelta(len(self.days)), self.first - timedelta(1))


class PeriodQuery(Strict):
    """A period as a caller names it."""

    days: int | None = Field(None, ge=1, le=MAX_DAYS, description="Ending at `to`. 7 by default.")
    first: QueryDate | None = Field(None, alias="from", description="In place of `days`.")
    last: QueryDate | None = Field(None, alias="to", description="Included. Today by default.")

    def period(self, today: date) -> Period:
        last = self.last or today
        if self.first is None:
            return Period(last - timedelta((self.days or DEFAULT_DAYS) - 1), last)
        if self.days is not None:
            raise BadInput("give either `days` or `from`")
        if not 0 <= (last - self.first).days < MAX_DAYS:
            raise BadInput(
                f"`to` must not be before `from`, and a period has at most {MAX_DAYS} days"
            )
        return Period(self.first, last)


class TrafficQuery(PeriodQuery):
    source: Traffic | None = Field(
        None, description="By default `live`, or `shadow` if that is the profile's mode."
    )


class ProfileQuery(TrafficQuery):
    profile: Label | None = Field(None, min_length=1, description="All of them by default.")
