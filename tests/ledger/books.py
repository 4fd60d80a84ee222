"""A small book for the ledger's tests, and plain SQL to tamper with it."""

import json

from django.db import connection, transaction

from ledger import store
from ledger.chart import Account, Chart, Debt, named_kind, named_owner
from ledger.core import Entry, Transfer

KINDS = {
    "loans": "liability",
    "sales": "income",
    "wages": "expense",
    "capital": "equity",
    "deposits": "liability",
    "score": "asset",
}


def describe(name):
    return Account(name, named_owner(name), KINDS.get(name.partition("/")[2], named_kind(name)), name.title())


CHART = Chart({"cash": None, "quota": None, "loan": Debt("cash", "bank")}, describe)


def entry(reason, *lines):
    return Entry(reason, tuple(Transfer(*line) for line in lines))


OPENING = entry("opening", ("@bank", "ana", "cash", 80), ("@bank", "ben", "cash", 80))
TRADE = entry("trade", ("ana", "ben", "cash", 12))


def book_of(*entries):
    """One move for each entry."""
    book = store.open_book()
    for move, each in enumerate(entries):
        store.post(store.Posting(book, move, [each], CHART))
    return book


def held(book):
    return {account: amount for account, _, amount in store.holdings_of([book])[book]}


def execute(statement):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def drop_guard(name):
    connection.check_constraints()  # PostgreSQL alters no table that has checks pending.
    execute(f"DROP FUNCTION {name} CASCADE" if connection.vendor == "postgresql" else f"DROP TRIGGER {name}")


def new_entry(*lines, number=4, move=3, reverses="NULL", reason="trade", size=None):
    return f"""INSERT INTO ledger_entry (book_id, number, move, seals_move, reverses, size, reason, period, lines)
        SELECT MIN(id), {number}, {move}, TRUE, {reverses}, {size or len(lines)}, '{reason}', '', '{json.dumps(lines)}'
        FROM ledger_book"""
