"""Mends the home factories of a table on paper, whose players built or cleaned what no card allowed."""

from itertools import zip_longest

from games.carbon.books import FACTORY, LAND, QUOTA, REGISTRY, home_factories, site
from games.carbon.moves import Recount
from games.carbon.paper import check_boxes, chimneys_box
from games.carbon.state import Reading, Table, Work, industrialists, update_player
from games.choices import Choice, choice
from games.history import CORRECTION
from games.moves import FACILITATOR, Refusal, Seat
from games.text import Who, say
from ledger.core import Transfer

_LAST_NUMBER = 500  # Leaves room for the rest of the game, under the highest number that a state can hold.


def forms(table: Table) -> tuple[Choice, ...]:
    return () if table.state.phase == "over" else tuple(_form(table, seat) for seat in industrialists(table))


def _form(table: Reading, seat: Seat) -> Choice:
    box = chimneys_box(tuple(count for _, count in home_factories(table, seat)))
    label = say("Correct the factories of %(name)s", name=Who(seat))
    return choice(Recount, FACILITATOR, label, seat=seat, chimneys=box)


def recount(work: Work, move: Recount) -> None:
    """Nothing is paid or scored: cash, reserve and points have corrections of their own."""
    seat = move.seat
    if seat not in industrialists(work):
        raise Refusal("Only industrialists have such a sheet.")
    check_boxes(_form(work, seat), move)
    if (last := work.state.player(seat).last_factory) > _LAST_NUMBER:
        raise Refusal("These factories were corrected too many times.")
    for standing, typed in zip_longest(home_factories(work, seat), move.chimneys):
        if standing is None:
            last += 1
        number, chimneys = standing or (last, 0)
        account, change = site(seat, number), (typed or 0) - chimneys
        work.post(
            CORRECTION,
            Transfer(LAND, account, FACTORY, int(standing is None)),
            Transfer(REGISTRY, account, QUOTA, max(0, change)),
            Transfer(account, REGISTRY, QUOTA, max(0, -change)),
            Transfer(account, LAND, FACTORY, int(typed is None)),
        )
    update_player(work, seat, last_factory=last)
