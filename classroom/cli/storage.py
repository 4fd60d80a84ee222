"""Opens the data folder for the commands that need one."""

import os
import sqlite3
from argparse import ArgumentParser
from pathlib import Path

from classroom.cli.console import _
from classroom.folders import data_folder
from games.moves import Refusal

_held: list[sqlite3.Connection] = []


def add_data_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--data", metavar="DIR", type=Path, help=_("the data folder (default: the user's own)"))


def open_storage(folder: Path | None, *, exclusive: bool = False) -> None:
    """Set Django up on this folder, and bring its database up to date."""
    if folder:
        os.environ["TABLEE_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"
    if exclusive:
        _claim(data_folder())

    import django
    from django.core.management import call_command
    from django.db import DatabaseError, connection
    from django.db.migrations.executor import MigrationExecutor

    django.setup()
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
    except DatabaseError as error:
        raise Refusal("The database cannot be opened: %(cause)s", cause=str(error)) from None


def _claim(folder: Path) -> None:
    """Two laptop servers on one folder would not hear of each other's moves.

    An open SQLite transaction is a file lock that works on every system, and that dies with its process.
    """
    lock = sqlite3.connect(folder / "running.lock", timeout=1, check_same_thread=False)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        raise Refusal(
            "Tablée is already running with the data in %(folder)s. Use that window.", folder=str(folder)
        ) from None
    _held.append(lock)
