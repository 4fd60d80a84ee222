"""The financial statements as tables, with a column for each decade."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.chicago.debrief.accounts import DIVIDENDS, FUNDS, INVESTING, REVENUE, SHARE_CAPITAL, Accounts
from games.chicago.debrief.career import SOURCES, Career, fortune_at
from games.chicago.debrief.periods import Period
from games.chicago.rules.books import BANK, CASH, PLAYER, REASONS
from games.chicago.rules.ending import share_value
from reports.document import Speaker, Table
from reports.text import Text, say

_FEES = ("space_fee", "building_fee", "asset_fee")
_COSTS = ("resources", "hiring", *_FEES)


class _Line(NamedTuple):
    label: Text
    amounts: Sequence[int]
    total: bool = False


def _table(title: Text, periods: Sequence[Period], lines: Sequence[_Line], _: Speaker) -> Table:
    """Lines of nothing but zeros are left out."""
    years = [str(p.year) if p.closed else _("%(year)s so far", year=str(p.year)) for p in periods]
    shown = [line for line in lines if line.total or any(line.amounts)]
    rows = [[_(line.label), *(_(each) if each or line.total else "–" for each in line.amounts)] for line in shown]
    strong = [index for index, line in enumerate(shown) if line.total]
    return Table(
        [_("%(title)s ($)", title=title), *years], rows, strong=strong, shares=[10 - len(years), *[1] * len(years)]
    )


def _statement(
    title: Text, books: Sequence[Accounts], _: Speaker, *lines: tuple[Text, Callable[[Accounts], int], bool]
) -> Table:
    filled = [_Line(label, [amount(accounts) for accounts in books], total) for label, amount, total in lines]
    return _table(title, [accounts.period for accounts in books], filled, _)


def _flow(reason: str) -> tuple[Text, Callable[[Accounts], int], bool]:
    return REASONS[reason], lambda accounts: accounts.flow(reason), False


def income_statement(books: Sequence[Accounts], _: Speaker, *, brief: bool = False) -> Table:
    """`brief` has few enough lines for one slide."""
    fees = [(say("Fees"), lambda a: a.flow(*_FEES), False)] if brief else map(_flow, _FEES)
    return _statement(
        say("Income statement"),
        books,
        _,
        *map(_flow, () if brief else REVENUE),
        (say("Total revenue"), lambda a: a.flow(*REVENUE), True),
        _flow("resources"),
        (say("Change in stock"), lambda a: a.stock_change, False),
        _flow("hiring"),
        *fees,
        (say("Capital assets written off"), lambda a: a.written_off, False),
        (say("Other income and costs"), lambda a: a.operating_flow - a.flow(*REVENUE, *_COSTS), False),
        (say("Profit or loss"), lambda a: a.profit, True),
    )


def cash_flow(books: Sequence[Accounts], _: Speaker) -> Table:
    return _statement(
        say("Cash flow"),
        books,
        _,
        (say("Treasury at the start"), lambda a: a.opening_cash, True),
        (say("Operations: revenue received"), lambda a: a.flow(*REVENUE), False),
        (say("Operations: costs paid, less other income"), lambda a: a.operating_flow - a.flow(*REVENUE), False),
        (say("Investment: capital assets bought"), lambda a: a.flow(*INVESTING), False),
        (say("Financing: shares issued"), lambda a: a.flow(*SHARE_CAPITAL), False),
        (say("Financing: funds raised"), lambda a: a.flow(*FUNDS), False),
        (say("Financing: dividends paid"), lambda a: a.flow(*DIVIDENDS), False),
        (say("Treasury at the end"), lambda a: a.cash, True),
    )


def balance_sheet(books: Sequence[Accounts], _: Speaker) -> Table:
    return _statement(
        say("Balance sheet"),
        books,
        _,
        (say("Capital asset, at cost"), lambda a: a.equipment, False),
        (say("Cubes and goods in stock, at cost"), lambda a: a.stock, False),
        (say("Cash in the treasury"), lambda a: a.cash, False),
        (say("Total assets"), lambda a: a.assets, True),
        (say("Share capital paid in"), lambda a: a.to_date(*SHARE_CAPITAL), False),
        (say("Funds raised to date"), lambda a: a.to_date(*FUNDS), False),
        (say("Profits to date"), lambda a: a.profit_to_date, False),
        (say("Dividends paid to date"), lambda a: a.to_date(*DIVIDENDS), False),
        (say("Total equity"), lambda a: a.equity, True),
    )


def fortune_statement(career: Career, _: Speaker) -> Table:
    """The player's own: what each decade added, then what the fortune is made of."""
    periods = career.periods
    fortunes = [fortune_at(period) for period in periods]
    gains = {key: [gains[key] for gains in career.gains] for key in SOURCES}
    gains["other"][0] -= career.starting_cash
    labels = SOURCES | {"prices": say("Change in share prices"), "other": say("Other income and costs")}
    lines = [
        _Line(say("Fortune at the start"), [career.starting_cash, *fortunes[:-1]], True),
        *(_Line(labels[key], amounts) for key, amounts in gains.items()),
        _Line(say("Fortune at the end"), fortunes, True),
        _Line(say("of which cash"), [period.end.cash(PLAYER) for period in periods]),
        _Line(say("of which shares"), [share_value(period.end) for period in periods]),
    ]
    return _table(say("Fortune"), periods, lines, _)


def bank_statement(career: Career, _: Speaker) -> Table:
    """Every dollar that the bank has paid out and not taken back is with the player or in a treasury."""
    periods = career.periods
    paid, taken = [], []
    for period in periods:
        cash = [transfer for entry in period.entries for transfer in entry.transfers if transfer.unit == CASH]
        paid.append(sum(transfer.amount for transfer in cash if transfer.source == BANK))
        taken.append(-sum(transfer.amount for transfer in cash if transfer.target == BANK))
    lines = [
        _Line(say("Paid out by the bank"), paid),
        _Line(say("Taken in by the bank"), taken),
        _Line(say("Money in circulation"), [-period.end.cash(BANK) for period in periods], True),
        _Line(say("of which the player's cash"), [period.end.cash(PLAYER) for period in periods]),
        _Line(say("of which treasuries"), [sum(p.end.cash(c.id) for c in p.end.own) for p in periods]),
    ]
    return _table(say("Bank"), periods, lines, _)
