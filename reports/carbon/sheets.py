"""The industrialist's and the regulator's sheets, a line a turn: blank for the kit, or filled in from the books."""

from collections.abc import Iterator, Sequence

from games.carbon import books
from games.carbon.books import ABROAD, BANK, CASH, FOREST, FUND, POINT, QUOTA, REASONS, REGISTRY
from games.carbon.data import CARDS, OBJECTIVES, REGULATOR_CARDS, money, rank_label
from games.carbon.events import CardDrawn, CardPassed, DecadeOpened, ReviewClosed
from games.carbon.state import REGULATOR, Options
from games.history import History
from games.moves import Seat
from games.text import Text, Value, Who, say
from games.words import Words
from ledger.core import owner_of
from reports.carbon.chronicle import REVIEW, START, Chronicle, Line, Period, periods
from reports.carbon.outcome import fate
from reports.document import Block, Page, Table, speaker

_Row = Sequence[Value]

_PLAYER = (
    *((say("Turn"), 6), (say("Card"), 5), (say("What happened"), 29), (say("Received"), 6.3), (say("Paid"), 5)),
    *((say("Cash"), 6.8), (say("Reserve"), 6), (say("Chimneys of each factory"), 11), (say("Factories abroad"), 7.2)),
    *((say("Forests"), 5.6), (say("Debt"), 5), (say("Points"), 5)),
)
_REGULATOR = (
    *((say("Turn"), 6), (say("Card"), 5), (say("Objective and card"), 27)),
    *((say("Fund: received"), 6.3), (say("Fund: paid"), 6.3), (say("Fund: balance"), 6.3)),
    *((say("Bank: received"), 6.6), (say("Bank: paid"), 6.6), (say("Bank: net outlay"), 7)),
    *((say("Quotas issued"), 6), (say("Quotas taken back"), 6), (say("Points"), 5)),
)


def filled(history: History, seat: Seat, words: Words) -> list[Page]:
    _, table = speaker(words), Chronicle(history, words.language)
    rows = [(line.period, _row(line, seat)) for line in table.lines]
    notes = [_("A decade typed as closing figures has only its last line.")] if table.typed else []
    role = _("Regulator's sheet") if seat == REGULATOR else _("Industrialist's sheet")
    blocks: list[Block] = [_table(seat, rows, words), *notes]
    return [Page(_(Who(seat)), blocks, " · ".join((role, _(fate(table)), _("Money in M€"))), landscape=True)]


def blank(start: History, seat: Seat, words: Words) -> Page:
    """`start` is a game before its first move, which gives the first line."""
    _, line = speaker(words), Chronicle(start, words.language).lines[0]
    options: Options = start.options
    first = _row(line, seat)
    rows = [(period, first if period == START else [""] * len(first)) for period in periods(options.decades)]
    fields = [_("Name: ______________________"), _("Table: ______")]
    if seat != REGULATOR and options.costs == "varied":
        fields.append(_("My secret cost of cleaning: ______"))
    hint = _("Write what you hold at the end of each line. The review lines are enough to get the debrief.")
    title = _("Regulator's sheet") if seat == REGULATOR else _("Industrialist's sheet")
    return Page(title, [_table(seat, rows, words), hint], " · ".join([*fields, _("Money in M€")]), landscape=True)


def _table(seat: Seat, rows: Sequence[tuple[Period, _Row]], words: Words) -> Table:
    columns = _REGULATOR if seat == REGULATOR else _PLAYER
    return Table(
        [words(header) for header, _ in columns],
        [[words(cell) for cell in (period.short, *row)] for period, row in rows],
        strong=[index for index, (period, _) in enumerate(rows) if period.turn == REVIEW],
        ruled=True,
        writing_height=min(30, 370 / len(rows)),
        shares=[share for _, share in columns],
    )


def _row(line: Line, seat: Seat) -> _Row:
    held = line.end.holdings
    rank = next((drawn.rank for drawn in line.events(CardDrawn) if drawn.seat == seat), "")
    card = rank_label(rank) or "–"
    if seat == REGULATOR:
        tills = (*_flows(line, FUND, CASH), held[FUND, CASH], *_flows(line, BANK, CASH), -held[BANK, CASH])
        return card, _joined(list(_policy(line, rank))), *tills, *_flows(line, REGISTRY, QUOTA)[::-1], held[seat, POINT]
    chimneys = " ".join(str(count) for _, count in books.home_factories(line.end, seat)) or "–"
    return (
        *(card, _joined(list(_deeds(line, seat))), *_flows(line, seat, CASH), held[seat, CASH], held[seat, QUOTA]),
        *(chimneys, held[seat, ABROAD], held[seat, FOREST], books.debt(line.end, seat), held[seat, POINT]),
    )


def _flows(line: Line, account: str, unit: str) -> tuple[Value, Value]:
    """What came in and what went out. Closing figures give only the difference."""
    moved = [transfer for _, transfer in line.transfers if transfer.unit == unit]
    if line.typed and unit == CASH:
        return "?", "?"
    received = sum(transfer.amount for transfer in moved if transfer.target == account)
    return received or "–", sum(transfer.amount for transfer in moved if transfer.source == account) or "–"


def _joined(parts: Sequence[Value]) -> Value:
    if len(parts) < 2:
        return parts[0] if parts else "–"
    return say("%(first)s · %(rest)s", first=parts[0], rest=_joined(parts[1:]))


def _deeds(line: Line, seat: Seat) -> Iterator[Value]:
    for passed in line.events(CardPassed):
        if passed.seat == seat:
            yield say("Passed on “%(card)s”", card=CARDS[passed.rank].title)
    cash = line.net(seat, CASH)
    mine = (why for why, t in line.transfers if t.unit != POINT and seat in (owner_of(t.source), owner_of(t.target)))
    for reason in dict.fromkeys(mine):
        label = REASONS.get(reason) or say("Correction")
        amount = f"{cash[reason]:+}".replace("-", "−")
        yield say("%(reason)s (%(amount)s)", reason=label, amount=amount) if cash[reason] else label


def _policy(line: Line, rank: str) -> Iterator[Text]:
    for opened in line.events(DecadeOpened):
        yield say("Die %(die)s: %(objective)s", die=opened.die, objective=OBJECTIVES[opened.die].text)
    if rank:
        yield REGULATOR_CARDS[rank].title
    if lent := -line.net(FUND, CASH)["advance"]:
        yield say("Lent: %(amount)s", amount=money(lent))
    for review in (closed.review for closed in line.events(ReviewClosed)):
        met, judged = len(review.met), len(review.met + review.missed)
        yield REASONS["figures"] if review.typed else say("Objectives met: %(met)s of %(all)s", met=met, all=judged)
