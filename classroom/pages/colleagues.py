"""A workshop's co-teachers. Its owner adds and removes them; each may also leave."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.members import find_teacher
from classroom.models import Workshop
from classroom.signals import dismiss
from classroom.web.account_guards import on_a_server
from classroom.web.posted import form_page
from classroom.web.teaching import for_its_teacher
from games.moves import Refusal

MOST_COLLEAGUES = 20


@form_page
@on_a_server
@for_its_teacher
def colleagues(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    fault, typed = None, request.POST.get("email", "")
    if request.method == "POST":
        try:
            return _remove(request, workshop, typed) if "remove" in request.POST else _add(request, workshop, typed)
        except Refusal as refusal:
            fault = refusal.text
    values = {"workshop": workshop, "colleagues": workshop.colleagues.order_by("username"), "typed": typed}
    return render(
        request, "classroom/accounts/colleagues.html", values | {"fault": fault}, status=400 if fault else 200
    )


def _add(request: HttpRequest, workshop: Workshop, address: str) -> HttpResponse:
    _only_the_owner(request, workshop)
    if (teacher := find_teacher(address)) == workshop.owner:
        raise Refusal("This workshop is already yours.")
    if workshop.colleagues.count() >= MOST_COLLEAGUES:
        raise Refusal("A workshop can have at most %(most)s co-teachers.", most=MOST_COLLEAGUES)
    workshop.colleagues.add(teacher)
    return redirect("colleagues", workshop.pk)


def _remove(request: HttpRequest, workshop: Workshop, address: str) -> HttpResponse:
    teacher = find_teacher(address)
    if teacher != request.user:
        _only_the_owner(request, workshop)
    workshop.colleagues.remove(teacher)
    dismiss(workshop.pk, *workshop.tables.values_list("pk", flat=True))
    return redirect("home") if teacher == request.user else redirect("colleagues", workshop.pk)


def _only_the_owner(request: HttpRequest, workshop: Workshop) -> None:
    if workshop.owner != request.user:
        raise Refusal("Only the teacher who opened this workshop can choose its co-teachers.")
