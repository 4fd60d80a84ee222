"""The moments that decided a class's games, found in their own events. A name is given only for credit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.history import Step, events_in, net_by_reason
from games.kit.debrief.moments import MOST_MOMENTS, heaviest_of_each
from games.kit.debrief.stand_ins import with_stand_ins
from games.moves import Seat
from games.riches.debrief.figures import Books
from games.riches.rules.events import Allied, CentreTaken, ClaimedLate, RoyaltyMissed, ShareSold, WentBankrupt
from games.riches.rules.money import CENTRE, EURO, MILLION, millions
from games.riches.rules.moves import Roll
from games.riches.rules.shares import MONOPOLY, ROYALTIES
from games.riches.rules.sides import side_of, sides
from games.riches.rules.state import Table
from reports.document import Moment, Section
from reports.text import Text, Who, say

# The title, the question and the teacher's note of each kind of moment, the most telling first.
_LESSONS = {
    "monopoly": (
        say("A monopoly is born"),
        say("The resource has not changed. Why can its owner now charge so much more?"),
        say("With no rival seller, buyers have nowhere else to go: that is market power. Ask for real examples."),
    ),
    "bankruptcy": (
        say("A bankruptcy"),
        say("Was this player poor, or only short of money? Who else lost something?"),
        say("Tell solvency (what one owns) from liquidity (what one can pay today). The creditor got nothing."),
    ),
    "alliance": (
        say("Two rivals become one"),
        say("What did each partner gain? What changed for the other players?"),
        say("A merger pools cash and raises market power. That is why competition authorities examine the large ones."),
    ),
    "sale": (
        say("The dearest card"),
        say("Why pay more than the printed price? Was it a good deal?"),
        say("An asset is worth the income that its buyer expects from it, which depends on what they already own."),
    ),
    "centre": (
        say("The jackpot"),
        say("The dice chose who got all this. How else could it have been shared out?"),
        say("The centre redistributes by lottery. Compare with giving it to the poorest, or to all in equal parts."),
    ),
    "missed": (
        say("Royalties that nobody claimed"),
        say("Is a right worth anything if you do not claim it?"),
        say(
            "Real owners pay for contracts, inspectors and courts to collect their due. Many benefits go unclaimed too."
        ),
    ),
}


@dataclass(frozen=True)
class _Found:
    kind: str
    weight: float  # Against others of its kind.
    story: Text
    deciders: tuple[Seat, ...] = ()  # The seats whose choices in that turn it tells of.


def moments(tables: Sequence[Books]) -> list[Section]:
    everything = [(found, books, before) for books in tables for found, before in _in_game(books)]
    by_kind = {kind: [each for each in everything if each[0].kind == kind] for kind in _LESSONS}
    sections = []
    for kind, (found, books, before) in heaviest_of_each(by_kind, lambda each: each[0].weight):
        title, question, note = _LESSONS[kind]
        _ = books.speak
        story = with_stand_ins(found.story, _decisions(books, before.state.turn), found.deciders)
        moment = Moment(_("%(table)s, lap %(lap)s", table=books.title, lap=before.state.lap), _(story))
        sections.append(Section(f"moment-{kind}", _(title), moment=moment, question=_(question), note=_(note)))
    return sections[:MOST_MOMENTS]


def _decisions(books: Books, turn: int) -> list[Step]:
    """A roll is none."""
    steps = pairwise(books.history.kept)
    return [step for last, step in steps if last.state.turn == turn and not isinstance(step.move, Roll)]


def _in_game(books: Books) -> Iterator[tuple[_Found, Table]]:
    """Each with the position before it."""
    lenient = bool(books.history.events(ClaimedLate))  # A table that pays late claims has no lesson on missed ones.
    paid_in: Counter[str] = Counter()  # To the centre since it was last taken, by reason.
    for (_step, before), (step, after) in pairwise(books.history.positions):
        for found in _in_step(step, before, after, paid_in) if step.events else ():
            if found.kind != "missed" or not lenient:
                yield found, before
        if events_in([step], CentreTaken):
            paid_in.clear()
        paid_in += net_by_reason(step.entries, CENTRE, EURO)


def _in_step(step: Step, before: Table, after: Table, paid_in: Counter[str]) -> Iterator[_Found]:
    if step.entries and all(entry.reason != "closing" for entry in step.entries):
        yield from _monopolies(before, after)
    for event in step.events:
        match event:
            case WentBankrupt(seat=seat, owed=owed, money=money):
                cards = side_of(before, seat).wealth - money
                story = say(
                    "A player owed %(owed)s, with %(money)s in hand and cards worth %(cards)s, and lost everything.",
                    owed=millions(owed),
                    money=millions(money),
                    cards=millions(cards),
                )
                yield _Found("bankruptcy", cards, story, (seat,))
            case Allied(majority=majority, minority=minority, fee=fee):
                apart = sum(side_of(before, seat).income() for seat in (majority, minority))
                together = side_of(after, majority).income()
                story = say(
                    "%(minority)s joined %(majority)s, for a fee of %(fee)s. The royalties of all their cards came to "
                    "%(apart)s apart, and to %(together)s together.",
                    minority=Who(minority),
                    majority=Who(majority),
                    fee=millions(fee),
                    apart=millions(apart),
                    together=millions(together),
                )
                yield _Found("alliance", together - apart, story, (majority, minority))
            case ShareSold(share=share, price=price) if price > share.price:
                story = say(
                    "A card priced %(price)s was sold for %(paid)s.", price=millions(share.price), paid=millions(price)
                )
                yield _Found("sale", price - share.price, story, (event.seller, event.buyer))
            case CentreTaken(money=money, shares=shares) if money >= MILLION:
                yield _Found("centre", money + sum(share.price for share in shares), _jackpot(event, paid_in))
            case RoyaltyMissed(amount=amount):
                yield _Found(
                    "missed", amount, say("An owner did not claim %(amount)s in time.", amount=millions(amount))
                )


def _jackpot(taken: CentreTaken, paid_in: Counter[str]) -> Text:
    sources = {
        "tax": say("%(amount)s of taxes", amount=millions(paid_in["tax"])),
        "alliance_fee": say("%(amount)s of alliance fees", amount=millions(paid_in["alliance_fee"])),
        "bankruptcy": say("%(amount)s left by the bankrupt", amount=millions(paid_in["bankruptcy"])),
    }
    found = tuple(source for reason, source in sources.items() if paid_in[reason])
    return say("%(taken)s The money was %(sources)s.", taken=taken.news(), sources=found) if found else taken.news()


def _monopolies(before: Table, after: Table) -> Iterator[_Found]:
    def complete(position: Table) -> dict[str, _Found]:
        return {
            share.resource: _Found(
                "monopoly",
                -before.state.turn,  # The earliest had the longest to weigh on the game.
                say(
                    "%(name)s gathered all three cards of one resource: %(resource)s. Each now earned %(royalty)s.",
                    name=Who(side.leader),
                    resource=share.resource_name,
                    royalty=millions(ROYALTIES[MONOPOLY]),
                ),
                side.members,
            )
            for side in sides(position)
            if len(side.shares) >= MONOPOLY
            for share in side.shares
            if side.count(share.resource) == MONOPOLY
        }

    if now := complete(after):
        earlier = complete(before)
        yield from (now[name] for name in now if name not in earlier)
