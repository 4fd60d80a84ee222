"""The debrief: who won, how wealth spread and gathered, and why."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

from games.documents.lesson import Lesson, Verdict
from games.riches.debrief import charts
from games.riches.debrief.figures import Books, begun, tables_of, wealth_gini
from games.riches.debrief.moments import moments
from games.riches.debrief.story import story
from games.riches.rules.events import BidsOpened, Ending
from games.riches.rules.money import millions
from reports.document import Chart, Figure, Section, Speaker, Table, speaker
from reports.text import Text, Who, say, say_n
from reports.words import Words

_ENDINGS: Mapping[Ending | None, Text] = {
    "laps": say("Last lap played"),
    "bell": say("Stopped by the teacher"),
    "alone": say("No opponent left"),
    "count": say("Closing figures"),
    None: say("Not finished"),
}


def _percent(part: float) -> Text:
    return say("%(number)s%", number=round(100 * part))


def _gini(tables: Sequence[Books]) -> float:
    return round(mean(wealth_gini(books.history.position) for books in tables), 2)


def opening(lesson: Lesson, words: Words) -> list[Section]:
    _, tables = speaker(words), tables_of(lesson, words)
    monopolies = sum(books.monopolies for books in tables)
    figures = [
        Figure(
            _(_percent(mean(books.top_part for books in tables))),
            _("of a table's wealth held by its top player or alliance"),
        ),
        Figure(_(monopolies), _(say_n("monopoly at the end", "monopolies at the end", monopolies))),
    ]
    if any(books.rolls for books in tables):
        royalties = sum(books.paid(None, "royalties") for books in tables)
        bankrupt = sum(books.side_of(seat) is None for books in tables for seat in books.history.seats)
        figures += [
            Figure(_(millions(royalties)), _("paid in royalties")),
            Figure(_(bankrupt), _(say_n("player bankrupt", "players bankrupt", bankrupt))),
        ]
    return [
        Section(
            "outcome",
            _("Everyone started equal"),
            figures=figures,
            table=_standings(tables[0]) if len(tables) == 1 else _side_by_side(tables, _),
            question=_("Winners: what did you do that the others did not?"),
            note=_("Collect the answers without judging them. The next pages test them against the books."),
            private=len(tables) == 1,
        )
    ]


def _standings(books: Books) -> Table:
    _, history = books.speak, books.history
    rows = [(_(s.names), _(millions(s.cash)), _(len(s.shares)), _(millions(s.wealth))) for s in books.standing]
    rows += [(_(Who(seat)), "–", "–", _("Bankrupt")) for seat in history.seats if books.side_of(seat) is None]
    winners = [row for row, side in enumerate(books.standing) if side.leader in history.result.winners]
    headers = [_("Player"), _("Money"), _("Share cards"), _("Wealth")]
    return Table(headers, rows, title=_(_ENDINGS[books.ending]), strong=winners)


def _side_by_side(tables: Sequence[Books], _: Speaker) -> Table:
    rows = []
    for books in tables:
        top = books.standing[0]
        names = tuple(name for side in books.standing if side.wealth == top.wealth for name in side.names)
        figures = (_(millions(top.wealth)), _(_percent(books.top_part)), _(_gini([books])))
        rows.append((books.title, books.speak(names), *figures, _(_ENDINGS[books.ending])))
    return Table([_("Table"), _("Richest"), _("Wealth"), _("Part of the total"), _("Gini"), _("How it ended")], rows)


def analysis(lesson: Lesson, words: Words) -> list[Section]:
    _ = speaker(words)
    tables = begun(lesson, words)
    if not tables:
        return []
    played = [books for books in tables if books.rolls]
    return [
        *story(tables, _),
        *_wealth(tables, _),
        _inequality(tables, _),
        _ownership(tables, words),
        *([_rents(played, _)] if played else []),
        *(_map(books, number, _) for number, books in enumerate(tables, 1)),
        *([_bids(played, _)] if played else []),
        *moments(played),
        *_earlier(lesson, words),
        _limits(_),
    ]


def _wealth(tables: Sequence[Books], _: Speaker) -> Iterator[Section]:
    yield Section(
        "wealth",
        _("Fortunes, lap by lap"),
        paragraphs=[_("Wealth is money plus the prices of one's cards. An alliance goes on as its leader's line.")],
        charts=[charts.wealth(books, named=False) for books in tables[:2]],
        question=_("When did the gap open? Was it a decision, or the dice?"),
        note=_("Buying a card does not move a line: money becomes an asset. Royalties, news and alliances do."),
    )
    for start in range(2, len(tables), 2):
        pair = [charts.wealth(books, named=False) for books in tables[start : start + 2]]
        yield Section(f"wealth-from-{start + 1}", _("Fortunes, lap by lap"), charts=pair)


def _inequality(tables: Sequence[Books], _: Speaker) -> Section:
    return Section(
        "gini",
        _("Measuring the gap"),
        paragraphs=[
            _(
                "The Gini index is 0 when all are equal, and nears 1 when one person has everything. "
                "Here it went from 0 to %(gini)s.",
                gini=_gini(tables),
            )
        ],
        charts=[charts.inequality(tables, _)],
        question=_("The rules were the same for everyone. Is the result fair?"),
        note=_(
            "With several tables the figure is their mean. Allies count for equal parts, and the bankrupt for nothing. "
            "The index cannot pass 0.5 with two players, or 0.8 with five: compare tables of the same size."
        ),
    )


def _ownership(tables: Sequence[Books], words: Words) -> Section:
    _ = speaker(words)
    return Section(
        "resources",
        _("Who holds each resource"),
        charts=[charts.resources(tables, words)],
        question=_("Which resources ended up in few hands? How did their owners gather them?"),
        note=_("One card earns 1 M€ and three earn 4.5 M€ each, so the rules reward concentration in itself."),
    )


def _payback(tables: Sequence[Books]) -> tuple[int, int]:
    """The royalties paid, and what the cards cost at the bank."""
    return sum(b.paid(None, "royalties") for b in tables), sum(b.paid(None, "purchase") for b in tables)


def _rents(tables: Sequence[Books], _: Speaker) -> Section:
    royalties, purchases = _payback(tables)
    missed = sum(books.unclaimed(None) for books in tables)
    return Section(
        "rents",
        _("Did the shares pay?"),
        figures=[
            Figure(_(millions(purchases)), _("paid to the bank for cards")),
            Figure(_(millions(royalties)), _("paid in royalties")),
            Figure(_(millions(missed)), _("never claimed")),
        ],
        charts=[charts.rents(tables, _)],
        question=_("What did an owner produce, to earn royalties?"),
        note=_(
            "Nothing: it is a rent, an income from owning something scarce, and it only moves money between players. "
            "Above the dashed line, royalties have repaid a player's purchases."
        ),
    )


def _map(books: Books, number: int, _: Speaker) -> Section:
    drawn: list[Chart] = [charts.continents(books)]
    if books.rolls:
        drawn.append(charts.who_paid_whom(books))
    question = _("In real life, who owns a country's mines and fields, and where do the profits go?")
    note = _("Owners need not live where the resource is. Discuss foreign investment, and who gains from it.")
    return Section(
        f"map-{number}",
        _("%(table)s: who owns the world", table=books.title),
        charts=drawn,
        question=question if number == 1 else "",
        note=note if number == 1 else "",
        private=True,
    )


def _bids(tables: Sequence[Books], _: Speaker) -> Section:
    markups = charts.markups(tables)
    auctions = sum(len(books.history.events(BidsOpened)) for books in tables)
    groups = (
        (markups[0], _("the price: mean bid of those who had none of it")),
        (markups[1] + markups[2], _("the price: mean bid of those who had some")),
    )
    figures = [Figure(_("%(times)s ×", times=round(mean(bids), 1)), label) for bids, label in groups if bids]
    if figures:
        count = sum(map(len, markups.values()))
        told = say_n("%(count)s sealed bid was made in all.", "%(count)s sealed bids were made in all.", count)
    elif auctions:
        told = say("Cards were put up for auction, but nobody bid: players lacked the money, or chose to keep it.")
    else:
        told = say("No card was put up for auction in this game.")
    return Section(
        "bids",
        _("What the sealed bids reveal"),
        paragraphs=[_(told)],
        figures=figures,
        charts=[charts.bids(tables, _)] if figures else [],
        question=_("Why might the same card be worth more to one player than to another?"),
        note=_(
            "A second or third card raises the royalties of the others. But a bid is also held down by cash and by the "
            "hope of paying less, and it must be twice the price when two players are left. A few bids prove little."
        ),
    )


def _earlier(lesson: Lesson, words: Words) -> Iterator[Section]:
    _ = speaker(words)
    rows = []
    for each in (lesson, *lesson.earlier) if lesson.earlier else ():
        tables = tables_of(each, words)
        top, monopolies = mean(books.top_part for books in tables), sum(books.monopolies for books in tables)
        rows.append((each.title, _(len(tables)), _(_percent(top)), _(_gini(tables)), _(monopolies)))
    if rows:
        headers = [_("Class"), _("Tables"), _("Part of the richest"), _("Gini"), _("Monopolies")]
        yield Section("earlier", _("Beside earlier workshops"), table=Table(headers, rows, strong=[0]))


def _limits(_: Speaker) -> Section:
    return Section(
        "limits",
        _("What the game leaves out"),
        paragraphs=[
            _("Nobody works, invents or produces. Resources never run out, and pollute nothing."),
            _("Prices are printed, and the dice choose what you must pay for. Real customers can often go elsewhere."),
            _("Everyone starts with the same money, and nobody can borrow."),
        ],
        question=_("Which one rule would you change to narrow the gap? What might it cost?"),
        note=_("Ideas to offer: a tax on wealth, a limit on cards, an income paid every lap."),
    )


def verdicts(lesson: Lesson, words: Words) -> dict[str, Verdict]:
    _ = speaker(words)
    tables = begun(lesson, words)
    if not tables:
        return {}
    top, lucky = mean(books.top_part for books in tables), sum(books.monopolies > 0 for books in tables)
    found = {
        "gap": Verdict(
            "third" if top < 1 / 3 else "half" if top <= 1 / 2 else "more",
            _("On average, the richest player or alliance held %(part)s of their table's wealth.", part=_percent(top)),
        ),
        "monopoly": Verdict(
            "nowhere" if not lucky else "everywhere" if lucky == len(tables) else "some",
            _("Tables that ended with a monopoly: %(some)s out of %(all)s.", some=lucky, all=len(tables)),
        ),
    }
    royalties, purchases = _payback(tables)
    if purchases:
        found["payback"] = Verdict(
            ("no", "once", "twice")[min(2, royalties // purchases)],
            _(
                "The cards cost %(cost)s at the bank, and earned %(royalties)s.",
                cost=millions(purchases),
                royalties=millions(royalties),
            ),
        )
    return found
