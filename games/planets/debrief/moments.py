"""The moments that decided this class's game. Each kind is weighed in every round, and its heaviest is told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.kit.debrief.moments import MOST_MOMENTS, heaviest_of_each
from games.planets.debrief.played import Played, players, points
from games.planets.debrief.rounds import Round
from games.planets.rules.cards import CARDS, SUITS
from games.planets.rules.scoring import rank
from reports.document import Moment, Section
from reports.text import Text, say, say_n

_Found = tuple[float, Text] | None  # A weight and a story.


@dataclass(frozen=True)
class _Kind:
    key: str
    find: Callable[[Round], _Found]
    title: Text
    question: Text
    note: Text


def moments(tables: Sequence[Played]) -> list[Section]:
    rounds = [(table, round_) for table in tables for round_ in table.rounds]
    found = {kind: [(*hit, table, round_) for table, round_ in rounds if (hit := kind.find(round_))] for kind in _KINDS}
    sections = []
    for kind, (_weight, story, table, round_) in heaviest_of_each(found, lambda each: each[0]):
        _ = table.speak
        where = _(
            "%(table)s, round %(round)s: %(challenge)s",
            table=table.title,
            round=round_.number,
            challenge=round_.challenge.title,
        )
        moment, question = Moment(where, _(story)), _(kind.question)
        sections.append(
            Section(f"moment-{kind.key}", _(kind.title), moment=moment, question=question, note=_(kind.note))
        )
    return sections[:MOST_MOMENTS]


def _decisive_attack(round_: Round) -> _Found:
    """The team that lost the most to Ships, if it would have led without them."""
    numbers = {team.colour: [CARDS[card].number for card in team.cards] for team in round_.teams}
    for strike in round_.strikes:
        if strike.lost:
            numbers[strike.target].append(CARDS[strike.lost].number)
    peace = rank(round_.challenge, numbers)
    if not (fallen := [team for team in round_.teams if peace[team.colour][1] and not team.leads]):
        return None
    team = max(fallen, key=lambda team: peace[team.colour][0] - team.points)
    story = say(
        "With no attacks, %(team)s would have led with %(before)s. After them, it scored %(after)s.",
        team=SUITS[team.colour].team,
        before=points(peace[team.colour][0]),
        after=points(team.points),
    )
    return peace[team.colour][0] - team.points, story


def _missed_swaps(round_: Round) -> _Found:
    story = say_n(
        "At the bell, %(count)s swap was still possible that would have given both teams one more card.",
        "At the bell, %(count)s swaps were still possible that would each have given both teams one more card.",
        round_.missed_swaps,
    )
    return (round_.missed_swaps, story) if round_.missed_swaps else None


def _upset(round_: Round) -> _Found:
    if not (leaders := [team for team in round_.teams if team.leads]):
        return None
    small = min(leaders, key=lambda team: len(team.members))
    big = max(round_.teams, key=lambda team: len(team.members))
    if len(big.members) == len(small.members) or big.points >= small.points:
        return None
    story = say(
        "With %(few)s, %(small)s scored %(high)s. With %(many)s, %(big)s scored %(low)s.",
        few=players(len(small.members)),
        small=SUITS[small.colour].team,
        high=points(small.points),
        many=players(len(big.members)),
        big=SUITS[big.colour].team,
        low=points(big.points),
    )
    return (len(big.members) - len(small.members)) * (small.points - big.points), story


def _widest_gap(round_: Round) -> _Found:
    if len(round_.teams) < 2:
        return None
    first, second, *_ = sorted(round_.teams, key=lambda team: -team.points)
    story = say(
        "Each member of %(team)s (%(players)s) scored %(high)s, while the next best team scored %(low)s.",
        team=SUITS[first.colour].team,
        players=players(len(first.members)),
        high=points(first.points),
        low=points(second.points),
    )
    return (first.points - second.points, story) if first.points > second.points else None


def _gifts_to_rivals(round_: Round) -> _Found:
    gifts = sum(t.back is None and round_.team_of(t.giver) != round_.team_of(t.taker) for t in round_.trades)
    story = say_n(
        "%(count)s card was given for nothing to someone who ended the round outside the giver's team.",
        "%(count)s cards were given for nothing to someone who ended the round outside the giver's team.",
        gifts,
    )
    return (gifts, story) if gifts else None


_KINDS = (
    _Kind(
        "gap",
        _widest_gap,
        say("The round that opened the gap"),
        say("When did you see that this team would win? What could the others have done together?"),
        say("Success draws players, who bring cards, which draw more players. Stopping it takes a rival coalition."),
    ),
    _Kind(
        "attack",
        _decisive_attack,
        say("The attack that changed the lead"),
        say("How did you choose your target? Did anyone promise not to attack?"),
        say("Attacks are secret and come after the bell, so nothing enforces a promise except the rounds to come."),
    ),
    _Kind(
        "missed",
        _missed_swaps,
        say("The deals that were never made"),
        say("Both sides would have gained a card. What stopped you?"),
        say("Gains from trade are not automatic: they need information, time and trust. Rivalry counts too."),
    ),
    _Kind(
        "upset",
        _upset,
        say("Small beats big"),
        say("What did the small team have that the big one lacked?"),
        say("A coalition's strength is what its members bring under the rule of the day, not how many they are."),
    ),
    _Kind(
        "gifts",
        _gifts_to_rivals,
        say("Gifts across the lines"),
        say("Why give a card to another team? Did you expect something back later?"),
        say("A gift can buy goodwill for a later round, or weaken the leader by helping its rival."),
    ),
)
