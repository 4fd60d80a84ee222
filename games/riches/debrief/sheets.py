"""A player's sheet, blank or filled in, and the page that each student takes home."""

from collections.abc import Sequence

from games.history import History, events_in, transfers_in
from games.kit.debrief.stand_ins import with_stand_ins
from games.moves import Seat
from games.riches.debrief import charts
from games.riches.debrief.figures import BUYING, Books, Lap
from games.riches.rules.events import Allied, Rolled
from games.riches.rules.money import EURO, MILLION, millions
from games.riches.rules.shares import dice_label
from games.riches.rules.sides import Side
from reports.document import Block, Charts, Figure, Figures, Page, Prompt, Speaker, Table, speaker
from reports.text import Text, Who, say
from reports.words import Words


def sheet_table(rows: Sequence[Sequence[str]], _: Speaker) -> Table:
    headers = [_("Lap"), _("Dice"), _("Cards gained or lost"), _("In (M€)"), _("Out (M€)"), _("Money (M€)")]
    return Table(headers, rows, ruled=True, writing_height=24, shares=(3, 4, 12, 3, 3, 3))


def sheets(history: History, seat: Seat, words: Words) -> list[Page]:
    _ = speaker(words)
    books, rows = Books("", history, _), []
    for lap in books.laps:
        rows.append(_line(lap, seat, _))
        if seat not in lap.end.state.leaders:
            break
    blocks: list[Block] = [_(with_stand_ins(_fate(books, seat), history.kept, [seat])), sheet_table(rows, _)]
    if (side := books.side_of(seat)) and side.shares:
        blocks.append(_portfolio(side, words))
    return [Page(_(Who(seat)), blocks, _("Player's sheet"))]


def _line(lap: Lap, seat: Seat, _: Speaker) -> list[str]:
    cards = lap.end.options.box.by_id
    transfers = [t for _reason, t in transfers_in(lap.steps) if seat in (t.source, t.target)]
    rolls = [roll for roll in events_in(lap.steps, Rolled) if roll.seat == seat]
    moved = [f"{'+' if t.target == seat else '−'} {_(cards[t.unit].label)}" for t in transfers if t.unit in cards]
    received = sum(t.amount for t in transfers if t.unit == EURO and t.target == seat)
    paid = sum(t.amount for t in transfers if t.unit == EURO and t.source == seat)
    return [
        _(lap.number) if lap.number else _("Start"),
        ", ".join(_(dice_label(roll.colour, roll.number)) for roll in rolls) or "–",
        ", ".join(moved) or "–",
        *(_(amount / MILLION) if amount else "–" for amount in (received, paid)),
        _(lap.end.holdings[seat, EURO] / MILLION),
    ]


def _portfolio(side: Side, words: Words) -> Table:
    _ = speaker(words)
    rows = []
    for resource in dict.fromkeys(share.resource for share in side.shares):
        cards = [share for share in side.shares if share.resource == resource]
        places, price = tuple(card.place_name for card in cards), sum(card.price for card in cards)
        rows.append((words(cards[0].resource_name), _(places), _(millions(price)), _(millions(side.royalty(resource)))))
    return Table([_("Resource"), _("Place"), _("Price"), _("Royalties")], rows, title=_("Share cards at the end"))


def _fate(books: Books, seat: Seat) -> Text:
    side = books.side_of(seat)
    if side is None:
        return say("You went bankrupt before the end.")
    rank = 1 + sum(other.wealth > side.wealth for other in books.standing)
    standing = say(
        "Wealth: %(wealth)s. Rank: %(rank)s of %(all)s.",
        wealth=millions(side.wealth),
        rank=rank,
        all=len(books.standing),
    )
    if len(side.members) == 1:
        return standing
    partners = tuple(Who(member) for member in side.members if member != seat)
    return say("In an alliance with %(names)s · %(standing)s", names=partners, standing=standing)


def student(history: History, seat: Seat, words: Words) -> Page:
    _ = speaker(words)
    books = Books(history.title or _("Your table"), history, _)
    blocks: list[Block] = [_(with_stand_ins(_fate(books, seat), history.kept, [seat]))]
    if books.rolls:
        amounts = (
            (books.paid(seat, *BUYING), _("spent on share cards")),
            (books.received(seat, "royalties"), _("royalties received")),
            (books.paid(seat, "royalties"), _("royalties paid")),
            (books.unclaimed(seat), _("never claimed")),
        )
        blocks.append(Figures([Figure(_(millions(amount)), label) for amount, label in amounts]))
        if any(event.minority == seat for event in history.events(Allied)):
            blocks.append(_("These figures stop when you joined the alliance."))
    if len(books.laps) > 1:
        blocks.append(Charts([charts.wealth(books)]))
    side = books.side_of(seat)
    if side and side.shares:
        blocks.append(_portfolio(side, words))
    last = _("What would you do differently next time?") if side else _("What could have saved you from bankruptcy?")
    blocks += [Prompt(_("How much of your result came from your choices, and how much from the dice?")), Prompt(last)]
    return Page(_(Who(seat)), blocks, _("Your game of Riches"))
