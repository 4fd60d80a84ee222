"""Signing in, a server's accounts, and the routes that belong to no page."""

from django.urls import path

from classroom.pages import administration, colleagues, passwords, signing_in, site

urlpatterns = [
    path("teacher/enter/<slug:token>", signing_in.enter, name="enter"),
    path("teacher/sign-in", signing_in.sign_in, name="sign-in"),
    path("teacher/sign-out", signing_in.sign_out, name="sign-out"),
    path("teacher/forgotten", passwords.forgotten, name="forgotten"),
    path("teacher/password/<int:teacher_id>/<slug:token>", passwords.choose, name="choose-password"),
    path("teacher/account", passwords.change, name="account"),
    path("teacher/accounts", administration.accounts, name="accounts"),
    path("workshop/<int:workshop_id>/colleagues", colleagues.colleagues, name="colleagues"),
    path("language", site.choose_language, name="language"),
    path("healthz", site.health, name="health"),
    path("readyz", site.readiness, name="readiness"),
]
