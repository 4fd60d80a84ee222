"""How the game ended: the winners, the scores round by round, and what became of the class's predictions."""

from collections.abc import Iterator, Sequence

from games.documents.lesson import Lesson, Verdict
from games.planets.debrief.played import Played, all_rounds, by_team_size, by_trading, played, players, points
from games.planets.debrief.rounds import whereabouts
from games.planets.rules.cards import POINT, SUITS
from games.planets.rules.events import TeamScore
from games.planets.rules.view import standings
from reports.document import Figure, Section, Speaker, Table, speaker
from reports.text import Who, say_n
from reports.words import Words

_ABOUT_THE_SAME = 0.1  # Two means are, when they differ by less than this share of the larger.
_MOST_WINNERS_NAMED = 6


def opening(lesson: Lesson, words: Words) -> list[Section]:
    _ = speaker(words)
    if not (tables := played(lesson, words)):
        waiting = _("No round has been scored yet. The debrief fills in after each round.")
        return [Section("outcome", _("Who rules the Universe?"), paragraphs=[waiting])]
    rounds = all_rounds(tables)
    scored = say_n("round scored", "rounds scored", len(rounds))
    figures = [Figure(_(len(rounds)), _("rounds scored, over all tables") if len(tables) > 1 else _(scored))]
    if any(table.on_screen for table in tables):
        trades = [trade for round_ in rounds for trade in round_.trades]
        gifts = sum(trade.back is None for trade in trades)
        swaps = len(trades) - gifts
        figures.append(Figure(_(swaps), _(say_n("swap", "swaps", swaps))))
        figures.append(Figure(_(gifts), _(say_n("gift", "gifts", gifts))))
    attacks = sum(len(round_.strikes) for round_ in rounds)
    figures.append(Figure(_(attacks), _(say_n("attack", "attacks", attacks))))
    outcome = Section(
        "outcome",
        _("Masters of the Universe"),
        part="happened",
        paragraphs=[_winners(table) for table in tables],
        figures=figures,
        question=_("Who rules the Universe?"),
        note=_(
            "Teammates score alike, so a lead comes only from the rounds spent apart. Players must cooperate and "
            "compete with the same people: ask the winners when they chose to change partners."
        ),
    )
    return [outcome, *(section for number, table in enumerate(tables, 1) for section in _scores(table, number))]


def verdicts(lesson: Lesson, words: Words) -> dict[str, Verdict]:
    _, tables, found = speaker(words), played(lesson, words), {}
    if sizes := by_team_size(tables):
        found["size"] = Verdict(compared(sizes, "big", "small"), size_story(sizes, _))
    if (cards := whereabouts(all_rounds(tables))).total:
        share = cards.home / cards.total
        story = _(
            "At the bell, %(home)s planet cards out of %(all)s were in the team of their colour: %(percent)s%.",
            home=cards.home,
            all=cards.total,
            percent=cards.percent_home,
        )
        found["unused"] = Verdict("few" if share < 0.5 else "most" if share <= 0.75 else "all", story)
    if traders := by_trading(tables):
        found["traders"] = Verdict(compared(traders, "more", "less"), trading_story(traders, _))
    return found


def size_story(means: tuple[float, float], _: Speaker) -> str:
    return _(
        "Average points in a round: %(big)s for a member of the biggest team, %(small)s for a member of another.",
        big=means[0],
        small=means[1],
    )


def trading_story(means: tuple[float, float], _: Speaker) -> str:
    return _(
        "Average points in a round: %(keen)s for those who traded more than their table's median, %(others)s for "
        "the others.",
        keen=means[0],
        others=means[1],
    )


def compared(means: tuple[float, float], first: str, second: str) -> str:
    if abs(means[0] - means[1]) <= _ABOUT_THE_SAME * max(means):
        return "same"
    return first if means[0] > means[1] else second


def _winners(table: Played) -> str:
    _ = table.speak
    best = [standing for standing in standings(table.history.position) if standing.leads]
    if not best:
        return _("%(table)s: nobody has scored.", table=table.title)
    score = points(best[0].points)
    named = len(best) <= _MOST_WINNERS_NAMED
    who = tuple(Who(s.seat) for s in best) if named else players(len(best))
    if table.history.result.over:
        return _("%(table)s: the title goes to %(who)s, with %(points)s.", table=table.title, who=who, points=score)
    return _(
        "%(table)s is still playing. In the lead: %(who)s, with %(points)s.", table=table.title, who=who, points=score
    )


def _scores(table: Played, number: int) -> Iterator[Section]:
    _, position = table.speak, table.history.position
    places = standings(position)
    headers = [_("Player"), *(_("R%(number)s", number=round_.number) for round_ in table.rounds)]
    rows = [[table.name(s.seat), *(_(round_.points(s.seat)) for round_ in table.rounds)] for s in places]
    mended = [position.holdings[s.seat, POINT] - sum(r.points(s.seat) for r in table.rounds) for s in places]
    if any(mended):
        headers.append(_("Corrections"))
        rows = [[*row, _(change)] for row, change in zip(rows, mended, strict=True)]
    yield Section(
        f"scores-{number}",
        _("%(table)s: scores by round", table=table.title),
        table=Table(
            [*headers, _("Total")],
            [[*row, _(standing.points)] for row, standing in zip(rows, places, strict=True)],
            strong=[index for index, standing in enumerate(places) if standing.leads],
        ),
        private=True,
    )
    yield Section(
        f"teams-{number}",
        _("%(table)s: the teams under each challenge", table=table.title),
        paragraphs=[_("Each team's points, with its number of players in brackets. A star marks the lead.")],
        table=Table(
            [_("Round"), _("Challenge"), *(_(suit.name) for suit in SUITS.values())],
            [[_(r.number), _(r.challenge.title), *_cells(r.teams, _)] for r in table.rounds],
        ),
        question=_("Which challenge changed the teams the most? Why?"),
        note=_(
            "The cards and the players are the same each time; only one rule changes. A limit on size splits the "
            "class, Most wins pulls it together, and Fewest wins turns a gift into a trap."
        ),
    )


def _cells(teams: Sequence[TeamScore], _: Speaker) -> list[str]:
    cells = {
        team.colour: _("%(points)s pt (%(size)s)", points=team.points, size=len(team.members)) + " ★" * team.leads
        for team in teams
    }
    return [cells.get(colour, "–") for colour in SUITS]
