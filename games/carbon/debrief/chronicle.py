"""A table's stored history, cut into the lines of a paper sheet: the start, then three turns and a review a decade."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple

from msgspec.structs import replace

from games.carbon.rules.books import ARREARS, CASH, QUOTA, REGISTRY
from games.carbon.rules.data import START_FACTORIES, START_RESERVE, TURNS
from games.carbon.rules.events import AuctionClosed, QuotaTraded
from games.carbon.rules.goals import Goal, goal
from games.carbon.rules.moves import CloseDecade
from games.carbon.rules.state import Options, State, Table, industrialists
from games.documents.lesson import Lesson
from games.history import EventT, History, Step, events_in, net_by_reason, transfers_in
from games.moves import Advance, Seat
from ledger.core import Transfer, owner_of
from reports.document import Speaker, speaker
from reports.text import Text, Value, say
from reports.words import Words

REVIEW = TURNS + 1
# The reasons under which the registry creates quotas after the start.
LEAKS = ("forest", "abroad", "auction", "extra_auction", "figures_auction")


class Period(NamedTuple):
    decade: int
    turn: int  # `REVIEW` for the review.

    @property
    def label(self) -> Text:
        if self == START:
            return say("Start")
        if self.turn == REVIEW:
            return say("Review of decade %(decade)s", decade=self.decade)
        return say("Decade %(decade)s, turn %(turn)s", decade=self.decade, turn=self.turn)

    @property
    def short(self) -> Value:
        if self.turn == REVIEW:
            return say("Review %(decade)s", decade=self.decade)
        return self.label if self == START else f"{self.decade}.{self.turn}"


START = Period(0, 0)


def periods(decades: int) -> list[Period]:
    return [START, *(Period(decade, turn) for decade in range(1, decades + 1) for turn in range(1, REVIEW + 1))]


@dataclass
class Line:
    period: Period
    end: Table
    steps: list[tuple[Step, Table]] = field(default_factory=list)  # Each with the position before it.

    @cached_property
    def typed(self) -> bool:
        return any(isinstance(step.move, CloseDecade) for step, _ in self.steps)

    @cached_property
    def goal(self) -> Goal:
        return goal(self.end)

    @cached_property
    def transfers(self) -> list[tuple[str, Transfer]]:
        """Each with its reason."""
        return transfers_in(step for step, _ in self.steps)

    def events(self, kind: type[EventT]) -> list[EventT]:
        return events_in((step for step, _ in self.steps), kind)

    def net(self, account: str, unit: str) -> Counter[str]:
        """What an account gained or lost, by reason."""
        return net_by_reason((entry for step, _ in self.steps for entry in step.entries), account, unit)


@dataclass(frozen=True)
class Happening(Generic[EventT]):
    event: EventT
    line: Line
    step: Step
    before: Table


class Sale(NamedTuple):
    period: Period
    buyer: Seat
    seller: Seat | None  # None at an auction.
    price: int


class Chronicle:
    def __init__(self, history: History, language: str, title: str = "") -> None:
        self.history, self.title = history, title
        self.options: Options = history.options
        self.speak: Speaker = speaker(history.words(language))
        self.lines = _lines(history)
        self.end: Table = history.position
        self.players = industrialists(self.end)
        self.over = self.end.state.phase == "over"
        self.goal = goal(self.end)
        self.typed = any(line.typed for line in self.lines)

    def at(self, period: Period) -> Line:
        """The last line by then."""
        return next(line for line in reversed(self.lines) if line.period <= period)

    def happenings(self, kind: type[EventT]) -> Iterator[Happening[EventT]]:
        for line in self.lines:
            for step, before in line.steps:
                yield from (Happening(event, line, step, before) for event in step.events if isinstance(event, kind))

    def net(self, account: str, unit: str = CASH) -> Counter[str]:
        found: Counter[str] = Counter()
        for line in self.lines:
            found.update(line.net(account, unit))
        return found

    @cached_property
    def sales(self) -> list[Sale]:
        found = []
        for line in self.lines:
            found += [Sale(line.period, e.buyer, e.seller, e.price) for e in line.events(QuotaTraded)]
            found += [Sale(line.period, e.winner, None, e.price) for e in line.events(AuctionClosed) if e.winner]
        return found

    @cached_property
    def leaks(self) -> Counter[str]:
        """Quotas created, by reason."""
        registry = self.net(REGISTRY, QUOTA)
        return Counter({reason: -registry[reason] for reason in LEAKS})

    @property
    def start_quotas(self) -> int:
        return len(self.players) * (sum(START_FACTORIES) + START_RESERVE)

    def tight_cap(self, line: Line) -> int:
        """The cap as it would be had no quota been created: those of the start, less all that has fallen due."""
        handed = sum(each.net(REGISTRY, QUOTA)["surrender"] for each in self.lines if each.period <= line.period)
        return max(0, self.start_quotas - handed - sum(line.end.holdings[seat, ARREARS] for seat in self.players))


def chronicles(lesson: Lesson, words: Words) -> list[Chronicle]:
    return [Chronicle(table, words.language, title) for title, table in lesson.titled(words)]


def by_rules(tables: Sequence[Chronicle]) -> list[list[Chronicle]]:
    """Tables that may be added together. The pace and the way of counting objectives change nothing that is added."""
    groups: dict[Options, list[Chronicle]] = defaultdict(list)
    for table in tables:
        groups[replace(table.options, pace="rulebook", objectives="each")].append(table)
    return list(groups.values())


def main_tables(tables: Sequence[Chronicle]) -> list[Chronicle]:
    """Those under the most common rules; on a tie, the first table's."""
    return max(by_rules(tables), key=len)


def capped(tables: Sequence[Chronicle]) -> list[Chronicle]:
    return [table for table in tables if table.options.capped]


def removed(tables: Sequence[Chronicle]) -> tuple[int, int]:
    """The chimneys that were cleaned, and those that were demolished."""
    found: Counter[str] = Counter()
    for reason, transfer in (pair for table in tables for line in table.lines for pair in line.transfers):
        if transfer.unit == QUOTA and transfer.source != owner_of(transfer.source):
            found[reason] += transfer.amount
    return found["clean"] + found["partnership"], found["demolish"]


class Timeline:
    """One axis for several tables. A table that is behind, or was typed by decade, stays at its last figures."""

    def __init__(self, tables: Sequence[Chronicle]) -> None:
        self.periods = sorted({line.period for table in tables for line in table.lines})
        self.labels = [self._label(period, tables[0].speak) for period in self.periods]

    def total(self, tables: Sequence[Chronicle], measure: Callable[[Chronicle, Line], float]) -> list[float]:
        return [sum(measure(table, table.at(period)) for table in tables) for period in self.periods]

    def _label(self, period: Period, _: Speaker) -> str:
        if period.turn == REVIEW:
            return _("%(years)s years", years=10 * period.decade)
        if period.turn == 0:
            return _(period.short)
        return "" if len(self.periods) > REVIEW else _("Turn %(turn)s", turn=period.turn)


def _lines(history: History) -> list[Line]:
    lines: list[Line] = []
    before = history.positions[0][1]
    for step, position in history.positions:
        if step.entries or (step.events and step.state.phase != "opening"):
            period = _period(before.state if isinstance(step.move, Advance) else step.state)
            if not lines or lines[-1].period < period:
                lines.append(Line(period, position))
            lines[-1].steps.append((step, before))
            lines[-1].end = position
        before = position
    return lines


def _period(state: State) -> Period:
    if state.phase == "opening":  # A correction made now amends the line above.
        return START
    return Period(state.decade, state.turn or REVIEW)
