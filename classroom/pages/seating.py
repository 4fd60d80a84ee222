"""The teacher arranges the tables."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom.models import Workshop
from classroom.web.answers import done
from classroom.web.visitors import for_its_teacher
from classroom.workshops import seating
from classroom.workshops.room import changing


@require_POST
@for_its_teacher
def seat_class(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    with changing(workshop.pk) as workshop:
        seating.seat_class(workshop)
    return done()
