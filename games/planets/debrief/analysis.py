"""Coalitions and negotiation: who teamed and traded with whom, and the cards that never reached their team."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from statistics import fmean

from games.documents.lesson import Lesson
from games.kit.debrief.stand_ins import with_stand_ins
from games.moves import Seat
from games.planets.debrief.moments import moments
from games.planets.debrief.outcome import compared, size_story, trading_story
from games.planets.debrief.played import Played, all_rounds, by_team_size, by_trading, played
from games.planets.debrief.rounds import whereabouts
from games.planets.debrief.story import story
from reports.document import Bars, Matrix, Points, Scatter, Section, Series, Speaker, Table, Term, speaker
from reports.text import Text, Who, say, say_n
from reports.words import Words

Pairs = Counter[frozenset[Seat]]

_SIZES = {
    "big": say("Yes: the biggest team scored more."),
    "small": say("No: smaller teams scored more."),
    "same": say("Size made little difference."),
}


def analysis(lesson: Lesson, words: Words) -> list[Section]:
    _ = speaker(words)
    if not (tables := played(lesson, words)):
        return []
    numbered = list(enumerate(tables, 1))
    return [
        *story(tables, _),
        *_team_sizes(tables, _),
        *(section for number, table in numbered for section in _allies(table, number)),
        *(_partners(table, number) for number, table in numbered if table.on_screen),
        *_trading(tables, _),
        *_unused(tables, _),
        *moments(tables),
        *_side_by_side(lesson, tables, words),
        _limits(tables, _),
    ]


def _teammates(table: Played) -> Pairs:
    teams = (team for round_ in table.rounds for team in round_.teams)
    return Counter(frozenset(pair) for team in teams for pair in combinations(team.members, 2))


def _trading_partners(table: Played) -> Pairs:
    return Counter(frozenset((trade.giver, trade.taker)) for round_ in table.rounds for trade in round_.trades)


def _matrix(title: str, table: Played, pairs: Pairs) -> Matrix:
    # Eighteen names do not fit across a page, so the columns go by number.
    numbers = [str(number) for number in range(1, len(table.seats) + 1)]
    rows = [f"{number}. {table.name(seat)}" for number, seat in zip(numbers, table.seats, strict=True)]
    return Matrix(title, rows, numbers, [[pairs[frozenset((a, b))] for b in table.seats] for a in table.seats])


def _closest(table: Played, pairs: Pairs) -> tuple[tuple[Who, ...], int]:
    pair, count = pairs.most_common(1)[0]
    return tuple(Who(seat) for seat in table.seats if seat in pair), count


def _signed(story: Text, table: Played, names: Sequence[Who]) -> Text:
    return with_stand_ins(story, table.scored_steps, [Seat(name.seat) for name in names])


def _team_sizes(tables: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if not (teams := [team for round_ in all_rounds(tables) for team in round_.teams]):
        return
    groups = [
        Points(label, [(len(team.members), team.points) for team in teams if team.leads == leads])
        for label, leads in ((_("Led its round"), True), (_("Other teams"), False))
    ]
    sizes = by_team_size(tables)
    yield Section(
        "sizes",
        _(_SIZES[compared(sizes, "big", "small")]) if sizes else _("Teams were all the same size."),
        part=None if any(table.on_screen for table in tables) else "why",
        paragraphs=[size_story(sizes, _)] if sizes else [],
        charts=[Scatter(_("Points for each member, team by team"), groups, across=_("Players in the team"))],
        question=_("Does a big team pay?"),
        note=_(
            "Points are not divided among members, so a newcomer costs a team nothing. But a team of everyone leaves "
            "the ranking as it was: whoever is behind needs a team that leaves the leaders out."
        ),
    )


def _allies(table: Played, number: int) -> Iterator[Section]:
    _ = table.speak
    if not (pairs := _teammates(table)):
        return
    names, count = _closest(table, pairs)
    told = say_n(
        "No pair was together more than %(names)s: %(count)s round out of %(all)s.",
        "No pair was together more than %(names)s: %(count)s rounds out of %(all)s.",
        count,
        names=names,
        all=len(table.rounds),
    )
    yield Section(
        f"allies-{number}",
        _("%(table)s: who teamed with whom", table=table.title),
        paragraphs=[_(_signed(told, table, names))],
        charts=[_matrix(_("Rounds spent in the same team"), table, pairs)],
        question=_("Did you choose your team for its cards, or for its people?"),
        note=_(
            "Hands are dealt afresh each round, so a pair that is always together probably owes it to friendship or "
            "trust. Talk about the pattern, and do not single out a student who was left alone."
        ),
        private=True,
    )


def _partners(table: Played, number: int) -> Section:
    _, pairs = table.speak, _trading_partners(table)
    key, title = f"partners-{number}", _("%(table)s: who traded with whom", table=table.title)
    if not pairs:
        return Section(
            key,
            title,
            paragraphs=[_("No card changed hands at this table: players only moved between teams.")],
            question=_("What would have made a swap worth the trouble?"),
            note=_("Joining a team takes one decision; a swap takes a search, then two people who agree."),
        )
    names, count = _closest(table, pairs)
    told = say(
        "Pairs that traded: %(pairs)s out of %(all)s. None traded more than %(names)s (%(count)s).",
        pairs=len(pairs),
        all=len(table.seats) * (len(table.seats) - 1) // 2,
        names=names,
        count=count,
    )
    return Section(
        key,
        title,
        paragraphs=[_(_signed(told, table, names))],
        charts=[_matrix(_("Swaps and gifts between two players"), table, pairs)],
        question=_("How did you find who had the card that you needed? Whom did you believe?"),
        note=_(
            "Barter needs each side to want what the other has. With secret hands, finding that person takes time: "
            "this is a transaction cost, which money and marketplaces exist to lower."
        ),
        private=True,
    )


def _trading(tables: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if not (means := by_trading(tables)):
        return
    groups = [Points(t.title, [(t.trades(s), t.mean_points(s)) for s in t.seats]) for t in tables if t.on_screen]
    yield Section(
        "trading",
        _("Does trading pay?"),
        paragraphs=[trading_story(means, _)],
        charts=[Scatter(_("Average points in a round, player by player"), groups, across=_("Swaps and gifts"))],
        question=_("Can you score well without making any effort for your team?"),
        note=_(
            "A card won by one member scores for all of them, so a player can ride free on the others' work. A link "
            "in this chart is no proof of cause: the luck of the deal counts too."
        ),
    )


def _unused(tables: Sequence[Played], _: Speaker) -> Iterator[Section]:
    rounds = [round_ for round_ in all_rounds(tables) if round_.dealt]
    if not rounds:
        return
    numbers = sorted({round_.number for round_ in rounds})
    places = [whereabouts(round_ for round_ in rounds if round_.number == number) for number in numbers]
    series = [
        Series(_("In the team of their colour"), [place.home for place in places]),
        Series(_("In the wrong team"), [place.away for place in places]),
        Series(_("Held with no team"), [place.teamless for place in places]),
    ]
    labels = [_("R%(number)s", number=number) for number in numbers]
    missed = sum(round_.missed_swaps for round_ in rounds)
    never_made = say_n(
        "No: %(count)s swap that suited both teams was never made.",
        "No: %(count)s swaps that suited both teams were never made.",
        missed,
    )
    yield Section(
        "unused",
        _(never_made) if missed else _("Yes: no swap was left that suited both teams."),
        part="why",
        charts=[Bars(_("Planet cards at the bell, by round"), labels, series, stacked=True, upright=True)],
        question=_("Did we make every good swap? If not, what stopped us?"),
        terms=[Term(_("Transaction cost"), _("The time and effort that it takes to find a partner and agree."))],
        note=_(
            "Expect three answers: no time, not knowing who wanted it, and not wishing to help a rival double. Under "
            "a ban or Fewest wins, unused cards are no mistake."
        ),
    )


def _side_by_side(lesson: Lesson, tables: Sequence[Played], words: Words) -> Iterator[Section]:
    _ = speaker(words)
    groups: list[tuple[str, Sequence[Played]]] = [(table.title, [table]) for table in tables]
    groups += [(earlier.title, found) for earlier in lesson.earlier if (found := played(earlier, words))]
    if len(groups) < 2:
        return
    headers = [_("Table or workshop"), _("Rounds"), _("Players in a team"), _("Points in a round")]
    yield Section(
        "compared",
        _("Side by side"),
        paragraphs=[_("Averages, which also depend on the challenges drawn and on the number of players.")],
        table=Table(
            [*headers, _("Trades in a round"), _("Cards in their team")],
            [[title, *_averages(group, _)] for title, group in groups],
        ),
        question=_("What did the groups do differently?"),
    )


def _averages(tables: Sequence[Played], _: Speaker) -> list[str]:
    def mean(values: Iterable[float]) -> str:
        return _(round(fmean(listed), 1)) if (listed := list(values)) else "–"

    rounds = all_rounds(tables)
    cards = whereabouts(rounds)
    return [
        _(len(rounds)),
        mean(len(team.members) for round_ in rounds for team in round_.teams),
        mean(table.mean_points(seat) for table in tables for seat in table.seats),
        mean(len(round_.trades) for round_ in rounds if round_.dealt),
        _("%(percent)s%", percent=cards.percent_home) if cards.total else "–",
    ]


def _limits(tables: Sequence[Played], _: Speaker) -> Section:
    paragraphs = [
        _("Here every member gets all of a team's points. Real coalitions must also agree on how to share the gain."),
        _("The books know the cards and the teams, but not the promises, the bluffs or the friendships."),
    ]
    if not all(table.on_screen for table in tables):
        paragraphs.append(_("With paper cards, swaps and unused cards are not recorded."))
    return Section(
        "limits",
        _("What the game leaves out"),
        paragraphs=paragraphs,
        question=_("Where do people form coalitions in real life, and what do they trade to hold them together?"),
        note=_("Examples: parties forming a government, states at a climate summit, firms agreeing on a standard."),
    )
