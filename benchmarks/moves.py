"""Latency, moves a second, memory and page weight, with the method of docs/figures.md. The last line is JSON."""

import argparse
import asyncio
import json
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # Run as a script, from anywhere.

import uvloop

from benchmarks import hall
from benchmarks.classes import close, page_kb, quantile_ms
from benchmarks.laptop import Running, laptop
from benchmarks.school_server import school_server
from benchmarks.trading import SEATS, closed_loop, open_markets, paced


def note(**facts: object) -> None:
    print(json.dumps(facts), file=sys.stderr, flush=True)


async def measure(server: Running, players: int, seconds: float, pace: float) -> dict[str, float]:
    markets = await open_markets(server, players)
    tables = [market.table for market in markets]
    weight = await page_kb(tables[0].seats["p1"])
    await asyncio.sleep(1)
    consoles = {table.teacher: table.teacher.updates for table in tables}
    latencies = await paced(markets, seconds, pace)
    note(console_updates=sorted(console.updates - earlier for console, earlier in consoles.items()))
    memory, cpu, before = server.rss_mb(), server.cpu_seconds(), sum(len(table.acknowledged) for table in tables)
    accepted, offered = await closed_loop(markets, seconds)
    memory, cpu = max(memory, server.rss_mb()), server.cpu_seconds() - cpu
    stored = sum([await table.check_stored() for table in tables])
    close(tables)
    cpu_ms = round(1000 * cpu / (stored - before), 2)
    note(paced_samples=len(latencies), stored=stored, offers_per_s=round(offered, 1), server_cpu_ms_per_move=cpu_ms)
    return _figures(players, latencies, accepted, memory, weight)


async def measure_hall(server: Running, players: int, seconds: float) -> dict[str, float]:
    market = await hall.Hall.open(server, players)
    table = market.table
    weight = await page_kb(table.seats["p1"])
    await asyncio.sleep(1)
    latencies = await hall.paced(market, seconds)
    memory, cpu, size, before = server.rss_mb(), server.cpu_seconds(), server.stored_bytes(), len(table.acknowledged)
    trades = await hall.closed_loop(market, seconds)
    memory, cpu, size = max(memory, server.rss_mb()), server.cpu_seconds() - cpu, server.stored_bytes() - size
    await market.close_round()
    stored = await table.check_stored()
    close([table])
    note(
        paced_samples=len(latencies),
        stored=stored,
        server_cpu_ms_per_move=round(1000 * cpu / (stored - before), 2),
        bytes_per_move=round(size / (stored - before)),
        rounds=len(market.closings),
        closing_p50_ms=quantile_ms(market.closings, 0.5),
        closing_slowest_ms=quantile_ms(market.closings, 1),
    )
    return _figures(players, latencies, trades, memory, weight)


def _figures(players: int, latencies: list[float], speed: float, memory: float, weight: float) -> dict[str, float]:
    return {
        "players": players,
        "p50_ms": quantile_ms(latencies, 0.5),
        "p95_ms": quantile_ms(latencies, 0.95),
        "moves_per_s": round(speed, 1),
        "rss_mb": round(memory, 1),
        "page_kb": round(weight, 1),
    }


def compare(ours: dict[str, float], script: Path, players: int, seconds: float, *flags: str) -> None:
    command = ["bash", str(script), "--players", str(players), "--seconds", str(seconds), *flags]
    peer = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()[-1])
    print(json.dumps({"peer": peer}))
    compared = [key for key in ours if key in peer and key != "players"]
    print(json.dumps({"ratios": {key: round(ours[key] / peer[key], 2) for key in compared}}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30, help="a multiple of 6")
    parser.add_argument("--seconds", type=float, default=10, help="the length of each phase")
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's trades, for the latency")
    parser.add_argument("--peer", type=Path, metavar="SCRIPT", help="also run oTree's benchmark, and print ratios")
    parser.add_argument("--hall", action="store_true", help="everyone in one market, on a laptop")
    parser.add_argument("--server", action="store_true", help="a school's set-up, with PostgreSQL and Redis")
    arguments = parser.parse_args()
    if not 0 < arguments.players <= 6000 or arguments.players % SEATS or not 0 < arguments.seconds <= 600:
        parser.error("--players must be a multiple of 6 up to 6000, and --seconds above 0 and up to 600")
    if not 0.1 <= arguments.pace <= 600 or (arguments.peer and arguments.pace != 2):
        parser.error("--pace must be from 0.1 to 600, and oTree's is always 2")
    players, seconds = arguments.players, arguments.seconds
    # A game has a limited number of rounds, and a smaller hall sells out sooner.
    if arguments.hall and (players > 300 or seconds > players / 2 or arguments.server or arguments.pace != 2):
        parser.error("--hall takes up to 300 players and half as many seconds, and neither --server nor --pace")
    with school_server() if arguments.server else laptop() as server:
        if arguments.hall:
            ours = uvloop.run(measure_hall(server, players, seconds))
        else:
            ours = uvloop.run(measure(server, players, seconds, arguments.pace))
    if arguments.peer:
        compare(ours, arguments.peer, players, seconds, *(["--hall"] if arguments.hall else []))
    print(json.dumps(ours))


if __name__ == "__main__":
    main()
