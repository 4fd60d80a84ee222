"""Tables, players and workshops side by side. Tables that played by different rules are never added together."""

from collections.abc import Sequence

from games.carbon.debrief.chronicle import REVIEW, Chronicle, chronicles, main_tables
from games.carbon.rules.books import FUND, chimney_count, factory_count
from games.carbon.rules.data import money
from games.documents.lesson import Lesson
from reports.document import Bars, Matrix, Section, Speaker, bars, speaker
from reports.text import Who
from reports.words import Words

_MOST_EARLIER = 5


def policy_name(table: Chronicle) -> str:
    return ", ".join(map(table.speak, table.options.policy))


def side_by_side(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    if len(tables) == 1:
        return _players(tables[0], _)
    story = [_("Every player began with 10 chimneys and 2 factories.")]
    if len({table.options.policy for table in tables}) == 1:
        labels = [table.title for table in tables]
        story.append(_("Every table had the same policy: %(policy)s.", policy=policy_name(tables[0])))
    else:
        labels = [f"{table.title} ({policy_name(table)})" for table in tables]
    taxed = sum(table.net(FUND)["carbon_tax"] for table in tables)
    if taxed and any(table.options.capped for table in tables):
        story.append(_("The tax took %(amount)s from firms, whereas the first quotas were free.", amount=money(taxed)))
    return Section(
        "tables",
        _("Tables side by side"),
        paragraphs=[" ".join(story)],
        charts=_per_player(labels, [[table] for table in tables], _),
        question=_(
            "What explains the gap between two tables: the rules, the cards, or the way you talked to each other?"
        ),
        note=_("One game a table proves nothing about a policy: luck and people differ too. Have students say so."),
    )


def _players(table: Chronicle, _: Speaker) -> Section | None:
    lines = [line for line in table.lines if line.period.turn in (0, REVIEW)]
    if len(lines) < 2:
        return None
    names = [table.speak(Who(seat)) for seat in table.players]
    labels = [_(line.period.short) for line in lines]
    charts = [
        Matrix(title, names, labels, [[count(line.end, seat) for line in lines] for seat in table.players])
        for title, count in ((_("Chimneys"), chimney_count), (_("Factories"), factory_count))
    ]
    question = _("Everyone began alike. When did your paths part, and was it luck or a choice?")
    return Section("players", _("Players side by side"), charts=charts, question=question, private=True)


def earlier(lesson: Lesson, words: Words) -> Section | None:
    _ = speaker(words)
    past = sorted((each for each in lesson.earlier if each.tables), key=lambda each: each.date)[-_MOST_EARLIER:]
    if not past:
        return None
    labels = [*(f"{each.title} ({each.date:%m/%Y})" for each in past), _("This workshop")]
    groups = [main_tables(chronicles(each, words)) for each in (*past, lesson)]
    if len({group[0].options.policy for group in groups}) > 1:
        labels = [f"{label}, {policy_name(group[0])}" for label, group in zip(labels, groups, strict=True)]
    return Section(
        "earlier",
        _("Beside earlier workshops"),
        charts=_per_player(labels, groups, _),
        question=_("If you played again, what would you do differently from the first turn?"),
        note=_("Check that the workshops had the same length and settings before you read much into a gap."),
    )


def _per_player(labels: Sequence[str], groups: Sequence[Sequence[Chronicle]], _: Speaker) -> list[Bars]:
    sizes = [sum(len(table.players) for table in group) for group in groups]
    totals = {
        _("Chimneys per player"): [sum(table.goal.chimneys for table in group) for group in groups],
        _("Factories per player"): [sum(table.goal.factories for table in group) for group in groups],
    }
    return [
        bars(title, labels, [round(total / size, 1) for total, size in zip(sums, sizes, strict=True)])
        for title, sums in totals.items()
    ]
