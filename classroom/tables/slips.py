"""A move from paper goes in as it was played. Whatever the rules would need first is posted first, and labelled."""

from classroom.tables.submit import Desk
from games.moves import Move, Refusal
from games.paper import AsPlayed
from games.text import Text


def record_as_played(desk: Desk, move: Move, *, key: str, moment: str, language: str) -> list[Text]:
    """Gives the slips."""
    if desk.number_of(key) is not None:
        return []
    play = desk.table.started()
    if moment != play.moment and not move.anytime:
        raise Refusal("The game has moved on since your page showed this. Have a look, then try again.")
    played = AsPlayed(desk.table.game, play.position, move, language)
    for needed in played.moves[:-1]:
        desk.submit(needed, origin="engine")
    desk.submit(move, key=key, origin="paper")
    return played.slips
