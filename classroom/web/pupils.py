"""Keeps a pupil's pages for the device that is theirs."""

from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from classroom.models import Pupil
from classroom.web.teaching import View
from classroom.web.visitors import device_of


def for_the_pupil(view: View) -> View:
    """The route's `pupil_id` reaches the view as a pupil."""

    @wraps(view)
    def guarded(request: HttpRequest, /, pupil_id: int, **named: Any) -> HttpResponse:
        pupil = Pupil.objects.filter(pk=pupil_id, devices__device=device_of(request), devices__granted=True).first()
        if pupil is None:
            raise Http404
        return view(request, pupil, **named)

    return guarded


def address_of_pupil(pupil: Pupil) -> str:
    """The code lets someone whom the teacher turns down find the way back."""
    return reverse("pupil", args=[pupil.pk], query={"code": pupil.school_class.code})
