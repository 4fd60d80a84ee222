"""Who cleaned, at what cost, and how that compares with the cheapest way to clean as much.

All costs here are those of a player's own steps: their cost, then 1 M€ more for each chimney. Cards' discounts and
partnerships are left out on every side, so that the comparison is only about who did the cleaning.
"""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from games.carbon.debrief.chronicle import Chronicle, Period
from games.carbon.debrief.story import marginal_cost
from games.carbon.rules.books import chimney_count
from games.carbon.rules.data import COST_RISE, money
from games.carbon.rules.events import FactoryDemolished
from reports.document import Bars, Figure, Points, Scatter, Section, Series, Speaker, bars
from reports.text import Text, say

_MARGIN = 2  # M€ either side of the marginal cost that still count as close to it.


class Cleaner(NamedTuple):
    cost: int  # Of the first chimney.
    cleaned: int
    owned: int  # All the chimneys that they ever had.

    @property
    def steps(self) -> list[int]:
        return [self.cost + COST_RISE * index for index in range(self.owned)]


def cleaners(table: Chronicle) -> list[Cleaner]:
    found = []
    for seat in table.players:
        player = table.end.state.player(seat)
        demolished = sum(event.chimneys for event in table.history.events(FactoryDemolished) if event.seat == seat)
        found.append(Cleaner(player.cost, player.cleaned, player.cleaned + demolished + chimney_count(table.end, seat)))
    return found


def actual_cost(firms: Sequence[Cleaner]) -> int:
    return sum(sum(firm.steps[: firm.cleaned]) for firm in firms)


def cheapest_steps(firms: Sequence[Cleaner]) -> list[int]:
    """The cheapest chimneys of the table, as many as it cleaned."""
    return sorted(step for firm in firms for step in firm.steps)[: sum(firm.cleaned for firm in firms)]


def uniform_cost(firms: Sequence[Cleaner]) -> int:
    """Everyone cleans one chimney, then a second, and so on. A last round that is not whole costs its average."""
    left, total = sum(firm.cleaned for firm in firms), 0.0
    for index in range(max(firm.owned for firm in firms)):
        costs = [firm.steps[index] for firm in firms if index < firm.owned]
        count = min(left, len(costs))
        total, left = total + count * mean(costs), left - count
    return round(total)


def comparable(tables: Sequence[Chronicle]) -> list[Chronicle]:
    """Only where cleaning needed no card, and once the costs are known and need no longer be secret."""
    known = [table for table in tables if table.over and all(player.cost for player in table.end.state.players)]
    found = [table for table in known if table.options.abating]
    return found if any(player.cleaned for table in found for player in table.end.state.players) else []


