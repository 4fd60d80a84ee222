"""The debrief's analysis: how fortunes were made, and how to read a company's books."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from games.chicago.debrief import charts, score, statements, story
from games.chicago.debrief.campaign import campaign_section
from games.chicago.debrief.career import Career, careers_of
from games.chicago.debrief.moments import moments
from games.chicago.rules import describe, names
from games.documents.lesson import Lesson
from reports.document import Figure, Section, Speaker, Table, speaker
from reports.words import Words

_ENOUGH_TO_COMPARE = 4


def analysis(lesson: Lesson, words: Words) -> list[Section]:
    _ = speaker(words)
    careers = careers_of(lesson, words)
    operated = [career for career in careers if career.operated]
    return [
        *(story.fortunes(operated, _) if operated else ()),
        *(story.ideas(_) if operated or careers[0].ending else ()),
        *(_strategies(operated, _) if len(operated) >= _ENOUGH_TO_COMPARE else ()),
        *(_case_study(operated[0], _) if operated else ()),
        *_objectives(careers, _),
        *moments(operated, _),
        *campaign_section(careers, _),
        *_earlier(lesson, careers, words),
        *([_limits(_)] if operated or careers[0].ending else ()),
    ]


def _strategies(careers: Sequence[Career], _: Speaker) -> Iterator[Section]:
    yield Section(
        "strategies",
        _("Which choices paid?"),
        paragraphs=[_("Each mark is one player's game.")],
        charts=[charts.by_companies(careers, _), charts.by_dividends(careers, _)],
        question=_("Did founding companies make players rich, or could the rich afford to found more?"),
        note=_(
            "Both happen, so these charts show a correlation and not a cause. A turn with nothing to sell pays none."
        ),
    )


def _case_study(career: Career, _: Speaker) -> Iterator[Section]:
    """The leader's company with the highest profits."""
    books = max(career.accounts.values(), key=lambda books: books[-1].profit_to_date)
    last = books[-1]
    badge = f"{_(career.name)} · {names.company(last.company)}"
    yield Section(
        "income",
        _("Reading an income statement"),
        badge=badge,
        table=statements.income_statement(books, _, brief=True),
        question=_("Which of a company's costs weighs most? Which are paid once, and serve for decades?"),
        note=_("Money from selling shares is not income, and a dividend is not a cost: neither appears here."),
    )
    yield Section(
        "cash",
        _("Profit is not cash"),
        badge=badge,
        charts=[charts.profit_and_cash(books, _)],
        table=statements.cash_flow(books, _),
        question=_("Can a company make a profit, and have less cash than before?"),
        note=_("Dividends are paid out of revenue, not profit: a company can pay out more than it has earned."),
    )
    yield Section(
        "balance",
        _("What is a company worth?"),
        badge=badge,
        figures=[
            Figure(_(names.money(last.equity)), _("Book value: its equity")),
            Figure(_(names.money(10 * career.now.company(last.company).price)), _("Market value of its 10 shares")),
        ],
        table=statements.balance_sheet(books, _),
        question=_("Why might buyers pay a price for a company that is far from what its books say?"),
        note=_("The books record what was paid. A price looks ahead, to staff, appeal and dividends to come."),
    )


def _objectives(careers: Sequence[Career], _: Speaker) -> Iterator[Section]:
    first = careers[0]
    if len(careers) == 1:
        if first.objectives:
            yield Section("objectives", _("Objectives"), table=score.objectives_table(first, _))
        if deal := score.deal_table(first, _):
            yield Section("deal", _("What chance brought"), table=deal)
        return
    held, met = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for career in (career for career in careers if career.ending):
        for place, line in enumerate(career.objectives):
            wording = describe.objective(career.options.components.objective[line.objective])
            key = _(score.objective_role(career.options, place)), _(wording)
            held[key] += 1
            met[key] += line.met
    if held:
        rows = [(*key, _(count), _(met[key])) for key, count in held.most_common()]
        yield Section(
            "objectives",
            _("Objectives"),
            table=Table(["", _("Objective"), _("Held by"), _("Met by")], rows),
            question=_("Did an objective push you into a choice that was bad for your companies?"),
            note=_("A bonus tied to one figure steers real managers in the same way."),
        )


def _earlier(lesson: Lesson, careers: Sequence[Career], words: Words) -> Iterator[Section]:
    _, rows = speaker(words), []
    for each in (lesson, *lesson.earlier) if lesson.earlier else ():
        played = careers if each is lesson else careers_of(each, words)
        totals = [career.ending.score.total for career in played if career.ending]
        scores = (_(round(median(totals))), _(max(totals))) if totals else ("–", "–")
        rows.append((each.title, _(len(totals)), *scores))
    if rows:
        table = Table([_("Class"), _("Finished games"), _("Median score"), _("Best score")], rows, strong=[0])
        note = _("Scores depend on the deal, which differs from one workshop to another.")
        yield Section("earlier", _("Beside earlier workshops"), table=table, note=note)


def _limits(_: Speaker) -> Section:
    return Section(
        "limits",
        _("What the game leaves out"),
        paragraphs=[
            _("Workers are paid once and never again. There is no tax, no loan, no bankruptcy and no pollution."),
            _("Share prices follow a printed track, and the bank buys any share at any time."),
            _("You both run the companies and own the buildings that they pay to use."),
        ],
        question=_("Your company pays you a fee. Would its other shareholders agree?"),
        note=_("This is a conflict of interest. Open on who checks a director: shareholders, auditors and the law."),
    )
