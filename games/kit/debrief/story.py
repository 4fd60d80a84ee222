"""What an experiment's debrief declares, and the documents that the kit makes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from games.choices import Between, OneOf
from games.documents.lesson import Lesson, Reports, Verdict
from games.history import History
from games.kit.assembly import experiment_of
from games.kit.debrief.played import Played, rounds_of
from games.kit.debrief.role_cards import role_cards
from games.kit.earnings import score
from games.kit.moves import Groups
from games.kit.round import AnyRound
from games.moves import Seat
from reports.document import Handout, Page, Section, Speaker, Table, bars, speaker
from reports.text import Text, Who, say
from reports.words import Words

Cell = str | float | None

_ORIGINS = {"person": say("a person"), "paper": say("a person"), "bot": say("a bot"), "teacher": say("the teacher")}


@dataclass(frozen=True)
class Idea:
    question: Text
    name: Text
    meaning: Text


@dataclass(frozen=True, kw_only=True)
class Story:
    """Its functions get at least one finished round. A sentence about the class must be checked against its figures."""

    # The slides on the class's own figures, each with its `part`. The first with a chart goes on the handout.
    sections: Callable[[Sequence[Played], Speaker], Iterator[Section]]
    idea: Idea
    remember: Sequence[Text]  # With the words that students fill in [in brackets].
    # An exam-style question on the class's figures, and its answer.
    exam: Callable[[Sequence[Played], Speaker], tuple[str, str]]
    verdicts: Callable[[Sequence[Played], Speaker], Mapping[str, Verdict]] = lambda rounds, _: {}
    # The workbook's own columns for a seat in a round: what it was dealt, and what it did.
    columns: Callable[[AnyRound, Seat], Mapping[Text, Cell | Text]] = lambda round, seat: {}


def reports(story: Story | None) -> Reports:
    """With no story, the debrief is the experiment's headline figure, round by round."""
    return Reports(
        opening=partial(_sections, story),
        analysis=_round_by_round,
        verdicts=partial(_verdicts, story),
        handout=partial(_handout, story),
        rows=partial(_rows, story),
        sheets=lambda table, seat, words: [_sheet(table, seat, words)],
        student=_sheet,
        dealt_kit=role_cards,
    )


def _sections(story: Story | None, lesson: Lesson, words: Words) -> list[Section]:
    _, rounds = speaker(words), rounds_of(lesson.tables[0])
    if not rounds:
        return [Section("no-round", _("No round has been finished yet."), part="happened")]
    found = list(story.sections(rounds, _)) if story else []
    found = found or [_headline(lesson, rounds, _)]
    if rounds[0].by_bots:
        found = [_badged(section, _("Played by bots")) for section in found]
    elif any(played.round.stored.counted for played in rounds):
        found = [_badged(section, _("Raised hands, grouped at random")) for section in found]
    if story:
        idea = story.idea
        named = Section("idea", _(idea.name), part="idea", question=_(idea.question), paragraphs=[_(idea.meaning)])
        found.insert(next((at for at, each in enumerate(found) if each.part in ("world", None)), len(found)), named)
    return found


def _badged(section: Section, badge: str) -> Section:
    """A slide about the real world holds the class's figures only where it compares them, in a chart or a table."""
    if section.part == "world" and not (section.charts or section.table):
        return section
    return replace(section, badge=badge)


def _headline(lesson: Lesson, rounds: Sequence[Played], _: Speaker) -> Section:
    label = _(experiment_of(lesson.game).headline[0])
    amounts = [round(played.headline, 1) for played in rounds]
    chart = bars(label, [str(played.number) for played in rounds], amounts, upright=True)
    return Section("happened", _("Round by round"), part="happened", question=_("What happened?"), charts=[chart])


def _round_by_round(lesson: Lesson, words: Words) -> list[Section]:
    _, experiment = speaker(words), experiment_of(lesson.game)
    rows = [
        [
            _(played.number),
            _(experiment.describe(played.treatment)),
            *(_(played.figures[key]) for key in experiment.figure_labels),
        ]
        for played in rounds_of(lesson.tables[0])
    ]
    headers = [_("Round"), _("Rule"), *map(_, experiment.figure_labels.values())]
    return [Section("rounds", _("Every round's figures"), table=Table(headers, rows))] if rows else []


def _verdicts(story: Story | None, lesson: Lesson, words: Words) -> Mapping[str, Verdict]:
    rounds = rounds_of(lesson.tables[0])
    return story.verdicts(rounds, speaker(words)) if story and rounds else {}


def _handout(story: Story | None, lesson: Lesson, words: Words) -> Handout | None:
    _, rounds = speaker(words), rounds_of(lesson.tables[0])
    if story is None or not rounds:
        return None
    chart = next(chart for section in _sections(story, lesson, words) for chart in section.charts)
    return Handout(chart, [_(sentence) for sentence in story.remember], *story.exam(rounds, _))


def _sheet(table: History, seat: Seat, words: Words) -> Page:
    _, experiment = speaker(words), experiment_of(table.game)

    def what_happened(round: AnyRound) -> Text:
        if round.stored.counted:
            return say("Hands were counted, so these coins come from an answer that may not be yours.")
        return experiment.explain(round, seat)

    rows = [
        [_(played.number), _(what_happened(played.round)), _(played.earned(seat))]
        for played in rounds_of(table)
        if seat in played.round.stored.dealt
    ]
    rows.append(["", _("In all"), _(score(table.position.holdings, seat))])
    return Page(_(Who(seat)), [Table([_("Round"), _("What happened"), _("Coins")], rows, strong=[len(rows) - 1])])


def _set_to(lever: Between | OneOf, value: Any) -> Any:
    return dict(lever.options)[value] if isinstance(lever, OneOf) else value


def _rows(story: Story | None, lesson: Lesson, words: Words) -> list[Sequence[Cell]]:
    """One tidy row for each seat and round, headers first."""
    table, experiment = lesson.tables[0], experiment_of(lesson.game)
    named, rows = table.words(words.language), []
    for played in rounds_of(table):
        deal, stored = played.round.deal, played.round.stored
        origins = {seat: origin for (_verb, seat), origin in played.origins.items()}
        groups = deal.groups if isinstance(deal, Groups) else ()
        numbers = {seat: number for number, group in enumerate(groups, 1) for seat in group}
        for seat in stored.dealt:
            rows.append(
                {
                    say("Round"): played.number,
                    **{
                        lever.label: _set_to(lever, getattr(played.treatment, name))
                        for name, lever in experiment.levers.items()
                    },
                    say("Name"): say("A raised hand") if stored.counted else named(Who(seat)),
                    say("Played by"): _ORIGINS.get(origins.get(seat, ""), say("nobody")),
                    **({say("Group"): numbers[seat]} if groups else {}),
                    **(story.columns(played.round, seat) if story else {}),
                    say("Coins"): played.earned(seat),
                }
            )
    headers = list(dict.fromkeys(header for row in rows for header in row))
    cells: list[list[Any]] = [list(headers), *([row.get(header) for header in headers] for row in rows)] if rows else []
    return [[words(cell) if isinstance(cell, Text) else cell for cell in row] for row in cells]
