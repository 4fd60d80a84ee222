"""Choosing a password from a link, asking for such a link, and changing a password that one knows."""

from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.links import holder_of
from classroom.accounts.members import SHORTEST_PASSWORD, set_password, teachers
from classroom.pages.signing_in import welcome
from classroom.tasks import jobs
from classroom.web.account_forms import AddressForm, NewPasswordForm
from classroom.web.account_guards import check_password, on_a_server
from classroom.web.forms import checked
from classroom.web.guessing import Limit, address_of
from classroom.web.posted import form_page
from classroom.web.teaching import for_teachers
from classroom.web.visitors import language_of
from games.moves import Refusal

MAILS_BY_ACCOUNT = Limit("mail/account", misses=3, seconds=3600)
MAILS_BY_ADDRESS = Limit("mail/address", misses=200, seconds=3600)


@form_page
@on_a_server
def choose(request: HttpRequest, teacher_id: int, token: str) -> HttpResponse:
    if (teacher := holder_of(teacher_id, token)) is None:
        return render(request, "classroom/accounts/used_link.html", status=410)
    fault = None
    if request.method == "POST":
        try:
            _set_typed_password(request, teacher)
            return welcome(request, teacher)
        except Refusal as refusal:
            fault = refusal.text
    values = {"teacher": teacher, "fault": fault, "shortest": SHORTEST_PASSWORD}
    return render(request, "classroom/accounts/choose_password.html", values, status=400 if fault else 200)


@form_page
@on_a_server
def forgotten(request: HttpRequest) -> HttpResponse:
    """The answer is the same whether or not the address has an account."""
    asked = request.method == "POST" and settings.SENDS_MAIL
    if asked:
        address = checked(AddressForm(request.POST))["email"]
        counts = {MAILS_BY_ACCOUNT: address, MAILS_BY_ADDRESS: address_of(request)}
        if any(limit.reached(asker) for limit, asker in counts.items()):
            raise Refusal("Several links have been asked for already. Look in your mail, or try again in an hour.")
        for limit, asker in counts.items():
            limit.miss(asker)
        if teacher := teachers().filter(username=address, is_active=True).first():
            jobs.dispatch_password_mail(teacher.pk, language_of(request))
    return render(request, "classroom/accounts/forgotten.html", {"asked": asked, "mail": settings.SENDS_MAIL})


@form_page
@on_a_server
@for_teachers
def change(request: HttpRequest) -> HttpResponse:
    fault = None
    if request.method == "POST":
        try:
            teacher = check_password(request, request.user.get_username(), request.POST.get("current", ""))
            _set_typed_password(request, teacher)
            request.user = teacher
            update_session_auth_hash(request, teacher)
        except Refusal as refusal:
            fault = refusal.text
    values = {"fault": fault, "changed": request.method == "POST" and not fault, "shortest": SHORTEST_PASSWORD}
    return render(request, "classroom/accounts/mine.html", values, status=400 if fault else 200)


def _set_typed_password(request: HttpRequest, teacher: User) -> None:
    set_password(teacher, checked(NewPasswordForm(request.POST))["password"])
