"""What a report says, in plain strings and numbers, apart from how it is drawn: on paper or on a projector."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from reports.text import Value, say
from reports.words import Words

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

Tone = Literal["ink", "teal", "amber", "blue", "red", "violet"]
# The places in a debrief's short path.
Part = Literal["prediction", "happened", "why", "idea", "world", "remember"]
GAP = re.compile(r"\[([^][]*)\]")  # Words for students to fill in.


def without_gaps(sentence: str) -> str:
    return GAP.sub(r"\1", sentence)


class Speaker(Protocol):
    def __call__(self, message: Value, /, **values: Value) -> str: ...


def speaker(words: Words) -> Speaker:
    """Bind it to `_`, as in a template: a string is a sentence to translate, and any other value is just shown."""

    def speak(message: Value, /, **values: Value) -> str:
        return words(say(message, **values) if isinstance(message, str) else message)

    return speak


@dataclass(frozen=True)
class Series:
    label: str
    values: Sequence[float | None]  # One for each of the chart's labels; None is a gap.
    reference: bool = False  # A thin dashed line to compare with, such as a target.


@dataclass(frozen=True)
class Lines:
    """Up to about eight series over time, each named at its end."""

    title: str  # With the unit, as in every chart.
    labels: Sequence[str]
    series: Sequence[Series]
    from_zero: bool = True
    mark: int | None = None  # The index of a label to point at.


@dataclass(frozen=True)
class Bars:
    """Lying down, which leaves room for names, unless `upright`."""

    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    stacked: bool = False
    upright: bool = False


def bars(
    title: str, labels: Sequence[str], values: Sequence[float | None], name: str = "", *, upright: bool = False
) -> Bars:
    """Of one series, which has no legend. A screen reader calls it by its `name`, or else by the title."""
    return Bars(title, labels, [Series(name or title, values)], upright=upright)


@dataclass(frozen=True)
class Points:
    label: str
    points: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Scatter:
    title: str
    groups: Sequence[Points]
    _: KW_ONLY
    labels: Sequence[str] = ()  # For x = 0, 1, 2…; with none, x is a quantity that `across` names.
    across: str = ""
    reference: tuple[str, float] | None = None  # A level line.
    steps: Series | None = None  # A staircase: its first value from x = 0 to 1, and so on.
    diagonal: str = ""  # Names the line y = x, if it is wanted.
    frontier: Points | None = None  # A line through these points, named in the legend.


@dataclass(frozen=True)
class Matrix:
    """A grid that is darker where there is more. For who paid whom, rows give and columns receive."""

    title: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[float]]


@dataclass(frozen=True)
class Range:
    label: str
    low: float
    middle: float
    high: float


@dataclass(frozen=True)
class Spread:
    title: str
    ranges: Sequence[Range]
    reference: tuple[str, float] | None = None  # What really happened.


@dataclass(frozen=True)
class Curve:
    label: str
    values: Sequence[float]  # One a unit.


@dataclass(frozen=True)
class StepCurves:
    """Supply and demand. The first `traded` units are shaded as surplus, and the other gainful ones as lost."""

    title: str
    demand: Curve
    supply: Curve
    _: KW_ONLY
    across: str
    traded: int
    paid: float  # By buyers, for a unit. Under a tax it is more than sellers have `received`.
    received: float
    # The names of the four areas.
    buyers: str
    sellers: str
    state: str
    lost: str


@dataclass(frozen=True)
class Histogram:
    title: str
    values: Sequence[float]
    low: int
    high: int
    width: int  # Of a bar. The last one includes `high`.
    marks: Sequence[tuple[str, float]] = ()  # Upright lines, such as the mean.

    @property
    def counts(self) -> list[int]:
        counts = [0] * max(1, math.ceil((self.high - self.low) / self.width))
        for value in self.values:
            counts[min(len(counts) - 1, max(0, int((value - self.low) // self.width)))] += 1
        return counts


Chart: TypeAlias = Lines | Bars | Scatter | Matrix | Spread | StepCurves | Histogram


@dataclass(frozen=True)
class Figure:
    """A big number."""

    value: str
    label: str


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    _: KW_ONLY
    title: str = ""
    strong: Sequence[int] = ()  # Rows to stand out, from 0: winners, totals.
    ruled: bool = False  # A full grid, as on a sheet. Rows with an empty cell are tall enough to write in.
    writing_height: float = 20  # In points.
    shares: Sequence[float] = ()  # Of the width, for each column, where the cells cannot tell: on a blank sheet.


@dataclass(frozen=True)
class Moment:
    """Something that happened in this very game."""

    where: str
    story: str


@dataclass(frozen=True)
class Term:
    """An idea of the programme, named where the game has just shown it."""

    name: str
    meaning: str


@dataclass(frozen=True)
class Section:
    """About half a page: some 60 words, four figures, and two charts or a table. Each chart gets its own slide."""

    key: str
    title: str
    _: KW_ONLY
    part: Part | None = None  # With one, it is in the short path: `question` is asked first, and the title answers it.
    badge: str = ""  # Such as "Simulation".
    moment: Moment | None = None
    paragraphs: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    charts: Sequence[Chart] = ()
    table: Table | None = None  # A long one goes on over more slides.
    terms: Sequence[Term] = ()
    question: str = ""  # To ask the class.
    note: str = ""  # For the teacher alone.
    private: bool = False  # Never a slide: it names students other than to give them credit.

    @property
    def sentences(self) -> Sequence[str]:
        """The paragraphs, with any gaps filled in."""
        return [without_gaps(text) for text in self.paragraphs] if self.part == "remember" else self.paragraphs


@dataclass(frozen=True)
class Handout:
    """What each student takes away. The teacher's copy has the answers."""

    chart: Chart
    remember: Sequence[str]  # With the words to fill in [in brackets].
    question: str  # As in an exam, on the class's own figures.
    answer: str


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Figures:
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Charts:
    """Side by side."""

    charts: Sequence[Chart]
    height: float = 170  # In points.


