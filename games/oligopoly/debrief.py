"""The price by number of firms, between a cartel's and a competitive market's."""

from collections.abc import Iterator, Mapping, Sequence

from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports
from games.moves import Seat
from games.oligopoly import rules
from games.oligopoly.rules import Options, Produce, Quote, Round
from reports.document import Lines, Section, Series, Speaker, bars
from reports.text import Text, say, say_n

Market = tuple[bool, int]  # Whether its firms post prices, and how many they are.


def _prices(rounds: Sequence[Played]) -> dict[Market, float]:
    """Of the markets in which no default and no bot had a say, from monopoly to competition."""
    found: dict[Market, list[int]] = {}
    for played in rounds:
        by_price = played.treatment.compete == "price"
        own = {*played.answers(Produce), *played.answers(Quote)}
        # By price, a firm that gave no answer was simply not there.
        for group in played.round.deal.groups:
            firms = [seat for seat in group if played.round.answer(Quote, seat)] if by_price else list(group)
            price = rules.sales(played.round, group).price
            if price is not None and own.issuperset(firms):
                found.setdefault((by_price, 0 if by_price else len(firms)), []).append(price)
    return {market: mean(found[market]) or 0 for market in sorted(found)}


def _label(market: Market, _: Speaker) -> str:
    return _("By price") if market[0] else _(say_n("%(count)s seller", "%(count)s sellers", market[1]))


def _cournot(options: Options, firms: int) -> float:
    return round(options.demand - firms * rules.cournot_units(options, firms), 1)


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    prices = _prices(rounds)
    alone, four = prices.get((False, 1)), prices.get((False, 4))
    if not alone or four is None:
        return {}
    story = _("The price was %(alone)s with one seller, and %(four)s with four.", alone=alone, four=four)
    answer = "half" if four < alone / 2 else "lower" if four < 0.9 * alone else "same" if four < 1.1 * alone else None
    return {"price": Verdict(answer, story)}


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if not (prices := _prices(rounds)):
        return
    options, labels, ours = rounds[0].round.options, [_label(market, _) for market in prices], list(prices.values())
    fell = (
        _("With more competition, the price fell.")
        if ours[-1] < ours[0]
        else _("More competition did not lower the price.")
    )
    yield Section(
        "prices",
        fell if len(ours) > 1 else _("The mean price was %(price)s.", price=ours[0]),
        part="happened",
        question=_("What did new sellers do to the price?"),
        charts=[bars(_("Mean price"), labels, ours, _("Your class"), upright=True)],
    )
    theory = [options.cost if by_price else _cournot(options, firms) for by_price, firms in prices]
    near = all(abs(price - predicted) <= options.demand / 10 for price, predicted in zip(ours, theory, strict=True))
    series = [
        Series(_("Your class"), ours),
        Series(_("Each for themselves"), theory),
        Series(_("A cartel"), [_cournot(options, 1)] * len(ours), reference=True),
        Series(_("Perfect competition"), [options.cost] * len(ours), reference=True),
    ]
    yield Section(
        "theory",
        _("As predicted, each seller played for themselves.")
        if near
        else _("Your prices were not all those that theory predicts."),
        part="why",
        question=_("Sellers would all gain from the monopoly's price. Why not keep it?"),
        charts=[Lines(_("Mean price"), labels, series)],
        note=_(
            "One more ice cream lowers everyone's price, but a seller bears only their own share of that loss. By "
            "quantity, the theory is Cournot's; by price, Bertrand's."
        ),
    )
    yield Section(
        "studies",
        _("Two firms sometimes collude. Four seldom do."),
        part="world",
        question=_("Why does a competition authority watch mergers?"),
        paragraphs=[
            _(
                "In laboratory markets, three firms produce about as much as if each played for itself, and four or "
                "five at least as much."
            )
        ],
        note=_("Huck, Normann and Oechssler (2004)."),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    prices, cost = list(_prices(rounds).values()) or [rounds[0].headline], rounds[0].round.options.cost
    question = _(
        "An ice cream cost %(cost)s to make. The class's mean prices ran from %(high)s to %(low)s. Work out the "
        "margin in each case, then explain what gives a firm market power.",
        cost=cost,
        high=max(prices),
        low=min(prices),
    )
    answer = _(
        "The margins are %(high)s and %(low)s. A firm has market power when it can hold its price above its cost: "
        "when it has few rivals, agrees with them, or is protected by barriers to entry.",
        high=max(prices) - cost,
        low=min(prices) - cost,
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int | None]:
    group, quote = round.deal.group_of(seat), round.answer(Quote, seat)
    price, units = rules.sales(round, group)
    return {
        say("Firms in the market"): len(group),
        say("Price posted"): quote.price if quote else None,
        say("Market price"): price,
        say("Ice creams sold"): units.get(seat, 0),
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call a firm's ability to set its price above its cost?"),
            say("Market power"),
            say("It is greatest for a monopoly, and shrinks as rivals arrive. Under perfect competition it is gone."),
        ),
        remember=(
            say("A [monopoly] sells less, at a higher price, than a competitive market."),
            say("In an [oligopoly], a few firms each take the others into account."),
            say("Competition policy limits [market power], to protect consumers."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
