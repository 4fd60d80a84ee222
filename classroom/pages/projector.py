"""What the whole class sees. It gets each table's public view, and nothing else."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from classroom.database import update
from classroom.lessons.games import class_now_at
from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen, wants_page
from classroom.models import Workshop
from classroom.pages.hall import hall
from classroom.tables.clock import Clock
from classroom.tables.names import table_words
from classroom.web.addresses import invitations, student_sites
from classroom.web.answers import done
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import language_of
from classroom.workshops.predictions import count_predictions
from classroom.workshops.room import Room, noting, read_room
from classroom.workshops.scenes import (
    as_stored,
    clock_shown,
    phase_of,
    scene_asked,
    scene_shown,
    scenes_of,
    stage_shown,
)
from classroom.workshops.slides import ON_THE_PROJECTOR
from games.game import Stage, Summary
from games.registry import find_game
from reports.text import Text
from reports.words import Words

NEWS_SHOWN = 5
_IN_STEP_SECONDS = 3


@dataclass(frozen=True)
class _Shown:
    number: int
    words: Words
    view: Any
    stage: Stage
    clock: Clock
    summary: Summary
    news: tuple[Text, ...]


@require_safe
@for_its_teacher
def projector(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    # A lesson's own projector frames this one, and follows the lesson out of the game.
    school_class = class_now_at(workshop) if "framed" not in request.GET and wants_page(request) else None
    if school_class and school_class.owner_id == request.user.pk:
        return redirect("lesson-projector", school_class.pk)
    language, sites = language_of(request), student_sites(request)

    def draw_projector(room: Room) -> Frame:
        if room.workshop.scene == ON_THE_PROJECTOR and phase_of(room) == "game":
            return draw("classroom/projector_debrief.html", Words(language), workshop=room.workshop)
        scene, phase = scene_shown(room), phase_of(room)
        playing = (scene.kind, phase) in (("practice", "practice"), ("tables", "game")) and not room.practised
        return draw(
            "classroom/projector_live.html",
            Words(language, room.game.id),
            room=room,
            scene=scene,
            scenes=scenes_of(room),
            phase=phase,
            tables=_tables(room, language) if playing else [],
            hall=hall(room, language),
            shared_clock=_shared_clock(room),
            votes=count_predictions(room) if scene.kind == "question" else {},
            table_words=lambda table: table_words(table, language, hidden=room.workshop.hide_names),
            door=invitations(sites, room.workshop)[0],
        )

    screen = room_screen(workshop.pk, draw_projector)
    return live_page(request, screen, "classroom/projector.html", workshop=workshop, game=find_game(workshop.game))


@require_POST
@for_its_teacher
def set_scene(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with noting(workshop.pk) as workshop:
        room = read_room(workshop.pk)
        update(workshop, scene=as_stored(room, scene_asked(room, request.POST.get("scene", ""))))
    return done()


def _tables(room: Room, language: str) -> list[_Shown]:
    return [
        _Shown(
            number=table.number,
            words=table_words(table, language, hidden=room.workshop.hide_names),
            view=room.game.view(table.play.position, None),
            stage=stage_shown(table),
            clock=clock_shown(table),
            summary=room.game.summary(table.play.position),
            news=table.play.news_for(None, NEWS_SHOWN),
        )
        for table in room.tables
        if table.play
    ]


def _shared_clock(room: Room) -> Clock | None:
    """One countdown for the room, while its tables keep in step. Once they drift, it would mislead some of them."""
    clocks = [table.clock for table in room.running if not table.practised]
    if not clocks or len({(clock.deadline is None, clock.remaining is None) for clock in clocks}) > 1:
        return None
    times = [clock.deadline or clock.remaining or 0 for clock in clocks]
    return clocks[times.index(min(times))] if max(times) - min(times) <= _IN_STEP_SECONDS else None
