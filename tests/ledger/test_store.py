"""What the database itself guarantees, after all the migrations."""

import pytest
from django.db import DatabaseError, connection, transaction

from ledger import models, store
from ledger.core import Entry, Holdings, Transfer

OPENING = Entry("opening", (Transfer("@bank", "ana", "cash", 80), Transfer("@bank", "ben", "cash", 80)))
TRADE = Entry("trade", (Transfer("ana", "ben", "cash", 12),))


@pytest.fixture
def book(db):
    book = store.open_book()
    store.post(book, 0, [OPENING])
    store.post(book, 1, [TRADE])
    return book


def held(book):
    return {account: amount for account, _, amount in store.holdings_of([book])[book]}


def test_the_database_keeps_the_balances(book):
    assert held(book) == {"@bank": -160, "ana": 68, "ben": 92}
    assert store.holdings_of([book])[book] == Holdings().after_entries([OPENING, TRADE])
    assert store.entries_by_move(book) == {0: (OPENING,), 1: (TRADE,)}
    assert store.differences(book) == []


def test_a_reversal_is_a_new_entry(book):
    store.post(book, 2, [TRADE.reversal(2)])
    assert held(book) == {"@bank": -160, "ana": 80, "ben": 80}
    assert list(models.Entry.objects.order_by("number").values_list("number", "reverses")) == [
        (1, None),
        (2, None),
        (3, 2),
    ]


@pytest.mark.parametrize(
    "transfer",
    [
        Transfer("ana", "ben", "cash", 69),
        Transfer("nobody", "ben", "cash", 1),
        Transfer("ana", "ben", "quota", 1),
        Transfer("ana", "ben", "cash", 0),
        Transfer("ana", "ben", "cash", -5),
        Transfer("ana", "ana", "cash", 5),
    ],
)
def test_the_database_refuses_what_the_core_would(book, transfer):
    with pytest.raises(DatabaseError), transaction.atomic():
        store.post(book, 2, [Entry("bad", (transfer,))])
    assert held(book) == {"@bank": -160, "ana": 68, "ben": 92}


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE ledger_transfer SET amount = 1",
        "UPDATE ledger_entry SET reason = 'gift'",
        "UPDATE ledger_balance SET amount = amount + 1",
        "UPDATE ledger_balance SET amount = amount + 12 WHERE account = 'ben'",
        "UPDATE ledger_balance SET account = 'chloe' WHERE account = 'ben'",
        "INSERT INTO ledger_balance (book_id, account, unit, amount, last_transfer) "
        "SELECT id, 'x', 'cash', 5, 0 FROM ledger_book",
        "DELETE FROM ledger_transfer",
        "DELETE FROM ledger_entry",
        "DELETE FROM ledger_balance",
    ],
)
def test_the_database_refuses_edits(book, edit):
    with pytest.raises(DatabaseError, match="refused by"), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(edit)


def test_only_a_whole_unlocked_book_can_be_erased(book):
    other = store.open_book()
    store.post(other, 0, [OPENING])
    with pytest.raises(DatabaseError), transaction.atomic():
        store.erase([book])

    store.unlock_for_erasing([book])
    store.erase([book])

    assert (held(book), store.entries_by_move(book)) == ({}, {})
    assert held(other) == {"@bank": -160, "ana": 80, "ben": 80}
