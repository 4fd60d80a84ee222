"""Hands each request to Django on one of a few threads, once its whole body has arrived.

A WSGI adapter reads the body on the thread, so a few phones on poor Wi-Fi would hold up the class. Django's own ASGI
handler starts a thread and a database connection for every request, and keeps both for as long as a stream is open.
"""

import asyncio
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import connection, transaction
from django.http import HttpResponseBase

from classroom.live.hub import Screen
from classroom.live.stream import HandOver, Message, Receive, Send, stream
from classroom.tables.commits import one_commit
from classroom.web.batches import Batches
from games.limits import MAX_RECORD_BYTES, MEGABYTE

MAX_BODY_BYTES = MAX_RECORD_BYTES + MEGABYTE  # The largest upload, in its form.
TOO_LARGE = "tablee.too_large"  # In `request.META`, when the body was left unread.
_ON_A_SERVER = connection.vendor == "postgresql"
_THREADS = 6 if _ON_A_SERVER else 2  # For pages. Python runs one at a time, and each holds a database connection.
_MOVE_THREADS = 3 if _ON_A_SERVER else 1
# These wait for a document, on threads of their own: however many there are, a page finds a thread.
SLOW_PATHS = re.compile(r"/files/|(\.pdf|/debrief/(slides|editor)|/presenter|/record|/teacher/import)$")
_SLOW_THREADS = 4 if _ON_A_SERVER else 1
_MOVE_PATH = re.compile(r"/table/(\d{1,18})/[\w-]+/move")
_LARGEST_MOVE_BYTES = 20_000  # A larger body is not read while others' tables are locked.

_Answer = tuple[int, list[tuple[bytes, bytes]], bytes]
_log = logging.getLogger(__name__)


@dataclass
class _Arrival:
    scope: Message
    body: IO[bytes]
    whole: bool

    @property
    def moves_at(self) -> int | None:
        """The table's id, if this is a move."""
        move = _MOVE_PATH.fullmatch(self.scope["path"])
        return int(move[1]) if move else None


class Gateway:
    def __init__(self) -> None:
        self._django = BaseHandler()
        self._django.load_middleware()
        self._threads = ThreadPoolExecutor(_THREADS, "django")
        self._slow_threads = ThreadPoolExecutor(_SLOW_THREADS, "documents")
        self._moves = Batches(self._answer_moves, ThreadPoolExecutor(_MOVE_THREADS, "moves"))
        self._free_moves = Batches(partial(self._answer_together, wait=False), ThreadPoolExecutor(1, "free moves"))

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(MEGABYTE) as body:
            try:
                whole = await _read_body(scope, receive, body)
            except ConnectionError:
                return
            answer = await self._answer_on_a_thread(_Arrival(scope, body, whole))
        if isinstance(answer, Screen):
            accepted = dict(scope["headers"]).get(b"accept-encoding", b"")
            await stream(answer, receive, send, compressed=b"gzip" in accepted)
            return
        status, headers, content = answer
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    async def _answer_on_a_thread(self, arrival: _Arrival) -> _Answer | Screen:
        table_id = arrival.moves_at
        if table_id is None or arrival.body.tell() > _LARGEST_MOVE_BYTES:
            threads = self._slow_threads if SLOW_PATHS.search(arrival.scope["path"]) else self._threads
            return await asyncio.get_running_loop().run_in_executor(threads, self._answer, arrival)
        if not _ON_A_SERVER:
            return await self._moves.answer(arrival, queue=0)
        # PostgreSQL has a lock for each table. Those that are free share a commit, and each other one waits apart.
        answer = None if self._moves.has_waiting(table_id) else await self._free_moves.answer(arrival, queue=0)
        return answer or await self._moves.answer(arrival, queue=table_id)

    def _answer(self, arrival: _Arrival) -> _Answer | Screen:
        signals.request_started.send(sender=Gateway)
        response = self._respond(arrival)
        try:
            return _as_sent(response, arrival)
        finally:
            response.close()

    def _answer_moves(self, arrivals: list[_Arrival]) -> list[_Answer | Screen]:
        """With one commit. If anything fails, each has its own: one move's fault must not cost the others theirs."""
        answers = self._answer_together(arrivals, wait=True) if len(arrivals) > 1 else [None]
        return [answer or self._answer(arrival) for answer, arrival in zip(answers, arrivals, strict=True)]

    def _answer_together(self, arrivals: list[_Arrival], *, wait: bool) -> list[_Answer | Screen | None]:
        """None for each move that is still to be answered."""
        signals.request_started.send(sender=Gateway)
        try:
            with one_commit({arrival.moves_at or 0 for arrival in arrivals}, wait=wait) as held:
                return [self._answer_before_the_commit(each) if each.moves_at in held else None for each in arrivals]
        except Exception as error:
            _log.info("These moves could not be stored together: %r", error)
            return [None] * len(arrivals)
        finally:
            signals.request_finished.send(sender=Gateway)

    def _answer_before_the_commit(self, arrival: _Arrival) -> _Answer | Screen:
        arrival.body.seek(0)
        copy = replace(arrival, body=BytesIO(arrival.body.read()))  # Django closes what it reads.
        response = self._respond(copy)  # Left open: closing it would close the database connection.
        if response.status_code >= 500 or transaction.get_rollback():
            raise transaction.TransactionManagementError("A move has failed half way.")
        return _as_sent(response, arrival)

    def _respond(self, arrival: _Arrival) -> HttpResponseBase:
        arrival.body.seek(0)
        request = ASGIRequest(arrival.scope, arrival.body)
        request.META[TOO_LARGE] = not arrival.whole
        response = self._django.get_response(request)
        if arrival.moves_at:
            # These refer back to the request. Left there, they would have the collector stop the class every second.
            # This stays only while it buys 10%: see docs/figures.md#tricks.
            for name in ("user", "auser"):
                vars(request).pop(name, None)
        return response


def _as_sent(response: HttpResponseBase, arrival: _Arrival) -> _Answer | Screen:
    if isinstance(response, HandOver):
        return response.screen
    content = b"".join(response)
    if arrival.scope["method"] != "HEAD" and response.status_code not in (204, 304):
        response["Content-Length"] = len(content)
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [(name.encode(), value.encode("latin-1")) for name, value in (*response.items(), *cookies)]
    return response.status_code, headers, content


async def _read_body(scope: Message, receive: Receive, body: IO[bytes]) -> bool:
    """False, as soon as it is known to be too large."""
    if any(name == b"content-length" and int(value) > MAX_BODY_BYTES for name, value in scope["headers"]):
        return False
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body.write(message.get("body", b""))
        if body.tell() > MAX_BODY_BYTES:
            return False
        if not message.get("more_body"):
            return True
