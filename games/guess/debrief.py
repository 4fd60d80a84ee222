"""A histogram a round, and the steps of reasoning that lead towards zero."""

from collections.abc import Iterator, Mapping, Sequence

from games.guess.experiment import Guess, Round
from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports, trend
from games.moves import Seat
from reports.document import Histogram, Lines, Section, Series, Speaker, bars
from reports.text import Text, say

NAGEL_MEAN = 36.7  # In the first round, at two thirds.


def _numbers(played: Played) -> list[int]:
    return [guess.number for guess in played.answers(Guess).values()]


def _mean(played: Played) -> float:
    return mean(_numbers(played)) or 0


def _histogram(played: Played, _: Speaker) -> Histogram:
    marks = [(_("Mean: %(mean)s", mean=_mean(played)), _mean(played))]
    return Histogram(
        _("The numbers picked in round %(round)s", round=played.number), _numbers(played), 0, 100, 10, marks
    )


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    if len(means := [_mean(played) for played in rounds if _numbers(played)]) < 2:
        return {}
    story = _("The mean went from %(first)s to %(last)s.", first=means[0], last=means[-1])
    return {"numbers": Verdict(trend(means[0], means[-1], 3), story)}


def _sections(every_round: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if not (rounds := [played for played in every_round if _numbers(played)]):
        return
    verdict, fraction = _verdicts(rounds, _).get("numbers"), rounds[0].round.options.fraction
    yield Section(
        "first-numbers",
        _("The mean was %(mean)s.", mean=_mean(rounds[0])),
        part="happened",
        question=_("Which numbers did the class pick at first?"),
        charts=[_histogram(rounds[0], _)],
    )
    if verdict:
        question, last = _("How did the numbers change?"), _histogram(rounds[-1], _)
        yield Section("numbers", verdict.story, part="happened", question=question, charts=[last])
    steps = [min(100, round(float(50 * fraction**step), 1)) for step in range(1, len(rounds) + 1)]
    series = [
        Series(_("Your class"), [_mean(played) for played in rounds]),
        Series(_("One more step of reasoning each round"), steps),
    ]
    yield Section(
        "steps",
        _("The best number depends on what the others pick."),
        part="why",
        question=_("If everyone picks 50, what should you pick? And if everyone thinks as you do?"),
        charts=[Lines(_("Mean number, by round"), [str(played.number) for played in rounds], series)],
        note=_(
            "With a fraction below 1, this reasoning ends at 0. But 0 wins only if the others reason to the end too."
        ),
    )
    labels = [_("Your class"), _("Nagel (1995), at two thirds")]
    chart = bars(
        _("Mean number in the first round"), labels, [_mean(rounds[0]), NAGEL_MEAN], _("Mean number"), upright=True
    )
    yield Section(
        "nagel",
        _("Most people think only a step or two ahead."),
        part="world",
        question=_("Why buy a share that you think is too dear?"),
        paragraphs=[_("In a bubble, people buy because they expect others to buy.")],
        charts=[chart],
        note=_("Nagel (1995), read in a secondary source. The median was 33."),
    )
    for played in rounds[1:-1]:
        yield Section(
            f"round-{played.number}", _("Round %(round)s", round=played.number), charts=[_histogram(played, _)]
        )


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    first, fraction = _mean(rounds[0]), rounds[0].round.options.fraction
    question = _(
        "In round 1 the mean was %(mean)s. Work out %(fraction)s of it. Then use this game to explain how a bubble "
        "forms on a financial market.",
        mean=first,
        fraction=str(fraction),
    )
    answer = _(
        "%(target)s. As in this game, a trader gains by foreseeing what the others will do. If each expects a rise, "
        "each buys, and the price does rise: the expectation fulfils itself, until opinion turns.",
        target=round(first * float(fraction), 1),
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int | None]:
    guess = round.answer(Guess, seat)
    return {say("Number picked"): guess.number if guess else None}


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call acting on what you think the others will do?"),
            say("Expectations"),
            say(
                "On a financial market, each tries to foresee the others. Imitation can then carry prices far from "
                "real values."
            ),
        ),
        remember=(
            say("On a financial market, prices depend on [expectations] about what others will do."),
            say("[Imitation] can make a prophecy fulfil itself."),
            say("In a [bubble], an asset's price moves far above its real value."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
