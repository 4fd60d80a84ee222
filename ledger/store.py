"""Writes and reads books, inside the caller's transaction. A book must have one writer at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from django.db import connection

from ledger import models
from ledger.core import Entry, Holdings, Transfer

# Plain SQL, because every move comes through here and the ORM would triple its cost.
_ADD_ENTRY = """INSERT INTO ledger_entry (book_id, number, move, reason, reverses)
    VALUES (%s, (SELECT COALESCE(MAX(number), 0) + 1 FROM ledger_entry WHERE book_id = %s), %s, %s, %s) RETURNING id"""
_ADD_TRANSFER = "INSERT INTO ledger_transfer (entry_id, source, target, unit, amount) VALUES (%s, %s, %s, %s, %s)"
_TRANSFERS = """SELECT e.book_id, e.number, e.move, e.reason, e.reverses, t.id, t.source, t.target, t.unit, t.amount
    FROM ledger_entry e JOIN ledger_transfer t ON t.entry_id = e.id
    WHERE e.book_id = %s AND e.move > %s AND e.move <= %s"""
_LAST_MOVE = 2**31 - 1


def open_book() -> int:
    return models.Book.objects.create().pk


def post(book_id: int, move: int, entries: Iterable[Entry]) -> None:
    with connection.cursor() as cursor:
        for entry in entries:
            cursor.execute(_ADD_ENTRY, (book_id, book_id, move, entry.reason, entry.reverses))
            (entry_id,) = cursor.fetchone()
            cursor.executemany(
                _ADD_TRANSFER, [(entry_id, t.source, t.target, t.unit, t.amount) for t in entry.transfers]
            )


def holdings_of(book_ids: Collection[int]) -> dict[int, Holdings]:
    rows = defaultdict(list)
    balances = models.Balance.objects.filter(book_id__in=book_ids).exclude(amount=0)
    for book_id, account, unit, amount in balances.values_list("book_id", "account", "unit", "amount"):
        rows[book_id].append((account, unit, amount))
    return {book_id: Holdings(rows[book_id]) for book_id in book_ids}


def entries_by_move(book_id: int) -> dict[int, tuple[Entry, ...]]:
    return entries_between({book_id: (-1, _LAST_MOVE)})[book_id]


def entries_between(spans: Mapping[int, tuple[int, int]]) -> dict[int, dict[int, tuple[Entry, ...]]]:
    """By book and by move, in one query. A book's span is the move to start after, and the last one wanted."""
    found: dict[int, dict[int, tuple[Entry, ...]]] = {book_id: {} for book_id in spans}
    if not (wanted := [(book_id, after, last) for book_id, (after, last) in spans.items() if after < last]):
        return found
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join([_TRANSFERS] * len(wanted)), [value for span in wanted for value in span])
        rows = sorted(cursor.fetchall())
    for (book_id, _, move, reason, reverses), group in groupby(rows, key=lambda row: row[:5]):
        entry = Entry(reason, tuple(Transfer(*row[6:]) for row in group), reverses)
        found[book_id][move] = (*found[book_id].get(move, ()), entry)
    return found


def differences(book_id: int) -> list[tuple[str, str, int, int]]:
    """(account, unit, stored balance, sum of its transfers), wherever the two disagree."""
    added: Counter[tuple[str, str]] = Counter()
    transfers = models.Transfer.objects.filter(entry__book_id=book_id)
    for source, target, unit, amount in transfers.values_list("source", "target", "unit", "amount"):
        added[source, unit] -= amount
        added[target, unit] += amount
    stored = holdings_of([book_id])[book_id]
    places = sorted({*added, *((account, unit) for account, unit, _ in stored)})
    return [(*place, stored[place], added[place]) for place in places if stored[place] != added[place]]


def unlock_for_erasing(book_ids: Collection[int]) -> None:
    models.Book.objects.filter(pk__in=book_ids).update(erasing=True)


def erase(book_ids: Collection[int]) -> None:
    """Delete whole books, once unlocked."""
    models.Transfer.objects.filter(entry__book_id__in=book_ids).delete()
    models.Entry.objects.filter(book_id__in=book_ids).delete()
    models.Balance.objects.filter(book_id__in=book_ids).delete()
    models.Book.objects.filter(pk__in=book_ids).delete()
