"""A limit on what a group of grades may spend, such as a run's, inside the day's budget."""

from dataclasses import dataclass


@dataclass
class Cap:
    """A limit on spend, in nanodollars. `reserved` is the worst case of the calls in flight."""

    limit: int
    spent: int = 0
    reserved: int = 0

    def has_room_for(self, amount: int) -> bool:
        return self.spent + self.reserved + amount <= self.limit
