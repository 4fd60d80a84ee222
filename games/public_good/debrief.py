"""The class's gifts round by round, beside those of sixteen cities."""

from collections.abc import Iterator, Mapping, Sequence

from games.kit.debrief import Idea, Played, Story, Verdict, mean, reports, trend
from games.moves import Seat
from games.public_good.experiment import Give, Punish, Round, gifts_around
from reports.document import Lines, Section, Series, Speaker, bars
from reports.text import Text, say

# Mean gifts out of 20, in groups of four: our unweighted mean of the 16 cities in Herrmann, Thöni and Gächter (2008).
CITIES = {
    False: (10.58, 10.63, 10.41, 9.81, 9.31, 8.45, 7.84, 7.38, 6.39, 4.38),
    True: (10.64, 11.95, 12.66, 12.97, 13.33, 13.50, 13.57, 13.64, 13.57, 12.87),
}


def _gift(played: Played) -> float | None:
    return mean(move.coins for move in played.answers(Give).values())


def _gifts(rounds: Sequence[Played], punish: bool) -> list[float]:
    gifts = (_gift(played) for played in rounds if played.treatment.punish == punish)
    return [gift for gift in gifts if gift is not None]


def _verdicts(rounds: Sequence[Played], _: Speaker) -> Mapping[str, Verdict]:
    if len(gifts := _gifts(rounds, punish=False)) < 2:
        return {}
    story = _("With no punishment, the mean gift went from %(first)s to %(last)s.", first=gifts[0], last=gifts[-1])
    return {"gifts": Verdict(trend(gifts[0], gifts[-1], rounds[0].round.options.endowment / 20), story)}


def _happened(rounds: Sequence[Played], _: Speaker) -> Section:
    free, punished = _gifts(rounds, punish=False), _gifts(rounds, punish=True)
    verdict = _verdicts(rounds, _).get("gifts")
    drift = verdict.answer if verdict else None
    titles = {"fall": _("Gifts fell."), "rise": _("Gifts rose."), "stay": _("Gifts held steady."), None: _("Mean gift")}
    rescued = drift == "fall" and punished and punished[-1] > free[-1]
    title = _("Gifts fell, until punishment raised them.") if rescued else titles[drift]
    series = [
        Series(label, [_gift(played) if played.treatment.punish == punish else None for played in rounds])
        for punish, label in ((False, _("No punishment")), (True, _("Punishment")))
    ]
    chart = Lines(_("Mean gift, by round"), [str(played.number) for played in rounds], series)
    return Section("gifts", title, part="happened", question=_("What became of the gifts?"), charts=[chart])


def _why(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    earned: dict[bool, list[int]] = {True: [], False: []}
    for played in (played for played in rounds if not played.treatment.punish):
        for seat, move in played.answers(Give).items():
            others = gifts_around(played.round, seat).values()
            if move.coins * len(others) != sum(others):
                earned[move.coins * len(others) < sum(others)].append(played.earned(seat))
    less, more = mean(earned[True]), mean(earned[False])
    if less is None or more is None:
        return
    labels = [_("Gave less than their group"), _("Gave more than their group")]
    yield Section(
        "free-riders",
        _("Those who gave less earned more.") if less > more else _("Here, those who gave less did not earn more."),
        part="why",
        question=_("Who earned more: the generous, or the others?"),
        charts=[bars(_("Mean earnings in a round with no punishment"), labels, [less, more], _("Coins"), upright=True)],
        note=_(
            "A coin given returns %(share)s% to its giver, and as much to each of the others.",
            share=rounds[0].round.options.share,
        ),
    )


def _world(rounds: Sequence[Played], _: Speaker) -> Section:
    ours = [round(gift * 20 / rounds[0].round.options.endowment, 1) for gift in _gifts(rounds, punish=False)[:10]]
    series = [
        Series(_("Your class, no punishment"), [*ours, *[None] * (10 - len(ours))]),
        Series(_("16 cities, no punishment"), CITIES[False]),
        Series(_("16 cities, with punishment"), CITIES[True]),
    ]
    return Section(
        "cities",
        _("Across 16 cities, gifts fell unless people could punish."),
        part="world",
        question=_("Do people elsewhere do the same?"),
        charts=[Lines(_("Mean gift out of 20, by round"), [str(number) for number in range(1, 11)], series)],
        note=_(
            "Herrmann, Thöni and Gächter (2008), from CORE's data file: our mean of the 16 cities. Punishment did not "
            "help everywhere: in Athens the mean gift went from 5.82 to 6.20."
        ),
    )


def _sections(rounds: Sequence[Played], _: Speaker) -> Iterator[Section]:
    yield _happened(rounds, _)
    yield from _why(rounds, _)
    yield _world(rounds, _)


def _exam(rounds: Sequence[Played], _: Speaker) -> tuple[str, str]:
    options, gift = rounds[-1].round.options, round(_gift(rounds[0]) or 0)
    question = _(
        "In round 1 the mean gift was about %(gift)s. Three neighbours give that much. Work out what the fourth earns "
        "by giving nothing, and by giving the same. What follows for public goods?",
        gift=gift,
    )
    answer = _(
        "%(riding)s by giving nothing, and %(giving)s by giving the same. When a gift returns less to its giver than "
        "it costs, each is tempted to ride free. The market then provides too little, so the state pays through taxes.",
        riding=options.endowment + 3 * gift * options.share // 100,
        giving=options.endowment - gift + 4 * gift * options.share // 100,
    )
    return question, answer


def _columns(round: Round, seat: Seat) -> dict[Text, int]:
    gift, punished = round.answer(Give, seat), round.answer(Punish, seat)
    return {
        say("Coins given"): gift.coins if gift else 0,
        say("Penalty points given"): sum(punished.points.values()) if punished else 0,
    }


REPORTS = reports(
    Story(
        sections=_sections,
        verdicts=_verdicts,
        idea=Idea(
            say("What do we call someone who enjoys a good without paying for it?"),
            say("A free rider"),
            say(
                "Nobody can be kept from a public good. So each is tempted to let the others pay, and too little is "
                "made."
            ),
        ),
        remember=(
            say("A [public good] is non-rival and non-excludable."),
            say("A [free rider] enjoys it without paying."),
            say("The market provides too [little] of it. Rules, sanctions or [taxes] can make up for that."),
        ),
        exam=_exam,
        columns=_columns,
    )
)
