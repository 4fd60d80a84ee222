"""The debrief's first pages: the standings, and what became of the class's predictions."""

from collections.abc import Iterator, Sequence
from statistics import median

from games.chicago.debrief import charts, score
from games.chicago.debrief.career import SOURCES, Career, careers_of
from games.chicago.debrief.sheets import headline
from games.chicago.rules import names
from games.chicago.rules.books import PLAYER
from games.documents.lesson import Lesson, Verdict
from reports.document import Figure, Section, Speaker, Table, speaker
from reports.text import say_n
from reports.words import Words


def _same_deal(careers: Sequence[Career]) -> bool:
    """Whether the tiles seen so far, which no choice can change, were the same for all."""
    deals = [
        (c.game, c.state.rival, *c.state.objectives[:1], *(t for t in c.state.drawn if t in c.now.data.building))
        for c in careers
        if c.state.objectives
    ]
    return len(deals) > 1 and all(deal == max(deals, key=len)[: len(deal)] for deal in deals)


def opening(lesson: Lesson, words: Words) -> list[Section]:
    _ = speaker(words)
    careers = careers_of(lesson, words)
    if len(careers) == 1:
        return _alone(careers[0], _)
    games = sorted({career.game for career in careers})
    standings = [_standings([career for career in careers if career.game == game], _) for game in games]
    return [*_podium(careers, _), *standings]


def _podium(careers: Sequence[Career], _: Speaker) -> Iterator[Section]:
    """Never more than the better half, so that nobody is named for coming last."""
    best = careers[: min(3, len(careers) // 2)]
    if figures := [Figure(_(names.money(c.ending.score.total)), _(c.name)) for c in best if c.ending]:
        question = _("Who had the best score?")
        note = _("Ask those at the top which decision they are most pleased with.")
        yield Section("podium", _("The best scores"), part="happened", question=question, figures=figures, note=note)


def _alone(career: Career, _: Speaker) -> list[Section]:
    sections = [
        Section(
            "outcome",
            _("%(name)s: the result", name=career.name),
            part=None if career.operated else "happened",
            paragraphs=[" · ".join(map(_, score.settings(career)))],
            figures=headline(career, _).figures,
            table=score.score_table(career.ending.score, _) if career.ending else None,
        )
    ]
    if career.state.companies:
        sections.append(Section("portfolio", _("Shares held"), table=score.holdings_table(career, _)))
    return sections


def _standings(careers: Sequence[Career], _: Speaker) -> Section:
    first = careers[0]
    endings = [career.ending for career in careers if career.ending]
    figures = [Figure(_("%(reached)s of %(needed)s", reached=len(endings), needed=len(careers)), _("Finished games"))]
    if endings:
        totals = [ending.score.total for ending in endings]
        reached = sum(ending.score.total >= ending.target for ending in endings)
        figures += [
            Figure(_(names.money(max(totals))), _("Best score")),
            Figure(_(names.money(round(median(totals)))), _("Median score")),
            Figure(_(reached), _(say_n("player reached the target", "players reached the target", reached))),
        ]
    headers = ["#", _("Player"), _("First company"), _("Companies"), _("Fortune ($)"), _("Objectives met")]
    rows = [_row(career, careers, _) for career in careers]
    winners = [index for index, career in enumerate(careers) if career.ending and career.rank_key == first.rank_key]
    helped = tuple(career.player for career in careers if career.stand_in_moves and career.history.names.get(PLAYER))
    title = _("One deal, different fortunes") if _same_deal(careers) else _("The standings")
    return Section(
        "outcome" if first.game == 1 else f"outcome-game-{first.game}",
        title,
        badge=_("Campaign, game %(game)s", game=first.game) if first.options.campaign else "",
        figures=figures,
        table=Table([*headers, _("Score ($)"), _("Result")], rows, strong=winners),
        question=_("Those at the top: which decision are you most pleased with?"),
        paragraphs=[_("Partly played by a bot, the countdown or the teacher: %(names)s.", names=helped)]
        if helped
        else [],
        note=_("A fortune is cash plus shares. The score adds the objectives' rewards, and takes off any penalty."),
        private=True,
    )


def _row(career: Career, careers: Sequence[Career], _: Speaker) -> list[str]:
    own, ending = career.now.own, career.ending
    counted = ending or not career.options.companion
    return [
        _(1 + sum(other.rank_key > career.rank_key for other in careers)) if ending else "–",
        career.player,
        charts.short_name(own[0].id) if own else "–",
        *((_(len(own)), _(career.fortune)) if counted else "––"),
        f"{sum(line.met for line in career.objectives)}/{len(career.objectives)}" if counted and own else "–",
        _(ending.score.total) if ending else "–",
        _(career.verdict),
    ]


def verdicts(lesson: Lesson, words: Words) -> dict[str, Verdict]:
    _, careers, found = speaker(words), careers_of(lesson, words), {}
    if operated := [career for career in careers if career.operated]:
        totals = {key: sum(career.source(key) for career in operated) for key in SOURCES if key != "other"}
        leading = [key for key, total in totals.items() if total == max(totals.values())]
        means = {key: names.money(round(total / len(operated))) for key, total in totals.items()}
        story = _(
            "On average, dividends brought %(dividends)s, share prices %(prices)s and building fees %(fees)s.", **means
        )
        found["source"] = Verdict(leading[0] if len(leading) == 1 else None, story)
    if (richest := careers[0]).ending and (count := len(richest.now.own)):
        founded = say_n(
            "%(name)s came first, with %(count)s company.",
            "%(name)s came first, with %(count)s companies.",
            count,
            name=richest.name,
        )
        found["companies"] = Verdict("one" if count == 1 else "few" if count <= 3 else "many", _(founded))
    return found
