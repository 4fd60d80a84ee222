"""Undo, rewind and corrections. Each is a move of its own, so the books keep the mistake and its mending."""

from collections.abc import Sequence

from msgspec.structs import replace

from classroom.tables import clock
from classroom.tables.past import steps_of
from classroom.tables.submit import Desk
from games.engine import MAX_NOTE_LENGTH, correctable
from games.history import Origin, Step, seat_title, standing
from games.moves import FACILITATOR, Correct, Move, Refusal, Undo
from games.text import Text
from games.words import Words

MOST_SLIPS = 6  # In one move.


def before(kept: Sequence[Step], index: int) -> int:
    """The move to go back to in order to undo `kept[index]`, along with the corrections that let it through."""
    earlier = (
        step for step in reversed(kept[:index]) if not (isinstance(step.move, Correct) and step.origin == "engine")
    )
    return next(earlier).number


def undo_to(desk: Desk, number: int, *, key: str) -> None:
    """The table is left paused, or its bots and its countdown would at once do again what was undone."""
    desk.submit(Undo(by=FACILITATOR, to=number), key=key, origin="teacher")
    if not desk.table.on_paper:
        desk.set_clock(replace(desk.table.clock.paused_at(clock.now()), stage="", bots_at=None))


def undo_last(desk: Desk, *, key: str) -> None:
    kept = _kept(desk)
    last = max((index for index, step in enumerate(kept) if step.origin != "engine"), default=0)
    if desk.number_of(key) is None:
        if not last:
            raise Refusal("There is nothing to undo.")
        undo_to(desk, before(kept, last), key=key)


def take_back(desk: Desk, *, key: str) -> None:
    """A lone player's undo. It stops at the last draw, or it would be a way to look ahead."""
    if desk.number_of(key) is not None:
        return
    kept = _kept(desk)
    last = kept[-1].move
    typed = last is not None and kept[-1].origin in ("person", "teacher") and last.by in desk.table.occupants
    if not typed:
        raise Refusal("You cannot go back past a draw, or past the start of a stage that the teacher opened.")
    desk.submit(Undo(by=FACILITATOR, to=kept[-2].number), key=key)


def set_holding(desk: Desk, account: str, unit: str, amount: int, note: str, *, key: str, origin: Origin) -> None:
    game, position = desk.table.game, desk.table.started().position
    if desk.number_of(key) is not None:
        return
    if (account, unit) not in correctable(game, position):
        raise Refusal("This holding cannot be corrected. Undo the move that changed it instead.")
    if not note:
        raise Refusal("Write the reason for this correction. The debrief will show it.")
    if not (change := amount - position.holdings[account, unit]):
        raise Refusal("The books already say that.")
    issuer = game.units[unit].issuer
    source, target = (issuer, account) if change > 0 else (account, issuer)
    move = Correct(by=FACILITATOR, source=source, target=target, unit=unit, amount=abs(change), note=note)
    desk.submit(move, key=key, origin=origin)


def record_as_played(desk: Desk, move: Move, *, key: str, moment: str, language: str) -> list[Text]:
    """Submit a move from paper. A correction makes up whatever the table was short of: these are the slips."""
    game, slips = desk.table.game, list[Text]()
    # The note is stored for good, so it names seats and not students.
    words = Words(language, game.id)
    words = words.with_names({seat: words(seat_title(game, seat)) for seat in desk.table.occupants})
    while True:
        try:
            desk.submit(move, key=key, moment=moment, origin="paper")
        except Refusal as refusal:
            if not refusal.remedy or len(slips) == MOST_SLIPS:
                raise
            slips.append(refusal.text)
            note = words(refusal.text)[:MAX_NOTE_LENGTH]
            for t in refusal.remedy:
                correction = Correct(
                    by=FACILITATOR, source=t.source, target=t.target, unit=t.unit, amount=t.amount, note=note
                )
                desk.submit(correction, origin="engine")
        else:
            return slips


def _kept(desk: Desk) -> list[Step]:
    return standing(steps_of(desk.table.game, desk.table.started().match_id))
