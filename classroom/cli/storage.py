"""Opens the data folder for the commands that need one."""

import os
import sqlite3
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classroom.cli.console import _
from classroom.folders import data_folder
from games.moves import Refusal

_held: list[sqlite3.Connection] = []


def add_data_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--data", metavar="DIR", type=Path, help=_("the data folder (default: the user's own)"))


def open_storage(folder: Path | None, *, serving: bool = False, existing: bool = False) -> None:
    """Set Django up on this folder, and bring its database up to date. `existing` refuses a mistyped folder."""
    if folder:
        if existing and not os.environ.get("DATABASE_URL"):
            folder.stat()
        os.environ["TABLEE_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"

    import django
    from django.conf import settings

    if serving and not settings.REDIS_URL:
        _claim()
    django.setup()

    from classroom.storage.upgrading import upgrade

    with database_errors_refused():
        upgrade(_claim)


@contextmanager
def database_errors_refused() -> Iterator[None]:
    from django.db import Error

    try:
        yield
    except Error as error:
        raise Refusal("The database cannot be used: %(cause)s", cause=" ".join(str(error).split())) from None


def _claim() -> None:
    """Two laptop servers on one folder would not hear of each other's moves.

    An open SQLite transaction is a file lock that works on every system, and that dies with its process.
    """
    if _held:
        return
    folder = data_folder()
    lock = sqlite3.connect(folder / "running.lock", timeout=1, check_same_thread=False)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        raise Refusal(
            "Tablée is already running with the data in %(folder)s. Use that window.", folder=str(folder)
        ) from None
    _held.append(lock)
