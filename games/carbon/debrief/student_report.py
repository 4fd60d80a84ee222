"""The page that each student takes home."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import mean

from games.carbon.debrief.chronicle import Chronicle, Timeline
from games.carbon.debrief.drawings import skyline
from games.carbon.debrief.outcome import emissions_chart, fate, ranks
from games.carbon.rules.books import (
    ABROAD,
    CASH,
    FOREST,
    FUND,
    POINT,
    REASONS,
    chimney_count,
    factory_count,
    home_factories,
)
from games.carbon.rules.cleaning import next_cost
from games.carbon.rules.data import money
from games.carbon.rules.events import ChimneysCleaned, FactoryDemolished, PartnershipMade, ReviewClosed
from games.carbon.rules.state import REGULATOR
from games.history import History
from games.moves import Seat
from reports.document import (
    Block,
    Chart,
    Charts,
    Figure,
    Figures,
    Heading,
    Lines,
    Page,
    Picture,
    Prompt,
    Series,
    Speaker,
    bars,
    speaker,
)
from reports.text import Text, Who, say, say_n
from reports.words import Words

_MOST_SUMS = 7
_MOST_SITES = 16
_NOT_EARNED = ("setup", "figures", "advance", "bank_loan", "repayment")  # Neither gains nor costs.


def report(history: History, seat: Seat, words: Words) -> Page:
    _, table = speaker(words), Chronicle(history, words.language)
    goal = table.goal
    standing = _(
        "Your table's factories: %(factories)s, for a goal of %(least)s or more. Its chimneys: %(chimneys)s, for a "
        "goal of %(most)s or fewer.",
        factories=goal.factories,
        least=goal.least_factories,
        chimneys=goal.chimneys,
        most=goal.most_chimneys,
    )
    blocks = _regulator(table, _) if seat == REGULATOR else _industrialist(table, seat, _)
    star = " ★" if seat in history.result.winners else ""
    return Page(_(Who(seat)) + star, [standing, *blocks], _(fate(table)))


def _industrialist(table: Chronicle, seat: Seat, _: Speaker) -> Iterator[Block]:
    end, held = table.end, table.end.holdings
    yield Figures(
        [
            Figure(f"{ranks(table)[seat]} / {len(table.players)}", _("your rank")),
            Figure(f"{factory_count(table.lines[0].end, seat)} → {factory_count(end, seat)}", _("factories")),
            Figure(f"{chimney_count(table.lines[0].end, seat)} → {chimney_count(end, seat)}", _("chimneys")),
            Figure(_(held[seat, POINT]), _("points")),
            Figure(_(money(held[seat, CASH])), _("in cash")),
        ]
    )
    sites: list[tuple[int | str, str]] = [
        (count, _("Factory %(number)s", number=number)) for number, count in home_factories(end, seat)
    ]
    sites += [("abroad", _("Abroad"))] * min(held[seat, ABROAD], _MOST_SITES)
    sites += [("forest", _("Forest"))] * min(held[seat, FOREST], _MOST_SITES)
    if sites:
        yield Picture(partial(skyline, sites[:_MOST_SITES]), 72)
    series = [
        Series(_("You"), [chimney_count(line.end, seat) for line in table.lines]),
        Series(
            _("Table average"), [round(x.goal.chimneys / len(table.players), 1) for x in table.lines], reference=True
        ),
    ]
    chimneys = Lines(_("Your chimneys"), Timeline([table]).labels, series)
    if len(table.lines) > 1:
        yield Charts([chimneys, *_sums(table, seat, _("Your largest gains and costs, in M€"), _)], 190)
    yield Heading(_("Your game"))
    yield from (f"• {_(fact)}" for fact in _facts(table, seat))
    yield Heading(_("Think it over"))
    demolished = any(event.seat == seat for event in table.history.events(FactoryDemolished))
    yield Prompt(
        _("You lost a factory. What could you have done earlier to keep it?")
        if demolished
        else _("Which of your decisions mattered most? What did it change for the others?")
    )
    yield Prompt(_("In your own words: how does putting a price on pollution change what a company does?"))


def _facts(table: Chronicle, seat: Seat) -> Iterator[Text]:
    history = table.history
    if table.typed:
        yield say("Your table played on paper: only your sheet knows your cards and your prices.")
    else:
        cleaned = sum(len(event.factories) for event in history.events(ChimneysCleaned) if event.seat == seat)
        cleaned += sum(event.partner == seat for event in history.events(PartnershipMade))
        count = say_n("You cleaned %(count)s chimney.", "You cleaned %(count)s chimneys.", cleaned)
        yield count if cleaned else say("You cleaned no chimney.")
    bought = [sale.price for sale in table.sales if sale.buyer == seat]
    sold = [sale.price for sale in table.sales if sale.seller == seat]
    if bought:
        yield say_n(
            "You bought %(count)s quota, for %(price)s M€.",
            "You bought %(count)s quotas, for %(price)s M€ each on average.",
            len(bought),
            price=round(mean(bought), 1),
        )
    if sold:
        yield say_n(
            "You sold %(count)s quota, for %(price)s M€.",
            "You sold %(count)s quotas, for %(price)s M€ each on average.",
            len(sold),
            price=round(mean(sold), 1),
        )
    cost = table.end.state.player(seat).cost
    if cost and table.options.abating:
        first, last = money(cost), money(next_cost(table.end, seat))
        yield say("Your first chimney cost %(first)s to clean. One more would cost %(last)s.", first=first, last=last)
    elif cost and table.options.capped:
        yield say("Freeing a quota by cleaning a chimney cost you %(cost)s.", cost=money(cost))
    if abroad := table.end.holdings[seat, ABROAD]:
        yield say_n(
            "You have %(count)s factory abroad: its smoke is on nobody's sheet.",
            "You have %(count)s factories abroad: their smoke is on nobody's sheet.",
            abroad,
        )


def _sums(table: Chronicle, account: str, title: str, _: Speaker) -> list[Chart]:
    net = table.net(account)
    known = [reason for reason in net if net[reason] and reason in REASONS and reason not in _NOT_EARNED]
    largest = sorted(sorted(known, key=lambda reason: -abs(net[reason]))[:_MOST_SUMS], key=lambda reason: -net[reason])
    labels = [_(REASONS[reason]) for reason in largest]
    return [bars(title, labels, [net[reason] for reason in largest])] if largest else []


def _regulator(table: Chronicle, _: Speaker) -> Iterator[Block]:
    held = table.end.holdings
    met = sum(len(closed.review.met) for closed in table.history.events(ReviewClosed))
    yield Figures(
        [
            Figure(_(held[REGULATOR, POINT]), _("points")),
            Figure("?" if table.typed else _(met), _("objectives met")),
            Figure(_(table.leaks.total()), _("quotas created")),
            Figure(_(money(held[FUND, CASH])), _("in the fund")),
        ]
    )
    if len(table.lines) > 1:
        emissions = emissions_chart([table], Timeline([table]), _)
        yield Charts([replace(emissions, title=_("Your table's emissions"))], 190)
    if sums := _sums(table, FUND, _("The fund's largest gains and costs, in M€"), _):
        yield Charts(sums, 170)
    yield Heading(_("Think it over"))
    yield Prompt(_("You wanted both growth and clean air. When did you have to choose, and what did you do?"))
    yield Prompt(_("Quotas, a tax, a rule or a subsidy: which would you pick for a real country, and why?"))
