"""A page gives up on a stream that stays silent, so a quiet table must still say the time."""

import asyncio
import json

from classroom.live import stream
from classroom.live.frames import Frame
from classroom.live.hub import Screen, hub


async def first_events(count):
    sent, received = asyncio.Queue(), asyncio.Queue()
    screen = Screen(("table", 0), lambda _: None, lambda _: Frame(b"Nothing happens.", {}))
    streaming = asyncio.create_task(stream.stream(screen, received.get, sent.put))
    await sent.get()  # The headers.
    events = [json.loads((await sent.get())["body"].removeprefix(b"data: ")) for _ in range(count)]
    await received.put({"type": "http.disconnect"})
    await streaming
    return events


def test_a_quiet_stream_goes_on_saying_the_time_until_its_page_is_closed(monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)

    events = asyncio.run(asyncio.wait_for(first_events(4), 120))

    assert sum(event.keys() == {"now"} for event in events) >= 3
    assert ("table", 0) not in hub.watched()
