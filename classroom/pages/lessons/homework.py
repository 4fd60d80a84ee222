"""The teacher sets homework, and moves its date."""

from datetime import date, timedelta, timezone

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.timezone import now
from django.views.decorators.http import require_POST, require_safe

from classroom.curriculum.files import ready_plans
from classroom.curriculum.plan import Plan, Play
from classroom.lessons import homework
from classroom.lessons.moment import changing_class
from classroom.models import SchoolClass
from classroom.pages.lessons.library import own_plans, plan_of
from classroom.web.answers import go_to
from classroom.web.teaching import changes_its_class, for_its_class
from classroom.web.visitors import language_of, words_of
from games.moves import Refusal
from games.registry import find_game


@require_safe
@for_its_class
def form(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    runs = school_class.runs.exclude(due=None).defer("plan", "revealed", "hands").order_by("-created", "-pk")
    page = {
        "school_class": school_class,
        "own": own_plans(request),
        "ready": ready_plans(language_of(request)),
        "in_a_week": (now().date() + timedelta(weeks=1)).isoformat(),
        "homework": [(run, homework.is_closed(run)) for run in runs],
        "pupils": list(school_class.pupils.all()),
        "done": homework.how_many_have_done(school_class),
    }
    return render(request, "classroom/lessons/set_homework.html", page)


@require_POST
@for_its_class
def create(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    plan = (
        _game(request)
        if "game" in request.POST
        else homework.questions_of(plan_of(request, request.POST.get("lesson", "")))
    )
    with changing_class(school_class.pk):
        run = homework.set_homework(school_class, plan, *_due(request))
    return go_to(request, "run", school_class.pk, run.pk)


@changes_its_class
def set_due(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    homework.set_due(school_class.runs.get(pk=run_id, due__isnull=False), *_due(request))
    return go_to(request, "run", school_class.pk, run_id)


def _game(request: HttpRequest) -> Plan:
    game_id, _, preset = request.POST.get("game", "")[:100].partition("/")
    title = words_of(request, find_game(game_id).id)(find_game(game_id).guide.title)
    return Plan(title=title, activities=(Play(game=game_id, preset=preset),))


def _due(request: HttpRequest) -> tuple[date, timezone]:
    """The server keeps UTC, so the teacher's browser says when its day ends."""
    try:
        behind = timedelta(minutes=int(request.POST.get("minutes_behind") or 0))
        return date.fromisoformat(request.POST.get("due", "")), timezone(-behind)
    except (ValueError, OverflowError):
        raise Refusal("Choose a date from today to a year from now.") from None
