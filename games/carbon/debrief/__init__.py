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
from reports.document import Section
from reports.words import Words


def _opening(lesson: Lesson, words: Words) -> list[Section]:
    tables = chronicles(lesson, words)
    return [story.happened(tables, words), outcome.outcome(tables, words)]


def _analysis(lesson: Lesson, words: Words) -> list[Section]:
    tables = chronicles(lesson, words)
    main = main_tables(tables)

    def of_main(*sections: Section | None) -> list[Section]:
        """These add tables up, so they leave out those with other rules, and say so."""
        badge = comparison.policy_name(main[0]) if len(main) < len(tables) else ""
        return [replace(section, badge=badge) for section in sections if section]

    found = [
        *of_main(least_cost.who_cleaned(main, words) or story.how_we_cut(main, words)),
        story.free_riders(tables, words),
        *of_main(story.leakage(main, words)),
        *of_main(outcome.over_time(main, words)),
        *moments(tables, words),
        *of_main(
            least_cost.prices_over_steps(main, words) or market.prices(main, words),
            market.gains(main, words),
            least_cost.least_cost(main, words),
            market.payments(main, words),
            policy.leaks(main, words),
            policy.instruments(main, words),
        ),
        comparison.side_by_side(tables, words),
        comparison.earlier(lesson, words),
        world.european_cap(words),
        world.limits(main, words),
        *what_ifs(lesson, [tables.index(table) for table in main], words),
        outcome.standings(tables, words),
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
