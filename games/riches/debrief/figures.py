"""What one table's books say, in numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.documents.lesson import Lesson
from games.history import History, Step, transfers_in
from games.moves import Seat
from games.riches.rules.events import ClaimedLate, Ended, Ending, Rolled, RoyaltyMissed
from games.riches.rules.money import EURO
from games.riches.rules.sides import Side, sides
from games.riches.rules.state import Table
from ledger.core import Transfer
from reports.document import Speaker, speaker
from reports.words import Words

BUYING = ("purchase", "sale", "auction")


def gini(amounts: Sequence[float]) -> float:
    """0 when all are equal. When one of n has everything, (n − 1) / n."""
    total = sum(amounts)
    return sum(abs(a - b) for a in amounts for b in amounts) / (2 * len(amounts) * total) if total else 0


def fortunes(position: Table) -> list[float]:
    """Of everyone who sat down: allies count for equal parts of their alliance, and the bankrupt for nothing."""
    parts = [side.wealth / len(side.members) for side in sides(position) for _ in side.members]
    return parts + [0] * (len(position.seats) - len(parts))


def wealth_gini(position: Table) -> float:
    return gini(fortunes(position))


@dataclass(frozen=True)
class Lap:
    number: int
    steps: Sequence[Step]
    end: Table


@dataclass(frozen=True)
class Books:
    title: str
    history: History
    speak: Speaker  # With this table's names.

    @cached_property
    def laps(self) -> list[Lap]:
        """Lap 0 is the set-up. A move belongs to the lap that was running when it was made."""
        positions = self.history.positions
        laps = [Lap(0, [positions[0][0]], positions[0][1])]
        steps: list[Step] = []
        for index, (step, position) in enumerate(positions[1:], 1):
            steps.append(step)
            if position.state.lap > len(laps) or index == len(positions) - 1:
                laps.append(Lap(len(laps), steps, position))
                steps = []
        return laps

    @cached_property
    def standing(self) -> list[Side]:
        """The richest first."""
        return sorted(sides(self.history.position), key=lambda side: -side.wealth)

    @cached_property
    def payments(self) -> list[tuple[str, Transfer]]:
        after_set_up = transfers_in(self.history.kept[1:])
        return [(reason, transfer) for reason, transfer in after_set_up if transfer.unit == EURO]

    @cached_property
    def rolls(self) -> int:
        """None were typed if the table gave only its closing figures."""
        return len(self.history.events(Rolled))

    @property
    def ending(self) -> Ending | None:
        return next((event.how for event in self.history.events(Ended)), None)

    @property
    def top_part(self) -> float:
        """The richest side's part of all the players' wealth."""
        total = sum(side.wealth for side in self.standing)
        return self.standing[0].wealth / total if total else 0

    @property
    def monopolies(self) -> int:
        return sum(count == 3 for side in self.standing for count in Counter(s.resource for s in side.shares).values())

    def side_of(self, seat: Seat) -> Side | None:
        return next((side for side in self.standing if seat in side.members), None)

    def received(self, seat: str | None, *reasons: str) -> int:
        """With no seat, by anyone."""
        return sum(t.amount for reason, t in self.payments if reason in reasons and seat in (t.target, None))

    def paid(self, seat: str | None, *reasons: str) -> int:
        return sum(t.amount for reason, t in self.payments if reason in reasons and seat in (t.source, None))

    def unclaimed(self, seat: str | None) -> int:
        missed = sum(event.amount for event in self.history.events(RoyaltyMissed) if seat in (event.owner, None))
        return missed - sum(event.amount for event in self.history.events(ClaimedLate) if seat in (event.owner, None))


def tables_of(lesson: Lesson, words: Words) -> list[Books]:
    return [Books(title, table, speaker(table.words(words.language))) for title, table in lesson.titled(words)]


def begun(lesson: Lesson, words: Words) -> list[Books]:
    return [books for books in tables_of(lesson, words) if len(books.laps) > 1]
