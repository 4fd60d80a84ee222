"""A browser's requests without the browser: the same routes, cookies, forms and stream, at a fraction of the cost."""

import asyncio
import gzip
import re
import secrets
import time
import zlib
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode, urlsplit

import msgspec

IDLE_SECONDS = 60  # The server closes a connection soon after, perhaps just as it is used again.
PATIENCE_SECONDS = 60
now = time.perf_counter


@dataclass
class Answer:
    status: int
    headers: dict[str, str]
    body: bytes  # As transferred.

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.headers.get("content-encoding") == "gzip" else self.body).decode()

    def find(self, pattern: str) -> str:
        if (found := re.search(pattern, self.text)) is None:
            raise RuntimeError(f"no {pattern} in: {self.status} {self.text[-600:]}")
        return found[1]


class Device:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.path = "/"  # Of the page that is open.
        self.csrf = ""
        self.outline = ""
        self.parts: dict[str, str] = {}
        self.move = -1  # The last one that the page shows.
        self.streamed_bytes = 0
        self.updates = 0  # Messages that changed the page.
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._answered_at = 0.0
        self._waiting: list[tuple[int, asyncio.Future[float]]] = []
        self._stream: asyncio.Task[None] | None = None

    async def open(self, path: str, form: dict[str, Any] | None = None) -> Answer:
        """Load a page, following redirections."""
        answer = await self.request(path, form)
        while target := answer.headers.get("location") or answer.headers.get("hx-redirect"):
            answer = await self.request(path := target)
        self.path, self.csrf = urlsplit(path).path, answer.find(r'data-csrf="([^"]+)"')
        return answer

    async def request(self, path: str, form: dict[str, Any] | None = None) -> Answer:
        while self._idle and now() > self._answered_at + IDLE_SECONDS:
            self._idle.pop()[1].close()
        self._idle = [(reader, writer) for reader, writer in self._idle if not reader.at_eof()]
        reader, writer = self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        if form is None:
            writer.write(self._head("GET", path, "Accept: text/html\r\n"))
        else:
            body = urlencode(form, doseq=True).encode()
            extra = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
            writer.write(self._head("POST", path, f"{extra}HX-Request: true\r\nX-CSRFToken: {self.csrf}\r\n") + body)
        async with asyncio.timeout(PATIENCE_SECONDS):
            status, headers = await self._read_head(reader)
            if "content-length" in headers:
                body = await reader.readexactly(int(headers["content-length"]))
            else:
                body = b""
                while chunk := await _read_chunk(reader):
                    body += chunk
        self._idle.append((reader, writer))
        self._answered_at = now()
        return Answer(status, headers, body)

    @property
    def moment(self) -> str:
        found = re.search(r'id="moment" value="([^"]*)"', self.parts["status"])
        assert found
        return found[1]

    async def tap(self, do: str, **fields: Any) -> int:
        """Play a move on the open page. Returns its number, once the server has acknowledged it."""
        form = {"do": do, "key": secrets.token_hex(8), "moment": self.moment, **fields}
        answer = await self.request(f"{self.path}move", form)
        if answer.status != 200:
            raise RuntimeError(f"{do} was refused: {answer.status} {answer.text[:300]}")
        return int(answer.headers["tablee-move"])

    async def listen(self) -> None:
        """Open the page's stream, and wait for its first message."""
        self._stream = asyncio.create_task(self._read_stream())
        self.move, self.shown_at = -1, 0.0
        await self.sees(0)

    async def sees(self, move: int) -> float:
        """When the page came to show this move, or a later one."""
        if self.move >= move:
            return self.shown_at
        seen: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, seen))
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await seen

    def html(self) -> str:
        return re.sub(r"<!--part ([\w-]+)-->", lambda place: self.parts[place[1]], self.outline)

    def close(self) -> None:
        if self._stream:
            self._stream.cancel()
        for _, writer in self._idle:
            writer.close()
        self._idle = []

    async def _read_stream(self) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(self._head("GET", self.path, "Accept: text/event-stream\r\n"))
            await self._read_head(reader)
            gunzip = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
            while chunk := await _read_chunk(reader):
                self.streamed_bytes += len(chunk)
                if event := gunzip.decompress(chunk):
                    self._show(msgspec.json.decode(event.removeprefix(b"data: ")))
        finally:
            writer.close()

    def _show(self, message: dict[str, Any]) -> None:
        self.parts.update(message.get("parts", ()))
        self.outline = message.get("outline", self.outline)
        self.updates += "parts" in message or "outline" in message
        if "move" in message or self.move < 0:
            self.move, self.shown_at = message.get("move", 0), now()
        for move, seen in self._waiting:
            if move <= self.move and not seen.done():
                seen.set_result(self.shown_at)
        self._waiting = [(move, seen) for move, seen in self._waiting if not seen.done()]

    def _head(self, method: str, path: str, extra: str) -> bytes:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        common = f"Host: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: fr-FR,fr;q=0.9\r\n"
        return f"{method} {path} HTTP/1.1\r\n{common}Cookie: {cookies}\r\n{extra}\r\n".encode()

    async def _read_head(self, reader: asyncio.StreamReader) -> tuple[int, dict[str, str]]:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                cookie, _, content = value.strip().partition(";")[0].partition("=")
                self.cookies[cookie] = content
        return int(first.split()[1]), headers


async def _read_chunk(reader: asyncio.StreamReader) -> bytes:
    size = int(await reader.readuntil(b"\r\n"), 16)
    return (await reader.readexactly(size + 2))[:-2]
