"""A pupil records their firm's operations, one after another, at their own pace."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from classroom.lessons import bookkeeping
from classroom.lessons.moment import changing_class
from classroom.models import Pupil
from classroom.web.answers import render_in
from classroom.web.journal_form import read_lines
from classroom.web.pupils import for_the_pupil
from classroom.web.visitors import language_of
from games.moves import Refusal


@require_POST
@for_the_pupil
def operation(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """The pupil's next operation or, if the form holds an entry, its correction."""
    class_id, place = pupil.school_class_id, request.POST.get("place", "")
    # Reading a whole game is slow, so it is done before the class is locked.
    exercise = bookkeeping.exercise_of(bookkeeping.recording_step(class_id, place), pupil, language_of(request))
    if exercise is None:
        return render(request, "classroom/lessons/nothing_to_record.html")
    entries, corrected = [str(entry.number) for entry in exercise.operations], None
    with changing_class(class_id):
        step = bookkeeping.recording_step(class_id, place)
        bookkeeping.hand_out(step, pupil, exercise)
        given = bookkeeping.answers_of(step, pupil)
        number = next((number for number in range(len(entries)) if number not in given), len(entries))
        if "entry" in request.POST:
            if request.POST["entry"] not in entries:
                raise Refusal("This page is out of date. Load it again.")
            number, lines = entries.index(request.POST["entry"]), read_lines(request.POST, exercise.books.chart)
            corrected = bookkeeping.hand_in(step, pupil, exercise, number, lines)
    values = {"me": pupil, "step": step, "exercise": exercise, "number": number, "corrected": corrected, "given": given}
    return render_in(exercise.words, request, "classroom/lessons/operation.html", values)
