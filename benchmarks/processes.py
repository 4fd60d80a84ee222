"""Programs that can be killed and started again, PostgreSQL and Redis among them, on free loopback ports."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 300  # Only keeps a broken run from hanging.
# Debian keeps PostgreSQL's server programs off the path.
INITDB = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)), "initdb"]


def free_port() -> int:
    """Below the range for outgoing connections, one of which could take the port while its server restarts."""
    while True:
        port = 20000 + secrets.randbelow(12000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=5):
        return True
    return False


class Process:
    def __init__(
        self,
        command: Sequence[str | Path],
        log: Path,
        environment: Mapping[str, str] | None = None,
        ready: Callable[[], bool] = lambda: True,
        **options: Any,
    ) -> None:
        self.command, self.log, self._ready = command, log, ready
        self._options = {"cwd": ROOT, "env": environment, **options}
        self._running: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._running
        return self._running.pid

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self._running = subprocess.Popen(self.command, stdout=log, stderr=log, process_group=0, **self._options)

    def wait_until_ready(self) -> None:
        assert self._running
        end = time.monotonic() + PATIENCE_SECONDS
        while not self._ready():
            if self._running.poll() is not None or time.monotonic() > end:
                raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()[-3000:]}")
            time.sleep(0.1)

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def kill(self, sent: int = signal.SIGKILL) -> None:
        """With its children."""
        if self._running:
            with suppress(ProcessLookupError):
                os.killpg(self._running.pid, sent)
            self._running.wait()
            self._running = None


class PostgreSQL(Process):
    """A new cluster in an empty folder. It refuses to run as root, so root runs it as `nobody`."""

    def __init__(self, folder: Path) -> None:
        self.port, password = free_port(), secrets.token_hex(8)
        self.url = f"postgresql://tablee:{password}@127.0.0.1:{self.port}/postgres"
        initdb = Path(next(filter(None, map(shutil.which, INITDB)))).resolve()
        data, options = folder / "cluster", dict[str, Any](cwd=folder)
        (folder / "password").write_text(password)
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            shutil.chown(folder / "password", "nobody")
            options["user"] = "nobody"
        flags = ["-U", "tablee", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run([str(initdb), "-D", str(data), *flags], check=True, capture_output=True, **options)
        where = ["-h", "127.0.0.1", "-p", str(self.port)]
        super().__init__(
            [initdb.with_name("postgres"), "-D", data, *where, "-k", "", "-c", "max_connections=200"],
            folder / "postgresql.log",
            ready=lambda: subprocess.call([str(initdb.with_name("pg_isready")), "-q", *where]) == 0,
            **options,
        )

    def kill(self, sent: int = signal.SIGQUIT) -> None:
        """SIGQUIT stops every backend with no checkpoint, so the next start recovers as from a crash."""
        super().kill(sent)


class Redis(Process):
    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--appendonly", "no"]
        super().__init__(command, folder / "redis.log", ready=lambda: is_listening(self.port), cwd=folder)
