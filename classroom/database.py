"""The transaction in which the classroom writes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

_SQLITE_QUEUE = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    # SQLite has one writer, and makes the others poll with growing sleeps. A queue hands over at once.
    with _SQLITE_QUEUE if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def update(row: Model, **fields: Any) -> None:
    """Sets these fields, and saves no other."""
    for name, value in fields.items():
        setattr(row, name, value)
    row.save(update_fields=fields)
