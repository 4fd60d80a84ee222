"""What is stored, for anyone to read, and the teacher's means of erasing it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from classroom.database import update
from classroom.models import Workshop
from classroom.storage.backups_folder import KEPT_DAYS
from classroom.web.answers import go_to
from classroom.web.posted import posted_number
from classroom.web.teaching import changes_its_workshop, for_its_teacher
from classroom.workshops import erasing, idleness, retention
from games.moves import Refusal


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    periods = {
        "usual_months": Workshop().keep_months,
        "months": retention.KEEP_MONTHS,
        "idle_days": idleness.IDLE_DAYS,
        "backup_days": KEPT_DAYS,
    }
    return render(request, "classroom/privacy.html", periods)


@require_safe
@for_its_teacher
def of_workshop(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    page = {
        "workshop": workshop,
        "periods": retention.PERIODS,
        "until": retention.names_kept_until(workshop).date(),
        "names": workshop.students.count(),
        "owns": workshop.owner_id == request.user.pk,
    }
    return render(request, "classroom/workshop_privacy.html", page)


@changes_its_workshop
def set_retention(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if (months := posted_number(request, "months")) not in retention.KEEP_MONTHS:
        raise Refusal("Choose one of the periods on offer.")
    update(workshop, keep_months=months)
    return go_to(request, "workshop-privacy", workshop.pk)


@require_POST
@for_its_teacher
def erase_names(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    erasing.erase_names(workshop)
    return go_to(request, "workshop-privacy", workshop.pk)


@require_POST
@for_its_teacher
def erase_workshop(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if workshop.owner_id != request.user.pk:
        raise Refusal("Only the teacher who opened this workshop can erase it.")
    erasing.erase_workshop(workshop)
    return go_to(request, "home")
