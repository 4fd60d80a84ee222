"""The careful bot where cleaning needs no card: it sets its own cost against the price, then cleans, buys or sells."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.carbon.bots.common import borrow, find
from games.carbon.rules import moves
from games.carbon.rules.data import CARD_DISCOUNT, COST_RISE, INCOME, PARTNERSHIP_COST, TURNS, Card
from games.carbon.rules.state import Offer
from games.carbon.rules.view import Firm, View
from games.choices import Choice
from games.moves import Move

_OFFERS_A_TURN = 3
_LOST_FACTORY = 30  # What a quota is worth when only a demolition could free one.
_SPARE_QUOTA = 5  # And when no surrender will need it.
_FACTORY_IN_THE_RANKING = 60  # What a factory is worth beyond its income.
_KEPT_FOR_BUILDING = 20  # M€.


@dataclass(frozen=True)
class Trader:
    view: View
    me: Firm
    choices: Sequence[Choice]
    random: Random

    def move(self) -> Move | None:
        view, me = self.view, self.me
        if answer := self._bid() or self._answer_offers():
            return answer
        if draw := find(self.choices, moves.Draw):
            return draw.move()
        if me.seat in dict(view.requests) or any(offer.by == me.seat and offer.to for offer in view.offers):
            return None
        if skip := find(self.choices, moves.Pass, card=me.rank):
            return self._use_card() or skip.move()
        if not view.options.capped:
            return self._spare_the_tax()
        if view.phase == "review" and not me.surrendered:
            return self._settle_up()
        return self._make_offer()

    def _still_to_free(self) -> int:
        """The quotas that it lacks for all the surrenders to come."""
        return (self.view.reviews_left - 1) * self.view.options.surrender - self.me.spare

    def _cost_of(self, nth: int) -> int:
        """Of freeing the nth quota from now by cleaning."""
        if nth > self.me.chimneys:
            return _LOST_FACTORY
        return self.view.cost + COST_RISE * (nth - 1) if nth > 0 else _SPARE_QUOTA

    def _cleaning_bill(self, chimneys: int) -> int:
        return sum(self.view.cost + COST_RISE * index for index in range(chimneys))

    def _buying_worth(self) -> int:
        """A quota bought spares it the last chimney that it would have cleaned."""
        return self._cost_of(self._still_to_free())

    def _selling_cost(self) -> int:
        return self._cost_of(self._still_to_free() + 1)

    def _tax_saved(self) -> int:
        return (self.view.options.tax or 0) * self.view.reviews_left

    def _can_spare(self, amount: int) -> bool:
        return self.view.phase == "review" or self.me.cash - amount >= _KEPT_FOR_BUILDING

    def _abate(self) -> Move | None:
        abate = find(self.choices, moves.Abate)
        return abate.move(factory=self.me.next_chimneys[0]) if abate else None

    def _bid(self) -> Move | None:
        skip = self.view.sale and find(self.choices, moves.Pass, auction=self.view.sale.number)
        if not skip:
            return None
        bid, amount = find(self.choices, moves.Bid), self._buying_worth() - self.random.randint(3, 7)
        if bid and bid.field("amount").allows(amount) and self._can_spare(amount):
            return bid.move(amount=amount)
        return skip.move()

    def _answer_offers(self) -> Move | None:
        """The best price first. An offer to the whole table that does not suit is left for later."""
        for offer in sorted(self.view.offers, key=lambda offer: -offer.amount if offer.kind == "buy" else offer.amount):
            decline = find(self.choices, moves.Decline, offer=offer.number)
            if not decline:
                continue
            if self._likes(offer):
                if accept := find(self.choices, moves.Accept, offer=offer.number):
                    return accept.move()
                if offer.kind == "buy" and not self.me.reserve and (abate := self._abate()):
                    return abate
            if offer.to:
                return decline.move()
        return None

    def _likes(self, offer: Offer) -> bool:
        if offer.kind == "lend":
            return self.view.asked
        if offer.kind == "partner":
            return PARTNERSHIP_COST - offer.amount < self._tax_saved()
        if offer.kind == "sell":
            return offer.amount < self._buying_worth() and (self.me.spare < 0 or self._can_spare(offer.amount))
        return offer.amount > self._selling_cost()

    def _use_card(self) -> Move | None:
        view, me, card = self.view, self.me, self.me.card
        assert card
        if card.kind == "clean":
            return self._clean_with_card()
        if card.kind == "partnership" or (card.kind in ("build", "abroad") and not self._pays_off(card)):
            return None
        if play := find(self.choices, moves.Play):
            return play.move()
        missing = max(0, card.chimneys - me.reserve) if view.options.capped else 0
        if missing and missing <= me.chimneys and card.price + self._cleaning_bill(missing) <= me.cash:
            return self._abate()
        return None

    def _pays_off(self, card: Card) -> bool:
        """Whether a new factory brings more than it costs, its chimneys included."""
        if self.view.options.capped:
            smoke = sum(self._cost_of(self._still_to_free() + 1 + index) for index in range(card.chimneys))
        else:
            smoke = card.chimneys * self._tax_saved()
        return card.price + smoke <= INCOME * self.view.reviews_left + _FACTORY_IN_THE_RANKING

    def _clean_with_card(self) -> Move | None:
        """As many chimneys as cost less, with the card's discount, than what they save."""
        clean = find(self.choices, moves.Clean)
        if not clean:
            return None
        view, most = self.view, clean.field("factories").most
        worth = self._tax_saved()
        if view.options.capped:
            worth = min(self._buying_worth(), view.last_price or _LOST_FACTORY)
        count = sum(self._cost_of(nth) - CARD_DISCOUNT < worth for nth in range(1, most + 1))
        return clean.move(factories=self.me.next_chimneys[:count]) if count else None

    def _spare_the_tax(self) -> Move | None:
        """It cleans at the review, on credit if need be, every chimney that costs less than its tax."""
        worthwhile = sum(self._cost_of(nth) < self._tax_saved() for nth in range(1, self.me.chimneys + 1))
        if self.view.phase != "review" or not worthwhile:
            return None
        loan = min(self._cleaning_bill(worthwhile), INCOME * self.me.factories)
        return self._abate() or borrow(self.view, self.choices, loan)

    def _make_offer(self) -> Move | None:
        """One at a time, to the whole table. Its price nears the bot's own limit as the review comes."""
        view, me = self.view, self.me
        if view.offered >= _OFFERS_A_TURN or any(offer.by == me.seat for offer in view.offers):
            return None
        margin = 1 + (self.random.randint(0, 2 * (TURNS - view.turn) + 1) if view.turn else 0)
        buy, sell = find(self.choices, moves.Buy), find(self.choices, moves.Sell)
        if buy and me.spare < 0:
            price = min(self._buying_worth() - margin, (view.last_price or _LOST_FACTORY) + view.turn, me.cash)
            return buy.move(to=None, price=price) if price >= _SPARE_QUOTA else None
        if sell and me.spare > 0 and self._selling_cost() < _LOST_FACTORY:
            return sell.move(to=None, price=max(self._selling_cost() + margin, (view.last_price or 0) - 1))
        return None

    def _settle_up(self) -> Move | None:
        me = self.me
        if surrender := find(self.choices, moves.Surrender):
            return surrender.move()
        if move := borrow(self.view, self.choices, self._cleaning_bill(-me.spare) - me.cash) or self._abate():
            return move
        demolish = find(self.choices, moves.Demolish)
        return demolish.move(factory=max(me.home, key=lambda factory: factory[1])[0]) if demolish else None
