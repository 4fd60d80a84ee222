"""The tables of a lesson that have a scored round, and the class's figures that several sections share."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from games.documents.lesson import Lesson
from games.history import History, Step
from games.moves import Seat
from games.planets.debrief.rounds import Round, scored_rounds
from reports.document import Speaker, speaker
from reports.text import Text, Who, say_n
from reports.words import Words


@dataclass(frozen=True)
class Played:
    title: str
    history: History
    speak: Speaker  # With this table's names.
    rounds: Sequence[Round]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.history.seats

    @property
    def on_screen(self) -> bool:
        return any(round_.dealt for round_ in self.rounds)

    @property
    def scored_steps(self) -> list[Step]:
        return [step for step in self.history.kept if step.state.round <= len(self.rounds)]

    def name(self, seat: Seat) -> str:
        return self.speak(Who(seat))

    def trades(self, seat: Seat) -> int:
        return sum(len(round_.trades_of(seat)) for round_ in self.rounds)

    def mean_points(self, seat: Seat) -> float:
        return fmean(round_.points(seat) for round_ in self.rounds)


def points(count: int) -> Text:
    return say_n("%(count)s point", "%(count)s points", count)


def players(count: int) -> Text:
    return say_n("%(count)s player", "%(count)s players", count)


def played(lesson: Lesson, words: Words) -> list[Played]:
    tables = (Played(title, t, speaker(t.words(words.language)), scored_rounds(t)) for title, t in lesson.titled(words))
    return [table for table in tables if table.rounds]


def all_rounds(tables: Sequence[Played]) -> list[Round]:
    return [round_ for table in tables for round_ in table.rounds]


def by_team_size(tables: Sequence[Played]) -> tuple[float, float] | None:
    """A member's mean points in a round's biggest teams and in its others, over the rounds that had both."""
    big: list[int] = []
    small: list[int] = []
    for round_ in all_rounds(tables):
        if len(sizes := {len(team.members) for team in round_.teams}) > 1:
            for team in round_.teams:
                (big if len(team.members) == max(sizes) else small).extend([team.points] * len(team.members))
    return (round(fmean(big), 1), round(fmean(small), 1)) if big else None


def by_trading(tables: Sequence[Played]) -> tuple[float, float] | None:
    """The mean points a round of those who traded more than their table's median, and of the others."""
    keen: list[float] = []
    others: list[float] = []
    for table in tables:
        trades = {seat: table.trades(seat) for seat in table.seats}
        if max(trades.values()) > (middle := median(trades.values())):
            for seat, count in trades.items():
                (keen if count > middle else others).append(table.mean_points(seat))
    return (round(fmean(keen), 1), round(fmean(others), 1)) if keen else None
