"""A campaign's story: each game, and the race between the two Legend markers."""

from collections.abc import Iterator, Sequence

from games.chicago.debrief.career import Career
from games.chicago.rules import describe, names
from games.chicago.rules.options import CAMPAIGN_GAMES, Played
from reports.document import Lines, Section, Series, Speaker, Table
from reports.text import Text, say


def story(career: Career) -> Iterator[Text]:
    """A paragraph for each finished game, then where things stand."""
    games = career.campaign
    for number, game in enumerate(games, 1):
        yield describe.sentences(tuple(_chapter(number, game)))
    if bonuses := tuple(describe.bonus(career.options.components.bonus[each]) for each in career.state.bonuses):
        yield say("Carried into game %(game)s: %(bonuses)s.", game=career.game, bonuses=bonuses)
    yield _standing(games)


def _chapter(number: int, game: Played) -> Iterator[Text]:
    score, target = names.money(game.score), names.money(game.target)
    if game.score >= game.target:
        yield say(
            "Game %(game)s reached its target of %(target)s, with %(score)s.", game=number, score=score, target=target
        )
    else:
        yield say("Game %(game)s fell short of %(target)s, with %(score)s.", game=number, score=score, target=target)
    if game.rival:
        yield say("The Rival was %(name)s.", name=names.rival(game.rival))
    if game.met:
        yield say("Objectives met: %(objectives)s.", objectives=tuple(names.OBJECTIVE[each] for each in game.met))
    if missed := tuple(names.OBJECTIVE[each] for each in game.objectives if each not in game.met):
        yield say("Objectives missed: %(objectives)s.", objectives=missed)
    if game.objectives and game.objectives[0] not in game.met:
        yield say("Missing the first one cost Legend points.")
    yield say("Legend: %(own)s to %(rivals)s.", own=game.legend, rivals=game.rivals_legend)


def _standing(games: Sequence[Played]) -> Text:
    if len(games) < CAMPAIGN_GAMES:
        return say("The campaign goes on.")
    return say("The campaign is won.") if games[-1].legend > games[-1].rivals_legend else say("The campaign is lost.")


def legend_chart(games: Sequence[Played], _: Speaker) -> Lines:
    labels = [_("Start"), *(_("Game %(game)s", game=number) for number in range(1, len(games) + 1))]
    own, theirs = [0, *(game.legend for game in games)], [0, *(game.rivals_legend for game in games)]
    return Lines(_("Legend points"), labels, [Series(_("Player"), own), Series(_("Rivals"), theirs)])


def campaign_section(careers: Sequence[Career], _: Speaker) -> Iterator[Section]:
    campaigns = [career for career in careers if career.options.campaign and career.campaign]
    # A workshop lists every game of a campaign, and the latest tells it all.
    latest = [career for career in campaigns if not any(_continues(other, career) for other in campaigns)]
    if not latest:
        return
    question = _("Which was worth more in the end: chasing the score, or the objectives?")
    if len(latest) == 1:
        paragraphs, chart = [_(text) for text in story(latest[0])], legend_chart(latest[0].campaign, _)
        yield Section("campaign", _("The campaign's story"), paragraphs=paragraphs, question=question)
        yield Section("legend", _("The race for Legend"), charts=[chart])
        return
    rows = []
    for career in sorted(latest, key=lambda each: each.campaign[-1].rivals_legend - each.campaign[-1].legend):
        games = career.campaign
        scores = [_(game.score) for game in games] + ["–"] * (CAMPAIGN_GAMES - len(games))
        rows.append((career.player, *scores, _(games[-1].legend), _(games[-1].rivals_legend), _(_standing(games))))
    played = (_("Game %(game)s", game=number + 1) for number in range(CAMPAIGN_GAMES))
    table = Table([_("Player"), *played, _("Legend points"), _("Rivals"), ""], rows)
    yield Section("campaign", _("The race for Legend"), table=table, question=question, private=True)


def _continues(later: Career, earlier: Career) -> bool:
    same = later.history.names == earlier.history.names and later.campaign[: len(earlier.campaign)] == earlier.campaign
    return same and later.game > earlier.game
