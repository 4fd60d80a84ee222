"""What quotas sold for, what trade achieved, and where the money went."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median

from games.carbon.debrief.chronicle import Chronicle, Timeline
from games.carbon.rules.books import BANK, CASH, FUND
from games.carbon.rules.data import money
from games.carbon.rules.events import ChimneysCleaned, OfferMade
from games.labels import CORRECTION
from reports.document import Figure, Matrix, Points, Scatter, Section, Speaker
from reports.text import Text, say, say_n

_NOT_PAYMENTS = ("setup", "figures", CORRECTION)
_MARGIN = 2  # M€ either side of the cleaning cost that still count as close to it.
_COSTS = {
    "equal": say(
        "Where cleaning cost everyone the same, trade came from the luck of the cards and from cash: it does not show "
        "that a market cuts emissions at the least cost."
    ),
    "varied": say("Where costs differed, trade could bring real gains, but only for those who drew a cleaning card."),
}


def prices(tables: Sequence[Chronicle], _: Speaker) -> Section:
    time = Timeline(tables)
    title = _("The price of a quota against the cost of cleaning")
    sales = [sale for table in tables for sale in table.sales]
    trades, auctions = [sale for sale in sales if sale.seller], [sale for sale in sales if not sale.seller]
    silence = [] if trades else [_(_why_no_trade(tables))]
    if not sales:
        return Section(
            "prices",
            title,
            paragraphs=silence,
            question=_("Cleaning a chimney frees a quota. At what price would you have sold one? Bought one?"),
            note=_(
                "Collect both figures from a few students. Wherever a buyer's is above a seller's, a trade would have "
                "suited both. A price needs scarcity, and people who value the thing differently."
            ),
        )
    middle = median(sale.price for sale in sales)
    groups = [
        Points(label, [(time.periods.index(sale.period) + shift, sale.price) for sale in group])
        for label, group, shift in ((_("Between players"), trades, 0.12), (_("At auction"), auctions, -0.12))
        if group
    ]
    options = tables[0].options
    varied, cost = options.costs == "varied", None if options.abating else _average_cost(tables)
    reference = (_("Average cost of cleaning") if varied else _("Cost of cleaning"), cost) if cost else None
    return Section(
        "prices",
        title,
        paragraphs=[" ".join([*([_(_reading(middle, cost))] if cost else []), *silence])],
        figures=[
            Figure(_("%(amount)s M€", amount=middle), _("median price")),
            Figure(_(len(trades)), _("sold between players")),
            Figure(_(len(auctions)), _("sold at auction")),
        ],
        charts=[Scatter(_("Prices paid, in M€"), groups, labels=time.labels, reference=reference)],
        question=_("Why would anyone pay more for a quota than it costs to clean a chimney, or sell one for less?"),
        note="" if options.abating else _(_COSTS[options.costs]),
    )


def _average_cost(tables: Sequence[Chronicle]) -> float | None:
    """Of the players whose cost is known, and no longer a secret."""
    told = [table for table in tables if table.options.costs == "equal" or (table.over and not table.typed)]
    costs = [player.cost for table in told for player in table.end.state.players if player.cost]
    return round(mean(costs), 1) if costs else None


def _reading(middle: float, cost: float) -> Text:
    if middle > cost + _MARGIN:
        return say("Quotas sold for more than it costs to free one by cleaning. But cleaning takes the right card.")
    if middle < cost - _MARGIN:
        return say("Quotas sold for less than it costs to free one by cleaning: buying was the cheaper way to comply.")
    return say("Quotas sold for about what it costs to free one by cleaning.")


def _why_no_trade(tables: Sequence[Chronicle]) -> Text:
    markets = [table for table in tables if table.options.market]
    if not markets:
        return say("These rules allowed no trade between players.")
    if any(table.typed for table in markets):
        return say("Closing figures do not say who sold a quota, or at what price: ask the tables what they remember.")
    offers = sum(made.offer.kind in ("buy", "sell") for table in markets for made in table.history.events(OfferMade))
    if offers:
        return say_n(
            "No player sold a quota to another: %(count)s offer was made, and found no taker.",
            "No player sold a quota to another: %(count)s offers were made, and none found a taker.",
            offers,
        )
    return say(
        "No player offered to buy or sell a quota. A market can stay empty when everyone fears running short, or "
        "nobody knows what to ask."
    )


def _cleaned_by_card(table: Chronicle) -> bool:
    return table.options.costs == "varied" and not table.options.abating and table.over and not table.typed


def gains(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    """Only where costs were varied, and only once they need no longer be secret."""
    points, trades, spent = [], [], 0
    for table in (table for table in tables if _cleaned_by_card(table)):
        cost = {seat: table.end.state.player(seat).cost for seat in table.players}
        cleanings = table.history.events(ChimneysCleaned)
        points += [(cost[seat], sum(len(c.factories) for c in cleanings if c.seat == seat)) for seat in table.players]
        trades += [cost[sale.buyer] > cost[sale.seller] for sale in table.sales if sale.seller]
        spent += sum(cleaning.price for cleaning in cleanings)
    if not (cleaned := sum(count for _cost, count in points)):
        return None
    average = mean(cost for cost, _count in points)
    figures = [
        Figure(_("%(amount)s M€", amount=round(average, 1)), _("the players' average cost of cleaning")),
        Figure(_("%(amount)s M€", amount=round(spent / cleaned, 1)), _("really paid per chimney cleaned")),
    ]
    if trades:
        figures.append(Figure(f"{sum(trades)} / {len(trades)}", _("trades where the seller had the lower cost")))
    return Section(
        "gains",
        _("Did those who clean cheaply do the cleaning?"),
        paragraphs=[
            _("Both sides gain when someone who cleans cheaply sells the freed quota to someone who does not.")
        ],
        figures=figures,
        charts=[
            Scatter(_("Chimneys cleaned by each player"), [Points(_("Players"), points)], across=_("Their cost, in M€"))
        ],
        question=_("Who had a low cost and cleaned little? What stopped you?"),
        note=_("The gains are real but limited: nobody can clean without a cleaning card, however low their cost."),
    )


def _paid(table: Chronicle) -> Counter[tuple[str, str]]:
    paid: Counter[tuple[str, str]] = Counter()
    for reason, transfer in (pair for line in table.lines for pair in line.transfers):
        if transfer.unit == CASH and reason not in _NOT_PAYMENTS:
            paid[transfer.source, transfer.target] += transfer.amount
    return paid


def payments(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    # A typed decade would add the bank's top-up of the fund, and none of what was paid before it.
    paid = {table: _paid(table) for table in tables if any(not line.typed for line in table.lines[1:])}
    sectors: Counter[tuple[str, str]] = Counter()
    for (source, target), amount in (pair for sums in paid.values() for pair in sums.items()):
        sectors[source if source in (FUND, BANK) else "", target if target in (FUND, BANK) else ""] += amount
    if not sectors:
        return None
    names = {"": _("Players"), FUND: _("Fund"), BANK: _("Bank")}
    labels = list(names.values())
    amounts = [[sectors[source, target] for target in names] for source in names]
    story = _(
        "Players paid the fund %(paid)s and received %(received)s from it. They paid each other %(traded)s for quotas. "
        "The bank stands for the rest of the economy: builders, workers and customers.",
        paid=money(sectors["", FUND]),
        received=money(sectors[FUND, ""]),
        traded=money(sectors["", ""]),
    )
    return Section(
        "payments",
        _("Who paid whom"),
        paragraphs=[story],
        charts=[Matrix(_("In M€: each row paid each column"), labels, labels, amounts)],
        question=_("Did the polluters pay? Who got the money, and what should it have been used for?"),
        note=_(
            "An auction or a tax brings in public money; a trade only moves money between firms. The starting quotas "
            "were free, which is a gift to those who already pollute. Loans and repayments are counted here too."
        ),
    )
