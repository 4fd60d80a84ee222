"""Tells open pages that their table or workshop has changed, and renders them again, on one thread."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Literal

from django.core.exceptions import ObjectDoesNotExist
from django.db import close_old_connections

from classroom.live.frames import Frame, Parts

Topic = tuple[Literal["table", "workshop"], int]
# A console follows every move of every table. So that students come first, it is drawn at most this often,
WORKSHOP_SECONDS = 0.25
# and all consoles and projectors together take at most this share of the time.
WORKSHOP_SHARE = 0.05
# So that a burst of moves is drawn once, a table that was just drawn waits for a lull, but never for long.
LULL_SECONDS = 0.006
BURST_SECONDS = 0.06
CROWD = 10  # With this many pages, a drawing is too dear to spend on a burst's first move.
RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Screen:
    """The live part of one page."""

    topic: Topic
    load: Callable[[int], Any]  # The table or workshop. It runs once for all the screens of a topic.
    draw: Callable[[Any], Frame | None]  # None when the page no longer applies, and must be loaded again.
    follow: Callable[[Any], Any] | None = None  # A cheaper `load`, from the last one's result, when only tables moved.


class Viewer:
    """An open stream. It holds the latest frame alone, so a browser that stops reading costs no more memory."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.frame: Frame | None = None
        self.dismissed = False
        self.changed = asyncio.Event()
        self.loop = asyncio.get_running_loop()


@dataclass
class _Audience:
    viewers: set[Viewer] = field(default_factory=set)
    parts: Parts = field(default_factory=Parts)
    subject: Any = None
    only_moves: bool = False  # Since the subject was read.
    rests_until: float = 0


class _Hub:
    def __init__(self) -> None:
        self._audiences: dict[Topic, _Audience] = {}
        self._stale: dict[Topic, float] = {}  # When each may be drawn.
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

    def watched(self) -> list[Topic]:
        with self._signal:
            return list(self._audiences)

    def changed(self, workshop_id: int, table_ids: Collection[int]) -> None:
        """These tables have moved. With none, the workshop's own rows have changed."""
        for table_id in table_ids:
            self.mark(("table", table_id))
        self.mark(("workshop", workshop_id), WORKSHOP_SECONDS, only_moves=bool(table_ids))

    def mark(self, topic: Topic, delay: float = 0, *, only_moves: bool = False) -> None:
        with self._signal:
            if audience := self._audiences.get(topic):
                audience.only_moves &= only_moves
                if topic in self._stale or len(audience.viewers) >= CROWD:
                    audience.rests_until = time.monotonic() + LULL_SECONDS
                if topic not in self._stale:
                    self._stale[topic] = time.monotonic() + delay
                    self._signal.notify()

    def mark_all(self) -> None:
        """After news may have been missed."""
        for topic in self.watched():
            self.mark(topic)

    def dismiss(self, topic: Topic) -> None:
        """Its pages load again, and so pass their checks again."""
        with self._signal:
            for viewer in self._audiences.get(topic, _Audience()).viewers:
                viewer.dismissed = True
        self.mark(topic)

    def _due(self, topic: Topic) -> float:
        if topic[0] == "workshop":
            return max(self._stale[topic], self._workshops_at)
        audience = self._audiences.get(topic)
        since = self._stale[topic]
        return min(max(since, audience.rests_until), since + BURST_SECONDS) if audience else since

    def _next(self) -> tuple[Topic, _Audience, list[Viewer], bool]:
        with self._signal:
            while True:
                topic = min(self._stale, key=self._due, default=None)
                wait = topic and self._due(topic) - time.monotonic()
                if topic is None or (wait and wait > 0):
                    self._signal.wait(wait)
                    continue
                del self._stale[topic]
                if audience := self._audiences.get(topic):
                    only_moves, audience.only_moves = audience.only_moves, True
                    return topic, audience, list(audience.viewers), only_moves

    def _draw_forever(self) -> None:
        while True:
            topic, audience, viewers, only_moves = self._next()
            began = time.thread_time()
            try:
                _draw(audience, viewers, only_moves)
            except Exception:
                _log.exception("Could not draw %s %s; trying again.", *topic)
                close_old_connections()
                self.mark(topic, RETRY_SECONDS)
            took, now = time.thread_time() - began, time.monotonic()
            if topic[0] == "workshop":
                self._workshops_at = now + min(1, took / WORKSHOP_SHARE)
            else:
                audience.rests_until = now + min(took, LULL_SECONDS)


def _draw(audience: _Audience, viewers: list[Viewer], only_moves: bool) -> None:
    screen, loop = viewers[0].screen, viewers[0].loop
    try:
        subject = screen.follow(audience.subject) if screen.follow and only_moves else screen.load(screen.topic[1])
    except ObjectDoesNotExist:
        loop.call_soon_threadsafe(_deliver, dict.fromkeys(viewers))
        return
    audience.subject = subject
    frames, fault = {}, None
    with audience.parts.drawing():
        for viewer in viewers:
            try:
                frames[viewer] = None if viewer.dismissed else viewer.screen.draw(subject)
            except Exception as error:  # One page's fault must not freeze the others.
                fault = error
    loop.call_soon_threadsafe(_deliver, frames)
    if fault:
        raise fault


def _deliver(frames: dict[Viewer, Frame | None]) -> None:
    for viewer, frame in frames.items():
        viewer.frame = frame
        viewer.changed.set()


hub = _Hub()
