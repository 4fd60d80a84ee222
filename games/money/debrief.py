"""Money against the central bank's rate, and one of the class's loans through the balance sheets."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from games.draft import Draft
from games.game import Position
from games.kit.debrief import Idea, Played, Story, Verdict, grouped, mean, reports, trend
from games.money import books, rules
from games.money.books import PROJECT, BalanceSheet, euros
from games.money.rules import Borrow, Quote, Round
from games.money.sheets import FIRM, bank_name, percent
from games.moves import Seat
from ledger.core import Holdings
from reports.document import Bars, Section, Series, Speaker, Table, bars
from reports.text import Text, say


def _created(played: Played) -> int:
    """By the loans that the class itself took."""
    return PROJECT * len(played.answers(Borrow))


def _by_rate(rounds: Sequence[Played]) -> dict[int, int]:
    """The mean money created in a round, from the lowest rate up."""
    alike = grouped(rounds, lambda played: played.treatment.rate)
    return {rate: round(mean(map(_created, alike[rate])) or 0) for rate in sorted(alike)}


def _effect(rounds: Sequence[Played], _: Speaker) -> Verdict | None:
    if len(money := _by_rate(rounds)) < 2:
        return None
    low, high = min(money), max(money)
    story = _(
        "A round created %(before)s with the rate at %(low)s%, and %(after)s at %(high)s%.",
        before=euros(money[low]),
        low=low,
        after=euros(money[high]),
        high=high,
    )
    return Verdict(trend(money[low], money[high], PROJECT / 2), story)


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    if not (created := sum(map(_created, rounds))):
        return {}
    source = Verdict("created", _("The banks began with nothing, and lent %(money)s.", money=euros(created)))
    effect = _effect(rounds, _)
    return {"source": source, **({"rate": effect} if effect else {})}


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if not any(map(_created, rounds)):
        return
    yield _money(rounds, _)
    yield _one_loan(rounds, _)
    yield from _banks_rates(rounds, _)
    yield _reserves(rounds, _)


def _money(rounds: Sequence[Played], _: Speaker) -> Section:
    effect = _effect(rounds, _)
    titles = {
        "fall": _("As predicted, a higher rate meant less money."),
        "stay": _("Here, the rate did not change the money created."),
        "rise": _("Against the theory, a higher rate came with more money here."),
    }
    total = _("The class created %(money)s.", money=euros(sum(map(_created, rounds))))
    money = _by_rate(rounds)
    labels = [_(percent(rate)) for rate in money]
    chart = bars(
        _("Money created in a round, by the central bank's rate"), labels, [*money.values()], "€", upright=True
    )
    return Section(
        "money",
        titles[effect.answer] if effect and effect.answer else total,
        part="happened",
        question=_("What changed the amount of money?"),
        paragraphs=[effect.story] if effect else [],
        charts=[chart],
        note=_("A dearer central bank makes banks dearer, and fewer projects are then worth a loan."),
    )


def _banks_rates(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    alike = grouped(rounds, lambda played: played.treatment.rate)
    quoted = {
        rate: mean(quote.rate for played in alike[rate] for quote in played.answers(Quote).values())
        for rate in sorted(alike)
    }
    asked = {rate: average for rate, average in quoted.items() if average is not None}
    if len(asked) < 2:
        return
    low, high = min(asked), max(asked)
    title = _(
        "Banks asked %(before)s% with the central bank at %(low)s%, and %(after)s% with it at %(high)s%.",
        before=asked[low],
        low=low,
        after=asked[high],
        high=high,
    )
    labels, series = [_(percent(rate)) for rate in asked], [Series("%", [*asked.values()])]
    yield Section(
        "banks-rates",
        title,
        part="why",
        question=_("Firms never borrow from the central bank. How does its rate reach them?"),
        charts=[Bars(_("The banks' mean rate in %, by the central bank's"), labels, series, upright=True)],
    )


def _one_loan(rounds: Sequence[Played], _: Speaker) -> Section:
    """The class's first loan whose deposit changed bank, posted again to empty books."""
    taken = [(played.round, loan) for played in rounds for loan in rules.loans(played.round)]
    round, loan = next((each for each in taken if each[1].bank != each[1].suppliers_bank), taken[0])
    banks = list(dict.fromkeys((loan.bank, loan.suppliers_bank)))
    alone = Draft(Position(None, (), None, Holdings()))
    steps = (
        (_("The loan"), partial(books.lend, alone, loan)),
        (_("The firm pays"), partial(books.pay_supplier, alone, loan)),
        (_("Settling"), partial(books.settle, alone, banks, round.treatment.reserve)),
        (_("Repaying"), partial(books.repay, alone, banks, [loan])),
    )
    rows = []
    for title, post in steps:
        post()
        sheets = [books.balance_sheet(alone.holdings, bank) for bank in banks]
        rows.append([title, *(side for sheet in sheets for side in _sides(sheet, _)), _(books.money_stock(sheets))])
    names = [bank_name(round, bank) for bank in banks]
    sides = [side for name in names for side in (_("%(bank)s has", bank=name), _("%(bank)s owes", bank=name))]
    return Section(
        "one-loan",
        _("The loan came first, and made the deposit."),
        part="why",
        question=_("Follow a loan of round %(round)s. Whose savings were lent?", round=round.number),
        table=Table(["", *sides, _("Money stock")], rows),
        note=_("Nobody's. The bank wrote a claim and a deposit at once. Only deposits count in the money stock."),
    )


