"""A browser that stops reading its stream, against the real web server on a real socket."""

import asyncio
import socket
import tracemalloc
from itertools import count

import uvicorn

from classroom.live.frames import Frame
from classroom.live.hub import Screen, hub
from classroom.live.stream import stream

TOPIC = ("table", 0)
FRAME_BYTES, FRAMES = 100_000, 400


async def stall_then_read():
    """Returns the most memory held, and the bytes read before the page shows the last frame."""
    loop, drawn, numbers = asyncio.get_running_loop(), asyncio.Queue(), count(1)

    def draw(_):
        loop.call_soon_threadsafe(drawn.put_nowait, number := next(numbers))
        return Frame(f"{'x' * FRAME_BYTES} frame {number}.".encode(), {})

    async def application(scope, receive, send):
        await stream(Screen(TOPIC, lambda _: None, draw), receive, send)

    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(application, lifespan="off", ws="none", log_config=None))
    serving = asyncio.create_task(server.serve([listener]))
    with socket.create_connection(listener.getsockname()) as phone:
        phone.setblocking(False)
        await loop.sock_sendall(phone, b"GET / HTTP/1.1\r\nHost: test\r\n\r\n")
        await drawn.get()
        tracemalloc.start()
        for _ in range(FRAMES - 1):
            hub.mark(TOPIC)
            await drawn.get()
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        received = bytearray()
        while f"frame {FRAMES}.".encode() not in received[-1000:]:
            received += await loop.sock_recv(phone, 1 << 20)
    server.should_exit = True
    await serving
    return most, len(received)


def test_a_stalled_stream_holds_a_few_frames_and_then_jumps_to_the_latest():
    most, received = asyncio.run(asyncio.wait_for(stall_then_read(), 120))
    assert most < 20 * FRAME_BYTES
    assert received < FRAMES * FRAME_BYTES / 2
