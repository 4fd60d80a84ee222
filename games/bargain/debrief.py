"""The class's offers, accepted and refused, beside those of many studies."""

from collections.abc import Iterator, Mapping, Sequence

from games.bargain import rules
from games.bargain.rules import GROWTH, Answer, Pair, Repay, Round, Send
from games.bargain.sheets import NAMES
from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports
from games.moves import Move, Seat
from reports.document import Bars, Section, Series, Speaker, Table, bars
from reports.text import Text, say

_BANDS = ("0–9", "10–19", "20–29", "30–39", "40–49", "50–59", "60–100")


def _pairs(rounds: Sequence[Played], kind: str, move: type[Move]) -> list[Pair]:
    """In rounds of this kind, the pairs in which one of the class made this move."""
    pairs = []
    for played in (played for played in rounds if played.treatment.kind == kind):
        own = played.answers(move)
        pairs += [pair for pair in rules.pairs(played.round) if pair.first in own or pair.second in own]
    return pairs


def _share(rounds: Sequence[Played], kind: str) -> float | None:
    """The mean offer, in % of the pie."""
    return mean(100 * pair.sent / rounds[0].round.options.pie for pair in _pairs(rounds, kind, Send))


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    offered = [pair for pair in _pairs(rounds, "ultimatum", Answer) if pair.sent]
    if not offered:
        return {}
    refused = sum(pair.refused for pair in offered)
    story = _("Offers of a coin or more that were refused: %(count)s of %(all)s.", count=refused, all=len(offered))
    return {"refusals": Verdict("yes" if refused else "no", story)}


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    verdict, pie = _verdicts(rounds, _).get("refusals"), rounds[0].round.options.pie
    titles = {
        "yes": _("Some chose nothing rather than the share that they were offered."),
        "no": _("Here, nobody turned down a coin."),
        None: _("The offers"),
    }
    kind = "ultimatum" if verdict else rounds[0].treatment.kind
    accepted, refused = [0] * len(_BANDS), [0] * len(_BANDS)
    for pair in _pairs(rounds, kind, Answer if kind == "ultimatum" else Send):
        (refused if pair.refused else accepted)[min(10 * pair.sent // pie, len(_BANDS) - 1)] += 1
    series = [Series(_("Accepted"), accepted), Series(_("Refused"), refused)]
    if kind != "ultimatum":
        series = [Series(_(NAMES[kind]), accepted)]
    return Section(
        "offers",
        titles[verdict.answer if verdict else None],
        part="happened",
        question=_("Would you refuse free coins?"),
        charts=[Bars(_("Offers, by % of the purse"), _BANDS, series, stacked=True, upright=True)],
    )


def _why(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    shares = {kind: share for kind in NAMES if (share := _share(rounds, kind)) is not None}
    if not shares:
        return
    ultimatum, dictator = shares.get("ultimatum"), shares.get("dictator")
    if ultimatum is None or dictator is None:
        title = _("Pure self-interest would send next to nothing.")
    elif dictator < 5:
        title = _("With no refusal to fear, you gave next to nothing.")
    elif dictator < ultimatum:
        title = _("With no refusal to fear, you gave less, but you still gave.")
    else:
        title = _("Even with no refusal to fear, you gave no less.")
    labels = [_(NAMES[kind]) for kind in shares]
    yield Section(
        "motives",
        title,
        part="why",
        question=_("Do people share out of fairness, or out of fear?"),
        charts=[bars(_("Mean offer, in % of the purse"), labels, [*shares.values()], _("Your class"), upright=True)],
        note=_(
            "A selfish player accepts any coin and sends nothing back. Another, knowing it, sends one coin at most."
        ),
    )


def _world(rounds: Sequence[Played], _: Speaker) -> Section:
    refused = mean(100 * pair.refused for pair in _pairs(rounds, "ultimatum", Answer))
    repaid = mean(100 * pair.repaid / (GROWTH * pair.sent) for pair in _pairs(rounds, "trust", Repay) if pair.sent)
    compared = (
        (_("Ultimatum: offered"), _share(rounds, "ultimatum"), 40),
        (_("Ultimatum: offers refused"), refused, 16),
        (_("Dictator: given"), _share(rounds, "dictator"), 28),
        (_("Trust: sent"), _share(rounds, "trust"), 50),
        (_("Trust: sent back, of the tripled sum"), repaid, 37),
    )
    rows = [[label, "–" if ours is None else _(round(ours)), _(theirs)] for label, ours, theirs in compared]
    return Section(
        "studies",
        _("In many studies, people share far more than self-interest predicts."),
        part="world",
        question=_("Do people elsewhere do the same?"),
        table=Table([_("In %"), _("Your class"), _("Published means")], rows),
        paragraphs=[_("Oosterbeek and others (2004); Engel (2011); Johnson and Mislin (2011).")],
        note=_("These figures were read in secondary sources, not in the papers themselves."),
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _why(rounds, _)
    yield _world(rounds, _)


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    kind = rounds[0].treatment.kind
    share = round(_share(rounds, kind) or 0)
    question = _(
        "%(kind)s: the class's mean offer was %(share)s% of the purse. What would purely selfish players offer? "
        "Compare, and say what can lead people to offer more.",
        kind=NAMES[kind],
        share=share,
    )
    answer = _(
        "One coin at most, against %(share)s% here. People may offer more because they care about fairness, "
        "or because they expect the other to punish meanness and to reward trust.",
        share=share,
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int | Text]:
    pair = rules.pair_of(round, seat)
    return {
        say("Role"): say("Offers first") if seat == pair.first else say("Receives"),
        say("Coins sent"): pair.sent,
        say("Refused"): int(pair.refused),
        say("Coins sent back"): pair.repaid,
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What counts for people, besides their own coins?"),
            say("Fairness and reciprocity"),
            say(
                "Many will pay to punish a stingy offer, or to reward trust. Even a selfish player must allow for that."
            ),
        ),
        remember=(
            say("A purely [selfish] player would offer almost nothing, and accept any coin."),
            say("Many people refuse an offer that seems [unfair], even at a cost."),
            say("[Reciprocity] makes [trust] possible, and with it exchanges that no contract covers."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
