"""The steps of one trace, by their places in it."""

from collections.abc import Sequence

from tilsit.domain.traces.step import Step

#: It also ends the walk where spans name each other as parents.
_DEEPEST = 200


class Tree:
    """One trace's steps.

    `steps` are in the order in which they ended. Steps whose parents are missing hang from the
    root, or from the only entry, if there is one.
    """

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = sorted(steps, key=lambda step: (step.end, step.start, step.id))
        self._by_id = {step.id: step for step in steps}
        self._tops = [step for step in self.steps if step.parent not in self._by_id]
        roots = [top for top in self._tops if top.parent is None]
        entries = roots or [top for top in self._tops if top.is_entry]
        self._root = entries[0] if len(entries) == 1 else None
        self._above: dict[str, list[Step]] = {}

    @property
    def is_whole(self) -> bool:
        """Whether no span is known to be missing. A remote parent may never be sent."""
        return all(top.is_entry for top in self._tops)

    def above(self, step: Step) -> list[Step]:
        """Its ancestors, nearest first."""
        if step.id not in self._above:
            found: list[Step] = []
            last = step
            while last is not self._root and len(found) < _DEEPEST:
                if (parent := self._by_id.get(last.parent or "", self._root)) is None:
                    break
                found.append(last := parent)
            self._above[step.id] = found
        return self._above[step.id]

    def request_of(self, step: Step) -> str | None:
        """The id of the entry that it hangs from. A caller's trace may hold several requests."""
        top = [step, *self.above(step)][-1]
        return top.id if top.is_entry else None

    def labels_of(self, step: Step) -> dict[str, str]:
        """Its own and its ancestors'. Any span of the trace may be the one to name the session."""
        session_id = next(filter(None, (each.session_id for each in self.steps)), None)
        labels = {"session_id": session_id} if session_id else {}
        line = [*reversed(self.above(step)), step]
        for found in (*(each.defaults for each in line), *(each.labels for each in line)):
            labels |= found
        return labels
