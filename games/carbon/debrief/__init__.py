"""Carbon's documents. `chronicle.py` reads a table's books turn by turn; the other modules tell what it found."""

from dataclasses import replace

from games.carbon.debrief import (
    comparison,
    kit,
    least_cost,
    market,
    outcome,
    policy,
    sheets,
    story,
    student_report,
    world,
)
from games.carbon.debrief.chronicle import chronicles, main_tables
from games.carbon.debrief.moments import moments
from games.carbon.debrief.what_if import what_ifs
from games.documents.lesson import Lesson, Reports
from reports.document import Section, speaker
from reports.words import Words


def _opening(lesson: Lesson, words: Words) -> list[Section]:
    _, tables = speaker(words), chronicles(lesson, words)
    return [story.happened(tables, _), outcome.outcome(tables, _)]


def _analysis(lesson: Lesson, words: Words) -> list[Section]:
    _, tables = speaker(words), chronicles(lesson, words)
    main = main_tables(tables)

    def of_main(*sections: Section | None) -> list[Section]:
        """These add tables up, so they leave out those with other rules, and say so."""
        badge = comparison.policy_name(main[0]) if len(main) < len(tables) else ""
        return [replace(section, badge=badge) for section in sections if section]

    found = [
        *of_main(least_cost.who_cleaned(main, _) or story.how_we_cut(main, _)),
        story.free_riders(tables, _),
        *of_main(story.leakage(main, _)),
        *of_main(outcome.over_time(main, _)),
        *moments(tables, _),
        *of_main(
            least_cost.prices_over_steps(main, _) or market.prices(main, _),
            market.gains(main, _),
            least_cost.least_cost(main, _),
            market.payments(main, _),
            policy.leaks(main, _),
            policy.instruments(main, _),
        ),
        comparison.side_by_side(tables, _),
        comparison.earlier(lesson, words),
        world.european_cap(_),
        world.limits(main, _),
        *what_ifs(lesson, [tables.index(table) for table in main], words),
        outcome.standings(tables, _),
    ]
    return [section for section in found if section]


REPORTS = Reports(
    opening=_opening,
    analysis=_analysis,
    verdicts=outcome.verdicts,
    handout=story.handout,
    sheets=sheets.filled,
    student=student_report.report,
    kit=kit.kit,
)
