"""A stream is checked when it opens, so whoever loses the right to one must be made to open it again."""

import pytest

from classroom.accounts.members import hand_over, set_open, set_password
from classroom.live.hub import hub
from tests.classroom.accounts.staffroom import signed_in, teacher
from tests.classroom.lesson import Lesson

LOSSES = {
    "closed": lambda account: set_open(account, False),
    "new password": lambda account: set_password(account, "heron pebble marmalade"),
    "handed over": lambda account: hand_over(account, teacher("cy")),
    "signed out": lambda account: signed_in(account).post("/teacher/sign-out"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_teachers_consoles_and_sheets_load_again_and_nobody_elses(loss, monkeypatch):
    own, other = Lesson(owner=(ada := teacher("ada"))), Lesson(owner=teacher("bea"))
    table_id, _ = own.seat("Ana", "Ben"), other.seat("Léa", "Tom")
    monkeypatch.setattr(hub, "dismiss", (dismissed := []).append)
    LOSSES[loss](ada)
    assert dismissed == [("workshop", own.workshop.pk), ("table", table_id)]
