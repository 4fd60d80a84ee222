"""Posting to a book and reading it back."""

import pytest
from django.db import DatabaseError, transaction

from ledger import audit, models, store
from ledger.chart import Account
from ledger.core import Holdings, LedgerError
from ledger.statements import accounts_of
from tests.ledger.books import CHART, OPENING, TRADE, book_of, entry, held


@pytest.fixture
def book(db):
    return book_of(OPENING, TRADE)


def test_the_database_keeps_the_balances(book):
    assert held(book) == {"@bank": -160, "ana": 68, "ben": 92}
    assert store.holdings_of([book])[book] == Holdings().after_entries([OPENING, TRADE])
    assert store.entries_by_move(book) == {0: (OPENING,), 1: (TRADE,)}
    assert audit.differences(book) == []


def test_a_reversal_is_a_new_entry(book):
    store.post(store.Posting(book, 2, [TRADE.reversal(2)], CHART))
    assert held(book) == {"@bank": -160, "ana": 80, "ben": 80}
    entries = models.Entry.objects.order_by("number")
    assert list(entries.values_list("number", "reverses")) == [(1, None), (2, None), (3, 2)]


def test_an_account_is_opened_on_first_use(book):
    assert sorted(accounts_of(book)) == ["@bank", "ana", "ben"]
    store.post(store.Posting(book, 2, [entry("sale", ("@chloe/sales", "chloe", "cash", 3))], CHART))
    assert accounts_of(book)["@chloe/sales"] == Account("@chloe/sales", "chloe", "income", "@Chloe/Sales")


def test_a_unit_must_be_declared(book):
    with pytest.raises(LedgerError, match="the unit gold is not declared"):
        store.post(store.Posting(book, 2, [entry("find", ("@bank", "ana", "gold", 1))], CHART))


def test_a_move_is_posted_once(book):
    with pytest.raises(DatabaseError, match="refused by ledger_entry_in_order"):
        store.post(store.Posting(book, 1, [TRADE], CHART))


def test_a_move_takes_two_statements_whatever_its_size(book, django_assert_num_queries):
    wide = entry("share", *[("@bank", "ana", "cash", 1)] * 1000)
    with django_assert_num_queries(2):
        store.post(store.Posting(book, 2, [TRADE, wide, TRADE], CHART))
    assert held(book)["ana"] == 68 - 12 + 1000 - 12


@pytest.mark.parametrize(
    "line",
    [("ana", "ben", "cash", 69), ("nobody", "ben", "cash", 1), ("ana", "ben", "quota", 1), ("ana", "ana", "cash", 5)],
)
def test_the_database_refuses_what_the_core_would(book, line):
    with pytest.raises(DatabaseError), transaction.atomic():
        store.post(store.Posting(book, 2, [entry("bad", line)], CHART))
    assert held(book) == {"@bank": -160, "ana": 68, "ben": 92}


def test_only_a_whole_unlocked_book_can_be_erased(book):
    other = book_of(OPENING)
    with pytest.raises(DatabaseError), transaction.atomic():
        store.erase([book])

    store.unlock_for_erasing([book])
    store.erase([book])

    assert (held(book), store.entries_by_move(book), accounts_of(book)) == ({}, {}, {})
    assert held(other) == {"@bank": -160, "ana": 80, "ben": 80}
