"""Corrections, and the list of those and of the reviews that disagree with the judge."""

from collections import Counter
from collections.abc import Callable

import sqlalchemy as sa

from tilsit.domain.corrections import Judgement
from tilsit.domain.reviews import DisagreementKind, Review
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.grades import grades, to_micros
from tilsit.infrastructure.sql.locks import MONITORING
from tilsit.infrastructure.sql.reviews import reviews
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import newest_first, replacing

corrections = sa.Table(
    "corrections",
    metadata,
    sa.Column("grade_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("profile", sa.Text, nullable=False),
    sa.Column("disagreement", sa.Text),
    sa.Column("settled_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("session_id", sa.Text, index=True),
    # The grade's time, so that the two expire together.
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("document", ErasableText, nullable=False),
)

#: The corrections that are, or were, in the judge's prompt. They go with their correction.
examples = sa.Table(
    "judge_examples",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("teaching", sa.Integer, nullable=False, index=True),
    sa.Column("grade_id", sa.Text, nullable=False),
    sa.Column("session_id", sa.Text),
    sa.Column("created_us", sa.BigInteger, nullable=False),
    sa.Column("text", ErasableText, nullable=False),
)


_LISTED: list[tuple[sa.Table, Callable[[str], Judgement]]] = [
    (corrections, Judgement.model_validate_json),
    (reviews, lambda document: Judgement.of_review(Review.model_validate_json(document))),
]


def _key(judgement: Judgement) -> tuple[int, str]:
    return to_micros(judgement.decided_at), judgement.id


def _differing(
    table: sa.Table, profile: str | None, kind: DisagreementKind | None = None
) -> list[sa.ColumnElement[bool]]:
    return [
        table.c.disagreement.is_not(None) if kind is None else table.c.disagreement == kind.value,
        *([] if profile is None else [table.c.profile == profile]),
    ]


def _get(connection: sa.Connection, grade_id: str) -> Judgement | None:
    document = connection.scalar(sa.select(corrections.c.document).filter_by(grade_id=grade_id))
    return None if document is None else Judgement.model_validate_json(document)


class SqlCorrections:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, correction: Judgement) -> bool:
        its = {"grade_id": correction.grade_id}
        grade = sa.select(grades.c.session_id, grades.c.created_us).filter_by(id=its["grade_id"])
        row = its | {
            "id": correction.id,
            "profile": correction.profile,
            "disagreement": correction.kind and correction.kind.value,
            "settled_us": to_micros(correction.decided_at),
            "document": correction.model_dump_json(),
        }

        def job(connection: sa.Connection) -> bool:
            if (found := connection.execute(grade).first()) is None:
                return False
            earlier = _get(connection, correction.grade_id)
            said = correction.labels, correction.reason
            if earlier and (earlier.labels, earlier.reason) != said:
                connection.execute(examples.delete().filter_by(**its))
            connection.execute(
                replacing(connection.dialect.name, corrections), row | found._asdict()
            )
            return True

        return await self._database.write(job, MONITORING)

    async def get(self, grade_id: str) -> Judgement | None:
        return await self._database.read(lambda connection: _get(connection, grade_id))

    async def delete(self, grade_id: str) -> None:
        def job(connection: sa.Connection) -> None:
            for table in (examples, corrections):
                connection.execute(table.delete().filter_by(grade_id=grade_id))

        await self._database.write(job, MONITORING)
        await self._database.purge_soon()

    async def disagreements(
        self, profile: str | None, kind: DisagreementKind | None, cursor: str | None, limit: int
    ) -> tuple[list[Judgement], str | None]:
        """The next page of each table, merged. Both go by the same key, so one cursor serves."""

        def job(connection: sa.Connection) -> tuple[list[Judgement], str | None]:
            found: list[Judgement] = []
            ends = []
            for table, read in _LISTED:
                keys, where = table.c["settled_us", "id"], _differing(table, profile, kind)
                page, following = newest_first(connection, keys[0], keys[1], where, cursor, limit)
                found += map(read, page)
                ends += [_key(found[-1])] if following else []
            found.sort(key=_key, reverse=True)
            # A page of large rows ends early, and the other table's must not run past it.
            shown = [each for each in found[:limit] if all(_key(each) >= end for end in ends)]
            has_more = ends or len(shown) < len(found)
            return shown, "{}-{}".format(*_key(shown[-1])) if has_more else None

        return await self._database.read(job)

    async def count_disagreements(self, profile: str | None) -> dict[DisagreementKind, int]:
        def job(connection: sa.Connection) -> dict[DisagreementKind, int]:
            counts: Counter[str] = Counter()
            for table in (corrections, reviews):
                query = sa.select(table.c.disagreement, sa.func.count()).group_by("disagreement")
                counts.update(
                    dict(connection.execute(query.where(*_differing(table, profile))).all())
                )
            return {kind: counts[kind.value] for kind in DisagreementKind}

        return await self._database.read(job)
