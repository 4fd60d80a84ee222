"""Tells open pages that their table or workshop has changed, and renders them again, on one thread."""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from django.core.exceptions import ObjectDoesNotExist
from django.db import close_old_connections

from classroom.live.frames import Frame

Topic = tuple[Literal["table", "workshop"], int]
# A console follows every move of every table: it is drawn at most this often, so that students come first.
WORKSHOP_SECONDS = 0.25
RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Screen:
    """The live part of one page."""

    topic: Topic
    load: Callable[[int], Any]  # The table or workshop. It runs once for all the screens of a topic.
    draw: Callable[[Any], Frame | None]  # None when the page no longer applies, and must be loaded again.


class Viewer:
    """An open stream. It holds the latest frame alone, so a browser that stops reading costs no more memory."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.frame: Frame | None = None
        self.changed = asyncio.Event()
        self.loop = asyncio.get_running_loop()


class _Hub:
    def __init__(self) -> None:
        self._viewers: dict[Topic, set[Viewer]] = defaultdict(set)
        self._stale: dict[Topic, float] = {}  # When each may be drawn.
        self._signal = threading.Condition()
        self._thread: threading.Thread | None = None

    def join(self, viewer: Viewer) -> None:
        with self._signal:
            self._viewers[viewer.screen.topic].add(viewer)
            if self._thread is None:
                self._thread = threading.Thread(target=self._draw_forever, name="screens", daemon=True)
                self._thread.start()
        self.mark(viewer.screen.topic)

    def leave(self, viewer: Viewer) -> None:
        with self._signal:
            viewers = self._viewers[viewer.screen.topic]
            viewers.discard(viewer)
            if not viewers:
                del self._viewers[viewer.screen.topic]

    def mark(self, topic: Topic, delay: float = 0) -> None:
        with self._signal:
            if topic in self._viewers and topic not in self._stale:
                self._stale[topic] = time.monotonic() + delay
                self._signal.notify()

    def changed(self, workshop_id: int, table_ids: Iterable[int]) -> None:
        for table_id in table_ids:
            self.mark(("table", table_id))
        self.mark(("workshop", workshop_id), WORKSHOP_SECONDS)

    def mark_all(self) -> None:
        """After news may have been missed."""
        with self._signal:
            for topic in self._viewers:
                self.mark(topic)

    def _next(self) -> tuple[Topic, list[Viewer]]:
        with self._signal:
            while True:
                topic = min(self._stale, key=self._stale.__getitem__, default=None)
                wait = None if topic is None else self._stale[topic] - time.monotonic()
                if topic and wait is not None and wait <= 0:
                    del self._stale[topic]
                    return topic, list(self._viewers.get(topic, ()))
                self._signal.wait(wait)

    def _draw_forever(self) -> None:
        while True:
            topic, viewers = self._next()
            try:
                if viewers:
                    viewers[0].loop.call_soon_threadsafe(_deliver, viewers, _draw(topic, viewers))
            except Exception:
                _log.exception("Could not draw %s %s; trying again.", *topic)
                close_old_connections()
                self.mark(topic, RETRY_SECONDS)


def _draw(topic: Topic, viewers: list[Viewer]) -> list[Frame | None]:
    try:
        subject = viewers[0].screen.load(topic[1])
    except ObjectDoesNotExist:
        return [None] * len(viewers)
    return [viewer.screen.draw(subject) for viewer in viewers]


def _deliver(viewers: list[Viewer], frames: list[Frame | None]) -> None:
    for viewer, frame in zip(viewers, frames, strict=True):
        viewer.frame = frame
        viewer.changed.set()


hub = _Hub()
