"""How a teacher gets in."""

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from classroom.pages.site import local_address
from classroom.teachers import laptop_teacher, link_token


@require_safe
def enter(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, link_token()):
        return redirect("sign-in")
    login(request, laptop_teacher())
    return redirect(local_address(request.GET.get("next", ""), reverse("home")))


@require_safe
def sign_in(request: HttpRequest) -> HttpResponse:
    return render(request, "classroom/sign_in.html", status=403)
