"""The ready lessons and the teacher's own: look at one, start it with a class, copy it, save or import its file."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from classroom.curriculum.editing import checked, stored_plan
from classroom.curriculum.files import MAX_FILE_BYTES, read_plan, ready_plans, write_plan
from classroom.curriculum.plan import ACTIVITIES, Plan
from classroom.database import writing
from classroom.lessons import runs
from classroom.lessons.classes import create_class
from classroom.lessons.moment import changing_class
from classroom.models import MAX_TITLE_LENGTH, Lesson
from classroom.web.answers import download, go_to
from classroom.web.posted import posted_number, posted_title
from classroom.web.teaching import for_teachers, teacher_of
from classroom.web.visitors import language_of, words_of
from games.moves import Refusal
from reports.text import say

_STILL_EDITING = timedelta(minutes=15)


def own_lesson(request: HttpRequest, key: str) -> Lesson | None:
    """A lesson's key is its id, or the name of a ready one."""
    return teacher_of(request).lessons.get(pk=int(key)) if key.isdecimal() and len(key) < 16 else None


def plan_of(request: HttpRequest, key: str) -> Plan:
    if lesson := own_lesson(request, key):
        return stored_plan(lesson.plan)
    if (plan := ready_plans(language_of(request)).get(key)) is None:
        raise Http404
    return plan


def own_plans(request: HttpRequest) -> dict[str, Plan]:
    return {str(lesson.pk): stored_plan(lesson.plan) for lesson in teacher_of(request).lessons.order_by("-changed")}


@require_safe
@for_teachers
def shelves(request: HttpRequest) -> HttpResponse:
    page = {"ready": ready_plans(language_of(request)), "own": own_plans(request)}
    return render(request, "classroom/lessons/library.html", page)


@require_safe
@for_teachers
def show(request: HttpRequest, key: str) -> HttpResponse:
    lesson = own_lesson(request, key)
    page = {
        "key": key,
        "plan": plan_of(request, key),
        "lesson": lesson,
        # A teacher who is about to start a lesson may have this page on the projector already.
        "shows_answers": lesson and timezone.now() - lesson.changed < _STILL_EDITING,
        "kinds": ACTIVITIES,
        "classes": list(teacher_of(request).classes.filter(guests=False).order_by("-year", "name")),
    }
    return render(request, "classroom/lessons/lesson.html", page)


@require_POST
@for_teachers
def start(request: HttpRequest, key: str) -> HttpResponse:
    """With one of the teacher's classes, or else with guests."""
    plan = plan_of(request, key)
    with writing():
        if class_id := posted_number(request, "class"):
            school_class = teacher_of(request).classes.get(pk=class_id)
        else:
            school_class = create_class(teacher_of(request), plan.title, guests=True)
        with changing_class(school_class.pk):
            runs.begin(school_class, plan)
    return go_to(request, "lesson-console", school_class.pk)


@require_safe
@for_teachers
def save_file(request: HttpRequest, key: str) -> HttpResponse:
    plan = plan_of(request, key)
    return download(write_plan(plan), f"{plan.title}.toml", "application/toml")


@require_POST
@for_teachers
def copy(request: HttpRequest, key: str) -> HttpResponse:
    plan = plan_of(request, key)
    title = words_of(request)(say("%(title)s (copy)", title=plan.title))
    return _add(request, replace(plan, title=title) if len(title) <= MAX_TITLE_LENGTH else plan)


@require_POST
@for_teachers
def create(request: HttpRequest) -> HttpResponse:
    return _add(request, Plan(title=posted_title(request, "title")))


@require_POST
@for_teachers
def import_file(request: HttpRequest) -> HttpResponse:
    if (file := request.FILES.get("file")) is None:
        raise Refusal("Choose a file first.")
    return _add(request, read_plan(file.read(MAX_FILE_BYTES + 1)))


def _add(request: HttpRequest, plan: Plan) -> HttpResponse:
    with writing():
        lesson = teacher_of(request).lessons.create(plan=checked(plan))
    return go_to(request, "lesson", lesson.pk)
