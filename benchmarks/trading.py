"""Carbon tables of six that trade without end: a quota goes round, from each industrialist to the next."""

import asyncio
import math
from itertools import cycle
from typing import Any

from benchmarks.classes import Table, open_class
from benchmarks.device import now
from benchmarks.laptop import Running

SEATS = 6
CLASS_SIZE = 36
PRICE = 10
# The countdown runs, and outlasts the benchmark.
ENDLESS_TURNS: dict[str, Any] = {"table_size": SEATS - 1, "timer-turn": 7200}
_RING = [(f"p{number}", f"p{number % 5 + 1}") for number in range(1, 6)]


class Market:
    """Only an accepted offer posts transfers, so that is the move which is timed."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._pairs = cycle(_RING)
        self._offers = 0
        self.open: list[tuple[str, int]] = []

    async def offer(self) -> None:
        seller, buyer = next(self._pairs)
        await self.table.play(seller, "sell", to=buyer, price=PRICE, seen_by=[seller, buyer])
        self._offers += 1
        self.open.append((buyer, self._offers))

    async def accept(self) -> float:
        buyer, offer = self.open.pop(0)
        return await self.table.play(buyer, "accept", offer=offer)

    async def trade(self, count: int) -> list[float]:
        seconds = []
        for _ in range(count):
            await self.offer()
            seconds.append(await self.accept())
        return seconds

    async def stock(self) -> None:
        while len(self.open) < len(_RING):
            await self.offer()


async def open_markets(server: Running, players: int) -> list[Market]:
    doors = asyncio.Semaphore(2 * len(server.ports) - 1)

    async def open_one(students: int) -> list[Market]:
        async with doors:
            markets = [Market(table) for table in await open_class(server, "carbon", students, **ENDLESS_TURNS)]
            for market in markets:
                await market.trade(1)  # A warm-up.
            return markets

    first, *others = (min(CLASS_SIZE, players - done) for done in range(0, players, CLASS_SIZE))
    classes = [await open_one(first), *await asyncio.gather(*map(open_one, others))]  # The first sets the account up.
    return [market for markets in classes for market in markets]


async def paced(markets: list[Market], seconds: float, pace: float) -> list[float]:
    """One trade a table every `pace` seconds, evenly spread, never waiting for a reply. Its offer comes on top."""
    start, gap = now(), pace / len(markets)
    # Half a period earlier, and between two other tables' trades.
    lead = (len(markets) // 2 + 0.5) * gap

    async def trade(market: Market, at: float) -> float:
        await asyncio.sleep(at - now())
        await market.offer()
        await asyncio.sleep(at + lead - now())
        return await market.accept()

    count = math.ceil(seconds / gap)
    return await asyncio.gather(*(trade(markets[index % len(markets)], start + index * gap) for index in range(count)))


async def closed_loop(markets: list[Market], seconds: float) -> tuple[float, float]:
    """Accepted offers a second, and offers a second, with one move in flight at each table.

    In turns: every seat makes an offer, then every offer is accepted, until accepting has taken `seconds` in all.
    """

    async def accept_all(market: Market) -> None:
        while market.open:
            await market.accept()

    offering = accepting = 0.0
    count = 0
    while accepting < seconds:
        began = now()
        await asyncio.gather(*(market.stock() for market in markets))
        stocked = now()
        await asyncio.gather(*map(accept_all, markets))
        offering, accepting, count = (
            offering + stocked - began,
            accepting + now() - stocked,
            count + len(markets) * len(_RING),
        )
    return count / accepting, count / offering
