"""Where the cap leaked, and the four instruments of climate policy as this class met them."""

from collections import Counter
from collections.abc import Sequence

from games.carbon.debrief.chronicle import Chronicle, capped
from games.carbon.rules.books import ABROAD, FUND
from games.carbon.rules.data import REGULATOR_CARDS, SURPRISES, money
from games.carbon.rules.events import EffectApplied, ReviewClosed
from reports.document import Bars, Figure, Section, Series, Speaker, Table

_INSTRUMENTS = {effect.key: effect.instrument for effect in (*REGULATOR_CARDS.values(), *SURPRISES.values())}


def leaks(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    if not (tables := capped(tables)):
        return None
    title = _("Where the cap leaked")
    question = _("Does a forest, or a factory moved abroad, really cancel a chimney here?")
    note = _(
        "Forests are carbon offsets: the quota is certain and immediate, the carbon stored is neither. A factory "
        "abroad is carbon leakage: its smoke leaves the sheet, not the sky. An auction here adds a quota to the cap."
    )
    if not (created := sum(table.leaks.total() for table in tables)):
        story = _("It did not: no forest, factory abroad or auction created a quota.")
        return Section("leaks", title, paragraphs=[story], question=question, note=note)
    sources = {
        _("Forests"): ("forest",),
        _("Factories abroad"): ("abroad",),
        _("Auctions"): ("auction", "figures_auction"),
        _("Extra auctions"): ("extra_auction",),
    }
    series = [
        Series(label, counts)
        for label, reasons in sources.items()
        if any(counts := [sum(table.leaks[reason] for reason in reasons) for table in tables])
    ]
    cap, chimneys = sum(t.tight_cap(t.lines[-1]) for t in tables), sum(table.goal.chimneys for table in tables)
    abroad = sum(table.end.holdings[seat, ABROAD] for table in tables for seat in table.players)
    return Section(
        "leaks",
        title,
        paragraphs=[
            _("More chimneys are smoking than the cap alone would allow. New quotas made that possible.")
            if chimneys > cap
            else _(
                "New quotas loosened the cap, although emissions stayed within what it would have been without them."
            )
        ],
        figures=[
            Figure(_(cap), _("the cap without leaks")),
            Figure(f"+{created}", _("quotas created")),
            Figure(_(chimneys), _("chimneys still smoking")),
            Figure(_(abroad), _("factories abroad, whose smoke nobody counts")),
        ],
        charts=[Bars(_("Quotas created during the game"), [table.title for table in tables], series, stacked=True)],
        question=question,
        note=note,
    )


def instruments(tables: Sequence[Chronicle], _: Speaker) -> Section:
    cards: Counter[str | None] = Counter()
    sums: Counter[str | None] = Counter()
    for table in tables:
        for applied in table.history.events(EffectApplied):
            cards[_INSTRUMENTS[applied.effect]] += 1
            sums[_INSTRUMENTS[applied.effect]] += sum(abs(amount) for _seat, amount in applied.amounts)
        fund = table.net(FUND)
        sums["tax"] += fund["carbon_tax"]
        sums["subsidy"] -= fund["forest_grant"]
    reviews = [closed.review for table in tables for closed in table.history.events(ReviewClosed)]
    met, missed = sum(len(review.met) for review in reviews), sum(len(review.missed) for review in reviews)
    sales = [sale.price for table in tables for sale in table.sales]
    told = any(not line.typed for table in tables for line in table.lines[1:]) or not reviews
    rows = [
        (
            _("Regulation"),
            _("Orders or forbids: the decade's objectives, compulsory recycling, protected species."),
            _(
                "Objectives met: %(met)s out of %(all)s. Paid under the rules: %(amount)s.",
                met=met,
                all=met + missed,
                amount=money(sums["regulation"]),
            ),
        ),
        (
            _("Quota market"),
            _("Fixes the quantity, and lets the price follow: surrenders, trades, auctions."),
            _("Quotas sold: %(count)s, for %(amount)s in all.", count=len(sales), amount=money(sum(sales))),
        ),
        (
            _("Tax"),
            _("Fixes the price, and lets the quantity follow: taxes on fuel, CO₂ or chimneys."),
            _("Cards drawn: %(count)s. Paid by players: %(amount)s.", count=cards["tax"], amount=money(sums["tax"])),
        ),
        (
            _("Subsidy"),
            _("Pays for what it wants to see: green premium, aid for forests and for industry."),
            _(
                "Cards drawn: %(count)s. Paid by the fund: %(amount)s.",
                count=cards["subsidy"],
                amount=money(sums["subsidy"]),
            ),
        ),
    ]
    headers, shown = (_("Instrument"), _("How it works"), _("In your game")), 3 if told else 2
    return Section(
        "instruments",
        _("Four instruments of climate policy"),
        paragraphs=[] if told else [_("Closing figures do not say what each one cost or brought in.")],
        table=Table(headers[:shown], [row[:shown] for row in rows]),
        question=_("In what ways can a government make firms pollute less? Which did you meet?"),
        note=_(
            "An instrument steers only if it is foreseen and large enough. A card of 2 M€ drawn by chance is neither, "
            "beside 20 M€ of income a factory. Industrial aid also pays the dirtiest factories."
        ),
    )
