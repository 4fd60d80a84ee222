"""What if: the class's own cards and dice, played again by bots under other policies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import mean, median

from games.carbon.guide import GUIDE
from games.documents.lesson import Lesson
from games.whatif import WhatIf
from reports.document import Range, Section, Speaker, Spread, Table, speaker
from reports.text import say
from reports.words import Words

_TABLES_NAMED = 3
_Results = Mapping[str, Sequence[WhatIf]]  # By a policy's title, one for each table.


def what_ifs(lesson: Lesson, tables: Sequence[int], words: Words) -> Iterator[Section]:
    """For the tables with these indexes, which played by the same rules."""
    _ = speaker(words)
    # Policies share a chart only if they were tried on the same tables.
    groups: dict[tuple[int, ...], dict[str, list[WhatIf]]] = defaultdict(dict)
    for policy in GUIDE.policies:
        tried = {at: r for at in tables for r in lesson.what_ifs.get(at, ()) if r.policy == policy.key}
        if tried:
            groups[tuple(tried)][_(policy.title)] = list(tried.values())
    titles = [title for title, _table in lesson.titled(words)]
    for number, (indexes, results) in enumerate(groups.items(), 1):
        yield _section(f"what-if{number}", tuple(titles[index] for index in indexes), results, _)


def _section(key: str, tables: tuple[str, ...], results: _Results, _: Speaker) -> Section:
    first = next(iter(results.values()))

    def percent(share: float) -> str:
        return _("%(share)s%", share=round(100 * share))

    rows = [
        (_("What really happened"), percent(mean(each.had_winners for each in first)), "–"),
        *(
            (title, percent(mean(r.share_with_winners for r in runs)), percent(mean(r.share_kept for r in runs)))
            for title, runs in results.items()
        ),
    ]
    story = _(
        "Bots replayed your cards and dice %(runs)s times under each policy, keeping your choices where these were "
        "still allowed. A bar runs from the lowest result to the highest, and its dot is the median. Added up over: "
        "%(tables)s.",
        runs=min(each.runs for runs in results.values() for each in runs),
        tables=say("%(count)s tables", count=len(tables)) if len(tables) > _TABLES_NAMED else tables,
    )
    if typed := tuple(table for table, result in zip(tables, first, strict=True) if not result.share_kept):
        story += " " + _("For %(tables)s no choice could be kept: the bots decided everything.", tables=typed)
    return Section(
        key,
        _("What if the policy had been different?"),
        badge=_("Simulation"),
        paragraphs=[story],
        charts=[
            _spread(_("Chimneys at the end"), "chimneys", results, _),
            _spread(_("Factories at the end"), "factories", results, _),
        ],
        table=Table((_("Policy"), _("Games that reach the goal"), _("Your choices kept")), rows, strong=[0]),
        question=_("Would another policy have done better?"),
        note=_(
            "This is a simulation, not a measurement. People adapt to a new rule, and these bots mostly do not. Where "
            "a bar crosses the dashed line, claim no difference."
        ),
    )


def _spread(title: str, figure: str, results: _Results, _: Speaker) -> Spread:
    ranges, actual = [], 0.0
    for policy, tables in results.items():
        spreads = [spread for table in tables for spread in table.figures if spread.key == figure]
        totals = [sum(run) for run in zip(*(spread.runs for spread in spreads), strict=False)]
        ranges.append(Range(policy, min(totals), median(totals), max(totals)))
        actual = sum(spread.actual for spread in spreads)
    return Spread(title, ranges, (_("Your game: %(count)s", count=actual), actual))
