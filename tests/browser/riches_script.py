"""A short game of Riches, played in memory, whose moves the browser tests then tap with the same luck."""

import re
from itertools import pairwise

from games.autoplay import play_out
from games.codec import read_options
from games.engine import Match
from games.riches import GAME, card_file

# A box with a new resource, and bills of 20 M€, which nobody can pay.
CARDS = re.sub(rb"(Tax|Players pay),,,,,[\d.]+", rb"\1,,,,,20", card_file.sample()).replace(
    b"Wool,Great Britain,1,", b"Cocoa,Togo,3.5,"
)
_ROUTINE = ("claim", "buy", "bid", "award", "give", "auction", "roll", "pass", "give_up")


def rehearse(seed, players, **options):
    """Everyone tries each kind of offer once. Swaps and alliances are accepted, and every bid is the least."""
    tried = set()

    def curious(view, choices, random):
        if view.seat != view.side.leader:
            return None
        can = {choice.verb: choice for choice in choices}
        for offer, _ in view.offers:
            answer = "accept" if offer.kind in ("swap", "alliance") else "decline"
            return can.get(answer, can["decline"]).move() if offer.to == view.seat else None
        # A swap spends the Exchange card, so it comes last.
        wishes = ("offer_alliance",) if "give_up" in can else ("offer_purchase", "offer_sale", "offer_swap")
        for verb in (*wishes, "pass") if {"give_up", "roll", "buy"} & can.keys() and not view.royalty else ():
            if verb in can and verb not in tried and (verb != "pass" or view.side.shares):
                tried.add(verb)
                return can[verb].pick(random)
        for verb in filter(can.get, _ROUTINE):
            return can[verb].move(amount=view.lot.least) if verb == "bid" else can[verb].pick(random)
        return None

    match = Match(GAME, read_options(GAME, options), players)
    play_out(match, dict.fromkeys(match.position.seats, curious), seed)
    return match


def students_moves(match):
    """Each with the state that it was played in."""
    return [(before.state, step.move) for before, step in pairwise(match.steps) if step.origin == "bot"]
