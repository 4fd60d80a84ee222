"""What came of one lesson or one piece of homework."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from classroom.curriculum.editing import stored_plan
from classroom.lessons import answers, homework, runs
from classroom.lessons.mark_sheets import NO_MARK
from classroom.lessons.marks import mark_book
from classroom.lessons.moment import progress_of
from classroom.lessons.tallies import judged, results
from classroom.models import SchoolClass
from classroom.web.answers import done, go_to
from classroom.web.posted import posted_number, posted_switches
from classroom.web.teaching import changes_its_class, for_its_class
from classroom.workshops.erasing import erase_run


@require_safe
@for_its_class
def show(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    run = school_class.runs.get(pk=run_id)
    plan = stored_plan(run.plan)
    found = results(run, plan)
    page = {
        "school_class": school_class,
        "run": run,
        "progress": progress_of(run),
        "results": found,
        "judged": judged(found),
        "games": [] if run.due else run.games.select_related("workshop").order_by("activity"),
        "book": mark_book(school_class, [run]),
        "no_mark": NO_MARK,
        "tasks": homework.tasks_by_pupil(run) if run.due else {},
    }
    return render(request, "classroom/lessons/results.html", page)


@require_safe
@for_its_class
def notes(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    """The right answers come only when asked for: a console often ends up on the projector."""
    plan = stored_plan(school_class.runs.get(pk=run_id).plan)
    return render(request, "classroom/lessons/notes_panel.html", {"plan": plan})


@changes_its_class
def reopen(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    runs.reopen(school_class.runs.get(pk=run_id, due=None))
    return go_to(request, "lesson-console", school_class.pk)


@changes_its_class
def judge_text(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    """Lets a text onto the projector, or counts it as right."""
    verdict = posted_switches(request, "approved", "right")
    activity, question = posted_number(request, "activity"), posted_number(request, "question")
    answers.judge_text(school_class.runs.get(pk=run_id), activity, question, request.POST.get("text", ""), **verdict)
    return done() if "approved" in verdict else HttpResponseClientRefresh()


@changes_its_class
def set_marked(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    school_class.runs.filter(pk=run_id).update(marked=request.POST.get("marked") == "yes")
    return HttpResponseClientRefresh()


@changes_its_class
def erase(request: HttpRequest, school_class: SchoolClass, run_id: int) -> HttpResponse:
    erase_run(school_class.runs.get(pk=run_id))
    return go_to(request, "class", school_class.pk)
