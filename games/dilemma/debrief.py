"""The matrix with the class's counts, and what playing again with the same rival changed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from games.dilemma.experiment import CUT, KEEP, Choose, Round, decisions
from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports
from games.moves import Seat
from reports.document import Bars, Figure, Matrix, Section, Series, Speaker, bars
from reports.text import Text, say

ONE_SHOT_PERCENT = 37  # Who cooperate, in Mengel (2018).


def _kept(rounds: Sequence[Played]) -> int | None:
    """In % of the class's own answers."""
    share = mean(100 * move.cooperate for played in rounds for move in played.answers(Choose).values())
    return None if share is None else round(share)


def _by_rival(rounds: Sequence[Played]) -> tuple[int | None, int | None]:
    """With strangers, and with partners. The round that makes lasting pairs is the first of the partners'."""
    lasting = {played.number - back for played in rounds[1:] if not played.treatment.rematch for back in (0, 1)}
    strangers = [played for played in rounds if played.number not in lasting]
    return _kept(strangers), _kept([played for played in rounds if played.number in lasting])


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    strangers, partners = _by_rival(rounds)
    if strangers is None or partners is None:
        return {}
    story = _(
        "%(strangers)s% kept the price with a new rival, and %(partners)s% with the same one.",
        strangers=strangers,
        partners=partners,
    )
    return {
        "partners": Verdict(
            None if partners == strangers else "partners" if partners > strangers else "strangers", story
        )
    }


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if (kept := _kept(rounds)) is None:
        return
    options = rounds[0].round.options
    counts = Counter(decisions(played.round, seat) for played in rounds for seat in played.answers(Choose))
    rows, columns = [_(KEEP), _(CUT)], [_("Your rival keeps"), _("Your rival cuts")]
    cells = [[counts[mine, theirs] for theirs in (True, False)] for mine in (True, False)]
    yield Section(
        "matrix",
        _("The high price was kept %(share)s% of the time.", share=kept),
        part="happened",
        question=_("Did the agreement hold?"),
        charts=[Matrix(_("How often each case came up"), rows, columns, cells)],
    )
    dominant = options.tempted > options.both and options.neither > options.sucker
    payoffs = [
        Series(_(label), [options.payoff(mine, theirs) for theirs in (True, False)])
        for mine, label in ((True, KEEP), (False, CUT))
    ]
    yield Section(
        "payoffs",
        _("Whatever the rival does, cutting pays more.")
        if dominant
        else _("With these payoffs, cutting does not always pay."),
        part="why",
        question=_("If you knew what your rival would do, what would you do?"),
        charts=[Bars(_("You earn"), columns, payoffs, upright=True)],
        figures=[Figure(_(options.both), _("each, if both keep")), Figure(_(options.neither), _("each, if both cut"))],
    )
    strangers, partners = _by_rival(rounds)
    labels = [_("Your class, new rival"), _("Your class, same rival"), _("Studies, played once")]
    chart = bars(_("Kept the high price, in %"), labels, [strangers, partners, ONE_SHOT_PERCENT], "%", upright=True)
    yield Section(
        "studies",
        _("Played once, about a third of people cooperate."),
        part="world",
        question=_("Why do real cartels need to last, and to watch each other?"),
        charts=[chart],
        note=_(
            "Mengel (2018), read in a secondary source. Price agreements are illegal: they pay firms at their "
            "customers' expense."
        ),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    options = rounds[0].round.options
    question = _(
        "The class kept the high price %(share)s% of the time. Keeping it earns %(both)s or %(sucker)s, as the rival "
        "keeps or cuts; cutting earns %(tempted)s or %(neither)s. Is there a dominant strategy? Explain.",
        share=_kept(rounds) or 0,
        both=options.both,
        sucker=options.sucker,
        tempted=options.tempted,
        neither=options.neither,
    )
    if options.tempted > options.both and options.neither > options.sucker:
        return question, _("Yes: cutting earns more in both cases. So each firm is tempted to break the agreement.")
    if options.tempted < options.both and options.neither < options.sucker:
        return question, _("Yes: keeping the price earns more in both cases.")
    return question, _("No: neither choice earns more in both cases.")


def _columns(round: Round, seat: Seat) -> dict[Text, int]:
    mine, theirs = decisions(round, seat)
    return {say("Kept the high price"): int(mine), say("Your rival keeps"): int(theirs)}


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call a game in which each one's best choice makes both worse off?"),
            say("The prisoner's dilemma"),
            say("Each follows a dominant strategy, and both lose by it. That is why cartels are fragile."),
        ),
        remember=(
            say("A [dominant] strategy is the best whatever the other does."),
            say("In the prisoner's dilemma, each one's own interest leads to a result that is [worse] for both."),
            say("Firms gain from forming a [cartel], but each gains from breaking it."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
