"""Whatever is posted and undone, the database and the ledger in plain Python agree."""

from contextlib import suppress

import pytest
from django.db import DatabaseError, transaction
from hypothesis import assume, given
from hypothesis import strategies as st

from ledger import audit, store
from ledger.core import Entry, Holdings, LedgerError, Transfer
from ledger.statements import balance_sheet, income_statement, statement
from tests.ledger.books import CHART, book_of

pytestmark = pytest.mark.django_db

AWKWARD = "z'o\"é\\ %s🌍"
ACCOUNTS = ("@bank", "@debts", "@ana/score", "ana", "ana/shed", "ben", AWKWARD)
OWNERS = ("bank", "debts", "ana", "ben", AWKWARD)
transfers = st.builds(
    lambda ends, unit, amount: Transfer(*ends[:2], unit, amount),
    st.permutations(ACCOUNTS),
    st.sampled_from(list(CHART.units)),
    st.integers(1, 20) | st.just(10**12),
)
entries = st.builds(Entry, st.sampled_from(["trade", AWKWARD]), st.lists(transfers, min_size=1, max_size=4).map(tuple))
# A number asks for the reversal of that entry.
wishes = st.lists(entries | st.integers(1, 6), min_size=3, max_size=15)
STOCK = Entry("stock", tuple(Transfer("@bank", name, unit, 30) for name in ACCOUNTS[3:] for unit in CHART.units))


def legal_journal(wishes):
    """The wishes that the core allows, in order."""
    journal = [STOCK]
    for wish in wishes:
        if isinstance(wish, int):
            if wish > len(journal) or journal[wish - 1].reverses or any(e.reverses == wish for e in journal):
                continue
            wish = journal[wish - 1].reversal(wish)
        with suppress(LedgerError):
            Holdings().after_entries([*journal, wish])
            journal.append(wish)
    return journal


@given(wishes, st.integers(1, 3))
def test_a_book_reads_back_as_it_was_posted_and_passes_the_audit(wishes, entries_a_move):
    journal, book = legal_journal(wishes), store.open_book()
    moves = {at: tuple(journal[at : at + entries_a_move]) for at in range(0, len(journal), entries_a_move)}
    for move, posted in moves.items():
        store.post(store.Posting(book, move, posted, CHART))

    assert store.entries_by_move(book) == moves
    assert store.holdings_of([book])[book] == Holdings().after_entries(journal)
    assert (audit.faults(book), audit.differences(book)) == ([], [])


@given(wishes)
def test_statements_agree_with_the_holdings_and_with_each_other(wishes):
    journal = legal_journal(wishes)
    book = book_of(*journal)

    closing = {(line.account, line.unit): line.balance for line in statement(book, ACCOUNTS)}
    assert Holdings((*place, amount) for place, amount in closing.items()) == Holdings().after_entries(journal)
    worth = {owner: balance_sheet(book, owner, "cash").net_worth for owner in OWNERS}
    assert worth == {owner: income_statement(book, owner, "cash").profit for owner in OWNERS}
    assert sum(worth.values()) == 0  # Each one's asset is another's liability.


@given(entries, st.data())
def test_only_its_mirror_reverses_an_entry(entry, data):
    assume(legal_journal([entry]) == [STOCK, entry])
    book, mirror = book_of(STOCK, entry), entry.reversal(2)
    lines = list(mirror.transfers)
    at = data.draw(st.integers(0, len(lines) - 1))
    lines[at] = data.draw(transfers.filter(lambda other: other != lines[at]))

    with pytest.raises(DatabaseError, match="ledger_reversal_mirrors"), transaction.atomic():
        store.post(store.Posting(book, 2, [Entry(entry.reason, tuple(lines), 2)], CHART))
    store.post(store.Posting(book, 2, [mirror], CHART))
    assert store.holdings_of([book])[book] == Holdings().after_entries([STOCK])