@dataclass(frozen=True)
class Prompt:
    """A question, with lines to answer on."""

    text: str
    lines: int = 2


@dataclass(frozen=True)
class Picture:
    """The game's own drawing, from the width and height in points. `reports.pen` helps to make one."""

    draw: Callable[[float, float], "Drawing"]
    height: float


Block: TypeAlias = str | Heading | Figures | Table | Charts | Prompt | Picture


@dataclass(frozen=True)
class Page:
    """Starts on a new sheet of A4, and runs on if it must."""

    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    landscape: bool = False
    half: bool = False  # In a kit, it shares its sheet with the next half page.


@dataclass(frozen=True)
class Card:
    title: str
    text: str = ""
    _: KW_ONLY
    corner: str = ""  # A rank or a number.
    footer: str = ""
    panel: tuple[str, str] | None = None  # A second use of the card, at its foot: a title and a text.
    tone: Tone = "ink"
    art: Callable[[float, float], "Drawing"] | None = None  # As `Picture.draw`; it gets the room that the text leaves.
    frame: str = ""  # A colour that the rules name, as #rrggbb. It may be too light to write in.


@dataclass(frozen=True)
class Banknote:
    """Or any token that is mostly a number."""

    amount: str
    label: str
    tone: Tone = "ink"


@dataclass(frozen=True)
class Cutouts:
    """Pages of pieces with cut marks. List a piece as many times as it is needed."""

    title: str
    pieces: Sequence[Card | Banknote]
    columns: int = 4
    rows: int = 4


@dataclass(frozen=True)
class Kit:
    """The least that a table needs."""

    pages: Sequence[Page] = ()
    cutouts: Sequence[Cutouts] = ()
    _: KW_ONLY
    bring: str = ""  # A sentence on what else it takes, such as dice.
    extras: "Kit | None" = None  # Pleasant to have, and printed apart.
