"""The interface that every game offers. `docs/add-a-game.md` builds a whole game on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from games.choices import Choice
from games.guide import Guide
from games.moves import Event, Move, Seat
from ledger.chart import Debt, Kind, named_owner
from ledger.core import Entry, Holdings
from reports.text import Text, Value

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")


class Position(Struct, Generic[OptionsT, StateT], frozen=True):
    """All that the rules know. The state says whose turn it is and what is on offer; holdings are in the ledger."""

    options: OptionsT
    seats: tuple[Seat, ...]  # The game's roles, then `p1`, `p2`…
    state: StateT
    holdings: Holdings


class Outcome(Struct, Generic[StateT], frozen=True):
    state: StateT
    entries: tuple[Entry, ...] = ()
    events: tuple[Event, ...] = ()


class Stage(Struct, frozen=True, kw_only=True):
    """A stretch of play under one countdown, such as a turn.

    When time runs out, the waited-for seats get their default moves until none is left or the key changes, and then
    `close` is played, unless the teacher closes stages by hand and this one is not `upkeep`.
    """

    key: str  # Never comes twice in a game. When it changes the countdown starts again.
    label: Text
    chapter: int = 1  # The decade, round or lap.
    step: str = ""  # Finer than the key: a move from a page that showed another key or step is refused.
    waiting: tuple[Seat, ...] = ()
    # Seats that may still answer something, but need not. A shared device gets the time to reach each before `close`.
    invited: tuple[Seat, ...] = ()
    timer: str | None = None  # The key of one of the guide's timers.
    close: Move | None = None  # The facilitator's move that ends it. It must be legal once nobody is waited for.
    # Once nobody is waited for, the seconds before `close` is played. None leaves it to the countdown, as with a bell.
    linger: int | None = 3
    close_settles: bool = False  # `close` is legal at any time, and itself decides for whoever has not answered.
    upkeep: bool = False
    warning: Text | None = None  # Something harsh that the countdown is about to do; the teacher is told first.
    over: bool = False


class Dice(Protocol):
    def __call__(self, *place: str | int) -> Random:
        """The same random numbers for the same place (decade, turn, seat, purpose). Never pass a count of moves."""


class Chance(Struct, frozen=True):
    """The chance move that is due: `choice` for someone who types in a real die or card, `draw` for the computer."""

    choice: Choice
    draw: Callable[[Dice], Move]


class Result(Struct, frozen=True):
    over: bool
    winners: tuple[Seat, ...]
    seats: Mapping[Seat, Mapping[str, Any]]  # Plain JSON values, in which no seat's id appears.
    whole: Mapping[str, Any] = {}  # More keys for the result's JSON, about the whole table.


class Figure(Struct, frozen=True):
    key: str
    label: Text
    amount: float
    shown: Value | None = None  # With its unit, where the bare number would not do.

    @property
    def value(self) -> Value:
        return self.amount if self.shown is None else self.shown


class Summary(Struct, frozen=True):
    """A table on the console, in public figures only. Every seat that has figures has the same ones."""

    figures: tuple[Figure, ...] = ()
    seats: tuple[tuple[Seat, tuple[Figure, ...]], ...] = ()


class Unit(Struct, frozen=True):
    label: Text
    issuer: str
    show: Callable[[int], Value] | None = None  # An amount with its unit: "12 M€".
    scale: int = 1  # As `Move.scales`, for a teacher's correction.
    correctable: bool = False  # Whether the rules still hold if a teacher changes how much of it a player has.
    debt: Debt | None = None  # If to hold it is to owe.


class AccountType(Struct, frozen=True):
    """What an account's name does not say. By name, `p1/hand` is an asset of `p1`, and `@bank` the issuer of `bank`."""

    kind: Kind | None = None
    owner: str | None = None


class CardData(Struct, frozen=True):
    """Lets the owner of the box correct the game's data, which is then kept in the option `data`."""

    filename: str
    sample: Callable[[str], bytes]  # In this language.
    read: Callable[[bytes], Any]  # The option's JSON value, or a Refusal that names the fault.


