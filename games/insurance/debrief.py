"""Who insured, by risk; the premium by round; and care and earnings, with and without cover."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from games.insurance import rules
from games.insurance.rules import DAMAGE, RISKS, Decide, Ride, Round
from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports, trend
from games.moves import Seat
from reports.document import Bars, Figure, Range, Section, Series, Speaker, Spread, bars
from reports.text import Text, say

_BARE, _FULL, _PARTIAL = say("Not insured"), say("Fully insured"), say("With a deductible")


def _rides(played: Played) -> list[Ride]:
    return [rules.ride(played.round, seat) for seat in played.answers(Decide)]


def _voluntary(rounds: Sequence[Played]) -> list[Played]:
    return [played for played in rounds if played.treatment.scheme == "voluntary"]


def _by_cover(rounds: Sequence[Played]) -> dict[Text, list[tuple[Ride, int]]]:
    """The class's rides, and what each earned."""
    covers: dict[Text, list[tuple[Ride, int]]] = {_BARE: [], _FULL: [], _PARTIAL: []}
    for played in rounds:
        for seat in played.answers(Decide):
            ride = rules.ride(played.round, seat)
            cover = _BARE if not ride.insured else _PARTIAL if played.treatment.deductible else _FULL
            covers[cover].append((ride, played.earned(seat)))
    return {cover: rides for cover, rides in covers.items() if rides}


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    premiums = [played.treatment.premium for played in _voluntary(rounds)]
    if len(premiums) < 2:
        return {}
    story = _("The premium went from %(first)s to %(last)s.", first=premiums[0], last=premiums[-1])
    return {"premium": Verdict(trend(premiums[0], premiums[-1], 2), story)}


def _selection_title(rounds: Sequence[Played], _: Speaker) -> str:
    rides = [ride for played in _voluntary(rounds) for ride in _rides(played)]
    inside, outside = (mean(ride.risk for ride in rides if ride.insured == each) for each in (True, False))
    if inside is None or outside is None:
        return _("Who was insured")
    if inside <= outside:
        return _("Here, those who insured were at no more risk than the others.")
    verdict = _verdicts(rounds, _).get("premium")
    if verdict and verdict.answer == "rise":
        return _("Those most at risk took the insurance, and the premium rose.")
    return _("Those who insured were more at risk than the others.")


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    shown = _voluntary(rounds) or rounds
    labels = [
        _("Round %(round)s", round=played.number)
        if played.treatment.scheme == "none"
        else _("Round %(round)s: premium %(premium)s", round=played.number, premium=played.treatment.premium)
        for played in shown
    ]
    insured = [[ride.risk for ride in _rides(played) if ride.insured] for played in shown]
    series = [Series(_("Risk %(risk)s in 6", risk=risk), [each.count(risk) for each in insured]) for risk in RISKS]
    return Section(
        "selection",
        _selection_title(rounds, _),
        part="happened",
        question=_("Who took the insurance?"),
        charts=[Bars(_("Insured, by round"), labels, series, stacked=True, upright=True)],
        note=_(
            "At one price for all, the safest pay too much, and leave. Those who stay cost more: adverse selection."
        ),
    )


def _care(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    care = {cover: round(100 * fmean(ride.careful for ride, _ in its)) for cover, its in _by_cover(rounds).items()}
    if _BARE not in care or _FULL not in care:
        return
    less = trend(care[_BARE], care[_FULL], 5) == "fall"
    yield Section(
        "care",
        _("Once fully insured, you took less care.")
        if less
        else _("Here, the insured took about as much care, or more."),
        part="why",
        question=_("Does insurance change how people ride?"),
        charts=[bars(_("Rode with care, in %"), list(map(_, care)), [*care.values()], _("Careful"), upright=True)],
        note=_(
            "This is moral hazard. Care costs 6 and saves 10 on average, but full cover gives those 10 to the pool."
        ),
    )


def _spread(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    earned = {cover: [coins for _, coins in its] for cover, its in _by_cover(rounds).items()}
    if not earned:
        return
    widths = {cover: max(coins) - min(coins) for cover, coins in earned.items()}
    if _BARE in widths and _FULL in widths and widths[_FULL] < widths[_BARE]:
        title = _("Insurance narrowed the gap between the lucky and the unlucky.")
    else:
        title = _("What a round earned")
    ranges = [Range(_(cover), min(coins), round(fmean(coins), 1), max(coins)) for cover, coins in earned.items()]
    yield Section(
        "pooling",
        title,
        part="why",
        question=_("Insurance prevents no crash. So what is it for?"),
        charts=[Spread(_("Coins in a round: lowest, mean and highest"), ranges)],
        note=_("This is pooling: the premiums of all pay for the crashes of a few."),
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _spread(rounds, _)
    yield from _care(rounds, _)
    yield Section(
        "remedies",
        _("Real schemes keep everyone in, and leave each a share of the cost."),
        part="world",
        question=_("How does real insurance survive?"),
        figures=[
            Figure("1945", _("France founds its compulsory social security")),
            Figure("1958", _("French drivers must insure")),
        ],
        paragraphs=[_("Compulsion answers adverse selection. Deductibles and no-claims bonuses answer moral hazard.")],
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    played = max(_voluntary(rounds) or rounds, key=lambda each: each.figures["insured"])
    rides = [ride for ride in rules.rides(played.round) if ride.insured] or rules.rides(played.round)
    chances = round(fmean(ride.chances for ride in rides), 1)
    question = _(
        "In round %(round)s, a group of couriers had on average %(chances)s chances in 6 of a crash, which costs 60. "
        "What premium would just cover them in full? Who would refuse it, and what would happen next?",
        round=played.number,
        chances=chances,
    )
    answer = _(
        "%(chances)s ÷ 6 × 60 = %(premium)s. Those whose own risk is lower find it too dear, and leave. "
        "The mean risk of the insured rises, and the premium with it: this is adverse selection.",
        chances=chances,
        premium=round(chances * DAMAGE / 6),
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int]:
    ride = rules.ride(round, seat)
    return {
        say("Risk, in 6"): ride.risk,
        say("Insured"): int(ride.insured),
        say("Careful"): int(ride.careful),
        say("Die"): ride.die,
        say("Crash"): int(ride.accident),
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What two things can an insurer not see?"),
            say("Adverse selection and moral hazard"),
            say("It cannot see who is at risk, so the safest leave. It cannot see who takes care, so fewer do."),
        ),
        remember=(
            say("Insurance [pools] risk: the [premiums] of all pay for the losses of a few."),
            say("If it is optional, the safest leave and its price rises: this is [adverse selection]."),
            say("The insured may take less care: this is [moral hazard]. A [deductible] limits it."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
