"""The teacher's first page: pick a game and open a workshop, go back to one, copy one, or import a game."""

from dataclasses import replace
from pathlib import PurePath

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from classroom.models import MAX_TITLE_LENGTH, Table, Workshop
from classroom.pages import catalogue
from classroom.rendering.speech import as_html, speaking
from classroom.tables.loading import snapshots
from classroom.tasks.jobs import fetch_document
from classroom.web.answers import go_to, render_in
from classroom.web.listings import listings
from classroom.web.teaching import for_its_teacher, for_teachers, teacher_of, workshops_of
from classroom.web.visitors import language_of, words_of
from classroom.web.workshop_form import Settings, in_its_words, read_workshop_form
from classroom.workshops.importing import import_workshop
from classroom.workshops.opening import copy_workshop, find_preset, open_workshop
from classroom.workshops.rehearsal import rehearse
from classroom.workshops.room import read_room
from classroom.workshops.students import tidy
from classroom.workshops.table_modes import modes_of
from games.limits import MAX_RECORD_BYTES
from games.moves import Refusal
from games.record import read_record
from games.registry import find_game
from reports.text import say
from reports.words import Words

WORKSHOPS_A_PAGE = 15
CLASSES_SHOWN = 8


@require_safe
@for_teachers
def home(request: HttpRequest) -> HttpResponse:
    language, asked = language_of(request), catalogue.asked_for(request.GET)
    game = find_game(request.GET["game"]) if request.GET.get("game") else None
    mine = workshops_of(request).filter(solo=False).annotate(size=Count("students", filter=Q(students__removed=False)))
    page = Paginator(mine.order_by("-created", "-pk"), WORKSHOPS_A_PAGE).get_page(request.GET.get("page"))
    listed = listings()
    values = {
        "titles": {listing.id: listing.title[language] for listing in listed},
        "filters": catalogue.FILTERS,
        "asked": asked,
        "mode_for": lambda listing: catalogue.mode_for(listing.modes, asked),
        "listings": [listing for listing in listed if catalogue.fits(listing, asked)],
        "game": game,
        "preset": game and find_preset(game, request.GET.get("preset")),
        "settings_of": lambda preset: (
            game and replace(Settings.of_preset(game, preset), mode=catalogue.mode_for(modes_of(game), asked))
        ),
        "page": page,
        "classes": teacher_of(request).classes.filter(guests=False).order_by("-year", "name")[:CLASSES_SHOWN],
        "states": _states([workshop.pk for workshop in page]),
    }
    words = Words(language, game.id) if game else Words(language)
    return render_in(words, request, "classroom/home.html", values)


@require_POST
@for_teachers
def create(request: HttpRequest) -> HttpResponse:
    game = find_game(request.POST.get("game", ""))
    with in_its_words(request, game.id):
        fields = read_workshop_form(Settings.of_preset(game, find_preset(game, request.POST.get("preset"))), request)
    if "rehearse" in request.POST:
        return go_to(request, "rehearsal", rehearse(teacher_of(request), game, fields).pk)
    return go_to(request, "console", open_workshop(teacher_of(request), game, **fields).pk)


@require_safe
@for_teachers
def estimate(request: HttpRequest) -> HttpResponse:
    """The length of a game with the form as it now stands, or what is wrong with the form."""
    game = find_game(request.GET.get("game", ""))
    with speaking(words_of(request, game.id)):
        try:
            minutes = Settings.of_preset(game, find_preset(game, request.GET.get("preset"))).typed(request.GET).minutes
        except Refusal as refusal:
            return HttpResponse(as_html(refusal.text))
        return HttpResponse(as_html(say("About %(minutes)s min of play", minutes=minutes)))


@require_POST
@for_its_teacher
def copy(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    opened = copy_workshop(workshop, teacher_of(request), names="names" in request.POST)
    return go_to(request, "prepare", opened.pk)


@require_POST
@for_teachers
def import_record(request: HttpRequest) -> HttpResponse:
    if (file := request.FILES.get("record")) is None:
        raise Refusal("Choose a file first.")
    content = file.read(MAX_RECORD_BYTES + 1)
    record = read_record(content)
    with in_its_words(request, record.game.id):
        history = record.history()
    title = tidy(PurePath(file.name or "").stem)
    if not 0 < len(title) <= MAX_TITLE_LENGTH:  # Nobody typed it as a title, and our own files' names can be longer.
        title = words_of(request, record.game.id)(record.game.guide.title)
    fetch_document("trial_report", language_of(request), content)
    workshop = import_workshop(teacher_of(request), history, title)
    return go_to(request, "debrief" if read_room(workshop.pk).over else "console", workshop.pk)


def _states(workshop_ids: list[int]) -> dict[int, str]:
    """`running` or `over`, for each workshop that has started."""
    started = Table.objects.filter(workshop_id__in=workshop_ids, match__practice=False)
    tables = snapshots(dict(started.values_list("pk", "version")))
    return {table.workshop_id: "over" for table in tables} | {t.workshop_id: "running" for t in tables if t.running}
