"""Sets classes up through the pages that teachers and students use."""

import asyncio
import html
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from benchmarks.device import Device, now
from benchmarks.laptop import Running


@dataclass
class Table:
    number: int
    teacher: Device
    seats: dict[str, Device]
    acknowledged: dict[int, tuple[str, str]]  # By number: who played what.

    async def play(self, seat: str, do: str, *, seen_by: list[str] | None = None, **fields: Any) -> float:
        """Seconds from the tap until it is acknowledged and the last of the pages that it changes shows it."""
        tapped = now()
        number = await self.seats[seat].tap(do, **fields)
        answered = now()
        self.acknowledged[number] = (seat, do)
        return max(answered, *[await self.seats[other].sees(number) for other in seen_by or self.seats]) - tapped

    async def check_stored(self) -> int:
        """The table's exported record must hold the acknowledged moves, each once, and no other by a student."""
        match_id = next(iter(self.seats.values())).moment.partition("/")[0]
        answer = await self.teacher.request(f"{self.teacher.path}game/{match_id}/record")
        moves = enumerate(msgspec.json.decode(answer.text)["moves"], 1)
        stored = {number: (move["by"], move["do"]) for number, move in moves if move["by"] in self.seats}
        if stored != self.acknowledged:
            raise RuntimeError("stored moves differ from acknowledged moves")
        return len(stored)


async def open_class(server: Running, game: str, students: int, **form: Any) -> list[Table]:
    """One workshop, started, with the teacher's console and every student's page open and listening."""
    teacher = await server.sign_in()
    code = (await teacher.open("/teacher/open", {"game": game, **form})).find(r'id="join-code"[^>]*>(\w+)<')
    # Tablemates are on different web processes, where there are several.
    devices = [Device(server.ports[index % len(server.ports)]) for index in range(students)]
    for index, device in enumerate(devices):
        await device.open(f"/j/{code}")
        await device.open(f"/j/{code}", {"name": f"Student {index + 1}"})
    await teacher.request(f"{teacher.path}start", {})
    seats: dict[int, dict[str, Device]] = defaultdict(dict)
    for device in devices:
        await device.open(device.path)
        _, _, table_id, seat, _ = device.path.split("/")
        seats[int(table_id)][seat] = device
    await asyncio.gather(*(device.listen() for device in (teacher, *devices)))
    return [Table(number, teacher, seats[table_id], {}) for number, table_id in enumerate(sorted(seats), 1)]


def close(tables: list[Table]) -> None:
    for table in tables:
        for device in (table.teacher, *table.seats.values()):
            device.close()


async def page_kb(device: Device) -> float:
    """The page and everything that it loads, as transferred."""
    page = await device.request(device.path)
    assets = set(re.findall(r'<(?:script|link|img)\b[^>]*?\b(?:src|href)="([^"]+)"', page.text))
    answers = [await device.request(html.unescape(asset)) for asset in assets]
    assert all(answer.status == 200 for answer in answers)
    return sum(len(answer.body) for answer in (page, *answers)) / 1024


def quantile_ms(seconds: list[float], quantile: float) -> float:
    return round(1000 * sorted(seconds)[math.ceil(quantile * len(seconds)) - 1], 1)