# From a seat's view and open choices: a move, or None to do nothing for now. It must move when it is waited for, and
# run out of things to do within a stage.
Bot: TypeAlias = Callable[[Any, Sequence[Choice], Random], Move | None]


def _owns_by_name(seat: Seat, account: str) -> bool:
    return named_owner(account) == seat


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[OptionsT, StateT]):
    id: str
    rules_version: int
    guide: Guide
    players: range  # At one table, roles aside.
    roles: Mapping[Seat, Text] | None = None  # Seats with a job of their own, and their titles.
    whole_class: bool = False  # An experiment of `games.kit`: everyone at one table, in rounds, with no seating.
    # Whether seats may be added during play. A replay starts with them all, so an idle seat must change no outcome.
    late_seats: bool = False

    # Frozen Structs. Options have defaults and `forbid_unknown_fields`; their `__post_init__` may raise a ValueError.
    options: type[OptionsT]
    state: type[StateT]
    moves: tuple[type[Move], ...]  # With `End`, and `Advance` if it is used.
    events: tuple[type[Event], ...]

    start: Callable[[OptionsT, tuple[Seat, ...]], Outcome[StateT]]
    # Raises a Refusal. The engine has checked that the game is not over and that the move names seats of this table.
    apply: Callable[[Position[OptionsT, StateT], Move], Outcome[StateT]]
    stage: Callable[[Position[OptionsT, StateT]], Stage]
    choices: Callable[[Position[OptionsT, StateT], Seat], tuple[Choice, ...]]
    # All that reaches a seat's browser or bot, as frozen Structs and tuples. With no seat: what the projector may show.
    view: Callable[[Position[OptionsT, StateT], Seat | None], Any]
    # For a large table: a cheap value with all that a seat's own part of the page and its choices depend on. The rest
    # of the page is then drawn once for everyone, from the view with no seat. See docs/pages.md.
    private: Callable[[Position[OptionsT, StateT], Seat], Any] | None = None
    # What the countdown plays for a seat that is waited for.
    default_move: Callable[[Position[OptionsT, StateT], Seat], Move]
    result: Callable[[Position[OptionsT, StateT]], Result]
    summary: Callable[[Position[OptionsT, StateT]], Summary]
    bots: Mapping[str, Bot]  # By style; the first fills empty seats.
    chance: Callable[[Position[OptionsT, StateT]], Chance | None] = lambda position: None

    # The words of the books: units by id, entries by reason, and accounts other than a seat's own.
    units: Mapping[str, Unit]
    reasons: Mapping[str, Text]
    account_label: Callable[[str], Value]
    # By name, or by a pattern such as `@*/debt`: the first that fits. Any other account is opened as its name says.
    accounts: Mapping[str, AccountType] = field(default_factory=dict)
    # A seat's statement shows the transfers into and out of the accounts that it owns, and no other.
    owns: Callable[[Seat, str], bool] = _owns_by_name

    # Whether a seat's page may hold a secret, so that a shared device must be handed over first.
    secretive: Callable[[OptionsT], bool] = lambda options: False
    # The facilitator's short cuts for a table that plays on paper, such as a decade's closing figures.
    paper: Callable[[Position[OptionsT, StateT]], tuple[Choice, ...]] = lambda position: ()
    # Options that a table on paper is given on top of the workshop's, or None if the game cannot be played on paper.
    paper_options: Mapping[str, Any] | None = None
    card_data: CardData | None = None
    # The options of the game that follows a finished one, in a campaign.
    sequel: Callable[[Position[OptionsT, StateT]], OptionsT | None] = lambda position: None

    @property
    def solo(self) -> bool:
        """A game for one, who may ask the first bot for a hint and take back moves up to the last chance move."""
        return self.players.stop <= 2

    def seats(self, players: int) -> tuple[Seat, ...]:
        return (*(self.roles or ()), *(Seat(f"p{number}") for number in range(1, players + 1)))


AnyGame: TypeAlias = Game[Any, Any]
AnyPosition: TypeAlias = Position[Any, Any]
