"""When a seat's own part of its sheet must be drawn again. A trade between two others leaves it the same."""

from functools import partial

from msgspec.structs import replace

from games.carbon.rules.books import CASH, QUOTA
from games.carbon.rules.state import REGULATOR, Offer, Table
from games.carbon.rules.view import View, sale_seen, view
from games.kit.latest import latest_only
from games.kit.unread import Unread
from games.moves import Seat


def private(table: Table, seat: Seat) -> Unread[View]:
    player = None if seat == REGULATOR else table.state.player(seat)
    offers = [_with_means(table, offer) for offer in table.state.offers if offer.to in (None, seat) or offer.by == seat]
    signs = table.holdings.of(seat), player, offers, sale_seen(table, seat), _all_but_trade(table)
    return Unread(signs, partial(view, table, seat))


def _with_means(table: Table, offer: Offer) -> object:
    """With as much of its maker's cash and quotas as it could need."""
    return offer, min(table.holdings[offer.by, CASH], offer.amount), min(table.holdings[offer.by, QUOTA], 1)


@latest_only
def _all_but_trade(table: Table) -> object:
    """The whole position, less its secrets, and what an offer and its answer change."""
    state = table.state
    players = [replace(player, cost=0, offered=0) for player in state.players]
    auctions = [replace(auction, bids=()) for auction in state.auctions]
    price = state.last_price if state.auctions else None  # A bidder sees it beside the form.
    holdings = {account: table.holdings.of(account) for account in table.holdings.accounts()}
    for seat in table.seats:
        holdings[seat] = {**table.holdings.of(seat), CASH: 0, QUOTA: 0}
    rest = replace(state, players=(), auctions=(), offers=(), offers_made=0, last_price=price)
    return rest, players, auctions, holdings
