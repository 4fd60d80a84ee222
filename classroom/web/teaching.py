"""Keeps the pages of a workshop, a class or a lesson for their teachers. Coming from localhost proves nothing."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from classroom.accounts.members import taught_by
from classroom.lessons.moment import changing_class
from classroom.models import SchoolClass, Workshop
from classroom.workshops.room import changing

View = Callable[..., HttpResponse]


def teacher_of(request: HttpRequest) -> User:
    """Behind any of the guards below."""
    assert request.user.is_authenticated
    return request.user


def workshops_of(request: HttpRequest) -> QuerySet[Workshop]:
    return taught_by(request.user) if request.user.is_authenticated else Workshop.objects.none()


def teaches(request: HttpRequest, workshop_id: int) -> bool:
    return workshops_of(request).filter(pk=workshop_id).exists()


def for_teachers(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, /, **named: Any) -> HttpResponse:
        if request.user.is_authenticated:
            return view(request, **named)
        back = {"next": request.get_full_path()} if settings.ACCOUNTS and request.method == "GET" else None
        return redirect(reverse("sign-in", query=back))

    return guarded


def for_its_teacher(view: View) -> View:
    """The route's `workshop_id` reaches the view as a workshop, and only for those who teach it."""

    @wraps(view)
    def guarded(request: HttpRequest, /, workshop_id: int, **named: Any) -> HttpResponse:
        return view(request, workshops_of(request).get(pk=workshop_id), **named)

    return for_teachers(guarded)


def changes_its_workshop(view: View) -> View:
    """As `for_its_teacher`, for a POST that runs whole inside `changing`."""

    @wraps(view)
    def locked(request: HttpRequest, workshop: Workshop, /, **named: Any) -> HttpResponse:
        with changing(workshop.pk) as workshop:
            return view(request, workshop, **named)

    return require_POST(for_its_teacher(locked))


def for_its_class(view: View) -> View:
    """The route's `class_id` reaches the view as a class, and only for its teacher."""

    @wraps(view)
    def guarded(request: HttpRequest, /, class_id: int, **named: Any) -> HttpResponse:
        return view(request, teacher_of(request).classes.get(pk=class_id), **named)

    return for_teachers(guarded)


def changes_its_class(view: View) -> View:
    """As `for_its_class`, for a POST that runs whole inside `changing_class`."""

    @wraps(view)
    def locked(request: HttpRequest, school_class: SchoolClass, /, **named: Any) -> HttpResponse:
        with changing_class(school_class.pk) as school_class:
            return view(request, school_class, **named)

    return require_POST(for_its_class(locked))


def for_its_lesson(view: View) -> View:
    """The route's `lesson_id` reaches the view as a lesson, and only for its author."""

    @wraps(view)
    def guarded(request: HttpRequest, /, lesson_id: int) -> HttpResponse:
        return view(request, teacher_of(request).lessons.get(pk=lesson_id))

    return for_teachers(guarded)
