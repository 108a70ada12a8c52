"""Times of day are compared as instants, where both the claim and the source name a zone."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from tilsit.application.judges.local.values.facts import Derivation, Fact, Place
from tilsit.text.values import Value
from tilsit.text.values.meanings import Clock

#: Hours ahead of UTC, in the northern winter and summer. People write "EST" all year, and a name
#: may stand for several zones.
_ZONES: dict[str, list[tuple[float, float]]] = {
    "UTC GMT": [(0, 0)],
    "ET EST": [(-5, -4)],
    "CT": [(-6, -5)],
    "CST": [(-6, -5), (8, 8)],
    "MT": [(-7, -6)],
    "MST": [(-7, -6), (-7, -7)],
    "PT PST": [(-8, -7)],
    "EDT": [(-4, -4)],
    "CDT": [(-5, -5)],
    "MDT": [(-6, -6)],
    "PDT": [(-7, -7)],
    "BST": [(1, 1)],
    "CET MEZ": [(1, 2)],
    "CEST MESZ": [(2, 2)],
    "IST": [(5.5, 5.5), (1, 1), (2, 3)],
    "SGT HKT": [(8, 8)],
    "JST KST": [(9, 9)],
    "AEST": [(10, 10), (11, 10)],
    "AEDT": [(11, 11)],
}
_HOURS = {name: offsets for names, offsets in _ZONES.items() for name in names.split()}
_OFFSET = r"(?P<sign>[+−-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?(?!\d)"
#: The zone of a range follows its end.
_NAMED = re.compile(
    r"(?: ?(?:[-–]|to|and|until|bis) ?\d[\d:.]{0,7} ?(?i:[ap]\.?m\.?)?)?(?: Uhr)? ?\(?"
    rf"(?P<name>{'|'.join(_HOURS)})(?![A-Za-z])(?:(?<=UTC|GMT) ?{_OFFSET})?"
)
_STAMPED = re.compile(rf"(?P<name>Z)(?![A-Za-z])|{_OFFSET}")


class Zone(NamedTuple):
    name: str
    #: For each zone that the name may stand for, its hours ahead of UTC in winter and in summer.
    offsets: Sequence[tuple[float, float]]

    def leads_on(self, other: "Zone") -> set[int]:
        """The minutes by which its clocks may be ahead of the other's."""
        pairs = product(self.offsets, other.offsets)
        return {round(60 * (ours[n] - theirs[n])) for ours, theirs in pairs for n in (0, 1)}


def zone_of(text: str, start: int, end: int) -> Zone | None:
    """The zone that follows the time at this span. Only a timestamp's is a bare offset."""
    is_a_stamp = text[start - 1 : start] == "T" or text.count(":", start, end) == 2
    found = _NAMED.match(text, end) or (_STAMPED.match(text, end) if is_a_stamp else None)
    if not found:
        return None
    if not found["sign"]:
        name = "UTC" if found["name"] == "Z" else found["name"]
        return Zone(name, _HOURS[name])
    hours = int(found["hours"]) + int(found["minutes"] or 0) / 60
    hours *= 1 if found["sign"] == "+" else -1
    return Zone(f"UTC{hours:+g}", [(hours, hours)])


def may_be_in(zone: Zone, lines: Sequence[str], place: Place) -> bool:
    """Whether the source's time names no zone, or one whose clocks may show the same."""
    theirs = zone_of(lines[place.line], place.start, place.end)
    return theirs is None or 0 in zone.leads_on(theirs)


def conversion(
    claim: Value, zone: Zone, lines: Sequence[str], facts: Iterable[Fact]
) -> Derivation | None:
    """A source's time that is the same instant in another zone."""
    claimed = {it.minutes for it in claim.meanings if isinstance(it, Clock)}
    for fact in facts:
        if isinstance(fact.meaning, Clock) and (place := fact.place):
            theirs = zone_of(lines[place.line], place.start, place.end)
            leads = zone.leads_on(theirs) if theirs else ()
            if theirs and any((fact.meaning.minutes + lead) % 1440 in claimed for lead in leads):
                working = f"{fact.text} {theirs.name} in {zone.name} = {claim.text}"
                return Derivation(working, (fact,))
    return None
