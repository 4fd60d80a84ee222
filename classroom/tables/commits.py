"""Moves that arrive while a commit is under way go to disk together, in the next one."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

from classroom.database import writing
from classroom.tables.loading import lock_tables
from classroom.tables.submit import TableWriter, Unwritten, locked

_held: ContextVar[dict[int, TableWriter] | None] = ContextVar("held", default=None)


@contextmanager
def one_commit(table_ids: Collection[int], *, wait: bool) -> Iterator[Collection[int]]:
    """Yields the tables that it has locked for `writer_of`, and saves them at the end. Acknowledge nothing sooner."""
    with writing():
        before, batch = lock_tables(table_ids, wait=wait), Unwritten()
        writers = {table.id: TableWriter(table, batch) for table in before}
        token = _held.set(writers)
        try:
            yield writers.keys()
        finally:
            _held.reset(token)
        for table in before:
            if writers[table.id].table is not table:
                writers[table.id].save()
        batch.write()


@contextmanager
def writer_of(table_id: int) -> Iterator[TableWriter]:
    """A locked table, in the shared transaction if there is one, or else in its own."""
    held = _held.get()
    if held is None:
        with locked(table_id) as writer:
            yield writer
        return
    writer = held[table_id]
    before = writer.table
    try:
        yield writer
    except Exception:
        if writer.table is not before:  # Part of a move is written.
            transaction.set_rollback(True)
        raise
