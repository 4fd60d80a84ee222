"""Chicago's last decade: the time from a tap until the board shows the move. The last line is JSON.

Students of one class take turns to play the hint, with both modules on and the console and the projector open.
"""

import argparse
import html
import json
import re
import sys
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # Run as a script, from anywhere.

import uvloop

from benchmarks.classes import Table, close, open_class, page_kb, quantile_ms
from benchmarks.device import Device
from benchmarks.laptop import Running, laptop

# Each student has a deal of their own, or the server would draw one board and reuse it for all.
OPTIONS = {"option-investors": "yes", "option-rival": "random", "same_deal": "no"}
LAST_DECADE = "1915"


async def hinted_move(device: Device) -> tuple[str, dict[str, list[str]]]:
    fields = defaultdict(list)
    page = await device.request(f"{device.path}hint")
    form = page.find(r'(?s)(<form [^>]*hx-post="move".*?</form>)')
    for name, value in re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form):
        fields[name].append(html.unescape(value))
    return fields.pop("do")[0], fields


def decade(table: Table) -> str:
    """As the page names it: a year, or `over`."""
    moment = re.search(r'id="moment" value="\d+/(\w+)/', table.seats["p1"].parts["status"])
    assert moment
    return moment[1]


async def measure(server: Running, players: int) -> dict[str, float]:
    tables = await open_class(server, "chicago", players, **OPTIONS)
    projector = await server.sign_in()
    await projector.open(f"{tables[0].teacher.path}projector")
    await projector.listen()
    latencies, cpu, streamed, weight = [], 0.0, 0, 0.0
    while playing := [table for table in tables if decade(table) != "over"]:
        for table in playing:
            device, last = table.seats["p1"], decade(table) == LAST_DECADE
            if last and not weight:
                weight = await page_kb(device)
            do, fields = await hinted_move(device)
            cpu_before, bytes_before = server.cpu_seconds(), device.streamed_bytes
            seconds = await table.play("p1", do, seen_by=["p1"], **fields)
            if last:
                latencies.append(seconds)
                cpu += server.cpu_seconds() - cpu_before
                streamed += device.streamed_bytes - bytes_before
    for table in tables:
        await table.check_stored()
    projector.close()
    close(tables)
    return {
        "players": players,
        "moves": len(latencies),
        "p50_ms": quantile_ms(latencies, 0.5),
        "p95_ms": quantile_ms(latencies, 0.95),
        "server_cpu_ms_per_move": round(1000 * cpu / len(latencies), 1),
        "update_kb": round(streamed / len(latencies) / 1024, 1),
        "page_kb": round(weight, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5, help="from 1 to 40; each plays one whole game")
    players = parser.parse_args().players
    if not 1 <= players <= 40:
        parser.error("--players must be from 1 to 40")
    with laptop() as server:
        print(json.dumps(uvloop.run(measure(server, players))))


if __name__ == "__main__":
    main()
