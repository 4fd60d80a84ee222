"""The short path: what swaps achieved, the idea's name, the real world, and the handout."""

from collections.abc import Iterator, Sequence

from games.documents.lesson import Lesson
from games.planets.debrief.played import Played, all_rounds, played
from games.planets.debrief.rounds import Round, whereabouts
from reports.document import Bars, Figure, Handout, Section, Speaker, bars, speaker
from reports.words import Words


def _dealt(tables: Sequence[Played]) -> list[Round]:
    """With paper cards, nobody knows who held what."""
    return [round_ for round_ in all_rounds(tables) if round_.dealt]


def _placed_chart(rounds: Sequence[Round], _: Speaker) -> Bars:
    shares = [whereabouts(rounds, as_dealt=True).percent_home, whereabouts(rounds).percent_home]
    return bars(_("Cards in the team of their colour, in %"), [_("Had nobody traded"), _("After your swaps")], shares)


def story(tables: Sequence[Played], _: Speaker) -> Iterator[Section]:
    if rounds := _dealt(tables):
        before, after = whereabouts(rounds, as_dealt=True).percent_home, whereabouts(rounds).percent_home
        yield Section(
            "placed",
            _(
                "Yes: %(after)s% of the cards were in the right team, instead of %(before)s%.",
                before=before,
                after=after,
            )
            if after > before
            else _("No: swaps put no more cards in the right team."),
            part="happened",
            question=_("Swapping makes no new card. Did it help all the same?"),
            charts=[_placed_chart(rounds, _)],
            note=_("The first bar keeps the same teams, with the hands as they were dealt."),
        )
    yield Section(
        "idea",
        _("The gains from trade"),
        part="idea",
        question=_("How can both sides of a swap come out ahead?"),
        paragraphs=[_("A card is worth more to one player than to another. Each gives what is worth less to them.")],
        note=_("Ask for a swap that both players were glad of. Then ask for one from the playground."),
    )
    yield Section(
        "world",
        _("In Europe, no country can pass a law alone."),
        part="world",
        question=_("Who else has to find allies, and trade favours to keep them?"),
        paragraphs=[_("Most laws need a coalition of governments that is large enough in two ways:")],
        figures=[Figure("15 / 27", _("countries")), Figure(_("%(percent)s%", percent=65), _("of the population"))],
        note=_("This is the qualified majority of the Council of the European Union. Parliament must agree too."),
    )


def _points_chart(tables: Sequence[Played], _: Speaker) -> Bars:
    rounds, heading = all_rounds(tables), _("Points of the best team, by round")
    numbers = sorted({round_.number for round_ in rounds})
    best = [max((t.points for r in rounds if r.number == number for t in r.teams), default=0) for number in numbers]
    return bars(heading, [_(number) for number in numbers], best, upright=True)


def handout(lesson: Lesson, words: Words) -> Handout | None:
    _ = speaker(words)
    if not (tables := played(lesson, words)):
        return None
    remember = [
        _("A swap can make [both] sides better off."),
        _("Finding a partner takes time: that is a [transaction cost]."),
        _("Players who join forces form a [coalition]."),
    ]
    reason = _("Each gives a card that is worth less to them than the one they get. But a partner must first be found.")
    if rounds := _dealt(tables):
        before, after = whereabouts(rounds, as_dealt=True).home, whereabouts(rounds).home
        question = _(
            "With no swaps, %(before)s cards would have been in the right team. After your swaps, %(after)s were. Work "
            "out the change. Explain why a swap can help both sides, and why some swaps never happen.",
            before=before,
            after=after,
        )
        answer = _("%(after)s − %(before)s = %(change)s.", after=after, before=before, change=after - before)
        return Handout(_placed_chart(rounds, _), remember, question, f"{answer} {reason}")
    chart = _points_chart(tables, _)
    best = [points or 0 for points in chart.series[0].values]
    question = _("What was the best team score? Explain why a swap can help both sides, and why some never happen.")
    return Handout(chart, remember, question, f"{_(max(best))}. {reason}")
