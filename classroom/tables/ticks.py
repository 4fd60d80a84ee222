"""What happens at a table when its clock is due, and the sweep that finds such tables."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from classroom import models
from classroom.database import writing
from classroom.tables import clock
from classroom.tables.loading import current
from classroom.tables.snapshot import Snapshot
from classroom.tables.submit import Desk, locked
from games.autoplay import bot_move
from games.history import Origin
from games.moves import Move, Refusal, Seat

# Longer than this between two sweeps, and the machine was asleep or down.
GAP_SECONDS = 10
WARNING_SECONDS = 20

_Turn = tuple[int, int, Seat]  # A match, its last step, and who is to move.
_Thought = dict[_Turn, Move | None]


def tick(table_id: int) -> None:
    """Do what is due. The stored clock is the truth, so a tick that comes twice, late or early does no harm."""
    with suppress(models.Table.DoesNotExist):
        thought = _think_ahead(current(table_id))
        with locked(table_id) as desk:
            time, due = clock.now(), desk.table.clock
            if due.deadline is not None and due.deadline <= time:
                _time_is_up(desk)
            elif due.close_at is not None and due.close_at <= time:
                desk.set_clock(replace(due, close_at=None))
                close_stage(desk, "timer")
            elif due.bots_at is not None and due.bots_at <= time:
                _let_bots_play(desk, thought)


def close_stage(desk: Desk, origin: Origin) -> None:
    key = desk.table.started().stage.key
    while (stage := desk.table.started().stage).key == key and not stage.over:
        if desk.table.game.chance(desk.table.started().position):
            raise Refusal("A die or a card must be typed in first.")
        if stage.waiting:
            _play_defaults(desk, origin)
        elif stage.close:
            desk.submit(stage.close, origin=origin)
        else:
            break


def _play_defaults(desk: Desk, origin: Origin) -> None:
    """Play for every seat that this stage waits for."""
    key = desk.table.started().stage.key
    while (play := desk.table.started()).stage.key == key and play.stage.waiting:
        desk.submit(desk.table.game.default_move(play.position, play.stage.waiting[0]), origin=origin)


def _time_is_up(desk: Desk) -> None:
    table, stage = desk.table, desk.table.started().stage
    if stage.warning and not table.clock.warned:
        desk.set_clock(replace(table.clock.set_to(WARNING_SECONDS), warned=True))
        return
    desk.set_clock(table.clock.set_to(None))
    if table.on_paper and (stage.waiting or table.game.chance(table.started().position)):
        return
    if table.auto_advance or stage.upkeep:
        close_stage(desk, "timer")
    else:
        _play_defaults(desk, "timer")


def _think_ahead(table: Snapshot) -> _Thought:
    """A bot may think for tens of milliseconds, and on SQLite one table's lock holds up all the others."""
    if table.clock.bots_at is None or table.clock.bots_at > clock.now() or not table.running:
        return {}
    return {_turn_of(table, seat): _bot_move(table, seat) for seat in table.bots[:1]}


def _let_bots_play(desk: Desk, thought: _Thought) -> None:
    """One move each. Any move wakes them again."""
    desk.set_clock(replace(desk.table.clock, bots_at=None))
    for seat in desk.table.bots:
        if desk.table.on_hold or not desk.table.running:
            break
        turn = _turn_of(desk.table, seat)
        if move := thought[turn] if turn in thought else _bot_move(desk.table, seat):
            desk.submit(move, origin="bot")


def _turn_of(table: Snapshot, seat: Seat) -> _Turn:
    return table.started().match_id, table.started().number, seat


def _bot_move(table: Snapshot, seat: Seat) -> Move | None:
    game, play = table.game, table.started()
    random = Random(f"{play.seed}/{table.number}/{play.number}/{seat}")
    return bot_move(game, play.position, seat, next(iter(game.bots.values())), random)


def sweep(dispatch: Callable[[int], object], *, restarted: bool = False) -> None:
    """Hand every table that is due to `dispatch`. After a gap, first pause the clocks where they stood."""
    time = clock.now()
    last = models.Heartbeat.objects.values_list("time", flat=True).first()
    if last is not None and (restarted or abs(time - last) > GAP_SECONDS):
        _pause_clocks(last)
    if last is None or abs(time - last) >= 1:
        with writing():
            if not models.Heartbeat.objects.update(time=time):
                models.Heartbeat.objects.bulk_create([models.Heartbeat(1, time)], ignore_conflicts=True)
    for table_id in models.Table.objects.filter(due__lte=time).order_by("due").values_list("pk", flat=True):
        dispatch(table_id)


def _pause_clocks(time: float) -> None:
    running = models.Table.objects.filter(due__isnull=False, workshop__solo=False)
    for table_id in running.values_list("pk", flat=True):
        with suppress(models.Table.DoesNotExist), locked(table_id) as desk:
            desk.set_clock(desk.table.clock.paused_at(time))
