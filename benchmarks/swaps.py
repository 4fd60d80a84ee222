"""Eighteen players of Planets all swapping at once, with the console and the projector open. The last line is JSON.

In a wave, everyone offers a card to the next player in the same instant, and then everyone accepts in the same instant.
A move is timed from its tap until it is acknowledged and both players' pages show it.
"""

import argparse
import asyncio
import json
import re
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # Run as a script, from anywhere.

import uvloop

from benchmarks.classes import Table, close, open_class, quantile_ms
from benchmarks.device import Device
from benchmarks.laptop import Running, laptop

PLAYERS = 18
PAUSE_SECONDS = 0.5  # Before each burst, so that it does not queue behind the one before.


def _hand(device: Device) -> list[str]:
    return re.findall(r'form="do-swap" type="radio" name="card" value="([\w-]+)"', device.html())


async def _join_teams(table: Table) -> list[float]:
    """Timed until all eighteen pages show it. Teams are kept even, so that none is ever full."""
    offered = {seat: re.findall(r'name="team" value="(\w+)"', device.html()) for seat, device in table.seats.items()}
    sizes: Counter[str] = Counter()
    joins = []
    for seat in sorted(offered, key=lambda seat: len(offered[seat])):  # Those bound by an Alien first.
        team = min(offered[seat], key=sizes.__getitem__)
        sizes[team] += 1
        joins.append(table.play(seat, "join", team=team))
    return await asyncio.gather(*joins)


async def _wave(table: Table) -> tuple[list[float], list[float]]:
    """The seconds that each offer took, and each acceptance. A player offers their first card for the next's last."""
    seats, hands = list(table.seats), {seat: _hand(device) for seat, device in table.seats.items()}
    pairs = list(zip(seats, seats[1:] + seats[:1], strict=True))

    async def offer(giver: str, taker: str) -> float:
        wish = hands[taker][-1].partition("-")[0]
        return await table.play(giver, "offer", seen_by=[giver, taker], card=hands[giver][0], to=taker, wish=wish)

    async def accept(giver: str, taker: str) -> float:
        card, give = hands[giver][0], hands[taker][-1]
        return await table.play(taker, "accept", seen_by=[giver, taker], giver=giver, card=card, give=give)

    await asyncio.sleep(PAUSE_SECONDS)
    offers = await asyncio.gather(*(offer(*pair) for pair in pairs))
    await asyncio.sleep(PAUSE_SECONDS)
    swaps = await asyncio.gather(*(accept(*pair) for pair in pairs))
    for (before, seat), (_, after) in zip(pairs, pairs[1:] + pairs[:1], strict=True):
        if sorted(_hand(table.seats[seat])) != sorted([hands[before][0], *hands[seat][1:-1], hands[after][-1]]):
            raise RuntimeError(f"the page of {seat} does not show the cards that it swapped for")
    return offers, swaps


async def measure(server: Running, waves: int) -> dict[str, float]:
    # The countdown runs, and outlasts the benchmark.
    (table,) = await open_class(server, "planets", PLAYERS, **{"table_size": PLAYERS, "timer-talk": 7200})
    projector = await server.sign_in()
    await projector.open(f"{table.teacher.path}projector")
    await projector.listen()
    joins = await _join_teams(table)
    await _wave(table)  # A warm-up.
    cpu, offers, swaps = server.cpu_seconds(), [], []
    for _ in range(waves):
        offered, swapped = await _wave(table)
        offers += offered
        swaps += swapped
    cpu = server.cpu_seconds() - cpu
    await table.check_stored()
    projector.close()
    close([table])
    return {
        "players": PLAYERS,
        "moves": len(offers + swaps),
        "p50_ms": quantile_ms(offers + swaps, 0.5),
        "p95_ms": quantile_ms(offers + swaps, 0.95),
        "offer_p95_ms": quantile_ms(offers, 0.95),
        "accept_p95_ms": quantile_ms(swaps, 0.95),
        "join_max_ms": quantile_ms(joins, 1),
        "server_cpu_ms_per_move": round(1000 * cpu / len(offers + swaps), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waves", type=int, default=20, help="each is 18 offers, then 18 acceptances")
    waves = parser.parse_args().waves
    if not 0 < waves <= 500:
        parser.error("--waves must be from 1 to 500")
    with laptop() as server:
        print(json.dumps(uvloop.run(measure(server, waves))))


if __name__ == "__main__":
    main()
