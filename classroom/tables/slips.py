"""A move from paper goes in as it was played. Whatever the rules would need first is posted first, and labelled."""

from classroom.tables.submit import Desk
from games.engine import MAX_NOTE_LENGTH, judge
from games.history import Origin, account_label, amount_label, seat_title
from games.moves import FACILITATOR, Correct, Move, Refusal
from games.paper import Hitch, Slip
from games.text import Text, say
from games.words import Words
from ledger.core import Transfer

_MOST_HITCHES = 10  # In one move. More would be a rule that its own remedy does not satisfy.


def record_as_played(desk: Desk, move: Move, *, key: str, moment: str, language: str) -> list[Text]:
    """Gives the slips. A move that cannot have happened, such as a die showing 7, is still refused."""
    if desk.number_of(key) is not None:
        return []
    if moment != desk.table.started().moment and not move.anytime:
        raise Refusal("The game has moved on since your page showed this. Have a look, then try again.")
    return _force(desk, move, key, "paper", language)


def _force(desk: Desk, move: Move, key: str, origin: Origin, language: str) -> list[Text]:
    slips = list[Text]()
    for _ in range(_MOST_HITCHES):
        try:
            events = judge(desk.table.game, desk.table.started().position, move).events
        except Hitch as hitch:
            slips += _force(desk, hitch.first, "", "engine", language)
        except Refusal as refusal:
            if not refusal.remedy:
                raise
            slips += [_make_up(desk, transfer, language) for transfer in refusal.remedy]
        else:
            slips += [news for event in events if isinstance(event, Slip) and (news := event.news())]
            break
    desk.submit(move, key=key, origin=origin)
    return slips


def _make_up(desk: Desk, missing: Transfer, language: str) -> Text:
    game, seats = desk.table.game, desk.table.started().position.seats
    source, target, unit, amount = missing.source, missing.target, missing.unit, missing.amount
    slip = say(
        "%(name)s was short of %(amount)s.",
        name=account_label(game, seats, target),
        amount=amount_label(game, unit, amount),
    )
    # The note is stored for good, so it names seats and not students.
    words = Words(language, game.id)
    note = words.with_names({seat: words(seat_title(game, seat)) for seat in seats})(slip)[:MAX_NOTE_LENGTH]
    correction = Correct(by=FACILITATOR, source=source, target=target, unit=unit, amount=amount, note=note)
    desk.submit(correction, origin="engine")
    return slip
