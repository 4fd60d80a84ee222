"""What a game needs so that a table on paper can be typed in as it played, slips and all.

The rules never bend by themselves. A refusal names what would let the move through: transfers (`Refusal.unless`) or
another move (`Hitch`). Whoever types from paper posts those first, so the record holds them, and replays.
"""

from collections.abc import Iterator

from msgspec.structs import asdict

from games.choices import Choice, choice
from games.game import AnyGame, AnyPosition
from games.moves import Event, Move, Refusal, Seat
from games.text import Text, say


class Hitch(Refusal):
    """A refusal that `first` would lift: the facilitator's waiver of a rule, or a step that nobody writes down."""

    def __init__(self, message: Text, first: Move) -> None:
        super().__init__(message)
        self.first = first


class Slip(Event, frozen=True, kw_only=True):
    """A rule that a table on paper broke. Its news is listed with the corrections."""


class Line(Choice, frozen=True):
    """Something to type, which need not be legal. Lines that are not due wait under their seat's name."""

    seat: Seat | None = None
    due: bool = False


def line(form: Choice, seat: Seat | None = None, *, due: bool = False) -> Line:
    return Line(**asdict(form), seat=seat, due=due)


def lines(game: AnyGame, position: AnyPosition) -> list[Line]:
    """The lines among the game's paper forms. A game that has none is typed from its seats' choices."""
    return [form for form in game.paper(position) if isinstance(form, Line)] or list(_from_choices(game, position))


def _from_choices(game: AnyGame, position: AnyPosition) -> Iterator[Line]:
    stage, chance = game.stage(position), game.chance(position)
    if chance:
        yield line(chance.choice, due=True)
    elif stage.close and not stage.waiting:
        yield line(choice(type(stage.close), stage.close.by, say("Close: %(stage)s", stage=stage.label)), due=True)
    for seat in position.seats:
        yield from (line(form, seat, due=seat in stage.waiting and not chance) for form in game.choices(position, seat))
