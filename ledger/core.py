"""The ledger in plain Python: whole amounts that move between named accounts.

An account is a path such as `p1` or `p1/factory/2`, whose first part is its owner. A name that starts with `@` is an
issuer (`@bank`), the only kind of account that may go below zero. So every unit always adds up to zero over a book.
"""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

ISSUER_MARK = "@"
# Far above any game's figures, and far enough below 2**63 that no sum overflows in a database.
MAX_AMOUNT = 10**12


def is_issuer(account: str) -> bool:
    return account.startswith(ISSUER_MARK)


def owner_of(account: str) -> str:
    return account.partition("/")[0]


class Transfer(Struct, frozen=True, array_like=True):
    source: str
    target: str
    unit: str
    amount: int

    def flipped(self) -> "Transfer":
        return Transfer(self.target, self.source, self.unit, self.amount)


class Entry(Struct, frozen=True, omit_defaults=True):
    """Transfers that share a reason. A book numbers its entries from 1, and a reversal names the one it cancels."""

    reason: str
    transfers: tuple[Transfer, ...]
    reverses: int | None = None

    def reversal(self, number: int) -> "Entry":
        # Backwards, so that no account passes below zero on the way.
        return Entry(self.reason, tuple(transfer.flipped() for transfer in reversed(self.transfers)), reverses=number)


class LedgerError(ValueError):
    """A transfer that no book may hold."""


class Holdings:
    """What every account holds at one moment. Immutable, and listed in sorted order however it came about."""

    __slots__ = ("_accounts",)

    def __init__(self, balances: Iterable[tuple[str, str, int]] = ()) -> None:
        self._accounts: dict[str, dict[str, int]] = {}
        for account, unit, amount in sorted(balances):
            if amount:
                self._accounts.setdefault(account, {})[unit] = amount

    def __getitem__(self, place: tuple[str, str]) -> int:
        held = self._accounts.get(place[0])
        return held.get(place[1], 0) if held else 0

    def __iter__(self) -> Iterator[tuple[str, str, int]]:
        for account in sorted(self._accounts):
            for unit, amount in self._accounts[account].items():
                yield account, unit, amount

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holdings) and self._accounts == other._accounts

    def __repr__(self) -> str:
        return f"Holdings({list(self)})"

    def of(self, account: str) -> Mapping[str, int]:
        """The units that an account holds, without those at zero."""
        return self._accounts.get(account, {})

    def accounts(self, prefix: str = "") -> list[str]:
        return sorted(account for account in self._accounts if account.startswith(prefix))

    def holders(self, unit: str) -> dict[str, int]:
        """The accounts that hold some of a unit."""
        return dict(sorted((name, held[unit]) for name, held in self._accounts.items() if held.get(unit, 0) > 0))

    def after(self, transfers: Iterable[Transfer]) -> "Holdings":
        """The holdings once these transfers are made, in order. Each one must be covered when its turn comes."""
        result = Holdings.__new__(Holdings)
        result._accounts = dict(self._accounts)
        for transfer in transfers:
            if type(transfer.amount) is not int or not 0 < transfer.amount <= MAX_AMOUNT:
                raise LedgerError(f"an amount must be a whole number from 1 to {MAX_AMOUNT}, not {transfer.amount!r}")
            if transfer.source == transfer.target:
                raise LedgerError(f"{transfer.source} cannot pay itself")
            result._add(transfer.source, transfer.unit, -transfer.amount)
            result._add(transfer.target, transfer.unit, transfer.amount)
        return result

    def after_entries(self, entries: Iterable[Entry]) -> "Holdings":
        return self.after(transfer for entry in entries for transfer in entry.transfers)

    def _add(self, account: str, unit: str, change: int) -> None:
        # The inner dictionaries are shared with earlier holdings: replace them, never change them.
        before = self._accounts.get(account, {})
        amount = before.get(unit, 0) + change
        if amount < 0 and not is_issuer(account):
            raise LedgerError(f"{account} is short of {-amount} {unit}")
        held = {**before, unit: amount}
        if not amount:
            del held[unit]
        elif unit not in before:
            held = dict(sorted(held.items()))
        if held:
            self._accounts[account] = held
        else:
            del self._accounts[account]
