"""Server-sent events, beside Django.

A browser asks a live page's own address for a stream. Django answers first, with the checks that guard the page; if its
view hands over a screen, the connection stays here, where it holds no thread and no database connection.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

import msgspec
from django.http import HttpResponse

from classroom.live.frames import Frame
from classroom.live.hub import Screen, Viewer, hub
from classroom.tables import clock

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

HEARTBEAT_SECONDS = 10
_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]


class HandOver(HttpResponse):
    """A view's way of saying that this browser may follow this screen."""

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.screen = screen


async def stream(screen: Screen, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    viewer = Viewer(screen)
    hub.join(viewer)
    tasks = [asyncio.create_task(_send_frames(viewer, send)), asyncio.create_task(_until_closed(receive))]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        # The server is stopping. End the answer properly, or it logs an error for each open page.
        await send({"type": "http.response.body"})
    finally:
        hub.leave(viewer)
        for task in tasks:
            task.cancel()


async def _send_frames(viewer: Viewer, send: Send) -> None:
    sent: Frame | None = None
    heartbeat_at = viewer.loop.time() + HEARTBEAT_SECONDS
    while True:
        message: dict[str, Any] = {}
        try:
            async with asyncio.timeout_at(heartbeat_at):
                await viewer.changed.wait()
        except TimeoutError:
            pass
        else:
            viewer.changed.clear()
            if viewer.frame is None:
                return await send({"type": "http.response.body", "body": b'data: {"reload":true}\n\n'})
            message, sent = viewer.frame.changes_since(sent), viewer.frame
            if not message:
                continue
        message["now"] = clock.now()
        body = b"data: %s\n\n" % msgspec.json.encode(message)
        await send({"type": "http.response.body", "body": body, "more_body": True})
        heartbeat_at = viewer.loop.time() + HEARTBEAT_SECONDS
        del body, message  # A whole page, the first time: every idle stream would keep one.


async def _until_closed(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
