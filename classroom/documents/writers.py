"""Each document, from the database to its bytes. The web process never imports this: see `orders.py`."""

import logging
from dataclasses import replace

import msgspec

from classroom.models import Holder, Match, Workshop
from classroom.tables.history import history_of
from classroom.tables.loading import current
from classroom.tables.snapshot import Snapshot
from classroom.workshops.kits import kit_orders
from classroom.workshops.played import Played, find_played, games_played
from classroom.workshops.predictions import count_predictions
from classroom.workshops.room import Room, read_room
from classroom.workshops.slides import deck_of
from classroom.workshops.table_modes import sharing_a_device
from classroom.workshops.what_ifs import simulations
from games.codec import read_options
from games.documents import debrief, printing, spreadsheets
from games.documents.exports import WRITERS
from games.documents.firm_accounts import accounts_pdf
from games.documents.kits import kits_pdf
from games.documents.lesson import Lesson
from games.documents.slides import slides as slides_of
from games.history import History
from games.moves import Refusal, Seat
from games.record import read_record, write_record
from games.registry import find_game
from reports import svg
from reports.cutouts import Slip
from reports.document import GAP
from reports.text import say
from reports.words import Words

_FOR_THE_CLASS = ("slides.pdf", "handout.pdf", "answers.pdf")  # Without the names that are kept off the projector.
_EARLIER_WORKSHOPS = 3
_EARLIER_TABLES = 8  # Of each.
_EARLIER_LOOKED_AT = 12

_log = logging.getLogger(__name__)


def workshop_file(language: str, workshop_id: int, name: str) -> bytes:
    room = read_room(workshop_id)
    workshop, game = room.workshop, find_game(room.workshop.game)
    if name in ("kit.pdf", "extras.pdf"):
        return kits_pdf(game, kit_orders(room), language, extras=name == "extras.pdf")
    if name == "lesson-plan.pdf":
        options = read_options(game, workshop.options)
        sharing = sharing_a_device(game, workshop.mode, workshop.table_size, workshop.role_holder)
        return printing.lesson_plan_pdf(game, options, workshop.timers, language, workshop.table_size, sharing=sharing)
    hidden = workshop.hide_names and name in _FOR_THE_CLASS
    lesson = read_lesson(room, language, compared=name in ("debrief.pdf", "slides.pdf"), hidden=hidden)
    return WRITERS[name](lesson, language)


def slides(language: str, workshop_id: int) -> bytes:
    """As JSON: each `Slide`, with its chart in SVG and a name to list it by."""
    room = read_room(workshop_id)
    listed: list[dict[str, object]] = []
    for slide in slides_of(read_lesson(room, language, hidden=room.workshop.hide_names), language):
        section, chart = slide.section, next(iter(slide.section.charts), None)
        follows = chart and "." in section.key  # It has the title of the slide before it.
        listed.append(
            {
                "section": replace(section, charts=()),
                "original": slide.original and replace(slide.original, charts=()),
                "lines": [GAP.split(line) if section.part == "remember" else [line] for line in section.paragraphs],
                "in_path": slide.in_path,
                "outdated": slide.outdated,
                "chart": svg.chart_svg(chart, f"chart-{len(listed)}", language) if chart else "",
                "name": chart.title if chart and follows else section.title or section.question,
            }
        )
    return msgspec.json.encode(listed)


def record(language: str, workshop_id: int, match_id: int) -> bytes:
    return write_record(find_played(workshop_id, match_id).history(language))


def solo_report(language: str, table_id: int) -> bytes:
    table = current(table_id)
    games = Match.objects.filter(table_id=table_id, practice=False).order_by("pk").values_list("pk", flat=True)
    histories = tuple(history_of(table, language, match_id) for match_id in games) or (history_of(table, language),)
    workshop = Workshop.objects.get(pk=table.workshop_id)
    return printing.player_pdf(Lesson(workshop.title, workshop.created.date(), histories), language)


def firm_accounts(language: str, table_id: int, seats: list[Seat], chart: str) -> bytes:
    return accounts_pdf(history_of(current(table_id), language), seats, chart, language)


def slips(language: str, title: str, students: list[dict[str, str]]) -> bytes:
    return printing.slips_pdf(title, [Slip(**student) for student in students], language)


def rows_csv(language: str, rows: list[list[str | float | None]]) -> bytes:
    return spreadsheets.rows_csv(rows)


def comma_csv(language: str, rows: list[list[str | float | None]]) -> bytes:
    return spreadsheets.comma_csv(rows)


def sheets_xlsx(language: str, sheets: dict[str, list[list[str | float | None]]]) -> bytes:
    return spreadsheets.sheets_xlsx(sheets)


def trial_report(language: str, uploaded_record: bytes) -> bytes:
    """Nothing, or a refusal if a report would fail on this record's books."""
    debrief.check_readable(read_record(uploaded_record).history())
    return b""


def read_lesson(room: Room, language: str, *, compared: bool = True, hidden: bool = False) -> Lesson:
    """`compared` adds the earlier workshops; `hidden` leaves the students' names out."""
    if not (started := games_played(room)):
        raise Refusal("The game has not started yet.")
    if not (readable := _with_histories(started, language, hidden=hidden)):
        raise Refusal("This workshop's saved games are damaged, and cannot be read.")
    played = [game for game, _ in readable]
    results = [simulation.results for simulation in simulations(room, started) if simulation.results]
    title = room.workshop.title
    return Lesson(
        Words(language)(say("Rehearsal: %(title)s", title=title)) if room.workshop.rehearsal else title,
        room.workshop.created.date(),
        [history for _, history in readable],
        deck=deck_of(room.workshop),
        predictions=count_predictions(room),
        earlier=_earlier(room.workshop, language) if compared and not room.workshop.imported else (),
        headcounts={index: _headcounts(game.table) for index, game in enumerate(played)},
        what_ifs={
            index: [result[game.match_id] for result in results]
            for index, game in enumerate(played)
            if results and game.over
        },
    )


def _with_histories(played: list[Played], language: str, *, hidden: bool) -> list[tuple[Played, History]]:
    """One game that cannot be read must not cost the class its debrief."""
    found = []
    for game in played:
        try:
            found.append((game, game.history(language, hidden=hidden)))
        except (msgspec.DecodeError, ValueError, LookupError, Refusal):
            _log.exception("Game %s cannot be read, and is left out. Run `tablee audit`.", game.match_id)
    return found


def _headcounts(table: Snapshot) -> dict[Seat, int]:
    """A team on paper or at a shared device may never have given its names."""
    return {
        seat: len(occupant.names) or int(table.on_paper or occupant.holder != Holder.BOT)
        for seat, occupant in table.occupants.items()
    }


def _earlier(workshop: Workshop, language: str) -> list[Lesson]:
    """The same teacher's latest real classes at this game, oldest first, without their names."""
    candidates = Workshop.objects.filter(
        owner_id=workshop.owner_id,
        game=workshop.game,
        rehearsal=False,
        imported=False,
        solo=False,
        created__lt=workshop.created,
        tables__match__practice=False,
    )
    found: list[Lesson] = []
    for other in candidates.distinct().order_by("-created")[:_EARLIER_LOOKED_AT]:
        finished = [game for game in games_played(read_room(other.pk)) if game.over][:_EARLIER_TABLES]
        if histories := [history for _, history in _with_histories(finished, language, hidden=True)]:
            found.append(Lesson(other.title, other.created.date(), histories))
        if len(found) == _EARLIER_WORKSHOPS:
            break
    return found[::-1]
