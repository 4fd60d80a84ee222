"""Writes and reads books, inside the caller's transaction. A book must have one writer at a time."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import msgspec
from django.db import connection
from django.db.backends.utils import CursorWrapper
from msgspec import Struct

from ledger import models
from ledger.chart import Chart, Debt
from ledger.core import Entry, Holdings, LedgerError, Transfer

# Plain SQL, because every move comes through here and the ORM would triple its cost.
_ADD_ENTRY = """INSERT INTO ledger_entry (book_id, number, move, seals_move, reverses, size, reason, period, lines)
    VALUES (%s, (SELECT COALESCE(MAX(number), 0) + 1 FROM ledger_entry WHERE book_id = %s),
        %s, %s, %s, %s, %s, %s, %s)"""
_ADD_ACCOUNT = "INSERT INTO ledger_account (book_id, name, owner, kind, label) VALUES (%s, %s, %s, %s, %s)"
_ADD_UNIT = "INSERT INTO ledger_unit (book_id, name, owed_in, creditor) VALUES (%s, %s, %s, %s)"
_NEW_NAMES = """SELECT 'account', value FROM {each} names
    WHERE (SELECT id FROM ledger_account WHERE book_id = %s AND name = value) IS NULL
    UNION ALL SELECT 'unit', value FROM {each} names
    WHERE (SELECT id FROM ledger_unit WHERE book_id = %s AND name = value) IS NULL"""
_EACH = {"sqlite": "json_each(%s)", "postgresql": "json_array_elements_text(%s::json)"}
_ENTRIES = """SELECT book_id, number, move, reason, reverses, lines FROM ledger_entry
    WHERE book_id = %s AND move > %s AND move <= %s"""
LAST_MOVE = 2**31 - 1

read_lines = msgspec.json.Decoder(tuple[Transfer, ...]).decode


class Posting(Struct, frozen=True):
    """All the entries of one move."""

    book_id: int
    move: int
    entries: Sequence[Entry]
    chart: Chart
    period: str = ""
    held: Holdings = Holdings()  # Before the move. It spares a query, since its accounts and units are open already.


def open_book() -> int:
    return models.Book.objects.create().pk


def post(*postings: Posting) -> None:
    """Store the entries of each move, and seal it. The database writes their transfers and the new balances."""
    rows = []
    with connection.cursor() as cursor:
        for posting in postings:
            book_id, entries, held = posting.book_id, posting.entries, posting.held
            transfers = [transfer for entry in entries for transfer in entry.transfers]
            unsure = [each for each in transfers if not (held[each.source, each.unit] and held.of(each.target))]
            if unsure:
                _open_what_is_new(cursor, book_id, unsure, posting.chart)
            for count, entry in enumerate(entries, 1):
                head = (book_id, book_id, posting.move, count == len(entries), entry.reverses, len(entry.transfers))
                rows.append((*head, entry.reason, posting.period, _json(entry.transfers)))
        cursor.executemany(_ADD_ENTRY, rows)


def _open_what_is_new(cursor: CursorWrapper, book_id: int, transfers: Sequence[Transfer], chart: Chart) -> None:
    accounts = {name for transfer in transfers for name in (transfer.source, transfer.target)}
    units = {transfer.unit for transfer in transfers}
    if undeclared := units - chart.units.keys():
        raise LedgerError(f"the unit {min(undeclared)} is not declared")
    cursor.execute(_NEW_NAMES.format(each=_EACH[connection.vendor]), (_json(accounts), book_id, _json(units), book_id))
    new_accounts, new_units = [], []
    for what, name in sorted(cursor.fetchall()):
        if what == "account":
            account = chart.account(name)
            new_accounts.append((book_id, name, account.owner, account.kind, account.label))
        else:
            debt = chart.units[name] or Debt(unit="", creditor="")
            new_units.append((book_id, name, debt.unit, debt.creditor))
    if new_accounts:
        cursor.executemany(_ADD_ACCOUNT, new_accounts)
    if new_units:
        cursor.executemany(_ADD_UNIT, new_units)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def holdings_of(book_ids: Collection[int]) -> dict[int, Holdings]:
    rows = defaultdict(list)
    balances = models.Balance.objects.filter(book_id__in=book_ids).exclude(amount=0)
    for book_id, account, unit, amount in balances.values_list("book_id", "account", "unit", "amount"):
        rows[book_id].append((account, unit, amount))
    return {book_id: Holdings(rows[book_id]) for book_id in book_ids}


def entries_by_move(book_id: int) -> dict[int, tuple[Entry, ...]]:
    return entries_between({book_id: (-1, LAST_MOVE)})[book_id]


def entries_between(spans: Mapping[int, tuple[int, int]]) -> dict[int, dict[int, tuple[Entry, ...]]]:
    """By book and by move, in one query. A book's span is the move to start after, and the last one wanted."""
    found: dict[int, dict[int, tuple[Entry, ...]]] = {book_id: {} for book_id in spans}
    wanted = [(book_id, after, last) for book_id, (after, last) in spans.items() if after < last]
    if not wanted:
        return found
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join([_ENTRIES] * len(wanted)), [value for span in wanted for value in span])
        rows = sorted(cursor.fetchall())
    for book_id, _, move, reason, reverses, lines in rows:
        found[book_id][move] = (*found[book_id].get(move, ()), Entry(reason, read_lines(lines), reverses))
    return found


def unlock_for_erasing(book_ids: Collection[int]) -> None:
    models.Book.objects.filter(pk__in=book_ids).update(erasing=True)


def erase(book_ids: Collection[int]) -> None:
    """Delete whole books, once unlocked."""
    models.Transfer.objects.filter(entry__book_id__in=book_ids).delete()
    for model in (models.Entry, models.Balance, models.Account, models.Unit):
        model.objects.filter(book_id__in=book_ids).delete()
    models.Book.objects.filter(pk__in=book_ids).delete()
