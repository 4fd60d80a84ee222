"""What a teacher can do to a locked table."""

from msgspec.structs import replace

from classroom import models
from classroom.tables import clock
from classroom.tables.loading import options_to_come
from classroom.tables.submit import Desk
from classroom.tables.ticks import close_stage
from games.codec import read_options
from games.moves import FACILITATOR, End, Refusal, Seat

EXTRA_SECONDS = 30


def start(desk: Desk, *, practice: bool = False) -> None:
    """Start the game, or the real one after a practice."""
    table = desk.table
    if table.play and (practice or not table.play.practice):
        return
    row = models.Table.objects.select_related("workshop").get(pk=table.id)
    deal = "all" if row.workshop.same_deal else table.number
    options = read_options(table.game, options_to_come(row))  # They may have changed during a practice.
    desk.begin(options, f"{row.workshop.seed}/{deal}/{'practice' if practice else 'game'}", practice=practice)


def start_sequel(desk: Desk) -> None:
    play = desk.table.started()
    if play.stage.over and (options := desk.table.game.sequel(play.position)):
        desk.begin(options, f"{play.seed}+", follows=play.match_id)


def advance(desk: Desk) -> None:
    close_stage(desk, "teacher")


def advance_chapter(desk: Desk) -> None:
    chapter = desk.table.started().stage.chapter
    while (stage := desk.table.started().stage).chapter == chapter and not stage.over:
        close_stage(desk, "teacher")
        if desk.table.started().stage == stage:
            break


def play_default(desk: Desk, seat: Seat) -> None:
    play = desk.table.started()
    if seat not in play.stage.waiting:
        raise Refusal("The table is no longer waiting for this seat.")
    desk.submit(desk.table.game.default_move(play.position, seat), origin="teacher")


def end(desk: Desk) -> None:
    desk.submit(End(by=FACILITATOR), origin="teacher")


def pause(desk: Desk) -> None:
    desk.set_clock(desk.table.clock.paused_at(clock.now()))


def resume(desk: Desk) -> None:
    desk.set_clock(replace(desk.table.clock, paused=False))
    desk.wake_bots()


def extend(desk: Desk) -> None:
    if (left := desk.table.clock.seconds_left(clock.now())) is not None:
        desk.set_clock(desk.table.clock.set_to(left + EXTRA_SECONDS))


def restart_countdown(desk: Desk) -> None:
    """After the timers' lengths have changed."""
    desk.set_clock(replace(desk.table.clock, stage=""))
