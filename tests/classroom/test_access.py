"""Every route is tried by those who must not use it. A new route is covered as soon as it exists."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import get_resolver, reverse

from classroom import models
from classroom.tables.loading import current
from tests.classroom.lesson import Lesson, new_device

OWNED = ("workshop_id", "table_id", "student_id")
ROUTES = [route for route in get_resolver().url_patterns if route.pattern.converters.keys() & set(OWNED)]
TEACHERS_ONLY = ["home", "open"]


def everything():
    kinds = (models.Workshop, models.Table, models.Seat, models.Student, models.Access, models.Step, models.WhatIf)
    return [list(kind.objects.order_by("pk").values()) for kind in kinds]


def address(route, lesson, table):
    known = {"workshop_id": lesson.workshop.pk, "table_id": table, "student_id": lesson.student("Ana").pk, "seat": "p1"}
    named = {"order": "end", "document": "debrief.pdf"}
    return reverse(
        route.name, kwargs={name: known.get(name, named.get(route.name, 1)) for name in route.pattern.converters}
    )


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_nobody_else_reads_or_changes_what_is_anas_or_her_teachers(db, route):
    lesson = Lesson(title="Private title", mode="paper" if route.name.startswith("paper") else "devices")
    table = lesson.seat("Ana", "Ben")
    other = Lesson(owner=User.objects.create(username="colleague"))
    other.seat("Ana", "Zoé")
    outsiders = [new_device(), lesson.clients["Ben"], other.clients["Ana"], other.teacher]
    form = {"do": "pass", "by": "p1", "key": "k", "moment": current(table).play.moment, "name": "X", "to": "0"}
    before = everything()

    for client in outsiders:
        for accept in ("text/html", "application/json", "text/event-stream"):
            for send in (client.get, client.post):
                answer = send(address(route, lesson, table), form, headers={"Accept": accept})
                assert answer.status_code in (302, 403, 404, 405) or answer.content == b'{"reload": true}'
                assert not re.search(rb"Private title|\bAna\b", answer.content)
    assert everything() == before


@pytest.mark.parametrize("name", TEACHERS_ONLY)
def test_coming_from_localhost_makes_nobody_a_teacher(db, name):
    for send in (Client().get, Client().post):
        answer = send(reverse(name), {"game": "carbon"}, REMOTE_ADDR="127.0.0.1", headers={"Host": "localhost"})
        assert answer.status_code in (302, 405)
    assert not models.Workshop.objects.exists()


def test_a_wrong_teachers_link_signs_nobody_in(db):
    client = Client()
    client.get(reverse("enter", args=["0" * 32]))
    assert client.get(reverse("home")).status_code == 302


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_get_changes_nothing(lesson, route):
    table = lesson.seat("Ana", "Ben")
    before = everything()
    for client in (lesson.teacher, lesson.clients["Ana"]):
        assert client.get(address(route, lesson, table)).status_code < 500
    assert everything() == before


def test_another_site_cannot_post_a_move(lesson):
    lesson.seat("Ana", "Ben")
    lesson.clients["Ana"].handler.enforce_csrf_checks = True
    assert lesson.tap("Ana", "pass").status_code == 403
