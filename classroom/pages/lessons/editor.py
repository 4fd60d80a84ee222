"""Changes a teacher's own lesson, one panel at a time. A form names an activity, and a question, by its index."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, retarget
from msgspec.structs import replace

from classroom.curriculum.editing import checked, filled, moved_up, spliced, stored_plan, with_activity
from classroom.curriculum.plan import ACTIVITIES, MAX_MINUTES, MAX_NOTE_LENGTH, MOST_AIMS, Activity, Ask, Plan
from classroom.database import writing
from classroom.models import Lesson
from classroom.questions import files
from classroom.questions.question import Question
from classroom.web.answers import go_to
from classroom.web.forms import read_answer
from classroom.web.posted import number_in, posted_lines, posted_number, posted_title
from classroom.web.question_form import KINDS, read_question
from classroom.web.teaching import for_its_lesson
from games.choices import Between
from games.moves import Refusal
from reports.text import say


@require_safe
@for_its_lesson
def panel(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """An index past the end is that of something new."""
    plan, asked = stored_plan(lesson.plan), request.GET
    index, number = number_in(asked, "activity"), number_in(asked, "question")
    activity = _activity(plan, index)
    questions = activity.questions if isinstance(activity, Ask) else ()
    page = {
        "lesson": lesson,
        "plan": plan,
        "index": index,
        "number": number,
        "activity": activity,
        "kind": type(activity) if activity else ACTIVITIES.get(asked.get("do", ""), Ask),
        "question": questions[number] if number < len(questions) else Question("single", ""),
        "question_kinds": KINDS,
        "is_new": number >= len(questions),
    }
    name = asked.get("panel") if asked.get("panel") in ("activity", "question", "import") else "heading"
    return render(request, f"classroom/lessons/edit_{name}.html", page)


@require_POST
@for_its_lesson
def set_heading(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    aims = tuple(posted_lines(request, "aims", MAX_NOTE_LENGTH).splitlines())
    if len(aims) > MOST_AIMS:
        raise Refusal("A lesson can have %(most)s aims at most.", most=MOST_AIMS)
    with _editing(request, lesson) as plan:
        _save(lesson, replace(plan, title=posted_title(request, "title"), aims=aims))
    return HttpResponseClientRefresh()


@require_POST
@for_its_lesson
def set_activity(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    index = posted_number(request, "activity")
    with _editing(request, lesson) as plan:
        if "up" in request.POST:
            _save(lesson, replace(plan, activities=moved_up(plan.activities, index)))
        elif "remove" in request.POST:
            _save(lesson, with_activity(plan, index))
        else:
            _save(lesson, with_activity(plan, index, _as_typed(_activity(plan, index), request)))
    return HttpResponseClientRefresh()


@require_POST
@for_its_lesson
def set_question(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    index, number = posted_number(request, "activity"), posted_number(request, "question")
    with _editing(request, lesson) as plan:
        ask = _ask(plan, index)
        if "up" in request.POST:
            questions = moved_up(ask.questions, number)
        elif "remove" in request.POST:
            questions = spliced(ask.questions, number)
        else:
            questions = spliced(ask.questions, number, read_question(request))
        _save(lesson, with_activity(plan, index, replace(ask, questions=questions)))
    return HttpResponseClientRefresh()


@require_POST
@for_its_lesson
def import_questions(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """A file with more questions than an activity holds goes on in new ones."""
    file, index = request.FILES.get("file"), posted_number(request, "activity")
    content = file.read(files.MAX_FILE_BYTES + 1) if file else request.POST.get("text", "").encode()
    if not content.strip():
        raise Refusal("Paste some questions, or choose a file.")
    read = files.read_file(content)
    with _editing(request, lesson) as plan:
        _save(lesson, with_activity(plan, index, *filled(_ask(plan, index), read.questions)))
    if not read.left_out:
        return HttpResponseClientRefresh()
    answer = render(request, "classroom/lessons/imported.html", {"lesson": lesson, "read": read})
    return retarget(answer, "#panel-body")


@require_POST
@for_its_lesson
def erase(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    with writing():
        lesson.delete()
    return go_to(request, "lessons")


@contextmanager
def _editing(request: HttpRequest, lesson: Lesson) -> Iterator[Plan]:
    """An index only means something in the lesson as the form showed it."""
    with writing():
        latest = Lesson.objects.select_for_update().get(pk=lesson.pk)
        if request.POST.get("version") != latest.changed.isoformat():
            raise Refusal("This lesson has changed since the page was shown. Load it again.")
        yield stored_plan(latest.plan)


def _save(lesson: Lesson, plan: Plan) -> None:
    Lesson.objects.filter(pk=lesson.pk).update(plan=checked(plan), changed=timezone.now())


def _activity(plan: Plan, index: int) -> Activity | None:
    return plan.activities[index] if index < len(plan.activities) else None


def _ask(plan: Plan, index: int) -> Ask:
    if not isinstance(activity := _activity(plan, index), Ask):
        raise Http404
    return activity


def _as_typed(before: Activity | None, request: HttpRequest) -> Activity:
    fields: dict[str, Any] = msgspec.to_builtins(before) if before else {"do": request.POST.get("do")}
    fields["minutes"] = read_answer(Between(say("Minutes"), 0, MAX_MINUTES), request.POST.get("minutes") or "0")
    fields["note"] = posted_lines(request, "note", MAX_NOTE_LENGTH)
    if chart := request.POST.get("chart"):
        fields["chart"] = chart
    if chosen := request.POST.get("game"):
        game, _, preset = chosen.partition("/")
        if (game, preset) != (fields.get("game"), fields.get("preset", "")):  # The options were another game's.
            fields |= {"game": game, "preset": preset, "options": {}}
    try:
        activity: Activity = msgspec.convert(fields, Activity)
    except msgspec.ValidationError:
        raise Refusal("This page is out of date. Load it again.") from None
    return activity