def least_cost(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    # Quotas are traded within a table, so each has its own least cost.
    groups = [cleaners(table) for table in comparable(tables)]
    if not groups:
        return None
    actual, uniform = sum(map(actual_cost, groups)), sum(map(uniform_cost, groups))
    least = sum(sum(cheapest_steps(firms)) for firms in groups)
    title = _("The cost of cleaning %(count)s chimneys, in M€", count=sum(f.cleaned for firms in groups for f in firms))
    labels = [_("The cheapest way"), _("Your class"), _("The same rule for all")]
    return Section(
        "least-cost",
        _(_verdict(least, actual, uniform)),
        charts=[bars(title, labels, [least, actual, uniform])],
        question=_("Could we have cleaned as much for less?"),
        note=_(
            "The cheapest way cleans each table's cheapest chimneys first, so that all firms stop at the same marginal "
            "cost. The same rule for all is a regulation. Discounts, partnerships and demolitions are left out."
        ),
    )


def _verdict(least: int, actual: int, uniform: int) -> Text:
    saved, missed = money(abs(uniform - actual)), money(actual - least)
    if actual == least:
        return say("No: you found the cheapest way.")
    if actual < uniform:
        return say(
            "Yes, %(missed)s less. But you saved %(saved)s on the same rule for all.", missed=missed, saved=saved
        )
    if actual == uniform:
        return say("Yes, %(missed)s less. You did no better than the same rule for all.", missed=missed)
    return say(
        "Yes, %(missed)s less. Even the same rule for all would have saved %(saved)s.", missed=missed, saved=saved
    )


def who_cleaned(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    firms = [firm for table in comparable(tables) for firm in cleaners(table)]
    if len({firm.cost for firm in firms}) < 2:
        return None
    average = mean(firm.cost for firm in firms)
    cheap = round(mean(firm.cleaned for firm in firms if firm.cost < average), 1)
    dear = round(mean(firm.cleaned for firm in firms if firm.cost >= average), 1)
    if cheap > dear:
        story = _("Yes: firms with a low cost cleaned more than the others.")
    else:
        story = _("No: firms with a low cost cleaned no more than the others.")
    title = _("Chimneys cleaned by a firm, on average")
    labels = [_("Firms with a low cost"), _("Firms with a high cost")]
    return Section(
        "who-cleaned",
        story,
        part="why",
        charts=[bars(title, labels, [cheap, dear]), _by_cost(firms, _)],
        terms=[marginal_cost(_)],
        question=_("Did those who clean cheaply do the cleaning?"),
        note=_(
            "A low cost is one under the class's average, %(average)s M€. A firm gains from cleaning while its next "
            "chimney, its marginal cost, is under the price of a quota or the tax saved.",
            average=round(average, 1),
        ),
    )


def _by_cost(firms: Sequence[Cleaner], _: Speaker) -> Bars:
    costs = sorted({firm.cost for firm in firms})
    title = _("Chimneys cleaned by a firm, by its first chimney's cost in M€")
    counts = [round(mean(firm.cleaned for firm in firms if firm.cost == cost), 1) for cost in costs]
    return bars(title, [str(cost) for cost in costs], counts, upright=True)


def prices_over_steps(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    tables = comparable(tables)
    sales = [sale for table in tables for sale in table.sales]
    if not sales:
        return None
    firms = [firm for table in tables for firm in cleaners(table)]
    marginal, price = cheapest_steps(firms)[-1], round(mean(sale.price for sale in sales), 1)

    def cleaned_by(period: Period) -> int:
        return sum(player.cleaned for table in tables for player in table.at(period).end.state.players)

    groups = [
        Points(label, [(cleaned_by(sale.period), sale.price) for sale in sales if bool(sale.seller) is traded])
        for label, traded in ((_("Between players"), True), (_("At auction"), False))
    ]
    # A little past the class's own cut, so that the dearest chimneys do not squeeze the prices.
    steps = sorted(step for firm in firms for step in firm.steps)[: sum(firm.cleaned for firm in firms) * 3 // 2]
    chart = Scatter(
        _("Prices paid and costs, in M€"),
        [group for group in groups if group.points],
        across=_("Chimneys cleaned so far"),
        steps=Series(_("Cost of each chimney, cheapest first"), steps),
    )
    return Section(
        "prices",
        _(_price_reading(price, marginal)),
        figures=[
            Figure(_("%(amount)s M€", amount=price), _("average price")),
            Figure(_("%(amount)s M€", amount=marginal), _("marginal cost")),
            Figure(_(len(sales)), _("quotas sold")),
        ],
        charts=[chart],
        question=_("Why would anyone pay more for a quota than it costs to clean a chimney, or sell one for less?"),
        note=_(
            "The steps are the class's own chimneys. The marginal cost is that of the last one needed for the class's "
            "cut, cheapest first. Firms that look ahead pay about that from the start."
        ),
    )


def _price_reading(price: float, marginal: int) -> Text:
    if price > marginal + _MARGIN:
        return say("Quotas sold above the marginal cost: some firms could have cleaned for less.")
    if price < marginal - _MARGIN:
        return say("Quotas sold below the marginal cost: buying was cheaper than the last chimneys cleaned.")
    return say("Quotas sold near the marginal cost: what the last chimney needed costs to clean.")
