"""A grade's language. Earlier grades have none, so their roll-ups become those of no language."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_COPY = "INSERT INTO rollups (source, dimension, day, label, document) SELECT source, "
COUNT_AS_UNKNOWN = (
    _COPY + "'language', day, '', document FROM rollups WHERE dimension = 'all'",
    _COPY + "'language/' || substr(label, 2), day, '', document "
    "FROM rollups WHERE dimension = 'profile'",
)


def upgrade() -> None:
    op.add_column("grades", sa.Column("language", sa.Text))
    known = sa.column("language").is_not(None)
    op.create_index(
        "grades_by_language",
        "grades",
        ["language", "created_us"],
        sqlite_where=known,
        postgresql_where=known,
    )
    op.drop_index("grades_by_source", "grades")
    columns = ["source", "created_us", "seq", "profile", "status", "grade", "language"]
    op.create_index("grades_by_source", "grades", columns)
    for statement in COUNT_AS_UNKNOWN:
        op.execute(statement)
