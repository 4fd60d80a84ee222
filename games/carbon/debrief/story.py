"""The short path: what the class did, the programme's ideas where its game showed them, and the handout.

Each sentence about the class is chosen from its figures, and counts only tables that played by the same rules.
"""

from collections import Counter
from collections.abc import Sequence

from games.carbon.debrief.chronicle import Chronicle, Timeline, by_rules, chronicles, main_tables, removed
from games.carbon.debrief.comparison import policy_name
from games.carbon.rules.books import ABROAD, chimney_count
from games.carbon.rules.data import START_FACTORIES
from games.carbon.rules.state import Options
from games.documents.lesson import Lesson
from games.moves import Seat
from reports.document import Handout, Lines, Section, Series, Speaker, Term, bars, speaker
from reports.text import Text, Who, say, say_n
from reports.words import Words

_START = sum(START_FACTORIES)  # A firm's chimneys.
_MOST_WINNERS_NAMED = 8
_EFFORTS = {
    "deep": say("Cut half or more"),
    "some": say("Cut less than half"),
    "paid": say("Did not cut, but paid"),
    "unknown": say("Did not cut"),  # Closing figures do not say who paid.
    "none": say("Neither cut nor paid"),
}


def marginal_cost(_: Speaker) -> Term:
    return Term(_("Marginal cost"), _("What one more costs: here, cleaning one more chimney."))


def _externality(_: Speaker) -> Term:
    return Term(_("Externality"), _("A harm to others that the polluter does not pay for."))


def _totals(tables: Sequence[Chronicle]) -> dict[str, int]:
    names = ("start_chimneys", "chimneys", "start_factories", "factories")
    return {name: sum(getattr(table.goal, name) for table in tables) for name in names}


def _changes(tables: Sequence[Chronicle]) -> tuple[float, float]:
    """Of the chimneys and of the factories, in %."""
    totals = _totals(tables)
    chimneys, factories = (100 * (totals[name] / totals[f"start_{name}"] - 1) for name in ("chimneys", "factories"))
    return chimneys, factories


def _index_chart(tables: Sequence[Chronicle], _: Speaker) -> Lines:
    time = Timeline(tables)
    counts = {
        _("Factories"): time.total(tables, lambda table, line: line.goal.factories),
        _("Chimneys"): time.total(tables, lambda table, line: line.goal.chimneys),
    }
    series = [Series(label, [round(100 * count / row[0]) for count in row]) for label, row in counts.items()]
    return Lines(_("Index: 100 at the start"), time.labels, series)


def _winners(tables: Sequence[Chronicle], _: Speaker) -> list[str]:
    if not all(table.over for table in tables):
        return [_("Play is not over everywhere: these are the figures so far.")]
    won = [table for table in tables if table.goal.reached]
    told = _("Tables that reached their goal: %(won)s out of %(all)s.", won=len(won), all=len(tables))
    winners = [(table, seat) for table in won for seat in table.history.result.winners]
    names = tuple(dict.fromkeys(table.speak(Who(seat)) for table, seat in winners))
    # With names hidden, "Player 2" of one table is not "Player 2" of another.
    if names and len(names) == len(winners) <= _MOST_WINNERS_NAMED:
        told += " " + _("Well done, %(names)s.", names=names)
    return [told]


def happened(tables: Sequence[Chronicle], _: Speaker) -> Section:
    if len(by_rules(tables)) > 1:
        return _by_policy(tables, _)
    chimneys, factories = _changes(tables)
    if chimneys < 0 < factories:
        title = _(
            "Yes: %(cut)s% fewer chimneys, and %(growth)s% more factories.",
            cut=round(-chimneys),
            growth=round(factories),
        )
    elif chimneys < 0:
        title = _("We polluted less, but we did not grow.")
    elif factories > 0:
        title = _("We grew, but we did not pollute less.")
    else:
        title = _("No: we neither grew nor polluted less.")
    return Section(
        "happened",
        title,
        part="happened",
        question=_("Did we grow and pollute less?"),
        paragraphs=_winners(tables, _),
        charts=[_index_chart(tables, _)],
        terms=[_externality(_)],
        note=_("Do not praise the class for the cut alone. Ask what it cost, and who managed to build all the same."),
    )


