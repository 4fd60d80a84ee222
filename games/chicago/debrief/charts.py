"""The charts of one game, and those that compare a class."""

from collections.abc import Callable, Sequence
from statistics import fmean, median

from games.chicago.debrief.accounts import DIVIDENDS, Accounts
from games.chicago.debrief.career import SOURCES, Career, fortune_at
from games.chicago.rules import names
from games.chicago.rules.books import PLAYER
from reports.document import Bars, Lines, Points, Scatter, Series, Speaker
from reports.text import Text, say

_MOST_LINES = 6
_MOST_BARS = 9


def _years(careers: Sequence[Career], _: Speaker) -> list[str]:
    return [_("Start"), *(str(period.year) for period in max((career.periods for career in careers), key=len))]


def _fortunes(career: Career, length: int) -> list[int | None]:
    fortunes: list[int | None] = [career.starting_cash, *map(fortune_at, career.periods)]
    return fortunes + [None] * (length - len(fortunes))


def fortune(career: Career, _: Speaker) -> Lines:
    years = _years([career], _)
    cash = [career.starting_cash, *(period.end.cash(PLAYER) for period in career.periods)]
    series = [Series(_("Fortune"), _fortunes(career, len(years))), Series(_("Cash"), cash)]
    return Lines(_("Fortune as each decade ends ($)"), years, series)


def share_prices(career: Career, _: Speaker, *, investors: bool = False) -> Lines:
    companies = career.now.investor_companies if investors else career.now.own
    title = _("Investor companies' share prices ($)") if investors else _("Share prices ($)")
    return Lines(title, _years([career], _), [Series(short_name(c.id), career.prices(c.id)) for c in companies])


def first_companies(careers: Sequence[Career], _: Speaker) -> Lines:
    """Of two players, the better first."""
    years, prices = _years(careers, _), [career.prices(career.now.own[0].id) for career in careers]
    labels = [careers[0].player, _("Another player")]
    series = [Series(label, p + [None] * (len(years) - len(p))) for label, p in zip(labels, prices, strict=True)]
    return Lines(_("Share prices ($)"), years, series)


def short_name(company: str) -> str:
    return company.replace("_", " ").title()


def _credited(career: Career, ranked: Sequence[Career]) -> Text:
    """A name for the better half, up to three, and a place for the others."""
    place = ranked.index(career) + 1
    return career.name if place <= max(1, min(3, len(ranked) // 2)) else say("No. %(place)s", place=place)


def class_fortunes(careers: Sequence[Career], _: Speaker) -> Lines:
    """Past a few players: the first three, the median and the lowest."""
    years = _years(careers, _)
    ranked = sorted(careers, key=lambda career: (len(career.periods), career.fortune), reverse=True)
    shown = ranked if len(ranked) <= _MOST_LINES else ranked[:3]
    series = [Series(_(_credited(career, ranked)), _fortunes(career, len(years))) for career in shown]
    if len(ranked) > _MOST_LINES:
        columns = zip(*(_fortunes(career, len(years)) for career in ranked), strict=True)
        reached = [[each for each in column if each is not None] for column in columns]
        series.append(Series(_("Class median"), [median(column) for column in reached], reference=True))
        series.append(Series(_("Lowest"), [min(column) for column in reached]))
    return Lines(_("Fortune as each decade ends ($)"), years, series)


def sources(careers: Sequence[Career], _: Speaker) -> Bars:
    """By player, or by thirds of a larger class."""
    ranked = sorted(careers, key=lambda career: career.fortune, reverse=True)
    groups = [(_(_credited(career, ranked)), [career]) for career in ranked]
    title = _("Where the fortune came from ($)")
    if len(ranked) > _MOST_BARS:
        third, title = len(ranked) // 3, _("Where the fortune came from, on average ($)")
        groups = [
            (_("Richest third"), ranked[:third]),
            (_("Middle third"), ranked[third:-third]),
            (_("Last third"), ranked[-third:]),
        ]
    series = [
        Series(_(label), [round(fmean(career.source(key) for career in group)) for _name, group in groups])
        for key, label in SOURCES.items()
    ]
    return Bars(title, [name for name, _group in groups], series, stacked=True)


def _against(careers: Sequence[Career], measure: Callable[[Career], float], _: Speaker) -> list[Points]:
    groups = {
        _("Finished games"): [career for career in careers if career.ending],
        _("Still playing"): [career for career in careers if not career.ending],
    }
    return [Points(label, [(measure(c), c.fortune) for c in group]) for label, group in groups.items() if group]


def by_companies(careers: Sequence[Career], _: Speaker) -> Scatter:
    most = max(len(career.now.own) for career in careers)
    groups = _against(careers, lambda career: len(career.now.own) - 1, _)
    return Scatter(_("Fortune ($), by number of companies"), groups, labels=[str(n + 1) for n in range(most)])


def _paying_part(career: Career) -> int:
    """Of its companies' turns, the percentage that ended with a dividend."""
    return round(100 * sum(not turn.withheld for turn in career.turns) / len(career.turns))


def by_dividends(careers: Sequence[Career], _: Speaker) -> Scatter:
    groups = _against(careers, _paying_part, _)
    return Scatter(_("Fortune ($), by dividend policy"), groups, across=_("Turns that ended with a dividend (%)"))


def profit_and_cash(books: Sequence[Accounts], _: Speaker) -> Bars:
    series = [
        Series(_("Profit or loss"), [accounts.profit for accounts in books]),
        Series(_("Dividends"), [-accounts.flow(*DIVIDENDS) for accounts in books]),
        Series(_("Change in the treasury"), [accounts.cash - accounts.opening_cash for accounts in books]),
    ]
    title = _("%(title)s ($)", title=names.company(books[0].company))
    return Bars(title, [str(accounts.period.year) for accounts in books], series, upright=True)
