"""What the seats of a table are called."""

from classroom.models import Holder
from classroom.tables.snapshot import Occupant, Snapshot
from games.game import AnyGame
from games.history import seat_title
from games.moves import Seat
from games.text import say
from games.words import Words


def seat_names(table: Snapshot, language: str, *, hidden: bool = False) -> dict[Seat, str]:
    """With `hidden`, as the projector shows them before the teacher has read the names."""
    return {seat: _name(table.game, occupant, language, hidden) for seat, occupant in table.occupants.items()}


def table_words(table: Snapshot, language: str, *, hidden: bool = False) -> Words:
    return Words(language, table.game.id, seat_names(table, language, hidden=hidden))


def _name(game: AnyGame, occupant: Occupant, language: str, hidden: bool) -> str:
    if occupant.names and not hidden:
        return " & ".join(occupant.names)
    if occupant.holder == Holder.BOT and occupant.seat not in (game.roles or ()):
        return Words(language)(say("Bot %(number)s", number=occupant.seat[1:]))
    return Words(language, game.id)(seat_title(game, occupant.seat))
