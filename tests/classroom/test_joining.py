"""From a code to a seat, and back to it."""

import pytest
from django.urls import reverse

from classroom.models import Access
from classroom.web.addresses import join_link
from classroom.web.codes import BY_ADDRESS, BY_DEVICE
from classroom.workshops import students
from tests.classroom.lesson import new_device
from tests.classroom.visits import answer_request, change, knock, names, sitting, words


def test_a_first_name_is_all_it_takes(lesson):
    assert "Hello, Léa!" in words(knock(lesson, name="  Le\u0301a\u202e ").page)
    assert names(lesson) == ["Léa"]


@pytest.mark.parametrize("typed", [" {} {}{}-{}{} ", "{}.{}.{}.{}.{}", "{}{}{}{}{}\n"])
def test_a_code_is_understood_however_it_is_typed(lesson, typed):
    page = new_device().get("/", {"code": typed.format(*lesson.workshop.code.lower())}, follow=True)
    assert "Made-up class" in page.text


def test_the_projector_shows_an_address_to_type_that_is_not_localhost(lesson, monkeypatch):
    monkeypatch.setattr("classroom.web.addresses.local_addresses", lambda: ["192.0.2.7"])
    page = lesson.teacher.get(reverse("projector", args=[lesson.workshop.pk]), headers={"Host": "localhost:8001"})
    assert ">192.0.2.7:8001<" in page.text
    assert lesson.workshop.code in words(page)
    assert "localhost" not in page.text


@pytest.mark.parametrize(("name", "reason"), [(" \u200b", "Type a first name"), ("a" * 41, "40 letters at most")])
def test_a_name_that_cannot_be_used_is_refused_and_stays_in_its_field(lesson, name, reason):
    page = knock(lesson, name=name).page
    assert reason in words(page)
    assert f'value="{name}"' in page.text
    assert names(lesson) == []


def test_the_form_sent_five_times_makes_one_student(lesson):
    device = new_device()
    for _ in range(5):
        device.post(reverse("join", args=[lesson.workshop.code]), {"name": "Léa", "since": 0})
    assert names(lesson) == ["Léa"]


def test_two_students_called_lea_both_get_in_and_can_be_told_apart(lesson):
    knock(lesson, name="Léa")
    second = knock(lesson, name="lea")
    assert "That is me: Léa" in words(second.page)
    assert "Hello, lea 2!" in words(knock(lesson, second, name="lea", another="yes").page)
    assert names(lesson) == ["Léa", "lea 2"]


def test_on_another_device_the_same_name_waits_for_one_tap_from_the_teacher(lesson):
    lesson.seat("Léa", "Tom")
    sheet, old = lesson.address("Léa"), lesson.clients["Léa"]
    new = knock(lesson, student=lesson.student("Léa").pk)
    assert "Raise your hand" in new.page.text
    assert "says that they are Léa" in words(lesson.look("console"))
    assert (old.get(sheet).status_code, 'id="sheet"' in new.get(sheet, follow=True).text) == (200, False)

    answer_request(lesson, new)

    assert (old.get(sheet).status_code, new.get(sheet).status_code) == (404, 200)
    assert names(lesson) == ["Léa", "Tom"]


def test_a_request_that_is_turned_down_changes_nothing_and_leads_back_to_the_door(lesson):
    lesson.seat("Léa", "Tom")
    prankster = knock(lesson, student=lesson.student("Léa").pk)
    answer_request(lesson, prankster, "no")

    assert f'href="/j/{lesson.workshop.code}"' in prankster.get(prankster.page.redirect_chain[-1][0]).text
    assert lesson.tap("Léa", "pass").status_code == 200


def test_requests_cannot_bury_the_teacher(lesson):
    lesson.join("Léa")
    for _ in range(6):
        knock(lesson, student=lesson.student("Léa").pk)
    assert Access.objects.filter(granted=False).count() == 3


def test_a_scanner_that_forgets_its_cookies_leads_to_the_hand_back_and_not_to_a_ghost(lesson):
    lesson.seat("Léa", "Tom", bots=1)
    second_scan = new_device().post(join_link("", lesson.workshop), {"name": "Léa"})
    assert "That is me: Léa · Table 1" in words(second_scan)
    assert (names(lesson), sitting(lesson)["p3"]) == (["Léa", "Tom"], "bot")


