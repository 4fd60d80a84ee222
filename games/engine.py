"""What every game shares around its rules: how a move is applied, corrections, undo and seeded chance."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from games.codec import with_seats
from games.game import AnyGame, AnyPosition, Dice, Outcome, Position
from games.history import History, Origin, Step, standing
from games.labels import CORRECTION
from games.limits import MAX_UNDOS_TIMES_MOVES
from games.moves import CHANCE, FACILITATOR, Correct, Move, Refusal, Seat, Undo
from ledger.core import MAX_AMOUNT, Entry, Holdings, Transfer, is_issuer, owner_of

MAX_NOTE_LENGTH = 200


class Past(Struct, frozen=True):
    """A game's last steps, and a count of what came before them."""

    steps: Sequence[Step]
    earlier_entries: int = 0
    earlier_undos: int = 0


def seeded_dice(seed: str) -> Dice:
    def dice(*place: str | int) -> Random:
        return Random("/".join(map(str, (seed, *place))))

    return dice


def begin(game: AnyGame, options: Any, players: int) -> tuple[AnyPosition, Outcome[Any]]:
    if players not in game.players:
        raise Refusal(
            "This game takes %(least)s to %(most)s players at a table, not %(players)s.",
            least=game.players[0],
            most=game.players[-1],
            players=players,
        )
    seats = game.seats(players)
    outcome = game.start(options, seats)
    return Position(options, seats, outcome.state, Holdings().after_entries(outcome.entries)), outcome


def apply(
    game: AnyGame, position: AnyPosition, move: Move, past_since: Callable[[int], Past] = lambda _: Past(())
) -> tuple[AnyPosition, Outcome[Any]]:
    """Every move is played here: live, from paper, in a replay and in a simulation. Only an undo needs the past."""
    outcome = undo(past_since, move) if isinstance(move, Undo) else judge(game, position, move)
    return after(position, outcome), outcome


def judge(game: AnyGame, position: AnyPosition, move: Move) -> Outcome[Any]:
    """The outcome of any move but an undo, which needs the table's past."""

    def seated(seat: Seat) -> Seat:
        if seat not in position.seats and not (seat is move.by and seat in (CHANCE, FACILITATOR)):
            raise Refusal("Nobody at this table is called “%(name)s”.", name=seat[:40])
        return seat

    with_seats(move, seated)
    if isinstance(move, Correct):
        return _correct(game, position, move)
    if game.stage(position).over:
        raise Refusal("The game is over.")
    return game.apply(position, move)


def after(position: AnyPosition, outcome: Outcome[Any] | Step) -> AnyPosition:
    holdings = position.holdings.after_entries(outcome.entries) if outcome.entries else position.holdings
    return Position(position.options, position.seats, outcome.state, holdings)


def stocked(game: AnyGame, position: AnyPosition) -> list[tuple[str, str]]:
    """The (account, unit) pairs that the set-up filled. Holdings forget an account once it is empty."""
    entries = game.start(position.options, position.seats).entries
    return [(transfer.target, transfer.unit) for entry in entries for transfer in entry.transfers]


def correctable(game: AnyGame, position: AnyPosition) -> list[tuple[str, str]]:
    """The (account, unit) pairs that a teacher may mend."""
    opened = (account for account, _ in stocked(game, position))
    accounts = dict.fromkeys((*position.seats, *position.holdings.accounts(), *opened))
    return [
        (account, unit)
        for account in accounts
        if not is_issuer(account) and account == owner_of(account)
        for unit, meaning in game.units.items()
        if meaning.correctable
    ]


def _correct(game: AnyGame, position: AnyPosition, move: Correct) -> Outcome[Any]:
    if move.by != FACILITATOR:
        raise Refusal("Only the teacher can correct a holding.")
    account = move.target if is_issuer(move.source) else move.source
    if (account, move.unit) not in correctable(game, position) or {move.source, move.target} != {
        account,
        game.units[move.unit].issuer,
    }:
        raise Refusal("This holding cannot be corrected. Undo the move that changed it instead.")
    if not 0 < move.amount <= MAX_AMOUNT // 1000:
        raise Refusal("A correction must change the holding, by a believable amount.")
    if len(move.note) > MAX_NOTE_LENGTH:
        raise Refusal("Keep the reason under %(most)s characters.", most=MAX_NOTE_LENGTH)
    if account == move.source and position.holdings[account, move.unit] < move.amount:
        raise Refusal("A holding cannot go below zero.")
    return Outcome(position.state, (Entry(CORRECTION, (Transfer(move.source, move.target, move.unit, move.amount),)),))


def undo(past_since: Callable[[int], Past], move: Undo) -> Outcome[Any]:
    """Reverse every entry since move `to`, latest first, and go back to the state that it left."""
    if move.by != FACILITATOR:  # Before the past is read, which takes time.
        raise Refusal("Only the teacher can undo a move.")
    past = past_since(move.to)
    steps, kept = past.steps, standing(past.steps)
    goal = next((step for step in kept[:-1] if step.number == move.to), None)
    if goal is None:
        raise Refusal("There is nothing to undo.")
    undos = past.earlier_undos + sum(isinstance(step.move, Undo) for step in steps)
    if (undos + 1) * (steps[-1].number + 1) > MAX_UNDOS_TIMES_MOVES:
        raise Refusal("Too many moves have been undone in this game.")
    undone = {step.number for step in kept if step.number > move.to}
    journal = enumerate(((step, entry) for step in steps for entry in step.entries), past.earlier_entries + 1)
    reversals = [entry.reversal(number) for number, (step, entry) in journal if step.number in undone]
    return Outcome(goal.state, tuple(reversed(reversals)))


class Match:
    """A table kept in memory, for records, simulations and tests."""

    def __init__(self, game: AnyGame, options: Any, players: int) -> None:
        self.game = game
        self.position, outcome = begin(game, options, players)
        self.steps = [Step(0, None, outcome.state, outcome.entries, outcome.events, "engine")]

    def play(self, *moves: Move, origin: Origin = "person") -> None:
        for move in moves:
            self.position, outcome = apply(self.game, self.position, move, lambda _: Past(self.steps))
            self.steps.append(Step(len(self.steps), move, outcome.state, outcome.entries, outcome.events, origin))

    def history(self) -> History:
        return History(self.game, self.position.options, self.position.seats, tuple(self.steps))
