"""The short path: how far fortunes drifted, what royalties had to do with it, monopoly, the world, and the handout."""

from collections.abc import Iterator, Sequence
from statistics import mean

from games.documents.lesson import Lesson
from games.riches.debrief.charts import lap_labels
from games.riches.debrief.figures import Books, begun, fortunes
from games.riches.rules.money import MILLION
from games.riches.rules.shares import MONOPOLY, ROYALTIES
from games.riches.rules.state import Table
from reports.document import Handout, Lines, Section, Series, Speaker, Term, bars, speaker
from reports.text import say_n
from reports.words import Words

_ABOUT_EQUAL = 5  # Percentage points over an equal share.


def _top_part(position: Table) -> float:
    """By player: an alliance of four that holds half the wealth is not rich."""
    each = fortunes(position)
    return max(each) / sum(each) if sum(each) else 0


def _top_parts(tables: Sequence[Books]) -> list[int]:
    """In %, lap by lap. A table that has finished stays in the mean, at its last figure."""
    laps = range(max(len(books.laps) for books in tables))
    return [round(100 * mean(_top_part(b.laps[min(lap, len(b.laps) - 1)].end) for b in tables)) for lap in laps]


def _top_chart(tables: Sequence[Books], _: Speaker) -> Lines:
    parts = _top_parts(tables)
    series = [
        Series(_("The richest player"), parts),
        Series(_("An equal share"), parts[:1] * len(parts), reference=True),
    ]
    return Lines(_("Share of a table's wealth after each lap, in %"), lap_labels(tables, _), series)


def story(tables: Sequence[Books], _: Speaker) -> Iterator[Section]:
    parts = _top_parts(tables)
    yield Section(
        "gap",
        _("The richest player went from %(first)s% to %(last)s% of the wealth.", first=parts[0], last=parts[-1])
        if parts[-1] - parts[0] > _ABOUT_EQUAL
        else _("Fortunes stayed about equal."),
        part="happened",
        question=_("Everyone started equal. Did we stay equal?"),
        charts=[_top_chart(tables, _)],
        note=_("This is the mean of the tables. Allies count for equal parts. Ask if skill or the dice did it."),
    )
    yield from _royalties([books for books in tables if books.rolls], _)
    yield _monopoly(tables, _)
    groups = [_("The richest 10%"), _("The next 40%"), _("The poorest 50%")]
    chart = bars(_("Share of the world's wealth in 2021, in % (World Inequality Report 2022)"), groups, [76, 22, 2])
    yield Section(
        "world",
        _("One adult in ten owns three quarters of the world's wealth."),
        part="world",
        question=_("Is the real world more equal than our tables?"),
        charts=[chart],
        note=_("Unlike the players, people do not start equal: wealth is also inherited."),
    )


def _royalties(tables: Sequence[Books], _: Speaker) -> Iterator[Section]:
    """By player, so that an alliance does not collect more just for being larger."""
    received: dict[bool, list[float]] = {True: [], False: []}
    for books in tables:
        most = max(fortunes(books.history.position))
        for seat in books.history.seats:
            side = books.side_of(seat)
            allies = side.members if side else (seat,)
            rich = side is not None and side.wealth / len(allies) == most
            received[rich].append(mean(books.received(ally, "royalties") for ally in allies) / MILLION)
    if not all(received.values()):
        return
    top, others = (round(mean(received[rich]), 1) for rich in (True, False))
    chart = bars(
        _("Royalties received by a player, on average (M€)"), [_("The richest"), _("The others")], [top, others]
    )
    yield Section(
        "royalties",
        _("The richest collected more royalties: owning paid.")
        if top > others
        else _("Not from royalties: the richest collected no more than the others."),
        part="why",
        question=_("Where did the lead of the richest come from?"),
        charts=[chart],
        terms=[Term(_("Rent"), _("An income that comes from owning something scarce, not from work."))],
        note=_("News cards, the centre and alliances move fortunes too. Ask what an owner produced to earn this."),
    )


def _monopoly(tables: Sequence[Books], _: Speaker) -> Section:
    count, held = sum(books.monopolies for books in tables), range(1, MONOPOLY + 1)
    ended = say_n("Your games ended with %(count)s monopoly.", "Your games ended with %(count)s monopolies.", count)
    labels, heading = [_(say_n("%(count)s card", "%(count)s cards", n)) for n in held], _("Royalties of one card (M€)")
    return Section(
        "monopoly",
        _("With no rival, an owner can charge much more."),
        part="idea",
        question=_("Why did everyone want all three cards of a resource?"),
        paragraphs=[_(ended) if count else _("Nobody ended with all three.")],
        charts=[bars(heading, labels, [ROYALTIES[n] / MILLION for n in held])],
        terms=[Term(_("Monopoly"), _("A single seller. Buyers have nowhere else to go."))],
        note=_("Here a rule sets the price. In a real market, it is the lack of competitors that lets it rise."),
    )


def handout(lesson: Lesson, words: Words) -> Handout | None:
    _ = speaker(words)
    tables = begun(lesson, words)
    if not tables:
        return None
    first, *_between, last = _top_parts(tables)
    remember = [
        _("[Wealth] is what one owns. [Income] is what one receives."),
        _("Owning something scarce brings a [rent]."),
        _("A [monopoly] has no rival, so it can charge [more]."),
    ]
    question = _(
        "The richest at a table held %(first)s% of its wealth at the start, and %(last)s% at the end. Work out the "
        "change, in percentage points. Then explain how wealth can bring more wealth.",
        first=first,
        last=last,
    )
    answer = _(
        "%(last)s − %(first)s = %(change)s points. Wealth brings an income, here royalties, which buys more assets. "
        "Holding a whole resource raises that income again. Luck decides who starts this circle.",
        first=first,
        last=last,
        change=last - first,
    )
    return Handout(_top_chart(tables, _), remember, question, answer)
