"""Tells open pages that their table, workshop or class has changed, and renders them again, on one thread."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from django.core.exceptions import ObjectDoesNotExist
from django.db import close_old_connections

from classroom.live.frames import Frame, Parts

Topic = tuple[Literal["table", "workshop", "class"], int]
# A console follows every move of every table. So that students come first, it is drawn at most this often,
WORKSHOP_SECONDS = 0.25
# and all consoles and projectors together take at most this share of the time.
WORKSHOP_SHARE = 0.04
# A table that was just drawn rests while its pages are sent, so the moves that come meanwhile are merged.
REST_SECONDS_A_PAGE = 0.00015
CLASS_SECONDS = 0.15  # A class answers a question all at once, so its pages wait for the next answers.
MOST_AT_ONCE = 64  # Tables that are drawn together: as many as one commit may change.
RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Screen:
    """The live part of one page."""

    topic: Topic
    load: Callable[[int], Any]  # The table, workshop or class. It runs once for all the screens of a topic.
    draw: Callable[[Any], Frame | None]  # None when the page no longer applies, and must be loaded again.
    follow: Callable[[Any], Any] | None = None  # A cheaper `load`, from the last one's result, when only tables moved.
    load_many: Callable[[Collection[int]], Mapping[int, Any]] | None = None  # A cheaper `load`, for several topics.


class Viewer:
    """An open stream. It holds the latest frame alone, so a browser that stops reading costs no more memory."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.frame: Frame | None = None
        self.dismissed = False
        self.company = 1  # How many pages follow the same topic.
        self.changed = asyncio.Event()
        self.loop = asyncio.get_running_loop()


@dataclass
class _Audience:
    viewers: set[Viewer] = field(default_factory=set)
    parts: Parts = field(default_factory=Parts)
    subject: Any = None
    only_moves: bool = False  # Since the subject was read.
    rests_until: float = 0
    hurried: bool = False


@dataclass
class _Drawing:
    topic: Topic
    audience: _Audience
    viewers: list[Viewer]
    only_moves: bool
    frames: dict[Viewer, Frame | None] = field(default_factory=dict)


