"""Grades and prices round by round, shown and hidden."""

from collections.abc import Iterator, Mapping, Sequence

from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports, trend
from games.lemons import rules
from games.lemons.rules import COST, GRADES, SECOND_UNIT, WORTH, Buy, Offer, Round, Sale
from games.lemons.sheets import BUYER, NAMES, SELLER
from games.moves import Seat
from reports.document import Bars, Lines, Section, Series, Speaker, bars
from reports.text import Text, say


def _sales(rounds: Sequence[Played]) -> list[Sale]:
    """Those whose grade and price one of the class chose."""
    sales = []
    for played in rounds:
        own = played.answers(Offer)
        sales += [sale for sale in rules.sales(played.round) if sale.offer.by in own]
    return sales


def _where(rounds: Sequence[Played], hidden: bool) -> list[Played]:
    return [played for played in rounds if played.treatment.hidden == hidden]


def _labels(rounds: Sequence[Played], _: Speaker) -> list[str]:
    return [
        _("%(round)s, hidden", round=played.number) if played.treatment.hidden else str(played.number)
        for played in rounds
    ]


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    shown, hidden = (mean(sale.offer.grade for sale in _sales(_where(rounds, each))) for each in (False, True))
    if shown is None or hidden is None:
        return {}
    story = _(
        "Out of 3, the mean grade sold was %(shown)s when shown, and %(hidden)s when hidden.",
        shown=shown,
        hidden=hidden,
    )
    return {"grades": Verdict(trend(shown, hidden, 0.25), story)}


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    verdict = _verdicts(rounds, _).get("grades")
    titles = {
        "fall": _("Once grades were hidden, worse cars were sold."),
        "stay": _("Here, hiding the grades hardly changed the cars."),
        "rise": _("Here, better cars were sold once grades were hidden."),
        None: _("The cars that were sold"),
    }
    grades = [[sale.offer.grade for sale in _sales([played])] for played in rounds]
    series = [Series(_(NAMES[grade]), [sold.count(grade) for sold in grades]) for grade in GRADES]
    return Section(
        "grades",
        titles[verdict.answer if verdict else None],
        part="happened",
        question=_("Which cars were sold?"),
        charts=[Bars(_("Cars sold, by round"), _labels(rounds, _), series, stacked=True, upright=True)],
    )


def _prices(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    prices = [mean(sale.offer.price for sale in _sales([played])) for played in rounds]
    theory = [COST[1 if played.treatment.hidden else 2] + SECOND_UNIT for played in rounds]
    known = [(price, expected) for price, expected in zip(prices, theory, strict=True) if price is not None]
    if not known:
        return
    price, expected = known[-1]
    if abs(price - expected) <= 4:
        title = _(
            "As predicted, the price ended at %(price)s, near the theory's %(theory)s.", theory=expected, price=price
        )
    else:
        title = _("The price ended at %(price)s, where theory says %(theory)s.", theory=expected, price=price)
    series = [
        Series(_("Price paid"), prices),
        Series(_("Worth to the buyer"), [mean(WORTH[sale.offer.grade] for sale in _sales([each])) for each in rounds]),
        Series(_("Price in theory"), theory, reference=True),
    ]
    yield Section(
        "prices",
        title,
        part="why",
        question=_("What would you pay for a car that you cannot check?"),
        charts=[Lines(_("The average car sold, by round"), _labels(rounds, _), series)],
        note=_("At any price, a wreck earns its seller most. Buyers who know it pay for a wreck, and good cars leave."),
    )


def _gains(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    shown, hidden = (
        mean(sum(WORTH[sale.offer.grade] - sale.cost for sale in _sales([played])) for played in _where(rounds, each))
        for each in (False, True)
    )
    if shown is None or hidden is None:
        return
    labels = [_("Shown"), _("Hidden")]
    yield Section(
        "gains",
        _("With hidden grades, the class earned less.") if hidden < shown else _("Here, the class earned no less."),
        part="why",
        question=_("Does the secret only move money from buyers to sellers?"),
        charts=[bars(_("Gains from trade in a round"), labels, [shown, hidden], _("Coins"), upright=True)],
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _prices(rounds, _)
    yield from _gains(rounds, _)
    yield Section(
        "remedies",
        _("Real markets find ways to show quality."),
        part="world",
        question=_("Why, then, can one still buy a good used car?"),
        paragraphs=[
            _("The law requires inspections, and protects buyers against hidden defects."),
            _("Sellers offer warranties, get certified, and have a reputation to keep."),
        ],
        note=_("In Akerlof (1970), owners of good cars leave the market. Here, sellers choose the grade."),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    price = round(mean(sale.offer.price for sale in _sales(rounds)) or COST[2] + SECOND_UNIT)
    question = _(
        "Take a price of %(price)s. Work out what a seller earns on a wreck (cost 7) and on a sound car (cost 23). "
        "What happens to the market if buyers cannot tell them apart?",
        price=price,
    )
    answer = _(
        "%(wreck)s on a wreck, and %(sound)s on a sound car. Sellers turn to wrecks. Buyers expect it and pay less, "
        "so sound cars no longer cover their cost, and gains from trade are lost.",
        wreck=price - COST[1],
        sound=price - COST[2],
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, Text | int | None]:
    selling, purchase = seat in round.deal.sellers, round.answer(Buy, seat)
    offer = round.answer(Offer, purchase.seller if purchase else seat)
    return {
        say("Role"): SELLER if selling else BUYER,
        say("Grade"): offer.grade if offer else None,
        say("Price"): offer.price if offer else None,
        say("Cars traded"): rules.sold_by(round, seat) if selling else int(purchase is not None),
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call it when one side knows what the other cannot?"),
            say("Asymmetric information"),
            say("Buyers will not pay for a quality that they cannot check. So bad products drive out good ones."),
        ),
        remember=(
            say("Information is [asymmetric] when one side knows more than the other."),
            say("Bad products then drive out good ones: this is [adverse selection]."),
            say("[Warranties], certification and compulsory [inspections] restore trust."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
