"""From the game to the world: the real European cap, and what the game leaves out."""

from collections.abc import Sequence

from games.carbon.debrief.chronicle import Chronicle
from reports.document import Bars, Section, Series, Speaker, Table, Term

# The EU's cap for fixed installations, from the European Commission: years, first cap, yearly fall.
_PHASES = ((range(2013, 2021), 2_084_301_856, 38_264_246), (range(2021, 2024), 1_571_583_007, 43_003_515))


def european_cap(_: Speaker) -> Section:
    years = [year for span, _first, _fall in _PHASES for year in span]
    series = [
        Series(label, [round((first - fall * span.index(y)) / 1e6) if y in span else None for y in years])
        for label, (span, first, fall) in zip((_("With the United Kingdom"), _("After it left")), _PHASES, strict=True)
    ]
    title = _("Cap for factories and power stations, in millions of tonnes (European Commission)")
    return Section(
        "europe",
        _("Yes: Europe has one, and its cap falls every year."),
        part="world",
        question=_("Does a market for the right to pollute really exist?"),
        charts=[Bars(title, [str(year) for year in years], series, stacked=True, upright=True)],
        terms=[Term(_("Four instruments"), _("The quota market is one. The others are regulation, tax and subsidy."))],
        note=_(
            "Part of the step in 2021 is the United Kingdom leaving, not a cut. Real quotas are issued afresh each "
            "year and used up by emissions; ours last. The game's 7% echoes Kyoto, where it was the United States' "
            "target: the EU-15's was 8%."
        ),
    )


def limits(tables: Sequence[Chronicle], _: Speaker) -> Section:
    options = tables[0].options
    rows = []
    if options.costs == "equal":
        rows.append(
            (
                _("Cleaning costs everyone the same."),
                _("Costs differ widely, which is the main reason to have a market."),
            )
        )
    elif not options.abating:
        rows.append(
            (
                _("A player's cost of cleaning never changes."),
                _("The first tonnes are cheap to cut, and the last dear."),
            )
        )
    by_card = _("A card decides who may build.") if options.abating else _("A card decides who may clean or build.")
    rows += [
        (by_card, _("Firms choose when to invest, and technology improves.")),
        (
            _("Every factory earns the same, and has no customers."),
            _("Part of the carbon price is passed on to households."),
        ),
        (_("Every chimney is seen and counted."), _("Emissions must be measured and checked, and cheating punished.")),
        (_("Smoke harms nobody at the table."), _("CO₂ builds up, and harms people who had no say: an externality.")),
    ]
    return Section(
        "limits",
        _("What the game leaves out"),
        table=Table((_("In the game"), _("In the world")), rows),
        question=_("Which rule would you change to make the game truer? What would happen then?"),
        note=_("The game is a model. It shows how a cap works; it cannot say which policy is best."),
    )
