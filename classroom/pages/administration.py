"""The administrator's page: invite a teacher, give a link for a new password, close an account or open it again."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.links import link_days, mail_link, password_link
from classroom.accounts.members import find_teacher, invite, set_open, teachers
from classroom.web.account_forms import AccountOrderForm
from classroom.web.account_guards import on_a_server
from classroom.web.forms import checked
from classroom.web.posted import form_page
from classroom.web.teaching import for_teachers
from classroom.web.visitors import language_of
from games.moves import Refusal


@form_page
@on_a_server
@for_teachers
def accounts(request: HttpRequest) -> HttpResponse:
    if not request.user.is_staff:
        raise Http404
    values: dict[str, Any] = {"fault": None, "given": None, "typed": ""}
    if request.method == "POST":
        try:
            values["given"] = _obey(request)
        except Refusal as refusal:
            values |= {"fault": refusal.text, "typed": request.POST.get("email", "")}
    values["teachers"] = teachers().annotate(size=Count("workshops"))
    return render(request, "classroom/accounts/administration.html", values, status=400 if values["fault"] else 200)


def _obey(request: HttpRequest) -> dict[str, Any] | None:
    typed = checked(AccountOrderForm(request.POST))
    order, address = typed["do"], typed["email"]
    if order == "invite":
        return _give_link(request, invite(address, administrator=typed["administrator"]))
    teacher = find_teacher(address)
    if order == "link" and teacher.is_active:
        return _give_link(request, teacher)
    if order == "link" or teacher == request.user:
        raise Refusal("This page is out of date. Load it again.")
    set_open(teacher, order == "open")
    return None


def _give_link(request: HttpRequest, teacher: User) -> dict[str, Any]:
    link = password_link(teacher, request.build_absolute_uri("/").rstrip("/"))
    return {
        "to": teacher.username,
        "link": link,
        "days": link_days(),
        "mailed": mail_link(teacher, link, language_of(request)),
    }
