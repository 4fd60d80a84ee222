import pytest

from classroom.accounts.members import hand_over
from tests.classroom.accounts.staffroom import signed_in, teacher
from tests.classroom.lesson import Lesson


@pytest.fixture
def lesson():
    lesson = Lesson(owner=teacher("ada"), title="Ada's Tuesday")
    lesson.seat("Ana", "Ben", "Chloé")
    return lesson


def sees(client, lesson):
    pages = [f"/workshop/{lesson.workshop.pk}/{page}" for page in ("", "students", "colleagues")]
    opened = {client.get(page).status_code == 200 for page in (*pages, lesson.address("Ana"))}
    (seen,) = opened | {f"/workshop/{lesson.workshop.pk}/" in client.get("/teacher/").text}
    return seen


def test_even_an_administrator_sees_only_her_own_workshops(lesson):
    assert sees(lesson.teacher, lesson)
    assert not sees(signed_in(teacher("head", administrator=True)), lesson)


def test_a_co_teacher_runs_that_one_workshop_until_removed(lesson):
    bea, other = signed_in(teacher("bea")), Lesson(owner=lesson.workshop.owner)
    lesson.order("colleagues", email="Bea@school.example")
    assert sees(bea, lesson)
    assert bea.get(f"/workshop/{other.workshop.pk}/").status_code == 404
    bea.post(f"/workshop/{lesson.workshop.pk}/eyes-up", {"frozen": "yes"})
    assert lesson.room().workshop.frozen
    lesson.order("colleagues", email="bea@school.example", remove="")
    assert not sees(bea, lesson)


def test_a_co_teacher_may_leave_but_not_choose_the_others(lesson):
    bea, page = teacher("bea"), f"/workshop/{lesson.workshop.pk}/colleagues"
    lesson.workshop.colleagues.add(bea, cid := teacher("cid"))
    client = signed_in(bea)
    assert client.post(page, {"email": teacher("dan").username}).status_code == 400
    assert client.post(page, {"email": cid.username, "remove": ""}).status_code == 400
    assert client.post(page, {"email": bea.username, "remove": ""}).url == "/teacher/"
    assert list(lesson.workshop.colleagues.all()) == [cid]


def test_an_unknown_colleague_is_named(lesson):
    assert "No teacher here has the address" in lesson.order("colleagues", email="zed@school.example").text


def test_workshops_are_handed_over_when_a_teacher_leaves(lesson):
    assert hand_over(lesson.workshop.owner, bea := teacher("bea")) == 1
    assert (sees(signed_in(bea), lesson), sees(lesson.teacher, lesson)) == (True, False)
