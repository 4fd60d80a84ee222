"""How a teacher gets in: by the link on a laptop, and by a password on a server."""

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_POST, require_safe

from classroom.accounts.laptop import laptop_teacher, link_token
from classroom.accounts.members import end_live_pages
from classroom.pages.site import local_address
from classroom.web.account_forms import SignInForm
from classroom.web.account_guards import TooManyPasswords, check_password, on_a_server, remember_browser
from classroom.web.forms import checked
from classroom.web.posted import form_page
from games.moves import Refusal


@require_safe
def enter(request: HttpRequest, token: str) -> HttpResponse:
    if settings.ACCOUNTS or not constant_time_compare(token, link_token()):
        return redirect("sign-in")
    login(request, laptop_teacher())
    return redirect(_next_page(request))


@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    if not settings.ACCOUNTS:
        return render(request, "classroom/sign_in.html", status=403)
    typed = checked(SignInForm(request.POST))
    address, fault, status = typed["email"], None, 200
    if request.method == "POST":
        try:
            teacher = check_password(request, address, typed["password"])
        except Refusal as refusal:
            fault, status = refusal.text, 429 if isinstance(refusal, TooManyPasswords) else 403
        else:
            return welcome(request, teacher, stay=typed["stay"])
    return render(request, "classroom/accounts/sign_in.html", {"address": address, "fault": fault}, status=status)


def welcome(request: HttpRequest, teacher: User, *, stay: bool = False) -> HttpResponse:
    login(request, teacher)
    request.session.set_expiry(None if stay else 0)  # A classroom's computer is anyone's.
    response = redirect(_next_page(request))
    remember_browser(request, response, teacher)
    return response


@require_POST
@on_a_server
def sign_out(request: HttpRequest) -> HttpResponse:
    if (teacher := request.user).is_authenticated:
        logout(request)
        end_live_pages(teacher)
    return redirect("sign-in")


def _next_page(request: HttpRequest) -> str:
    return local_address(request.GET.get("next", ""), reverse("home"))
