"""A real `tablee serve` in a process of its own, on a free loopback port."""

import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def program(*names):
    """The path of a program that a test needs."""
    return next(filter(None, map(shutil.which, names)), None) or unavailable(f"{names[0]} is not installed")


def unavailable(reason):
    """The test skips, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Server:
    def __init__(self, folder, command="serve", **environment):
        self.folder = Path(folder)
        self.command = command
        self.environment = {"TABLEE_BOT_SECONDS": "0.05", **environment}
        self.port = 0
        self.log = self.folder / "server.log"

    def start(self):
        """Again after `kill`, it comes back on the same port with the same data."""
        self.folder.mkdir(parents=True, exist_ok=True)
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.folder), "--no-browser"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "classroom.cli", self.command, *flags],
                cwd=ROOT,
                env={**os.environ, **self.environment},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        found = next(
            filter(None, (re.search(r"http://[\d.]+:(\d+)(/teacher\S+)", line) for line in self.process.stdout)), None
        )
        assert found, self.log.read_text()
        self.port, self.teacher_path = int(found[1]), found[2]
        self.address = f"http://127.0.0.1:{self.port}"
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.address}/healthz", timeout=60).close()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def errors(self):
        return self.log.read_text()


def eventually(check, seconds=20):
    """The first true value of `check()`. The limit only keeps a broken test from hanging."""
    end = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return value
