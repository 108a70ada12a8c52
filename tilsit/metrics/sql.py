"""Text-to-SQL: whether a query parses, is the reference, or gives the reference's rows."""

import logging
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from tilsit.metrics.fences import query_in

_STATEMENTS = (exp.Query, exp.Values, exp.DML, exp.DDL, exp.Drop, exp.Alter)
_DIALECT_SPELLINGS = {"postgresql": "postgres", "mssql": "tsql", "sqlserver": "tsql"}
#: How many rows past a LIMIT are searched for those that tie with the last.
_PAST_LIMIT = 1000

Rows = Sequence[Sequence[object]]

# It warns of each statement that it can't parse, quoting it. Here those are expected.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


def _reader(dialect: str) -> sqlglot.Dialect:
    name = dialect.strip().lower()
    return sqlglot.Dialect.get_or_raise(_DIALECT_SPELLINGS.get(name, name))


def _parsed(sql: str, dialect: str) -> exp.Expr | None:
    """The one statement in `sql`. An unknown dialect raises ValueError."""
    reader = _reader(dialect)
    try:
        trees = [t for t in reader.parse(query_in(sql)) if t and not isinstance(t, exp.Semicolon)]
    except (SqlglotError, RecursionError):
        return None
    if len(trees) != 1 or not isinstance(trees[0], _STATEMENTS):
        return None  # "Sorry" alone parses too, as a column
    if any(not select.expressions for select in trees[0].find_all(exp.Select)):
        return None
    return normalize_identifiers(trees[0], dialect=reader)


def sql_valid(sql: str, dialect: str = "sqlite") -> float:
    """1 if it is one statement that sqlglot parses. That is laxer than the database itself."""
    return float(_parsed(sql, dialect) is not None)


def sql_exact_match(
    sql: str, reference: str | Sequence[str], dialect: str = "sqlite"
) -> float | None:
    """1 if it differs from a reference only in layout, comments, quotes and the case of names.

    The case of a string matters. None if no reference parses.
    """
    references = [reference] if isinstance(reference, str) else reference
    wanted = {_canonical(tree) for each in references if (tree := _parsed(each, dialect))}
    if not wanted:
        return None
    return float((given := _parsed(sql, dialect)) is not None and _canonical(given) in wanted)


def _canonical(tree: exp.Expr) -> str:
    return tree.sql(identify=True, comments=False, unsupported_level=sqlglot.ErrorLevel.IGNORE)


def _ordered(sql: str, dialect: str) -> exp.Expr | None:
    """The outermost query, if it has an ORDER BY."""
    tree = _parsed(sql, dialect)
    while isinstance(tree, exp.Subquery) and not tree.args.get("order"):
        tree = tree.this
    return tree if tree is not None and tree.args.get("order") else None


def orders_rows(sql: str, dialect: str = "sqlite") -> bool:
    """Whether the outermost query has an ORDER BY. One in a window or subquery orders nothing."""
    return _ordered(sql, dialect) is not None


@dataclass(frozen=True)
class Ties:
    """Two queries that show which rows tie under a reference's ORDER BY.

    They break its ties in opposite ways, so a run of tied rows ends wherever both have given the
    same rows. The database thus decides what ties, by its own collations, and on keys that aren't
    selected. Both start at the first row, and the reference at `offset`.
    """

    queries: tuple[str, str]
    offset: int

    def allow(self, rows: Rows, expected: Rows, rising: Rows, falling: Rows) -> bool:
        """Whether `rows` are as right as `expected`, given the rows of the two queries."""
        groups: list[Counter[object]] = []
        up: Counter[object] = Counter()
        down: Counter[object] = Counter()
        unpaired: Counter[object] = Counter()
        group_at = []
        for first, second in zip(map(_comparable, rising), map(_comparable, falling), strict=False):
            group_at.append(len(groups))
            for seen, row, change in ((up, first, 1), (down, second, -1)):
                seen[row] += 1
                unpaired[row] += change
                if not unpaired[row]:
                    del unpaired[row]
            if not unpaired:
                groups.append(up)
                up, down = Counter(), Counter()
        groups.append(up | down)  # a run of ties that goes on past the last row

        def fit(given: Rows) -> bool:
            places = group_at[self.offset : self.offset + len(given)]
            taken = Counter(zip(places, map(_comparable, given), strict=False))
            is_whole = len(places) == len(given)
            return is_whole and all(n <= groups[at][row] for (at, row), n in taken.items())

        return len(rows) == len(expected) and fit(rows) and fit(expected)


def ties_of(reference: str, columns: int, dialect: str = "sqlite") -> Ties | None:
    """The tie-breaking queries for a reference with so many columns. None without an ORDER BY."""
    if (tree := _ordered(reference, dialect)) is None:
        return None
    limit, skipped = _row_count(tree.args.get("limit")), _row_count(tree.args.get("offset"))
    offset = 0
    if skipped is not None:
        offset = skipped
        tree.set("offset", None)
    if limit is not None:
        tree.set("limit", exp.Limit(expression=exp.Literal.number(offset + limit + _PAST_LIMIT)))

    def with_ties_broken(falling: bool) -> str:
        query = tree.copy()
        for place in range(1, columns + 1):
            # Each dialect's own place for nulls, which no engine needs to emulate.
            nulls_first = falling == (_reader(dialect).NULL_ORDERING == "nulls_are_large")
            key = exp.Ordered(this=exp.Literal.number(place), desc=falling, nulls_first=nulls_first)
            query.args["order"].append("expressions", key)
        return query.sql(_reader(dialect), unsupported_level=sqlglot.ErrorLevel.IGNORE)

    return Ties((with_ties_broken(False), with_ties_broken(True)), offset)


def _row_count(clause: exp.Expr | None) -> int | None:
    """The number in a LIMIT, FETCH or OFFSET, if it is written out."""
    count = clause and (clause.args.get("expression") or clause.args.get("count"))
    return int(count.name) if isinstance(count, exp.Literal) and count.is_int else None


def execution_match(rows: Rows, expected: Rows, *, ordered: bool = False) -> float:
    """1 if the rows are the same, as a multiset unless `ordered`. Columns go by position.

    Whole numbers must be equal, and fractions agree to ten significant digits.
    """
    given, wanted = [_comparable(row) for row in rows], [_comparable(row) for row in expected]
    return float(given == wanted if ordered else Counter(given) == Counter(wanted))


def _comparable(value: object) -> object:
    if isinstance(value, float | Decimal):
        if value != value:
            return ("NaN",)
        return value if float(value).is_integer() else float(f"{float(value):.10g}")
    if isinstance(value, list | tuple):
        return tuple(_comparable(item) for item in value)
    if isinstance(value, Mapping):
        return frozenset((key, _comparable(item)) for key, item in value.items())
    return value if isinstance(value, Hashable) else repr(value)
