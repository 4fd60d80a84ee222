"""Moves that wait together are committed together, and each still gets its own answer."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.db import OperationalError, connection

from classroom.models import StoredMove
from classroom.tables import submit
from classroom.tables.commits import one_commit, writer_of
from classroom.tables.loading import current
from classroom.tables.snapshot import Play
from classroom.web.batches import Batches
from classroom.web.gateway import Gateway, _Arrival
from classroom.web.visitors import DEVICE_COOKIE
from games.carbon.rules.moves import Accept, Sell
from games.moves import FACILITATOR, Refusal, Undo
from ledger.store import holdings_of

TOKEN = "a" * 32


@pytest.fixture
def tables(lesson):
    return lesson.seat("Ana", "Ben"), lesson.seat("Chloé", "Dan")


@pytest.fixture
def tap(lesson, monkeypatch):
    # Around a request, Django closes a connection that is in a transaction, as the test's own is.
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)

    def arrival(name, do, key, token=TOKEN, **fields):
        moment = current(lesson.student(name).seat.table_id).play.moment
        body = urlencode({"do": do, "key": key, "moment": moment, **fields})
        headers = {
            "host": "testserver",
            "cookie": f"tablee_csrf={TOKEN}; {DEVICE_COOKIE}={lesson.clients[name].cookies[DEVICE_COOKIE].value}",
            "content-type": "application/x-www-form-urlencoded",
            "x-csrftoken": token,
        }
        sent = [(name.encode(), value.encode()) for name, value in headers.items()]
        scope = {"method": "POST", "path": lesson.address(name, "move"), "headers": sent}
        return _Arrival(scope, BytesIO(body.encode()), whole=True)

    return arrival


def together(*arrivals):
    """Each one's status, and the number of its move."""
    answers = Gateway()._answer_moves(list(arrivals))
    return [(status, int(dict(headers).get(b"Tablee-Move", 0))) for status, headers, _ in answers]


def stored_keys():
    return StoredMove.objects.exclude(key="").count()


def test_a_refusal_and_a_double_tap_cost_the_others_nothing(tables, tap, django_capture_on_commit_callbacks):
    start = current(tables[0]).play.number

    with django_capture_on_commit_callbacks() as announcements:
        answers = together(
            tap("Ana", "sell", "a", price=5),
            tap("Dan", "accept", "b", offer=9),
            tap("Ana", "sell", "a", price=5),
            tap("Ana", "sell", "forged", token="b" * 32, price=5),
            tap("Chloé", "sell", "c", price=5),
            tap("Ben", "sell", "d", price=6),
        )

    assert answers == [(200, start + 1), (409, 0), (200, start + 1), (403, 0), (200, start + 1), (200, start + 2)]
    assert (stored_keys(), len(announcements)) == (3, 2)  # One a table, and only once all is committed.


def test_trades_that_share_a_commit_each_reach_their_own_book_in_order(tables, tap):
    together(*(tap(name, "sell", name, price=price) for name, price in [("Ana", 5), ("Ben", 7), ("Chloé", 9)]))
    cash = [current(table).play.position.holdings["p1", "cash"] for table in tables]

    answers = together(
        tap("Ben", "accept", "a", offer=1),
        tap("Dan", "accept", "b", offer=1),
        tap("Ana", "accept", "d", offer=2),
    )

    assert [status for status, _ in answers] == [200] * 3
    books = [current(table).play.match_id for table in tables]
    assert [holdings_of(books)[book]["p1", "cash"] for book in books] == [cash[0] + 5 - 7, cash[1] + 9]


def test_an_undo_sees_the_moves_that_wait_in_its_own_commit(tables):
    start = current(tables[0]).play

    with one_commit(tables, wait=True), writer_of(tables[0]) as writer:
        writer.submit(Sell(by="p1", to="p2", price=5))
        writer.submit(Accept(by="p2", offer=1))
        writer.submit(Undo(by=FACILITATOR, to=start.number), origin="teacher")

    assert current(tables[0]).play.position == start.position
    assert holdings_of([start.match_id])[start.match_id] == start.position.holdings


def test_a_student_who_asks_for_an_undo_is_refused_before_the_game_is_read(tables, tap, monkeypatch):
    monkeypatch.setattr(submit, "past_since", lambda *_: 1 / 0)

    assert together(tap("Ana", "undo", "a", to=0)) == [(409, 0)]


def test_a_move_that_is_refused_at_the_last_moment_leaves_no_row(tables, tap, monkeypatch):
    def after(*_):
        raise Refusal("The game is over.")

    monkeypatch.setattr(Play, "after", after)

    assert together(tap("Ana", "sell", "a", price=5), tap("Dan", "sell", "b", price=5)) == [(409, 0)] * 2
    assert stored_keys() == 0


@pytest.mark.parametrize(("fault", "status"), [(ZeroDivisionError(), 500), (Refusal("The game is over."), 409)])
def test_a_move_that_fails_half_way_is_rolled_back_alone(tables, tap, monkeypatch, fault, status):
    start, real = current(tables[0]).play.number, submit.TableWriter._draw_chance

    def draw_chance(writer):
        if writer.table.id == tables[1]:
            raise fault
        real(writer)

    monkeypatch.setattr(submit.TableWriter, "_draw_chance", draw_chance)
    answers = together(*(tap(name, "sell", name, price=5) for name in ("Ana", "Chloé", "Ben")))

    assert answers == [(200, start + 1), (status, 0), (200, start + 2)]
    assert stored_keys() == 2


def test_when_the_disk_is_full_nobody_is_told_that_their_move_went_through(tables, tap, monkeypatch):
    def save_tables(tables):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(submit, "_save_tables", save_tables)

    assert together(tap("Ana", "sell", "a", price=5), tap("Dan", "sell", "b", price=5)) == [(507, 0)] * 2
    assert stored_keys() == 0


def test_what_waits_in_one_queue_is_answered_at_once_and_a_failure_leaves_the_queue_usable():
    seen = []

    def invert(numbers):
        seen.append(numbers)
        return [1 / number for number in numbers]

    async def ask(batches):
        asked = [batches.answer(number, queue=queue) for number, queue in [(1, 7), (0, 8), (2, 7)]]
        return [*await asyncio.gather(*asked, return_exceptions=True), await batches.answer(4, queue=8)]

    with ThreadPoolExecutor(1) as thread, ThreadPoolExecutor(1) as loop:  # A browser test may hold this thread's loop.
        one, failed, half, quarter = loop.submit(asyncio.run, ask(Batches(invert, thread))).result()

    assert (one, type(failed), half, quarter) == (1, ZeroDivisionError, 0.5, 0.25)
    assert seen == [[1, 2], [0], [4]]
