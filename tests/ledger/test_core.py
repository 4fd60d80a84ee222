from collections import Counter
from random import Random

import pytest

from ledger.core import MAX_AMOUNT, Entry, Holdings, LedgerError, Transfer, owner_of

ANA_HAS_TEN = Holdings().after([Transfer("@bank", "ana", "cash", 10)])


def test_what_the_bank_pays_out_is_what_it_is_below_zero():
    holdings = ANA_HAS_TEN.after([Transfer("ana", "ben", "cash", 4)])

    assert list(holdings) == [("@bank", "cash", -10), ("ana", "cash", 6), ("ben", "cash", 4)]
    assert holdings.holders("cash") == {"ana": 6, "ben": 4}
    assert holdings["ben", "quota"] == holdings["chloe", "cash"] == 0
    assert ANA_HAS_TEN["ana", "cash"] == 10


def test_a_payment_must_be_covered_when_its_turn_comes():
    pay, earn = Transfer("ana", "ben", "cash", 12), Transfer("@bank", "ana", "cash", 5)

    assert ANA_HAS_TEN.after([earn, pay])["ana", "cash"] == 3
    with pytest.raises(LedgerError, match="ana is short of 2 cash"):
        ANA_HAS_TEN.after([pay, earn])


@pytest.mark.parametrize("amount", [0, -1, 1.0, True, "1", MAX_AMOUNT + 1])
def test_an_amount_is_a_positive_whole_number(amount):
    with pytest.raises(LedgerError, match="whole number"):
        Holdings().after([Transfer("@bank", "ana", "cash", amount)])


def test_nobody_pays_themselves():
    with pytest.raises(LedgerError, match="cannot pay itself"):
        ANA_HAS_TEN.after([Transfer("ana", "ana", "cash", 1)])


def test_a_factory_is_an_account_until_it_is_emptied():
    fill = Transfer("@registry", "ana/factory/1", "quota", 5)
    holdings = ANA_HAS_TEN.after([fill])

    assert holdings.accounts("ana/") == ["ana/factory/1"]
    assert holdings.of("ana/factory/1") == {"quota": 5}
    assert owner_of("ana/factory/1") == "ana"
    assert holdings.after([fill.flipped()]) == ANA_HAS_TEN


def test_a_reversal_runs_backwards_so_that_a_go_between_is_never_short():
    relay = Entry("relay", (Transfer("ana", "ben", "cash", 10), Transfer("ben", "chloe", "cash", 10)))

    assert relay.reversal(2).reverses == 2
    assert ANA_HAS_TEN.after_entries([relay, relay.reversal(2)]) == ANA_HAS_TEN


@pytest.mark.parametrize("seed", range(5))
def test_random_entries_agree_with_a_plain_tally_and_reverse_to_nothing(seed):
    random, holdings, tally, posted = Random(seed), Holdings(), Counter(), []
    for _ in range(300):
        accounts = ["@bank", "ana", "ana/factory/1", "ben"]
        transfers = [
            Transfer(*random.sample(accounts, 2), random.choice(["cash", "quota"]), random.randint(1, 9))
            for _ in range(random.randint(1, 3))
        ]
        trial, covered = tally.copy(), True
        for transfer in transfers:
            trial[transfer.source, transfer.unit] -= transfer.amount
            trial[transfer.target, transfer.unit] += transfer.amount
            covered &= transfer.source == "@bank" or trial[transfer.source, transfer.unit] >= 0
        if covered:
            holdings, tally = holdings.after(transfers), trial
            posted.append(Entry("play", tuple(transfers)))
        else:
            with pytest.raises(LedgerError):
                holdings.after(transfers)
        assert list(holdings) == sorted((*place, amount) for place, amount in tally.items() if amount)
        assert Holdings(reversed(list(holdings))) == holdings

    assert 50 < len(posted) < 300
    reversals = [entry.reversal(number) for number, entry in enumerate(posted, 1)]
    assert holdings.after_entries(reversed(reversals)) == Holdings()
