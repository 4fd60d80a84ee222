import pytest

from tests.classroom.lesson import Lesson, SimulatedClock


@pytest.fixture
def lesson(db):
    return Lesson()


@pytest.fixture
def time(monkeypatch):
    return SimulatedClock(monkeypatch)
