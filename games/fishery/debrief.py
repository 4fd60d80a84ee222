"""Each lake's stock round by round, and the class's catch against the one that lasts."""

from collections.abc import Iterator, Mapping, Sequence

from games.fishery import rules
from games.fishery.experiment import name
from games.fishery.rules import FISH_A_BOAT, Fish, Lakes, Round
from games.kit.debrief import Idea, Played, Story, Verdict, grouped, mean, reports
from games.moves import Seat
from reports.document import Figure, Lines, Section, Series, Speaker, bars
from reports.text import Text, say

LASTING = FISH_A_BOAT // 2
_MOST_LINES = 8


def _fill(lakes: Lakes) -> int:
    return round(100 * sum(lake.stock for lake in lakes) / sum(lake.capacity for lake in lakes))


def _first_lakes(rounds: Sequence[Played]) -> Sequence[Played]:
    """The rounds until the first restock or change of rule."""
    for index, played in enumerate(rounds[1:], 1):
        if played.treatment.restock or name(played.treatment) != name(rounds[0].treatment):
            return rounds[:index]
    return rounds


def _drained(played: Played) -> tuple[int, int]:
    """How many lakes ended the round under half full, and how many there were."""
    lakes = rules.lakes_after(played.round)
    return sum(2 * lake.stock < lake.capacity for lake in lakes), len(lakes)


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    if rounds[0].treatment.quota is not None:
        return {}
    drained, lakes = _drained(_first_lakes(rounds)[-1])
    story = _("Lakes that ended under half full with no quota: %(count)s of %(lakes)s.", count=drained, lakes=lakes)
    return {"lakes": Verdict(None if 2 * drained == lakes else "drain" if 2 * drained > lakes else "last", story)}


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    first = _first_lakes(rounds)
    drained, count = _drained(first[-1])
    if 2 * drained > count:
        title = _("Most lakes lost most of their fish.")
    else:
        title = _("Some lakes lost most of their fish.") if drained else _("Every lake ended at least half full.")
    stocks = [first[0].round.board, *(rules.lakes_after(played.round) for played in first)]
    series = [Series(_("All the lakes"), [_fill(lakes) for lakes in stocks])]
    if count <= _MOST_LINES:
        series = [
            Series(_("Lake %(number)s", number=index + 1), [_fill((lakes[index],)) for lakes in stocks])
            for index in range(count)
        ]
    labels = [_("Start"), *(str(played.number) for played in first)]
    chart = Lines(_("Stock after each round, in % of a full lake"), labels, series)
    return Section("lakes", title, part="happened", question=_("What became of the first lakes?"), charts=[chart])


def _ask(rounds: Sequence[Played]) -> float | None:
    return mean(move.catch for played in rounds for move in played.answers(Fish).values())


def _why(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if (first := _ask(rounds[:1])) is None:
        return
    if first > LASTING:
        title = _("A full lake can spare 6 fish per boat. In round 1, you asked for %(ask)s.", ask=first)
    else:
        title = _("A full lake can spare 6 fish per boat. In round 1, you kept to that: %(ask)s.", ask=first)
    series = [
        Series(_("Asked for"), [_ask([played]) for played in rounds]),
        Series(_("The catch that lasts"), [LASTING] * len(rounds), reference=True),
    ]
    yield Section(
        "catch",
        title,
        part="why",
        question=_("How many fish could each boat have taken for ever?"),
        charts=[Lines(_("Fish per boat, by round"), [str(played.number) for played in rounds], series)],
        note=_("One more fish is a coin for one boat. The two fish that it would have become are lost to all."),
    )


def _quota(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    asks = {rule: _ask(its) for rule, its in grouped(rounds, lambda played: name(played.treatment)).items()}
    fined = _ask([played for played in rounds if played.treatment.enforced])
    unfined = _ask([played for played in rounds if not played.treatment.enforced])
    if fined is None or unfined is None:
        return
    chart = bars(_("Fish asked for, per boat"), list(map(_, asks)), [*asks.values()], _("Asked for"), upright=True)
    yield Section(
        "quota",
        _("With a fine, boats asked for fewer fish.")
        if fined < unfined
        else _("Here, a fine did not lower the catch."),
        part="why",
        question=_("Is a rule enough, or does it need a fine?"),
        charts=[chart],
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _why(rounds, _)
    yield from _quota(rounds, _)
    yield Section(
        "cod",
        _("Off Newfoundland, the cod ran out."),
        part="world",
        question=_("Can a whole sea be emptied?"),
        figures=[Figure("1968", _("The record catch")), Figure("1992", _("Canada closes the fishery"))],
        paragraphs=[
            _("It is not fate. Elinor Ostrom studied villages that keep their commons, by rules that they enforce.")
        ],
        note=_("Hardin (1968) named the tragedy of the commons. Ostrom (1990) answered him."),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    ask, lake = round(_ask(rounds[:1]) or 0), rules.Lake(48, 48)
    question = _(
        "In round 1, a boat asked for about %(ask)s fish. Four boats do so twice, on a full lake of 48. "
        "Work out its stock after each round. Why is a common resource often overused?",
        ask=ask,
    )
    answer = _(
        "%(first)s, then %(second)s. Each boat keeps all that it takes, while the loss of future fish falls on "
        "everyone. Nobody can be shut out, so nobody gains by holding back alone.",
        first=lake.after([ask] * 4).stock,
        second=lake.after([ask] * 4).after([ask] * 4).stock,
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int]:
    crew, answers = round.deal.group_of(seat), round.answers(Fish)
    lake = round.board[round.deal.groups.index(crew)]
    return {
        say("Fish in the lake"): lake.stock,
        say("Asked for"): answers[seat].catch,
        say("Fish caught"): lake.shared([answers[boat].catch for boat in crew])[crew.index(seat)],
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call a good that anyone may take, and that runs out?"),
            say("A common resource"),
            say("Each keeps what they take, and all share the loss. So each is tempted to take more than would last."),
        ),
        remember=(
            say("A [common resource] is rival and non-excludable."),
            say("Left free, it tends to be [overused]: this is the tragedy of the commons."),
            say("A [quota] can protect it, if it is checked and backed by a [fine]."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