class _Hub:
    def __init__(self) -> None:
        self._audiences: dict[Topic, _Audience] = {}
        self._stale: dict[Topic, float] = {}  # When each may be drawn, in the order in which they changed.
        self._workshops_at = 0.0
        self._signal = threading.Condition()
        self._thread: threading.Thread | None = None

    def join(self, viewer: Viewer) -> None:
        with self._signal:
            self._audiences.setdefault(viewer.screen.topic, _Audience()).viewers.add(viewer)
            if self._thread is None:
                self._thread = threading.Thread(target=self._draw_forever, name="screens", daemon=True)
                self._thread.start()
        self.mark(viewer.screen.topic)

    def leave(self, viewer: Viewer) -> None:
        with self._signal:
            viewers = self._audiences[viewer.screen.topic].viewers
            viewers.discard(viewer)
            if not viewers:
                del self._audiences[viewer.screen.topic]
                self._stale.pop(viewer.screen.topic, None)

    def watched(self) -> list[Topic]:
        with self._signal:
            return list(self._audiences)

    def changed(self, workshop_id: int, table_ids: Collection[int]) -> None:
        """These tables have moved. With none, the workshop's own rows have changed."""
        for table_id in table_ids:
            self.mark(("table", table_id), only_moves=True)
        self.mark(("workshop", workshop_id), WORKSHOP_SECONDS, only_moves=bool(table_ids))

    def mark(self, topic: Topic, delay: float = 0, *, only_moves: bool = False) -> None:
        with self._signal:
            if audience := self._audiences.get(topic):
                audience.only_moves &= only_moves
                if topic not in self._stale:
                    self._stale[topic] = time.monotonic() + delay
                    self._signal.notify()

    def hurry(self, topic: Topic) -> None:
        """Its next drawing skips the rest: the whole room is waiting for the teacher's order."""
        with self._signal:
            if audience := self._audiences.get(topic):
                audience.hurried = True
                self._signal.notify()

    def dismiss(self, topic: Topic) -> None:
        """Its pages load again, and so pass their checks again."""
        with self._signal:
            for viewer in self._audiences.get(topic, _Audience()).viewers:
                viewer.dismissed = True
        self.mark(topic)

    def _due(self, topic: Topic) -> float:
        audience = self._audiences[topic]
        rests_until = self._workshops_at if topic[0] == "workshop" else audience.rests_until
        return max(self._stale[topic], 0 if audience.hurried else rests_until)

    def _next(self) -> list[_Drawing]:
        """One workshop or class, or some tables: whichever have waited longest."""
        with self._signal:
            while True:
                now = time.monotonic()
                due = [topic for topic in self._stale if self._due(topic) <= now]
                if due:
                    break
                self._signal.wait(min(map(self._due, self._stale)) - now if self._stale else None)
            tables = [topic for topic in due if topic[0] == "table"][:MOST_AT_ONCE]
            return [self._take(topic) for topic in (tables if due[0][0] == "table" else due[:1])]

    def _take(self, topic: Topic) -> _Drawing:
        del self._stale[topic]
        audience = self._audiences[topic]
        only_moves, audience.only_moves = audience.only_moves, True
        audience.hurried = False
        return _Drawing(topic, audience, list(audience.viewers), only_moves)

    def _draw_forever(self) -> None:
        while True:
            drawings = self._next()
            loaded = _load_together(drawings)
            for drawing in drawings:
                self._draw_and_rest(drawing, loaded)
            # All at once, because passing from one thread to another is costly.
            for loop in {viewer.loop for drawing in drawings for viewer in drawing.frames}:
                with suppress(RuntimeError):  # The server has stopped.
                    loop.call_soon_threadsafe(_deliver, [each for each in drawings if each.viewers[0].loop is loop])

    def _draw_and_rest(self, drawing: _Drawing, loaded: Mapping[int, Any]) -> None:
        began = time.thread_time()
        try:
            _draw(drawing, loaded)
        except Exception:
            _log.exception("Could not draw %s %s; trying again.", *drawing.topic)
            close_old_connections()
            self.mark(drawing.topic, RETRY_SECONDS)
        if drawing.topic[0] == "workshop":
            self._workshops_at = time.monotonic() + min(1, (time.thread_time() - began) / WORKSHOP_SHARE)
        else:
            drawing.audience.rests_until = time.monotonic() + len(drawing.viewers) * REST_SECONDS_A_PAGE


def _load_together(drawings: list[_Drawing]) -> Mapping[int, Any]:
    load_many = drawings[0].viewers[0].screen.load_many
    with suppress(Exception):  # Each is then loaded alone, and reports its own fault.
        return load_many([drawing.topic[1] for drawing in drawings]) if load_many else {}
    return {}


def _subject(drawing: _Drawing, loaded: Mapping[int, Any]) -> Any:
    screen, pk = drawing.viewers[0].screen, drawing.topic[1]
    if pk in loaded:
        return loaded[pk]
    if screen.follow and drawing.only_moves:
        return screen.follow(drawing.audience.subject)
    return screen.load(pk)


def _draw(drawing: _Drawing, loaded: Mapping[int, Any]) -> None:
    audience, viewers, frames = drawing.audience, drawing.viewers, drawing.frames
    try:
        subject = _subject(drawing, loaded)
    except ObjectDoesNotExist:
        frames.update(dict.fromkeys(viewers))
        return
    if drawing.only_moves and subject is audience.subject:  # The same move can be heard of twice.
        return
    audience.subject = subject
    fault = None
    with audience.parts.drawing():
        for viewer in viewers:
            try:
                frames[viewer] = None if viewer.dismissed else viewer.screen.draw(subject)
            except Exception as error:  # One page's fault must not freeze the others.
                fault = error
    if fault:
        raise fault


def _deliver(drawings: list[_Drawing]) -> None:
    for drawing in drawings:
        for viewer, frame in drawing.frames.items():
            viewer.frame, viewer.company = frame, len(drawing.frames)
            viewer.changed.set()


hub = _Hub()
