"""Signing in, and the routes that belong to no page."""

from django.urls import path

from classroom.pages import signing_in, site

urlpatterns = [
    path("teacher/enter/<slug:token>", signing_in.enter, name="enter"),
    path("teacher/sign-in", signing_in.sign_in, name="sign-in"),
    path("language", site.choose_language, name="language"),
    path("healthz", site.health, name="health"),
]
