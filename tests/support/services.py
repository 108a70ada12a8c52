"""Real PostgreSQL, pgbouncer and Redis servers on loopback, and their fixtures."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.server import eventually, free_port


def _program(name):
    """Debian keeps the servers' programs off the PATH."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    return shutil.which(name, path=os.pathsep.join(folders)) or pytest.skip(f"{name} is absent")


class _Service:
    """A server that keeps its port and its folder from `stop` to `start`."""

    _stop_signal = signal.SIGKILL
    _user = None

    def __init__(self):
        self.port = free_port()
        self._process = None
        self._pgrep = _program("pgrep")

    def __enter__(self):
        # Not under pytest's own folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="tilsit-service-"))
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        log = self._folder / "log"
        with log.open("a") as output:
            self._process = subprocess.Popen(
                self._command(), cwd=self._folder, user=self._user, stdout=output, stderr=output
            )

        def is_up():
            assert self._process.poll() is None, log.read_text()
            return self._answers()

        eventually(is_up, 120)

    def stop(self):
        """As in a crash: connections break, and nothing is saved on the way out."""
        if self._process is not None:
            self._signal_all(signal.SIGCONT)
            self._process.send_signal(self._stop_signal)
            self._process.wait()
            self._process = None

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers."""
        self._signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal_all(signal.SIGCONT)

    def _prepare(self):
        pass

    def _signal_all(self, number):
        """PostgreSQL's children each lead a process group, so they are found by their parent."""
        self._process.send_signal(number)
        found = subprocess.run([self._pgrep, "-P", str(self._process.pid)], stdout=subprocess.PIPE)
        for child in found.stdout.split():
            with suppress(ProcessLookupError):
                os.kill(int(child), number)


class Postgres(_Service):
    """With `durable=False` a commit outlasts the server's crash, but not the machine's."""

    _stop_signal = signal.SIGQUIT

    def __init__(self, durable=False):
        super().__init__()
        self._durable = durable
        self._psycopg = pytest.importorskip("psycopg")
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def url(self, database="postgres"):
        return f"postgresql://tilsit@127.0.0.1:{self.port}/{database}"

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        name = f"test_{uuid.uuid4().hex}"
        with self._psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self.url(name)

    def _prepare(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["--username=tilsit", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [_program("initdb"), "--no-sync", *options, "data"],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def _command(self):
        return [
            *(_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)),
            *("-c", "unix_socket_directories=", "-c", f"fsync={self._durable}"),
        ]

    def _answers(self):
        with suppress(self._psycopg.OperationalError), self._psycopg.connect(self.url()):
            return True
        return False


class PgBouncer(Postgres):
    """In transaction mode, with fewer server connections than its clients have."""

    _stop_signal = signal.SIGKILL

    def __init__(self, postgres):
        super().__init__()
        self._behind = postgres

    def new_database(self, encoding="UTF8"):
        return self.url(self._behind.new_database(encoding).rpartition("/")[2])

    def _prepare(self):
        (self._folder / "users").write_text('"tilsit" ""\n')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._behind.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 8\nserver_round_robin = 1\n"
        )
        if self._user:
            shutil.chown(self._folder, self._user)

    def _command(self):
        return [_program("pgbouncer"), "pgbouncer.ini"]


class Redis(_Service):
    """It keeps nothing on disk unless told to SAVE, so it restarts empty."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self, *words):
        import redis

        with redis.Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*words)

    def _command(self):
        port = str(self.port)
        return [_program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]

    def _answers(self):
        import redis

        with suppress(redis.ConnectionError):
            return self.command("PING")
        return False


@pytest.fixture(scope="session")
def shared_postgres():
    """One server for every test. Never stop or freeze it."""
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(shared_postgres):
    return shared_postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tilsit.db'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def postgres():
    """A server of the test's own, to stop or freeze."""
    with Postgres() as server:
        yield server


@pytest.fixture
def redis_server():
    """A server of the test's own, to stop or freeze."""
    with Redis() as server:
        yield server
