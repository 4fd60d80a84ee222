"""The questions that students answer while they wait, and the teacher's count of raised hands."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom.models import Student, Workshop
from classroom.web.answers import done, render_in
from classroom.web.forms import read_answer
from classroom.web.posted import form_page
from classroom.web.teaching import for_its_teacher
from classroom.web.visitors import device_of, words_of
from classroom.workshops.predictions import find_prediction
from classroom.workshops.room import noting
from classroom.workshops.students import MAX_STUDENTS
from games.choices import Between, OneOf
from games.moves import Refusal
from games.registry import find_game


@form_page
def predict(request: HttpRequest, workshop_id: int) -> HttpResponse:
    """A piece of the waiting pages. It is empty on a device that holds none of the workshop's students."""
    mine = Student.objects.filter(
        workshop_id=workshop_id, removed=False, accesses__device=device_of(request), accesses__granted=True
    )
    if (me := mine.last()) is None:
        return HttpResponse(status=404 if request.method == "POST" else 200)
    game = find_game(me.workshop.game)
    if request.method == "POST":
        prediction = find_prediction(game, request.POST.get("prediction", ""))
        answer = read_answer(OneOf(prediction.question, prediction.answers), request.POST.get("answer", ""))
        with noting(workshop_id):
            me.refresh_from_db()
            if me.seat and me.seat.table.matches.filter(practice=False).exists():
                raise Refusal("The game has started, so predictions are closed.")
            me.predictions[prediction.key] = answer
            me.save(update_fields=["predictions"])
    values = {"me": me, "predictions": game.guide.predictions}
    return render_in(words_of(request, game.id), request, "classroom/predictions_form.html", values)


@require_POST
@for_its_teacher
def count_hands(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    prediction = find_prediction(find_game(workshop.game), request.POST.get("prediction", ""))
    hands = {
        answer: read_answer(Between(label, 0, MAX_STUDENTS), request.POST.get(f"hands-{answer}", "").strip() or "0")
        for answer, label in prediction.answers
    }
    with noting(workshop.pk) as workshop:
        workshop.hands[prediction.key] = hands
        workshop.save(update_fields=["hands"])
    return done()
