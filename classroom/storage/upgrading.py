"""Brings the database up to this version of Tablée, and never touches one from a later version."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from classroom.storage.backup_file import from_a_newer_version
from classroom.storage.backups_folder import new_copy

_MIGRATION_LOCK = 0x7AB1EE


def upgrade(claim: Callable[[], None]) -> None:
    """`claim` makes sure that no older Tablée is running on a laptop's file."""
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if applied.keys() - executor.loader.disk_migrations.keys():
            raise from_a_newer_version()
        latest = executor.loader.graph.leaf_nodes()
        if not executor.migration_plan(latest):
            return
        if connection.vendor == "sqlite":
            claim()
            if applied:
                _copy_the_file()
        executor.migrate(latest)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A server's processes all start together."""
    if connection.vendor != "postgresql":
        yield
        return
    # Without the pool, which would hide why a connection fails. Closing it releases the lock.
    with connection.wrap_database_errors:
        holder = connection.Database.connect(**connection.get_connection_params(), autocommit=True)  # type: ignore[attr-defined]
    with holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield


def _copy_the_file() -> None:
    # The file as it is: `tablee backup` reads the new schema, which is not there yet.
    path = new_copy("before-upgrade", ".sqlite3")
    draft = path.with_suffix(".part")
    try:
        with connection.wrap_database_errors, closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