def _by_policy(tables: Sequence[Chronicle], _: Speaker) -> Section:
    groups = by_rules(tables)
    names = [policy_name(group[0]) for group in groups]
    left = [round(_totals(group)["chimneys"] / sum(len(table.players) for table in group), 1) for group in groups]
    if left.count(min(left)) == 1:
        title = _("The least smoke: %(policy)s.", policy=names[left.index(min(left))])
    else:
        title = _("No one policy did best.")
    return Section(
        "policies",
        title,
        part="happened",
        question=_("Which policy left the least smoke?"),
        paragraphs=_winners(tables, _),
        charts=[bars(_("Chimneys left in a firm, which started with %(count)s", count=_START), names, left)],
        terms=[_externality(_)],
        note=_("One game a table proves nothing about a policy: luck and people differ too. Have students say so."),
    )


def how_we_cut(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    cleaned, demolished = removed(tables)
    if not cleaned + demolished:
        return None
    if cleaned > demolished:
        title = _("Mostly by cleaning, which kept the factories running.")
    elif cleaned < demolished:
        title = _("Mostly by demolishing: less smoke, but less production too.")
    else:
        title = _("As much by demolishing as by cleaning.")
    return Section(
        "how",
        title,
        part="why",
        question=_("How did we get rid of chimneys, and what pushed us to?"),
        paragraphs=[_(_pressure(tables[0].options))],
        charts=[bars(_("Chimneys removed"), [_("By cleaning"), _("By demolishing")], [cleaned, demolished])],
        terms=[marginal_cost(_)] if cleaned else [],
        note=_("A firm cleans when one more chimney costs less to clean than to keep. Ask who made that sum."),
    )


def _pressure(options: Options) -> Text:
    if options.capped and options.surrender:
        return say("Every chimney needed a quota, and each review took quotas back.")
    if options.capped:
        return say("Every chimney needed a quota, but no review took any back.")
    return say("Every chimney was taxed at each review.") if options.tax else say("No tax or quota pushed anyone.")


def _effort(table: Chronicle, seat: Seat) -> str:
    if (left := chimney_count(table.end, seat)) < _START:
        return "deep" if 2 * left <= _START else "some"
    if table.options.tax or any(sale.buyer == seat for sale in table.sales):
        return "paid"
    return "unknown" if table.typed and table.options.capped else "none"


def _efforts(tables: Sequence[Chronicle]) -> Counter[str]:
    return Counter(_effort(table, seat) for table in tables for seat in table.players)


def free_riders(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    """Under the rules that had the most of them. A firm that pays a tax, or buys quotas, does not ride free."""
    groups = by_rules([table for table in tables if table.over])
    if not groups:
        return None
    group = max(groups, key=lambda group: (_efforts(group)["none"], len(group)))
    efforts = _efforts(group)
    shown = [key for key in _EFFORTS if efforts[key] or key != "unknown"]
    chart = bars(
        _("Firms, by what they did with their chimneys"),
        [_(_EFFORTS[key]) for key in shown],
        [efforts[key] for key in shown],
        _("Firms"),
    )
    return Section(
        "free-riders",
        _(_who_rode_free(efforts)),
        part="idea",
        badge=policy_name(group[0]) if len(by_rules(tables)) > 1 else "",
        question=_("Clean air is good for everyone. Did every firm do its share?"),
        charts=[chart],
        terms=[
            Term(_("Common good"), _("The climate: open to all, and spoilt by each one's smoke.")),
            Term(_("Free rider"), _("Enjoys the efforts of others, and makes none.")),
        ],
        note=_(
            "Name nobody: the rules, not bad character, make riding free pay. Ask what each firm would do with no "
            "quota and no tax. Between countries, no regulator can force anyone."
        ),
    )


def _who_rode_free(efforts: Counter[str]) -> Text:
    firms = efforts.total()
    if efforts["none"] == firms:
        return say("No: every firm left the effort to the others.")
    if efforts["none"]:
        return say_n(
            "No: %(count)s firm out of %(all)s left the effort to the others.",
            "No: %(count)s firms out of %(all)s left the effort to the others.",
            efforts["none"],
            all=firms,
        )
    if efforts["unknown"]:
        return say_n(
            "%(count)s firm out of %(all)s did not cut its smoke.",
            "%(count)s firms out of %(all)s did not cut their smoke.",
            efforts["unknown"],
            all=firms,
        )
    if efforts["paid"]:
        return say("Nobody rode free: every firm cut its smoke, or paid for it.")
    return say("Nobody rode free: every firm cut its smoke.")


def _leaked(tables: Sequence[Chronicle]) -> int:
    """Factories abroad. With no policy to escape from, they are no leakage."""
    return sum(t.end.holdings[seat, ABROAD] for t in tables if t.options.tax != 0 for seat in t.players)


def leakage(tables: Sequence[Chronicle], _: Speaker) -> Section | None:
    if not (abroad := _leaked(tables)):
        return None
    title = say_n(
        "No: %(count)s factory was built abroad, and nobody counts its smoke.",
        "No: %(count)s factories were built abroad, and nobody counts their smoke.",
        abroad,
    )
    labels, heading = [_("At home: smoke counted"), _("Abroad: smoke not counted")], _("Factories at the end")
    return Section(
        "leakage",
        _(title),
        part="idea",
        question=_("Did we count all our smoke?"),
        charts=[bars(heading, labels, [_totals(tables)["factories"] - abroad, abroad])],
        terms=[Term(_("Carbon leakage"), _("Production moves to where polluting is free. The climate gains nothing."))],
        note=_("Ask what could stop it: the same rules everywhere, or a carbon price on imports at the border."),
    )


def handout(lesson: Lesson, words: Words) -> Handout | None:
    _, every = speaker(words), chronicles(lesson, words)
    tables = main_tables(every)
    if len(Timeline(tables).periods) < 2:
        return None
    remember = [
        _("Pollution is a negative [externality]."),
        _("The climate is a [common good]: each is tempted to be a [free rider]."),
        _("A firm cleans while its [marginal cost] is below the price of polluting."),
        _("The four instruments are regulation, the [tax], the [subsidy] and the [quota market]."),
        *([_("When production moves abroad, there is carbon [leakage].")] if _leaked(tables) else []),
    ]
    question = _(
        "At the tables with this policy (%(policy)s), chimneys went from %(start_chimneys)s to %(chimneys)s, and "
        "factories from %(start_factories)s to %(factories)s. Work out both rates of change.",
        policy=policy_name(tables[0]),
        **_totals(tables),
    )
    chimneys, factories = (round(change, 1) for change in _changes(tables))
    rates = _(
        "Rate of change = (end − start) ÷ start × 100. Chimneys: %(chimneys)s%. Factories: %(factories)s%.",
        chimneys=chimneys,
        factories=factories,
    )
    task, reasoning = _to_explain(tables[0].options)
    return Handout(_index_chart(tables, _), remember, f"{question} {_(task)}", f"{rates} {_(reasoning)}")


def _to_explain(options: Options) -> tuple[Text, Text]:
    if options.capped:
        return say("Then explain how quotas can make firms pollute less, and give one limit."), say(
            "The cap makes quotas scarce, so polluting has a cost: the externality is internalised. Where quotas can "
            "be sold, firms that clean cheaply do so and sell to the others. Limits: a cap that is too loose, carbon "
            "leakage, or cuts made by producing less."
        )
    if options.tax:
        return say("Then explain how a tax can make firms pollute less, and give one limit."), say(
            "The tax gives polluting a cost: the externality is internalised. Each firm cleans while its marginal "
            "cost is below the tax. Limits: the cut is not known in advance, and production may move abroad."
        )
    return say("Then explain why a firm has little reason to clean when polluting is free."), say(
        "The firm pays the whole cost of cleaning, while everyone shares the benefit. So each is tempted to ride free "
        "on the others, and the common good is spoilt."
    )
