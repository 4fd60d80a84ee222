"""The charts of the debrief and of a student's page. Amounts are in millions."""

from collections import Counter
from collections.abc import Sequence

from games.labels import CORRECTION
from games.riches.debrief.figures import BUYING, Books, wealth_gini
from games.riches.rules.events import BidsOpened
from games.riches.rules.money import BANK, CENTRE, MILLION
from games.riches.rules.shares import CONTINENTS
from games.riches.rules.sides import centre, sides
from reports.document import Bars, Lines, Matrix, Points, Scatter, Series, Speaker, speaker
from reports.text import Who, say, say_n
from reports.words import Words

_MOST_LINES = 8


def lap_labels(tables: Sequence[Books], _: Speaker) -> list[str]:
    last = max(len(books.laps) for books in tables)
    if last == 2 and not any(books.rolls for books in tables):
        return [_("Start"), _("End")]
    return [_("Start"), *(_(lap) for lap in range(1, last))]


def wealth(books: Books, *, named: bool = True) -> Lines:
    """Unless `named`, only the richest has a name, and the others go by their place."""
    _ = books.speak
    led = [{side.leader: side.wealth / MILLION for side in sides(lap.end)} for lap in books.laps]
    series = []
    for seat in books.history.seats:
        values = [each.get(seat) for each in led]
        # A bankrupt's line falls to zero. A minority partner's just stops, and their leader's carries on.
        if None in values and not books.laps[left := values.index(None)].end.state.leader_of(seat):
            values[left] = 0
        series.append(Series(_(Who(seat)), values))
    if not named:
        first, *others = sorted(series, key=lambda line: -(line.values[-1] or 0))
        series = [first, *(Series(_("No. %(place)s", place=at), line.values) for at, line in enumerate(others, 2))]
    return Lines(_("%(table)s: wealth after each lap (M€)", table=books.title), lap_labels([books], _), series)


def inequality(tables: Sequence[Books], _: Speaker) -> Lines:
    # Closing figures have no laps to put on the axis, unless every table is like that.
    tables = [books for books in tables if books.rolls] or tables
    labels = lap_labels(tables, _)
    curves = [[round(wealth_gini(lap.end), 2) for lap in books.laps] for books in tables]
    if len(tables) > _MOST_LINES:
        # A table that has finished stays in the mean, at its last figure.
        mean = [sum(curve[min(at, len(curve) - 1)] for curve in curves) / len(curves) for at in range(len(labels))]
        series = [Series(_("Mean of the tables"), mean)]
    else:
        series = [
            Series(books.title, [*curve, *[None] * (len(labels) - len(curve))])
            for books, curve in zip(tables, curves, strict=True)
        ]
    return Lines(_("Gini index of wealth, after each lap"), labels, series)


def resources(tables: Sequence[Books], words: Words) -> Bars:
    """For each resource, its cards by the size of the holding that they are part of."""
    _ = speaker(words)
    cards: Counter[tuple[str, int]] = Counter()
    for books in tables:
        held = {share: side.count(share.resource) for side in books.standing for share in side.shares}
        for share in sorted(books.history.options.box.shares, key=lambda share: -share.price):
            cards[words(share.resource_name), held.get(share, 0)] += 1
    names = list(dict.fromkeys(name for name, _held in cards))
    sizes = {3: _("In a set of three"), 2: _("In a pair"), 1: _("Held singly"), 0: _("No owner")}
    series = [Series(label, [cards[name, size] for name in names]) for size, label in sizes.items()]
    return Bars(_("Share cards of each resource, at the end"), names, series, stacked=True)


def continents(books: Books) -> Matrix:
    _ = books.speak
    hands = [(_(side.names), side.shares) for side in books.standing]
    hands.append((_("Centre"), centre(books.history.position).shares))
    owned = {share for _name, shares in hands for share in shares}
    hands.append((_("Bank"), tuple(share for share in books.history.options.box.shares if share not in owned)))
    return Matrix(
        _("Who owns which continent (share cards)"),
        [name for name, _shares in hands],
        [_(name) for name in CONTINENTS.values()],
        [[sum(share.colour == colour for share in shares) for colour in CONTINENTS] for _name, shares in hands],
    )


def who_paid_whom(books: Books) -> Matrix:
    _ = books.speak
    names = {str(seat): _(Who(seat)) for seat in books.history.seats} | {CENTRE: _("Centre"), BANK: _("Bank")}
    paid: Counter[tuple[str, str]] = Counter()
    for reason, transfer in books.payments:
        if reason not in ("pooling", "closing", CORRECTION):
            paid[transfer.source, transfer.target] += transfer.amount
    values = [[paid[payer, payee] / MILLION for payee in names] for payer in names]
    return Matrix(_("Who paid whom (M€; each row pays)"), list(names.values()), list(names.values()), values)


def rents(tables: Sequence[Books], _: Speaker) -> Scatter:
    points = [
        (books.paid(seat, *BUYING) / MILLION, books.received(seat, "royalties") / MILLION)
        for books in tables
        for seat in books.history.seats
    ]
    return Scatter(
        _("Royalties received by each player (M€)"),
        [Points(_("Players"), points)],
        across=_("Spent on share cards (M€)"),
        diagonal=_("Paid back"),
    )


def markups(tables: Sequence[Books]) -> dict[int, list[float]]:
    """Each bid as a multiple of its card's price, by how many cards of that resource the bidder had."""
    found: dict[int, list[float]] = {0: [], 1: [], 2: []}
    for opened in (event for books in tables for event in books.history.events(BidsOpened)):
        for bid in opened.bids:
            if bid.amount:
                found[bid.held].append(bid.amount / opened.share.price)
    return found


def bids(tables: Sequence[Books], _: Speaker) -> Scatter:
    labels = [say("Had none of it"), *(say_n("Had %(count)s card", "Had %(count)s cards", held) for held in (1, 2))]
    # Side by side within their column, or equal bids would hide each other.
    points = [
        (held + 0.6 * ((index + 0.5) / len(ratios) - 0.5), ratio)
        for held, ratios in markups(tables).items()
        for index, ratio in enumerate(sorted(ratios))
    ]
    return Scatter(
        _("Each bid as a multiple of the card's price, by what the bidder had of that resource"),
        [Points(_("Bids"), points)],
        labels=[_(label) for label in labels],
        reference=(_("Printed price"), 1),
    )
