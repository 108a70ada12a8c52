import pytest
import sqlalchemy as sa

from tests.support.deadlines import no_hurry  # noqa: F401
from tilsit.bootstrap.core import open_store
from tilsit.settings import load_settings


@pytest.fixture
def core(database_url):
    with open_store(load_settings(database_url=database_url)) as opened:
        yield opened


@pytest.fixture
def all_rows(core):
    """Gives every table of `core` as one text, whether or not its module has been imported."""
    metadata = sa.MetaData()
    metadata.reflect(core.database.engine)

    def read():
        with core.database.engine.connect() as connection:
            tables = (connection.execute(table.select()) for table in metadata.tables.values())
            return str([tuple(row) for rows in tables for row in rows])  # a Row's repr is cut short

    return read
