"""What a banker and a firm are told, what they may do, and what the whole class sees."""

from typing import NamedTuple

from games import kit
from games.choices import Between, Choice, choice
from games.game import Figure
from games.kit import Forecast, Pass, Sheet
from games.money import books, rules
from games.money.books import PROJECT, BalanceSheet, Loan, euros
from games.money.rules import MOST_PERCENT, POINT, Borrow, Open, Quote, Round
from games.moves import Move, Refusal, Seat
from reports.text import Text, say, say_n

FIRM = say("Firm")


class Stocktake(NamedTuple):
    """Every bank's balance sheet at one moment."""

    sheets: tuple[BalanceSheet, ...]
    story: Text
    title: Text | None = None

    @property
    def money(self) -> int:
        return books.money_stock(self.sheets)


class Economy(NamedTuple):
    """No firm is named, and no gain is told."""

    banks: tuple[tuple[Text, Text | None], ...]  # Each one's name and, once it is public, its quote.
    steps: tuple[Stocktake, ...]  # The present one or, once the round has closed, the three of its close.
    latest: tuple[int, int] | None = None  # The last loan's bank, and the bank that its deposit went to.


def percent(amount: int) -> Text:
    return say("%(amount)s%", amount=amount)


def bank_name(round: Round, bank: Seat) -> Text:
    return say("Bank %(letter)s", letter=_letter(round, bank))


def _letter(round: Round, bank: Seat) -> str:
    return kit.letter(round.deal.banks.index(bank))


def _project(round: Round, seat: Seat) -> tuple[Figure, ...]:
    firm = round.deal.firms[seat]
    return (
        Figure("gain", say("Your project returns"), firm.gain, percent(firm.gain)),
        Figure("supplier", say("Your supplier's bank"), 0, _letter(round, firm.supplier)),
    )


def _firms_sheet(round: Round, seat: Seat, news: Text | None = None) -> Sheet:
    situation = say(
        "Your project costs %(cost)s, which you lack. Borrow it if the rate is low enough.", cost=euros(PROJECT)
    )
    rates = tuple(rules.quotes(round).items()) if round.stored.phase else ()
    return Sheet(role=FIRM, situation=news or situation, facts=_project(round, seat), own=rates)


def quoting(round: Round, seat: Seat) -> Sheet:
    if seat in round.deal.firms:
        return _firms_sheet(round, seat)
    rate = round.treatment.rate
    margins = range(-POINT * rate, POINT * (MOST_PERCENT - rate) + 1, POINT)
    return Sheet(
        role=bank_name(round, seat),
        situation=say("Firms want loans, and compare the banks' rates. You need no savings to lend."),
        forecasts=(Forecast(say("On a loan whose deposit leaves, you earn"), margins),),
        own=books.balance_sheet(round.holdings, seat),
    )


def quote_choices(round: Round, seat: Seat) -> list[Choice]:
    if seat not in round.deal.banks:
        return []
    rate = Between(say("Your rate, in %"), 0, MOST_PERCENT)
    return [choice(Quote, seat, say("Lend at this rate"), rate=rate), choice(Pass, seat, say("Lend nothing"))]


def borrowing(round: Round, seat: Seat) -> Sheet:
    mine = [loan for loan in rules.loans(round) if seat in loan]
    if seat in round.deal.firms:
        return _firms_sheet(round, seat, _to_firm(round, mine[0]) if mine else None)
    rate = rules.quotes(round).get(seat)
    lending = say("You lend nothing in this round.") if rate is None else say("You lend at %(rate)s%.", rate=rate)
    return Sheet(
        role=bank_name(round, seat),
        situation=say("%(lending)s Watch both sides of your balance sheet.", lending=lending),
        news=_to_bank(round, mine[-1], seat) if mine else None,
        own=books.balance_sheet(round.holdings, seat),
    )


def _to_firm(round: Round, loan: Loan) -> Text:
    return say(
        "Bank %(bank)s wrote %(amount)s into your account: new money. You paid it to your supplier, at bank %(other)s.",
        bank=_letter(round, loan.bank),
        amount=euros(PROJECT),
        other=_letter(round, loan.suppliers_bank),
    )


def _to_bank(round: Round, loan: Loan, seat: Seat) -> Text:
    if loan.bank == loan.suppliers_bank:
        return say("You lent: a new loan, and a new deposit. The firm paid a supplier who banks with you too.")
    if loan.bank == seat:
        return say(
            "You lent: a new loan, and a new deposit. The firm paid it to bank %(other)s, which you now owe.",
            other=_letter(round, loan.suppliers_bank),
        )
    return say(
        "Your customer was paid with money created by bank %(bank)s, which now owes you.",
        bank=_letter(round, loan.bank),
    )


