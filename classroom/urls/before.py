"""Preparing a lesson."""

from django.urls import path

from classroom.pages import home

urlpatterns = [
    path("teacher/", home.home, name="home"),
    path("teacher/open", home.create, name="open"),
]
