"""The short path: how fortunes grew and from what, the idea's name, the real world, and the handout."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from games.chicago.debrief import charts
from games.chicago.debrief.career import SOURCES, Career, careers_of
from games.chicago.rules import names
from games.documents.lesson import Lesson
from reports.document import Bars, Chart, Handout, Section, Speaker, bars, speaker
from reports.text import say
from reports.words import Words

_LEADING = {
    "dividends": say("Dividends brought the most."),
    "prices": say("Rising share prices brought the most."),
    "fees": say("Building fees brought the most."),
}


def _mean_sources(careers: Sequence[Career]) -> dict[str, int]:
    return {key: round(fmean(career.source(key) for career in careers)) for key in _LEADING}


def _sources_chart(careers: Sequence[Career], _: Speaker) -> Bars:
    means, heading = _mean_sources(careers), _("Where the fortune came from, on average ($)")
    return bars(heading, [_(SOURCES[key]) for key in means], list(means.values()))


def fortunes(careers: Sequence[Career], _: Speaker) -> Iterator[Section]:
    """Of games that have books."""
    drawn: list[Chart] = [charts.class_fortunes(careers, _)]
    if len(careers) == 1:
        drawn = [charts.fortune(careers[0], _), charts.share_prices(careers[0], _)]
    start = names.money(round(fmean(career.starting_cash for career in careers)))
    end = names.money(round(fmean(career.fortune for career in careers)))
    yield Section(
        "fortunes",
        _("On average, a fortune went from %(start)s to %(end)s.", start=start, end=end),
        part="happened",
        question=_("What became of your starting money?"),
        charts=drawn,
        note=_("Dividends buy shares, which earn more dividends: a small early lead compounds."),
    )
    means = _mean_sources(careers)
    leading = [key for key, amount in means.items() if amount == max(means.values()) > 0]
    yield Section(
        "sources",
        _(_LEADING[leading[0]]) if len(leading) == 1 else _("No one source stood out."),
        part="why",
        question=_("Where did the money come from?"),
        charts=[_sources_chart(careers, _), charts.sources(careers, _)],
        note=_("Ask who pays for a rise in price. Here the bank promises to buy, but a real buyer must be found."),
    )


def ideas(_: Speaker) -> Iterator[Section]:
    yield Section(
        "idea",
        _("A dividend, or a capital gain"),
        part="idea",
        question=_("In which two ways can a share make you richer?"),
        paragraphs=[_("A dividend is cash that the company pays you. A capital gain stays on paper until you sell.")],
        note=_("Money paid out as dividends cannot be invested. Ask who kept some in the company, and why."),
    )
    chart = bars(_("The Dow Jones index of American share prices"), [_("September 1929"), _("July 1932")], [381, 41])
    yield Section(
        "world",
        _("No: from 1929 to 1932, American shares lost 89%."),
        part="world",
        question=_("Is a gain on paper safe?"),
        charts=[chart],
        note=_("The index did not regain its peak until 1954. No real bank promises to buy your shares."),
    )


def handout(lesson: Lesson, words: Words) -> Handout | None:
    _ = speaker(words)
    if not (careers := [career for career in careers_of(lesson, words) if career.operated]):
        return None
    remember = [
        _("A [share] is a part of a company."),
        _("A shareholder gains from [dividends], and from a [capital gain] when the price rises."),
        _("A company's treasury is not its shareholders' cash. What it keeps, it can [invest]."),
    ]
    means = _mean_sources(careers)
    sums = {key: names.money(amount) for key, amount in means.items()}
    question = _(
        "Use the chart to work out what a player's shares brought in all. Which part was received in cash? Explain "
        "why the other part is less certain."
    )
    answer = _(
        "%(dividends)s + %(prices)s = %(total)s. Only the dividends were cash. A capital gain depends on the price "
        "on the day of the sale, which can fall. Building fees do not come from shares.",
        dividends=sums["dividends"],
        prices=sums["prices"],
        total=names.money(means["dividends"] + means["prices"]),
    )
    return Handout(_sources_chart(careers, _), remember, question, answer)
