"""Finding stored grades by a filter, a page at a time, and counting them."""

from collections.abc import Iterator

import sqlalchemy as sa

from tilsit.domain.profile import DEFAULT_PROFILE
from tilsit.domain.record import GradeCount, GradeCriteria, GradeFilter, GradePage, Record
from tilsit.domain.result import Source, Status
from tilsit.domain.statistics.rollup import PARTIAL
from tilsit.infrastructure.sql.grades import TRAFFIC, grades, is_pending, to_micros
from tilsit.infrastructure.sql.pages import read_page
from tilsit.infrastructure.sql.traits import has_trait, of_the_grade, traits

Condition = sa.ColumnElement[bool]

#: The filters by how few grades they tend to leave, and the values that leave nearly all.
_NARROWEST_FIRST = (
    *("request_id", "session_id", "reason", "status", "source"),
    *("intent", "grade", "language", "profile", "variant", "model"),
)
_USUAL = {
    "status": Status.GRADED,
    "source": Source.LIVE,
    "language": "en",
    "profile": DEFAULT_PROFILE,
}
#: The columns that the source's index holds.
_BESIDE_THE_SOURCE = {"source", "profile", "status", "grade", "language"}
#: With more grades than this in a range of scores, a page is soon found by going back in time.
_FEW = 1000


def find_page(connection: sa.Connection, wanted: GradeFilter, searched: int) -> GradePage:
    """Text has no index, so one page of a search reads at most `searched` grades."""
    candidates = _candidates(connection, wanted, wanted.cursor)
    query, last = candidates.add_columns(grades.c.document), None
    if wanted.q:
        query = query.where(_has_text(wanted.q))
        last = connection.execute(candidates.offset(searched - 1).limit(1)).first()
        if last is not None:
            query = query.where(_down_to(candidates, *last))
    shown, has_more = read_page(connection, query, wanted.limit)
    end = shown[-1] if has_more else last
    return GradePage(
        items=tuple(Record.model_validate_json(row.document) for row in shown),
        next_cursor=None if end is None else f"{end.created_us}-{end.seq}",
    )


def count_matches(connection: sa.Connection, wanted: GradeCriteria, searched: int) -> GradeCount:
    """A search counts among the latest `searched` grades that pass the other filters."""
    query, last = _candidates(connection, wanted, reads_all=not wanted.q), None
    if wanted.q:
        ends = connection.execute(query.offset(searched - 1).limit(2)).all()
        if last := len(ends) > 1 and ends[0]:
            query = query.where(_down_to(query, *last))
        query = query.where(_has_text(wanted.q))
    counting = query.with_only_columns(sa.func.count(), maintain_column_froms=True).order_by(None)
    return GradeCount(count=connection.execute(counting).scalar_one(), exact=not last)


def _candidates(
    connection: sa.Connection,
    wanted: GradeCriteria,
    cursor: str | None = None,
    *,
    reads_all: bool = False,
) -> sa.Select[int, int]:
    """Newest first. SQLite keeps no statistics, so it is steered to the index that suits."""
    column, is_sqlite = grades.c, connection.dialect.name == "sqlite"

    def unindexed(*terms: Condition) -> list[Condition]:
        """No index serves a term that is inside another expression."""
        return [sa.func.coalesce(term, False) if is_sqlite else term for term in terms]

    labels, in_range = _labels(wanted), list(_in_range(column.score, wanted))
    leading = next((name for name, has_it in wanted.traits.items() if has_it), None)
    if leading and not (wanted.request_id or wanted.session_id):
        rest = unindexed(*labels.values(), *in_range, *_others(wanted, leading))
        by_trait = _newest(traits, wanted, cursor).join(grades, of_the_grade(traits))
        return by_trait.where(traits.c.trait == leading, *rest)
    newest = _newest(grades, wanted, cursor).where(*unindexed(*_others(wanted)))
    if not is_sqlite:
        return newest.where(*labels.values(), *in_range)
    if in_range:
        scored = sa.select(column.seq).where(*in_range).correlate(None)
        counted = sa.select(sa.func.count()).select_from(scored.limit(_FEW).subquery())
        if connection.execute(counted).scalar_one() < _FEW:
            rest = unindexed(*labels.values(), *_others(wanted), *_in_time(grades, wanted, cursor))
            by_score = sa.select(column.created_us, column.seq).where(column.seq.in_(scored), *rest)
            return by_score.order_by((column.created_us + 0).desc(), column.seq.desc())
        newest = newest.where(*_in_range(column.score + 0, wanted))
    is_rare = wanted.status not in (None, Status.GRADED)
    if reads_all and wanted.source and labels.keys() <= _BESIDE_THE_SOURCE and not is_rare:
        return newest.where(labels.pop("source"), *unindexed(*labels.values()))
    narrowest, *wider = labels.values() or [sa.true()]
    return newest.where(narrowest, *map(sa.func.likely, wider))


