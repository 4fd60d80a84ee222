"""Before the lesson: papers to print, a connection test, the settings, and a rehearsal."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from classroom.database import update
from classroom.live.frames import Frame, draw
from classroom.live.page import live_page, room_screen
from classroom.models import LessonRun, Workshop
from classroom.rendering.speech import speaking
from classroom.web.addresses import invitations, student_sites
from classroom.web.answers import done, go_to
from classroom.web.teaching import for_its_teacher, teacher_of, workshops_of
from classroom.web.visitors import language_of, words_of
from classroom.web.workshop_form import Settings, in_its_words, read_workshop_form
from classroom.workshops.opening import settings_of
from classroom.workshops.rehearsal import TEACHER_SEAT, finished_demo, rehearse, translate_demo
from classroom.workshops.room import Room, changing, noting
from classroom.workshops.seating import has_started, seat_class
from games.moves import Refusal
from games.registry import find_game

_SEATING = ("table_size", "role_holder", "mode")


@require_safe
@for_its_teacher
def prepare(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    game, words = find_game(workshop.game), words_of(request, workshop.game)
    sites = student_sites(request)

    def draw_test(room: Room) -> Frame:
        return draw(
            "classroom/prepare_live.html", words, workshop=room.workshop, doors=invitations(sites, room.workshop)
        )

    with speaking(words):
        return live_page(
            request,
            room_screen(workshop.pk, draw_test),
            "classroom/prepare.html",
            workshop=workshop,
            game=game,
            settings=Settings.of_workshop(workshop),
            started=has_started(workshop),
            seated=workshop.tables.exists(),
            saved="saved" in request.GET,
        )


@require_POST
@for_its_teacher
def change_settings(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with in_its_words(request, workshop.game), changing(workshop.pk) as workshop:
        if has_started(workshop):
            raise Refusal("The game has started, so its settings are fixed. Timers can still change on the console.")
        fields = read_workshop_form(Settings.of_workshop(workshop), request)
        reseat = workshop.tables.exists() and any(fields[name] != getattr(workshop, name) for name in _SEATING)
        update(workshop, **fields)
        if reseat:
            seat_class(workshop)
    return go_to(request, "prepare", workshop.pk, query="?saved")


@require_POST
@for_its_teacher
def test_again(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with noting(workshop.pk) as workshop:
        update(workshop, reached=None)
    return done()


@require_POST
@for_its_teacher
def start_rehearsal(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    original_seed = workshop.original_seed if workshop.rehearsal else workshop.seed
    copy = rehearse(teacher_of(request), find_game(workshop.game), settings_of(workshop), original_seed=original_seed)
    return go_to(request, "rehearsal", copy.pk)


@require_safe
@for_its_teacher
def rehearsal(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if not workshop.rehearsal or (table := workshop.tables.first()) is None:
        return redirect("prepare", workshop.pk)
    translate_demo(workshop, language_of(request))
    workshop.refresh_from_db()
    sheet = reverse("seat", args=[table.pk, TEACHER_SEAT])
    finished = finished_demo(workshop)
    run = LessonRun.objects.filter(games__workshop=finished).first() if finished else None
    values = {"workshop": workshop, "sheet": sheet, "finished": finished, "run": run}
    return render(request, "classroom/rehearsal.html", values)


@require_safe
@for_its_teacher
def leave_rehearsal(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """To the workshop that it copies, if there is one. A class list belongs there."""
    original = workshops_of(request).filter(seed=workshop.original_seed, rehearsal=False).first()
    if original is None:
        return redirect("home")
    return redirect("class-list" if "class-list" in request.GET else "console", original.pk)
