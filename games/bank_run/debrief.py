"""Withdrawals round by round, against the point where waiting loses."""

from collections.abc import Iterator, Mapping, Sequence

from games.bank_run import rules
from games.bank_run.rules import Choose, Round
from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports
from games.moves import Seat
from reports.document import Figure, Lines, Section, Series, Speaker, bars
from reports.text import Text, say, say_n


def _uninsured(rounds: Sequence[Played]) -> list[Played]:
    return [played for played in rounds if not played.treatment.insured]


def _failures(rounds: Sequence[Played]) -> int:
    return sum(played.figures["failed"] for played in rounds)


def _tipped(played: Played) -> bool:
    round = played.round
    return any(
        rules.withdrawals(round, bank) >= rules.tipping_point(round.options, len(bank)) for bank in round.deal.groups
    )


def _fright(rounds: Sequence[Played]) -> float | None:
    """The percentage who withdrew, among those of the class who could have waited."""
    return mean(
        100 * move.withdraw
        for played in rounds
        for seat, move in played.answers(Choose).items()
        if seat not in played.round.deal.needy
    )


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    failures = _failures(rounds)
    return {"failure": Verdict("yes" if failures else "no", _("Bank failures in the game: %(count)s.", count=failures))}


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    failures = _failures(rounds)
    if failures:
        title = _(
            say_n("A sound bank failed, %(count)s time.", "Sound banks failed, %(count)s times in all.", failures)
        )
    elif any(map(_tipped, _uninsured(rounds))):
        title = _("No bank failed, but the queue grew long enough to hurt.")
    else:
        title = _("Every bank held, and waiting paid.")
    withdrew, needy, tipping = [], [], []
    for played in rounds:
        options, banks = played.round.options, played.round.deal.groups
        withdrew.append(mean(rules.withdrawals(played.round, bank) for bank in banks))
        needy.append(mean(rules.needy_in(played.round, bank) for bank in banks))
        tipping.append(mean(rules.tipping_point(options, len(bank)) for bank in banks))
    labels = [
        _("%(round)s, insured", round=played.number) if played.treatment.insured else str(played.number)
        for played in rounds
    ]
    series = [
        Series(_("Withdrew"), withdrew),
        Series(_("Had to"), needy),
        Series(_("Waiting loses"), tipping, reference=True),
    ]
    chart = Lines(_("Savers per bank on average, by round"), labels, series)
    return Section("queues", title, part="happened", question=_("Did the banks hold?"), charts=[chart])


def _why(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    options, size = rounds[0].round.options, len(rounds[0].round.deal.groups[0])
    others = range(0, size, 1 + size // 13)
    series = [
        Series(_("You wait"), [rules.payout(options, size, count).waiting for count in others]),
        Series(_("You withdraw"), [rules.payout(options, size, count + 1).withdrawing for count in others]),
    ]
    tipping = rules.tipping_point(options, size)
    yield Section(
        "tipping",
        _("In a bank of %(size)s, waiting loses once withdrawals reach %(count)s.", size=size, count=tipping)
        if tipping < size
        else _("In this bank, waiting never paid less than 100."),
        part="why",
        question=_("When is it wise to run?"),
        charts=[Lines(_("Your coins, by how many others withdraw"), list(map(str, others)), series)],
        note=_("Lines that cross make two equilibria: all wait, or all run. Beliefs pick one."),
    )
    bare, insured = _fright(_uninsured(rounds)), _fright([played for played in rounds if played.treatment.insured])
    if bare is None or insured is None:
        return
    chart = bars(
        _("Withdrew without needing to, in %"),
        [_("Not insured"), _("Insured")],
        [bare, insured],
        _("Withdrew"),
        upright=True,
    )
    yield Section(
        "insurance",
        _("Once insured, fewer savers ran.") if insured < bare else _("Here, insurance did not shorten the queue."),
        part="why",
        question=_("What did the state's guarantee change?"),
        charts=[chart],
        figures=[Figure(_(sum(played.figures["insurance"] for played in rounds)), _("Paid by the state"))],
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _why(rounds, _)
    yield Section(
        "runs",
        _("Runs still happen, in the street or by phone."),
        part="world",
        question=_("Could it happen today?"),
        figures=[
            Figure("2007", _("Queues outside Northern Rock")),
            Figure("2023", _("Silicon Valley Bank falls in two days")),
            Figure(_("€100,000"), _("Guaranteed in the EU, for each saver and bank")),
        ],
        note=_("The game follows Diamond and Dybvig (1983). A guarantee has a cost: banks may take more risks."),
    )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    worst = max(rounds, key=lambda played: played.figures["withdrew"])
    withdrew, needy = worst.figures["withdrew"], len(worst.round.deal.needy)
    question = _(
        "Round %(round)s. Withdrawals: %(withdrew)s. Savers who needed their money: %(needy)s. How many withdrew with "
        "no need to? Explain how a sound bank can fail, and how the state can prevent it.",
        round=worst.number,
        withdrew=withdrew,
        needy=needy,
    )
    answer = _(
        "%(count)s. A bank lends for years what may be withdrawn today. Savers who expect a run do best to run first, "
        "which causes the failure that they feared. A guarantee removes the reason to run.",
        count=withdrew - needy,
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int]:
    return {
        say("Had to"): int(seat in round.deal.needy),
        say("Withdrew"): int(round.answers(Choose)[seat].withdraw),
        say("Withdrawals"): rules.withdrawals(round, round.deal.group_of(seat)),
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call a fear that causes what it fears?"),
            say("A self-fulfilling prophecy"),
            say("If savers expect a run, each does best to run first. Even a sound bank then fails."),
        ),
        remember=(
            say("A bank lends for the [long] term what savers may withdraw at once."),
            say("A [bank run] is a [self-fulfilling] prophecy: fear of failure causes it."),
            say("[Deposit insurance] removes the reason to run."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