def _newest(table: sa.Table, wanted: GradeCriteria, cursor: str | None) -> sa.Select[int, int]:
    """`table` is the grades or their traits, whichever has the index to go by."""
    created_us, seq = table.c["created_us", "seq"]
    in_time = sa.select(created_us, seq).where(*_in_time(table, wanted, cursor))
    return in_time.order_by(created_us.desc(), seq.desc())


def _labels(wanted: GradeCriteria) -> dict[str, Condition]:
    """The conditions that have an index, the narrowest first."""
    given = {name: getattr(wanted, name) for name in _NARROWEST_FIRST}
    if wanted.regenerate:
        given["grade"] = given["grade"] or "C"  # true of them all, and indexed
    names = [name for name, value in given.items() if value is not None]
    names.sort(key=lambda name: given[name] == _USUAL.get(name))
    return {name: grades.c[name] == given[name] for name in names}


def _others(wanted: GradeCriteria, joined: str | None = None) -> Iterator[Condition]:
    """The conditions that choose no index, less that of a trait which is `joined`."""
    column = grades.c
    if wanted.regenerate is not None:
        yield column.regenerate == wanted.regenerate
    if wanted.without is not None:
        yield column[wanted.without].is_(None)
    if wanted.judged is not None:
        yield column.grade.is_not(None) if wanted.judged else column.grade.is_(None) & ~is_pending
    if wanted.pending is not None:
        yield is_pending if wanted.pending else ~is_pending
    if wanted.traits and not (wanted.source or joined):
        yield column.source.in_(TRAFFIC)
    for name, has_it in wanted.traits.items():
        if name == PARTIAL and not has_it:  # only a C can be, so most grades need no look-up
            yield sa.case((column.grade == "C", ~has_trait(name)), else_=True)
        elif name != joined:
            yield has_trait(name) if has_it else ~has_trait(name)


def _in_range(score: sa.ColumnElement[float], wanted: GradeCriteria) -> Iterator[Condition]:
    if wanted.min_score is not None:
        yield score >= wanted.min_score
    if wanted.max_score is not None:
        yield score <= wanted.max_score


def _in_time(table: sa.Table, wanted: GradeCriteria, cursor: str | None) -> Iterator[Condition]:
    created_us, seq = table.c["created_us", "seq"]
    if wanted.since is not None:
        yield created_us >= to_micros(wanted.since)
    if wanted.until is not None:
        yield created_us < to_micros(wanted.until)
    if cursor is not None:
        time, place = (sa.literal(int(part), sa.BigInteger) for part in cursor.split("-"))
        yield (created_us <= time) & ((created_us < time) | (seq < place))


def _down_to(candidates: sa.Select[int, int], time: int, place: int) -> Condition:
    """This candidate, and those that are newer."""
    created_us, seq = candidates.selected_columns
    return (created_us >= time) & ((created_us > time) | (seq >= place))


def _has_text(text: str) -> Condition:
    return grades.c.search_text.contains(text.casefold(), autoescape=True)