def test_the_next_student_at_the_same_computer_gets_a_new_seat_and_leas_stays(lesson):
    lesson.seat("Léa", "Tom", bots=1)
    computer = lesson.clients["Léa"]
    assert "Still Léa?" in words(computer.get(reverse("join", args=[lesson.workshop.code])))

    knock(lesson, computer, name="Zoé")

    assert sitting(lesson) == {"regulator": "bot", "p1": "Léa", "p2": "Tom", "p3": "Zoé"}
    assert lesson.tap("Léa", "pass").status_code == 200


def test_a_latecomer_takes_over_a_bots_seat_or_else_shares_one(db, lesson):
    lesson.seat("Ana", "Ben", bots=1)
    lesson.order("give-seat", 1, "regulator", holder="teacher")
    assert 'id="sheet"' in knock(lesson, name="Chloé").page.text

    lesson.clients["Dany"] = knock(lesson, name="Dany")
    assert "will find you a seat" in lesson.clients["Dany"].page.text
    assert "Dany is here, and has no seat." in words(lesson.look("console"))
    change(lesson, "Dany", "seat")

    assert sitting(lesson) == {"regulator": "teacher", "p1": "Ana & Dany", "p2": "Ben", "p3": "Chloé"}
    assert lesson.tap("Dany", "pass").status_code == 200


def test_a_closed_workshop_takes_no_new_name_but_lets_its_own_come_back(lesson):
    lesson.join("Léa")
    lesson.order("students-switch", closed="yes")
    assert "closed this workshop" in knock(lesson, name="Tom").page.text
    assert "That is me" in knock(lesson, name="Léa").page.text
    assert names(lesson) == ["Léa"]


def test_a_full_workshop_says_so(lesson, monkeypatch):
    monkeypatch.setattr(students, "MAX_STUDENTS", 1)
    lesson.join("Léa")
    assert "This workshop is full" in knock(lesson, name="Tom").page.text


def test_a_personal_code_gives_the_seat_back_only_once_it_is_confirmed(lesson):
    lesson.seat("Léa", "Tom")
    tablet, typed = new_device(), students.spaced(lesson.student("Léa").code).lower()
    page = tablet.get("/", {"code": typed}, follow=True)
    assert "Are you Léa?" in words(page)
    assert lesson.page("Léa").status_code == 200

    assert tablet.post(page.redirect_chain[-1][0], follow=True).request["PATH_INFO"] == lesson.address("Léa")
    assert lesson.page("Léa").status_code == 404


def test_a_personal_code_typed_as_a_name_leads_to_its_seat(lesson):
    lesson.join("Léa")
    assert "Are you Léa?" in words(knock(lesson, name=students.spaced(lesson.student("Léa").code)).page)
    assert "No game has this code" in knock(lesson, name="bbbb-bbbb").page.text
    assert names(lesson) == ["Léa"]


def guess(device, code, address="192.0.2.1"):
    return device.get("/", {"code": code}, REMOTE_ADDR=address).status_code


def test_a_school_behind_one_address_is_never_slowed_down(lesson, time):
    for _ in range(150):
        device = new_device()
        assert [guess(device, code) for code in ("AAAAA", "EEEEE", lesson.workshop.code)] == [404, 404, 302]


def test_a_device_that_guesses_is_stopped_for_five_minutes_and_stops_nobody_else(lesson, time):
    prankster = new_device()
    assert {guess(prankster, "AAAAA") for _ in range(BY_DEVICE.misses)} == {404}
    assert [guess(prankster, code) for code in ("AAAAA", lesson.workshop.code)] == [429, 429]
    assert guess(new_device(), lesson.workshop.code) == 302
    time.time += 301
    assert guess(prankster, lesson.workshop.code) == 302


@pytest.mark.parametrize(("first", "second"), [("192.0.2.1", "192.0.2.1"), ("2001:db8::1", "2001:db8::2")])
def test_guessing_without_cookies_stops_the_address_but_not_its_qr_codes_or_its_players(lesson, time, first, second):
    lesson.join("Léa")
    for _ in range(BY_ADDRESS.misses - 1):
        BY_ADDRESS.miss("2001:db8::/64" if ":" in first else first)
    assert guess(new_device(), "AAAAA", first) == 404

    assert guess(new_device(), lesson.workshop.code, second) == 429
    assert guess(new_device(), lesson.workshop.code, "192.0.2.2") == 302
    assert guess(lesson.clients["Léa"], lesson.workshop.code, second) == 302
    assert new_device().get(join_link("", lesson.workshop), REMOTE_ADDR=second).status_code == 200