def borrow_choices(round: Round, seat: Seat) -> list[Choice]:
    rates = rules.quotes(round)
    if seat not in round.deal.firms or not rates:
        return []
    offers = [_offer(round, seat, bank, rates[bank]) for bank in round.deal.banks if bank in rates]
    return [*offers, choice(Pass, seat, say("Do not borrow"))]


def _offer(round: Round, seat: Seat, bank: Seat, rate: int) -> Choice:
    margin = round.deal.firms[seat].gain - rate
    return choice(
        Borrow,
        seat,
        say("Bank %(letter)s: %(rate)s%", letter=_letter(round, bank), rate=rate),
        detail=say("You earn %(coins)s", coins=kit.coins(POINT * margin)),
        blocked=say("Above your return") if margin < 0 else None,
        bank=bank,
    )


def called_loan(round: Round, firm: Seat, rank: int) -> list[Move]:
    if rank >= len(round.deal.banks):
        raise Refusal("There is no bank %(letter)s.", letter=kit.letter(rank))
    return [Borrow(by=firm, bank=round.deal.banks[rank])]


def card(round: Round, seat: Seat) -> list[Text]:
    firm = round.deal.firms.get(seat)
    return [say("Your project returns %(gain)s%.", gain=firm.gain)] if firm else []


def explain(round: Round, seat: Seat) -> Text:
    if seat in round.deal.banks:
        return _explain_to_bank(round, seat)
    gain, move = round.deal.firms[seat].gain, round.answer(Borrow, seat)
    if move is None:
        return say("You did not borrow, so your project at %(gain)s% was not carried out.", gain=gain)
    return say(
        "You borrowed at %(rate)s% for a project at %(gain)s%. You sold your output and repaid: that money is gone.",
        rate=rules.quotes(round)[move.bank],
        gain=gain,
    )


def _explain_to_bank(round: Round, seat: Seat) -> Text:
    sheet, need = round.board.settled[round.deal.banks.index(seat)], rules.needs(round)[seat]
    rate = round.treatment.rate
    if need > 0:
        end = say("So you borrowed %(amount)s from the central bank, at %(rate)s%.", amount=euros(need), rate=rate)
    elif need < 0:
        end = say("So you placed %(amount)s at the central bank, at %(rate)s%.", amount=euros(-need), rate=rate)
    else:
        end = say("So you needed nothing from the central bank.")
    return say(
        "You lent %(loans)s, held %(deposits)s of deposits, and had to keep %(reserves)s in reserve. %(end)s",
        loans=euros(sheet.loans),
        deposits=euros(sheet.deposits),
        reserves=euros(sheet.reserves),
        end=end,
    )


def describe(treatment: Open) -> Text:
    return say(
        "The central bank's rate is %(rate)s%. Required reserves: %(reserve)s% of deposits.",
        rate=treatment.rate,
        reserve=treatment.reserve,
    )


def economy(round: Round) -> Economy:
    deal, closing, sealed = round.deal, round.board, round.stored.phase == 0
    rates = rules.quotes(round)
    banks = tuple(
        (bank_name(round, bank), None if sealed else percent(rates[bank]) if bank in rates else say("no loans"))
        for bank in deal.banks
    )
    if closing.lent:
        return Economy(banks, _closing_steps(round))
    story = say("The banks choose their rates.") if sealed else say("Firms may borrow. There is no money yet.")
    latest = None
    if loans := rules.loans(round):
        story = _to_class(round, loans[-1])
        latest = deal.banks.index(loans[-1].bank), deal.banks.index(loans[-1].suppliers_bank)
    return Economy(banks, (Stocktake(rules.balance_sheets(round), story),), latest)


def _to_class(round: Round, loan: Loan) -> Text:
    bank, other, amount = _letter(round, loan.bank), _letter(round, loan.suppliers_bank), euros(PROJECT)
    if bank == other:
        return say("Bank %(bank)s creates %(amount)s. The deposit stays there.", bank=bank, amount=amount)
    return say(
        "Bank %(bank)s creates %(amount)s. The deposit goes to bank %(other)s.", bank=bank, amount=amount, other=other
    )


def _closing_steps(round: Round) -> tuple[Stocktake, ...]:
    closing, created = round.board, euros(rules.money(round))
    borrowed = euros(sum(sheet.borrowed for sheet in closing.settled))
    lent = say_n(
        "%(count)s loan created %(money)s.",
        "%(count)s loans created %(money)s.",
        len(rules.loans(round)),
        money=created,
    )
    settled = say(
        "To pay each other and keep reserves, banks borrow %(amount)s from the central bank.", amount=borrowed
    )
    repaid = say("The firms repay, and the %(money)s is destroyed.", money=created)
    if not rules.loans(round):
        repaid = say("No firm borrowed, so no money was created.")
    return (
        Stocktake(closing.lent, lent, say("Lending")),
        Stocktake(closing.settled, settled, say("Settling")),
        Stocktake(closing.repaid, repaid, say("Repaying")),
    )
