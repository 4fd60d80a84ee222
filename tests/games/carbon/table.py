"""A table to tell stories at. Moves are written as in a record: `table.do("p1", "sell", to="p2", price=10)`."""

import pytest

from games.autoplay import forced_move
from games.carbon import GAME
from games.codec import read_move, read_options
from games.engine import Match
from games.moves import Refusal

HARMLESS = "K"  # As the regulator's card it only pays for clean factories.


class Table(Match):
    def __init__(self, players=3, die=2, first="p1", **options):
        super().__init__(GAME, read_options(GAME, options), players)
        self.players = self.position.seats[1:]
        if die:
            self.do("chance", "first", seat=first)
            self.do("chance", "policy", die=die)

    def do(self, by, do, **fields):
        self.play(read_move(GAME, {"by": by, "do": do, **fields}))

    def refuses(self, why, by, do, **fields):
        with pytest.raises(Refusal, match=why) as caught:
            self.do(by, do, **fields)
        return caught.value

    def draw(self, seat, rank):
        if not self.position.options.together:
            self.do(seat, "draw")
        self.do("chance", "card", seat=seat, rank=rank)

    def deal(self, regulator, *ranks):
        for seat, rank in zip(self.position.seats, (regulator, *ranks), strict=True):
            self.draw(seat, rank)

    def give(self, seat, **amounts):
        for unit, amount in amounts.items():
            ends = (GAME.units[unit].issuer, seat)[:: 1 if amount > 0 else -1]
            self.do("facilitator", "correct", source=ends[0], target=ends[1], unit=unit, amount=abs(amount))

    def time_out(self, stages=1):
        """Let countdowns expire, with cards that change nothing."""
        for _ in range(stages):
            key = self.stage.key
            while self.stage.key == key:
                if chance := GAME.chance(self.position):
                    seat = chance.choice.field("seat")
                    self.play(chance.choice.move(rank=HARMLESS if seat == "regulator" else "567"[int(seat[1]) % 3]))
                else:
                    self.play(forced_move(GAME, self.position), origin="timer")

    def finish_decade(self):
        while self.position.state.phase in ("turn", "review"):
            self.time_out()

    @property
    def stage(self):
        return GAME.stage(self.position)

    def each(self, figure):
        return [GAME.result(self.position).seats[seat][figure] for seat in self.players]

    @property
    def regulator(self):
        return GAME.result(self.position).seats["regulator"]

    def events(self, kind):
        return self.history().events(kind)
