"""Server-sent events, beside Django.

A browser asks a live page's own address for a stream. Django answers first, with the checks that guard the page; if its
view hands over a screen, the connection stays here, where it holds no thread and no database connection.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

import msgspec

from classroom.live.frames import Frame
from classroom.live.hub import Screen, Viewer, hub
from classroom.tables import clock

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

HEARTBEAT_SECONDS = 10
SCREEN = "tablee.screen"  # The key of the ASGI scope under which a view leaves its screen.
_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]


def with_streams(django: Application) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or (b"accept", b"text/event-stream") not in scope["headers"]:
            return await django(scope, receive, send)

        async def unless_streaming(message: Message) -> None:
            if SCREEN not in scope:
                await send(message)

        await django(scope, receive, unless_streaming)
        if SCREEN in scope:
            await _stream(scope[SCREEN], receive, send)
        return None

    return application


async def _stream(screen: Screen, receive: Receive, send: Send) -> None:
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
    while True:
        message: dict[str, Any] = {}
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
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
        body = b"data: %s\n\n" % msgspec.json.encode({**message, "now": clock.now()})
        await send({"type": "http.response.body", "body": body, "more_body": True})


async def _until_closed(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
