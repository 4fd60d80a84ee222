"""Bots for the game in which only cards clean."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.carbon.bots.common import borrow, find, regulate
from games.carbon.rules.data import CLEANING_COST, INCOME, PARTNERSHIP_COST, TURNS
from games.carbon.rules.moves import (
    Accept,
    Bid,
    Buy,
    Clean,
    Decline,
    Demolish,
    Draw,
    Partner,
    Pass,
    Play,
    Sell,
    Surrender,
)
from games.carbon.rules.state import Offer
from games.carbon.rules.view import Firm, View
from games.choices import Choice
from games.moves import Move

_PATIENCE = 4  # Offers in one turn or review, after which a bot stops asking.


@dataclass(frozen=True)
class Planner:
    """A prudent planner cleans, and builds only what it can keep. The other builds all it can and pays later."""

    prudent: bool

    def __call__(self, view: View, choices: Sequence[Choice], random: Random) -> Move | None:
        me = view.me
        if me is None:
            return regulate(view, choices)
        if view.sale and (skip := find(choices, Pass, auction=view.sale.number)):
            bid, amount = find(choices, Bid), min(me.cash, self._worth(view, me) // 2 + random.randint(-2, 3))
            return bid.move(amount=amount) if bid and bid.field("amount").allows(amount) else skip.move()
        for offer in view.offers:
            if decline := find(choices, Decline, offer=offer.number):
                accept = find(choices, Accept, offer=offer.number)
                return (accept if accept and self._likes(view, me, offer) else decline).move()
        if draw := find(choices, Draw):
            return draw.move()
        if any(offer.by == me.seat and offer.to for offer in view.offers):
            return None
        if skip := find(choices, Pass, card=me.rank):
            return self._use_card(view, me, choices, random) or skip.move()
        if view.phase == "review" and view.options.capped and not me.surrendered:
            return self._settle_up(view, me, choices, random)
        if view.phase == "review" and view.options.tax and self.prudent:
            return self._close_what_loses(view.options.tax, me, choices)
        return self._peddle(view, me, choices, random) if view.phase == "review" else None

    def _close_what_loses(self, tax: int, me: Firm, choices: Sequence[Choice]) -> Move | None:
        """A factory counts towards the goal, so it goes only if the tax would leave a debt, and exceeds its income."""
        demolish = find(choices, Demolish)
        if not demolish or tax * me.chimneys <= me.cash + INCOME * me.factories:
            return None
        number, chimneys = max(me.home, key=lambda factory: factory[1])
        return demolish.move(factory=number) if tax * chimneys > INCOME else None

    def _worth(self, view: View, me: Firm) -> int:
        """What one more quota is worth: a factory's survival when short, little when no surrender will need it."""
        if me.spare < 0:
            return 2 * CLEANING_COST + 4
        later = (view.options.decades - view.decade) * view.options.surrender
        return view.cost if me.spare < later else CLEANING_COST // 2

    def _likes(self, view: View, me: Firm, offer: Offer) -> bool:
        if offer.kind == "lend":
            return view.asked
        if offer.kind == "partner":
            return self.prudent or PARTNERSHIP_COST - offer.amount <= 2
        if offer.kind == "sell":
            return offer.amount <= self._worth(view, me)
        return me.spare > 0 and offer.amount >= self._worth(view, me) + (0 if self.prudent else 3)

    def _use_card(self, view: View, me: Firm, choices: Sequence[Choice], random: Random) -> Move | None:
        card, tax = me.card, view.options.tax
        assert card
        reviews = view.reviews_left
        if card.kind == "clean":
            clean = find(choices, Clean)
            # Under a tax a chimney is worth cleaning only if the tax saved comes near the cost.
            if not clean or not self.prudent or (tax is not None and 2 * tax * reviews < view.cost):
                return None
            return clean.move(factories=me.next_chimneys[: clean.field("factories").most])
        if card.kind == "partnership":
            partners = [option for option in choices if option.kind is Partner]
            if not partners or not self.prudent or view.offered >= 2:
                return None
            partner = random.choice(partners)
            share = min(partner.field("share").high, random.randint(5, 8))
            return partner.move(factory=partner.field("factory").pick(random), share=share)
        if card.kind == "build" and self.prudent and not self._can_keep(view, me, card.chimneys, reviews):
            return None
        if play := find(choices, Play):
            return play.move()
        missing = card.price - me.cash
        if card.kind == "build" and view.options.capped and card.chimneys > me.reserve:
            worthwhile = missing <= -2 * CLEANING_COST and card.chimneys == me.reserve + 1
            return self._shop(view, me, choices, random) if worthwhile else None
        return borrow(view, choices, missing)

    def _can_keep(self, view: View, me: Firm, chimneys: int, reviews: int) -> bool:
        if view.options.tax is not None:
            return chimneys * view.options.tax < INCOME and (chimneys <= 2 or view.goal.cut)
        # Early in a decade there is still time to draw a cleaning card, or to buy.
        return chimneys == 0 or me.spare - chimneys >= -(2 if view.turn < TURNS or reviews > 1 else 1)

    def _shop(self, view: View, me: Firm, choices: Sequence[Choice], random: Random) -> Move | None:
        buy, sellers = find(choices, Buy), [firm for firm in view.firms if firm.spare > 0 and firm is not me]
        if not buy or not sellers or view.offered >= _PATIENCE:
            return None
        price = min(me.cash, random.randint(8, 13) + 2 * view.offered)
        return buy.move(to=random.choice(sellers).seat, price=price)

    def _peddle(self, view: View, me: Firm, choices: Sequence[Choice], random: Random) -> Move | None:
        """One offer a review to a neighbour who is short, since a beginner may not think of asking."""
        engaged = {seat for offer in view.offers for seat in (offer.by, offer.to)}
        sell, buyers = (
            find(choices, Sell),
            [firm for firm in view.firms if firm.spare < 0 and firm.seat not in engaged],
        )
        if not sell or not buyers or view.offered:
            return None
        return sell.move(to=random.choice(buyers).seat, price=self._worth(view, me) + random.randint(1, 5))

    def _settle_up(self, view: View, me: Firm, choices: Sequence[Choice], random: Random) -> Move | None:
        if surrender := find(choices, Surrender):
            return surrender.move()
        on_sale = sum(firm.spare for firm in view.firms if firm.spare > 0)
        if on_sale >= -me.spare and (offer := self._shop(view, me, choices, random)):
            return offer
        demolish = find(choices, Demolish)
        return demolish.move(factory=max(me.home, key=lambda factory: factory[1])[0]) if demolish else None
