"""A pupil does their homework."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from classroom.curriculum.editing import stored_plan
from classroom.curriculum.plan import Play
from classroom.lessons import homework
from classroom.lessons.moment import changing_class
from classroom.models import LessonRun, Pupil
from classroom.pages.seat import acting_as
from classroom.tables.loading import current
from classroom.tables.submit import locked
from classroom.web.answers import done, go_to
from classroom.web.posted import number_in, posted_number
from classroom.web.pupils import for_the_pupil
from classroom.web.visitors import device_of, language_of
from games.moves import Refusal, Seat
from reports.text import say


@require_safe
@for_the_pupil
def listing(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    return render(request, "classroom/lessons/my_homework.html", {"me": pupil, "tasks": homework.tasks_of(pupil)})


@require_safe
@for_the_pupil
def show(request: HttpRequest, pupil: Pupil, run_id: int) -> HttpResponse:
    """The question that is asked for, counted from 1, or else the first with no answer."""
    run = _homework(pupil, run_id)
    questions = stored_plan(run.plan).questions(0)
    given = {answer.question: answer for answer in pupil.answers.filter(run=run)}
    to_do = (number for number in range(len(questions)) if number not in given)
    asked = number_in(request.GET, "question")
    page = {
        "me": pupil,
        "run": run,
        "closed": homework.is_closed(run),
        "questions": questions,
        "given": given,
        "number": asked - 1 if 0 < asked <= len(questions) else next(to_do, None),
    }
    return render(request, "classroom/lessons/homework.html", page)


@require_POST
@for_the_pupil
def answer(request: HttpRequest, pupil: Pupil, run_id: int) -> HttpResponse:
    with changing_class(pupil.school_class_id):
        number, typed = posted_number(request, "place"), request.POST.getlist("value")
        homework.answer(_homework(pupil, run_id), pupil, number, typed, language_of(request))
    return go_to(request, "do-homework", pupil.pk, run_id)


@require_POST
@for_the_pupil
def play(request: HttpRequest, pupil: Pupil, run_id: int) -> HttpResponse:
    with changing_class(pupil.school_class_id):
        run = _homework(pupil, run_id)
        if not isinstance(activity := stored_plan(run.plan).activities[0], Play):
            raise Http404
        student = homework.open_game(run, activity, pupil, device_of(request))
    return go_to(request, "student", student.pk)


@require_POST
def move_on(request: HttpRequest, table_id: int, seat: Seat) -> HttpResponse:
    """The sheet also sends this by itself once the game is over, which hands it in."""
    table = current(table_id)
    acting_as(request, table, seat)
    if not table.homework:
        raise Refusal("Only the teacher can move this game on.")
    if table.running:
        with locked(table_id) as writer:
            homework.move_on(writer, request.POST.get("moment", ""))
        return done()
    pupil = Pupil.objects.get(pk=table.pupils[0])
    with changing_class(pupil.school_class_id):
        homework.hand_in(LessonRun.objects.get(games__workshop=table.workshop_id), pupil)
    return done(say("Your homework is done. The teacher can see that."))


def _homework(pupil: Pupil, run_id: int) -> LessonRun:
    return LessonRun.objects.get(pk=run_id, school_class=pupil.school_class_id, due__isnull=False)