def _sides(sheet: BalanceSheet, _: Speaker) -> list[str]:
    return [
        ", ".join(f"{_(label)} {_(amount)}" for _colour, label, amount in side if amount) or "–"
        for side in (sheet.assets, sheet.liabilities)
    ]


def _reserves(rounds: Sequence[Played], _: Speaker) -> Section:
    labels = [
        _("%(round)s: reserves of %(reserve)s%", round=played.number, reserve=played.treatment.reserve)
        for played in rounds
    ]
    series = [
        Series(_("Money created"), [played.figures["money"] for played in rounds]),
        Series(_("Central-bank money"), [played.figures["base"] for played in rounds]),
    ]
    return Section(
        "reserves",
        _("Reserves followed the loans: there was no multiplier."),
        part="world",
        question=_("Did the central bank choose how much money there would be?"),
        charts=[Bars(_("By round, in €"), labels, series)],
        note=_(
            "The European Central Bank also sets a rate, and lends banks the reserves that they then need. "
            "Real banks also need capital and collateral, and their borrowers may fail to repay."
        ),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    if effect := _effect(rounds, _):
        question = _("%(figures)s Explain how a central bank's rate acts on money creation.", figures=effect.story)
        answer = _(
            "Banks borrow central-bank money at that rate, and pass it on. When it rises, fewer projects are worth a "
            "loan. Since loans make deposits, less money is created."
        )
        if effect.answer != "fall":
            answer += " " + _("This class's figures do not show it: see the rates that its banks chose.")
        return question, answer
    question = _(
        "The banks began with nothing, and lent %(money)s. Explain where that money came from, and where it went.",
        money=euros(sum(map(_created, rounds))),
    )
    return question, _(
        "Each loan put a claim among a bank's assets, and a new deposit among its debts. Repayment erased both."
    )


def _columns(round: Round, seat: Seat) -> dict[Text, int | Text | None]:
    if seat in round.deal.banks:
        sheet = round.board.lent[round.deal.banks.index(seat)]
        return {
            say("Role"): bank_name(round, seat),
            say("Rate, in %"): rules.quotes(round).get(seat),
            say("Loans"): sheet.loans,
            say("Deposits"): sheet.deposits,
            say("Central-bank money"): rules.needs(round)[seat],
        }
    move = round.answer(Borrow, seat)
    return {
        say("Role"): FIRM,
        say("Rate, in %"): rules.quotes(round)[move.bank] if move else None,
        say("Return, in %"): round.deal.firms[seat].gain,
        say("Borrowed from"): bank_name(round, move.bank) if move else None,
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call it when a bank lends money that did not exist?"),
            say("Money creation"),
            say("Loans make deposits, and repayment destroys them. The central bank steers this by its rate."),
        ),
        remember=(
            say("A bank [creates] money when it lends: loans make [deposits]."),
            say("That money is [destroyed] when the loan is repaid."),
            say("Banks pay each other in [central-bank] money. When its rate rises, they lend [less]."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
