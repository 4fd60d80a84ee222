"""The address that the class is given, and what the teacher is told when nobody reaches it."""

from types import SimpleNamespace

import pytest
from django.urls import reverse

from classroom.web import addresses
from classroom.workshops.room import changing
from classroom.workshops.students import add_student
from tests.classroom.lesson import Lesson

LOCALHOST = {"Host": "localhost:8001"}
ADVICE_SHOWN = 'id="trouble" class="card" open'


@pytest.fixture
def interfaces(monkeypatch):
    def plug(**named):
        adapters = [SimpleNamespace(name=n, nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in named.items()]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)

    return plug


def at_localhost(lesson, route):
    return lesson.teacher.get(reverse(route, args=[lesson.workshop.pk]), headers=LOCALHOST).text


def choose(lesson, site):
    return lesson.teacher.post(reverse("address", args=[lesson.workshop.pk]), {"site": site}, headers=LOCALHOST)


def test_the_wifi_comes_before_virtual_networks(interfaces):
    interfaces(lo="127.0.0.1", docker0="192.0.2.1", wlan0="192.0.2.7")
    assert addresses.local_addresses() == ["192.0.2.7", "192.0.2.1"]


@pytest.mark.parametrize("route", ["console", "projector"])
def test_the_class_is_never_handed_localhost(lesson, interfaces, route):
    interfaces(lo="127.0.0.1", wlan0="192.0.2.7")
    page = at_localhost(lesson, route)
    assert ">192.0.2.7:8001<" in page
    assert addresses.qr_code(addresses.join_link("http://192.0.2.7:8001", lesson.workshop)) in page
    assert "localhost" not in page


def test_the_teacher_can_put_another_address_on_the_projector_while_it_lasts(lesson, interfaces):
    interfaces(eth0="192.0.2.7", wlan0="192.0.2.8")
    choose(lesson, "http://192.0.2.8:8001")
    assert ">192.0.2.8:8001<" in at_localhost(lesson, "projector")

    interfaces(eth0="192.0.2.7")
    assert ">192.0.2.7:8001<" in at_localhost(lesson, "projector")
    assert choose(lesson, "http://192.0.2.8:8001").status_code == 409


@pytest.mark.parametrize("route", ["console", "projector", "prepare"])
def test_a_computer_on_no_network_says_so(lesson, interfaces, route):
    interfaces(lo="127.0.0.1")
    assert "This computer is on no network" in at_localhost(lesson, route)


@pytest.mark.parametrize("route", ["console", "projector", "prepare"])
def test_a_server_that_listens_to_itself_alone_hands_out_no_network_address(lesson, interfaces, monkeypatch, route):
    interfaces(lo="127.0.0.1", wlan0="192.0.2.7")
    monkeypatch.setattr(addresses, "_listening", {})
    addresses.listening_on("127.0.0.1")
    page = at_localhost(lesson, route)
    assert "Tablée was started for this computer alone" in page
    assert "192.0.2.7" not in page


def test_advice_stays_open_until_a_device_comes_even_with_a_class_list(lesson):
    with changing(lesson.workshop.pk) as workshop:
        add_student(workshop, "Ana")
    page = lesson.look("console").text
    assert ADVICE_SHOWN in page
    assert all(cause in page for cause in ("address", "firewall", "keeps devices from seeing each other"))

    lesson.join("Ben")
    assert ADVICE_SHOWN not in lesson.look("console").text


def test_a_workshop_on_paper_expects_no_device(db):
    assert ADVICE_SHOWN not in Lesson(mode="paper").look("console").text
