"""Draws the charts of `reports.document`."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from reportlab.graphics.shapes import Drawing

from games.words import Words
from reports.document import Bars, Chart, Lines, Matrix, Scatter, Spread
from reports.lettering import AMBER, INK, MUTED, PAPER, RULE, TEAL, WHITE, shortened, tint, width_of, wrapped
from reports.pen import Pen, colour_of, dash_of

_SIZE = 7.5
_LINE = 9.5
_REFERENCE_DASH = (4, 2.5)
_FINE_DASH = (1.2, 1.2)  # Among the lines of series, which have dashes of their own.

_Scale = Callable[[float], float]


def draw(chart: Chart, width: float, height: float, words: Words, *, for_browser: bool = False) -> Drawing:
    plot = _Plot(Pen(width, height, for_browser=for_browser), words)
    plot.heading(chart.title)
    match chart:
        case Lines():
            _lines(plot, chart)
        case Bars():
            _bars(plot, chart)
        case Scatter():
            _scatter(plot, chart)
        case Matrix():
            _matrix(plot, chart)
        case Spread():
            _spread(plot, chart)
    return plot.pen.drawing


def height_for(chart: Chart) -> float:
    """The height in points at which a chart's rows can all be read."""
    match chart:
        case Bars(upright=False):
            return (
                30
                + 15 * (len(chart.series) > 1 or chart.stacked)
                + len(chart.labels) * (18 if chart.stacked else 8 + 10 * len(chart.series))
            )
        case Matrix():
            return 52 + 19 * len(chart.rows)
        case Spread():
            return 56 + 30 * len(chart.ranges)
    return 175


def ticks(values: Iterable[float], from_zero: bool = True) -> list[float]:
    """A few round numbers that enclose the values, and whole ones if the values are."""
    values = [*values, *([0] if from_zero else [])] or [0]
    low, high = min(values), max(values)
    rough = (high - low or 1) / 5
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    if all(value == int(value) for value in values):
        step = max(1, step)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


class _Plot:
    """The room left for the data, which shrinks as the title, the legend and the axes take theirs."""

    def __init__(self, pen: Pen, words: Words) -> None:
        self.pen, self.number = pen, words.number
        self.left, self.right, self.bottom, self.top = 0.0, pen.width - 2, 2.0, pen.height

    def heading(self, title: str) -> None:
        for line in wrapped(title, self.pen.width, 8.5, bold=True, most=2):
            self.pen.text(0, self.top - 6, line, 8.5, bold=True)
            self.top -= 11
        self.top -= 7

    def legend(self, labels: Sequence[str], sample: Callable[[float, float, int], None]) -> None:
        x = 0.0
        for index, label in enumerate(labels):
            label = shortened(label, self.pen.width - 16, _SIZE)
            if x and x + 14 + width_of(label, _SIZE) > self.pen.width:
                x, self.top = 0, self.top - 11
            sample(x + 5.5, self.top - 2, index)
            self.pen.text(x + 14, self.top - 2, label, _SIZE)
            x += 24 + width_of(label, _SIZE)
        self.top -= 15

    def upward(self, marks: Sequence[float]) -> _Scale:
        self.left += max(width_of(self.number(mark), _SIZE) for mark in marks) + 5
        y = _scale(marks, self.bottom, self.top)
        for mark in marks:
            self.pen.line([(self.left, y(mark)), (self.right, y(mark))], RULE if mark else MUTED, 0.5)
            self.pen.text(self.left - 4, y(mark), self.number(mark), _SIZE, anchor="end", colour=MUTED)
        return y

    def rightward(self, marks: Sequence[float]) -> _Scale:
        widest = max(width_of(self.number(mark), _SIZE) for mark in marks)
        x = _scale(marks, self.left, self.right - widest / 2)
        every = math.ceil((widest + 4) / (x(marks[1]) - x(marks[0])))
        for index, mark in enumerate(marks):
            self.pen.line([(x(mark), self.bottom), (x(mark), self.top)], RULE if mark else MUTED, 0.5)
            if index % every == 0:
                self.pen.text(x(mark), self.bottom - 8, self.number(mark), _SIZE, anchor="middle", colour=MUTED)
        return x

    def steps(self, labels: Sequence[str]) -> _Scale:
        """Labels along the bottom, as many as fit. An empty one leaves its room to its neighbours."""
        slot = (self.right - self.left) / max(1, len(labels))
        x = _scale((-0.5, 0.5), self.left, self.left + slot)
        free = -math.inf
        for index, label in enumerate(labels):
            lines = wrapped(label, max(slot - 3, 48), _SIZE, most=2)
            half = max(width_of(line, _SIZE) for line in lines) / 2
            if label and x(index) - half >= free:
                free = x(index) + half + 2
                self.pen.line([(x(index), self.bottom), (x(index), self.bottom - 2.5)], MUTED, 0.5)
                for row, line in enumerate(lines):
                    self.pen.text(x(index), self.bottom - 8 - row * 8.5, line, _SIZE, anchor="middle", colour=MUTED)
        return x

    def rows(self, labels: Sequence[str], share: float = 0.36) -> tuple[_Scale, float]:
        """Names down the left side: the middle of each row, and the height of one."""
        slot = (self.top - self.bottom) / max(1, len(labels))
        room = min(self.pen.width * share, max((width_of(label, _SIZE) for label in labels), default=0))
        y = _scale((-0.5, 0.5), self.top, self.top - slot)
        for index, label in enumerate(labels):
            lines = wrapped(label, room, _SIZE, most=max(1, min(3, int(slot / 8.5))))
            for row, line in enumerate(lines):
                self.pen.text(room, y(index) + (len(lines) - 1 - 2 * row) * 4.2, line, min(_SIZE, slot), anchor="end")
        self.left = room + 6
        return y, slot


def _scale(marks: Sequence[float], start: float, end: float) -> _Scale:
    return lambda value: start + (value - marks[0]) * (end - start) / (marks[-1] - marks[0])


def _lines(plot: _Plot, chart: Lines) -> None:
    pen = plot.pen
    drawn = [series for series in chart.series if any(value is not None for value in series.values)]
    room = min(pen.width * 0.27, max((width_of(series.label, _SIZE) for series in drawn), default=0))
    plot.right -= room + 14
    plot.bottom += 20
    y = plot.upward(ticks((v for series in drawn for v in series.values if v is not None), chart.from_zero))
    x = plot.steps(chart.labels)
    if chart.mark is not None:
        pen.box(x(chart.mark) - 5, plot.bottom, 10, plot.top - plot.bottom, tint(AMBER, 0.3))
        pen.polygon([(x(chart.mark) + side, plot.top + up) for side, up in ((-4, 5), (4, 5), (0, -1))], AMBER)
    ends = []
    for index, series in enumerate(drawn):
        colour, dash = (INK, _FINE_DASH) if series.reference else (colour_of(index), dash_of(index))
        places = [None if value is None else (x(at), y(value)) for at, value in enumerate(series.values)]
        for _, run in groupby(places, key=bool):
            if len(points := [place for place in run if place]) > 1:
                pen.line(points, colour, 0.8 if series.reference else 1.6, dash)
        points = [place for place in places if place]
        if not series.reference:
            for point in points[:: -math.ceil(len(points) / (14 if len(drawn) < 4 else 5))]:
                pen.marker(*point, index, 2)
        ends.append((points[-1][1], index, wrapped(series.label, room, _SIZE, most=3 if len(drawn) < 5 else 1)))
    ends.sort()
    heights = [len(lines) * _LINE for _, _, lines in ends]
    middles = _apart([end[0] for end in ends], heights, plot.bottom - 8, plot.top + 6)
    for middle, (_, index, lines) in zip(middles, ends, strict=True):
        if drawn[index].reference:
            pen.line([(plot.right + 2, middle), (plot.right + 11, middle)], INK, 0.8, _FINE_DASH)
        else:
            pen.marker(plot.right + 7, middle, index)
        for row, line in enumerate(lines):
            colour = INK if drawn[index].reference else colour_of(index)
            pen.text(plot.right + 14, middle + ((len(lines) - 1) / 2 - row) * _LINE, line, _SIZE, colour=colour)


def _apart(wanted: Sequence[float], heights: Sequence[float], floor: float, ceiling: float) -> list[float]:
    """The middles of labels, from the lowest, moved just enough not to overlap."""
    middles = []
    for middle, height in zip(wanted, heights, strict=True):
        middles.append(max(middle, floor + height / 2))
        floor = middles[-1] + height / 2
    for index in reversed(range(len(middles))):
        middles[index] = min(middles[index], ceiling - heights[index] / 2)
        ceiling = middles[index] - heights[index] / 2
    return middles


def _bars(plot: _Plot, chart: Bars) -> None:
    pen = plot.pen
    if len(chart.series) > 1 or chart.stacked:
        plot.legend([series.label for series in chart.series], lambda x, y, index: pen.bar(x - 5, y - 4, 10, 8, index))
    spans = []  # Label, series, from, to.
    for at in range(len(chart.labels)):
        reached = {True: 0.0, False: 0.0}
        for index, series in enumerate(chart.series):
            if (value := series.values[at]) is not None:
                start = reached[value >= 0] if chart.stacked else 0
                reached[value >= 0] = start + value
                spans.append((at, index, start, start + value))
    widest = max((width_of(plot.number(end), _SIZE) for *_, end in spans), default=0)
    if chart.upright:
        plot.bottom += 20
        plot.top -= 6
        along, across = plot.upward(ticks(end for *_, end in spans)), plot.steps(chart.labels)
        slot = across(1) - across(0)
    else:
        # Every bar carries its figure, so there is no axis to read.
        across, slot = plot.rows(chart.labels)
        ends = [0, *(end for *_, end in spans)]
        along = _scale((min(ends), max(ends) if any(ends) else 1), plot.left, plot.right - widest - 3)
        pen.line([(along(0), plot.bottom), (along(0), plot.top)], MUTED, 0.5)
    lanes = 1 if chart.stacked else max(1, len(chart.series))
    thickness = min(slot * 0.74 / lanes, 34 if chart.upright else 18)
    tips: dict[float, tuple[float, float]] = {}
    for at, index, start, end in spans:
        lane = 0 if chart.stacked else index - (lanes - 1) / 2
        middle = across(at) + lane * thickness * (1 if chart.upright else -1)
        low, high = sorted((along(start), along(end)))
        if high > low and chart.upright:
            pen.bar(middle - thickness / 2, low, thickness, high - low, index)
        elif high > low:
            pen.bar(low, middle - thickness / 2, high - low, thickness, index)
        if chart.stacked and not chart.upright and sum(span[0] == at for span in spans if span[2] != span[3]) > 1:
            _tag(pen, (low + high) / 2, middle, plot.number(end - start), room=high - low - 2)
        total, tip = tips.get(middle, (0.0, along(0)))
        tips[middle] = (total + end - start, max(tip, high))
    for middle, (total, tip) in tips.items():
        if not chart.upright:
            pen.text(tip + 3, middle, plot.number(total), min(_SIZE, thickness + 2))
        elif widest <= slot / lanes:
            _tag(pen, middle, tip + 6, plot.number(total))


def _scatter(plot: _Plot, chart: Scatter) -> None:
    pen = plot.pen
    named = [group.label for group in chart.groups] if len(chart.groups) > 1 or chart.reference else []

    def sample(x: float, y: float, index: int) -> None:
        if index < len(named):
            pen.marker(x, y, index)
        else:
            pen.line([(x - 5.5, y), (x + 5.5, y)], INK, 1, _REFERENCE_DASH)

    if named:
        plot.legend([*named, *(chart.reference or ())[:1]], sample)
    points = [point for group in chart.groups for point in group.points]
    plot.bottom += 22
    level = [chart.reference[1] * 1.1] if chart.reference else []
    ups = ticks([*(up for _, up in points), *level])
    plot.top -= 3
    y = plot.upward(ups)
    if chart.labels:
        x = plot.steps(chart.labels)
    else:
        rights = ticks(right for right, _ in points)
        x = plot.rightward(rights)
        pen.text(plot.right, 5, shortened(chart.across, pen.width, _SIZE), _SIZE, anchor="end", colour=MUTED)
        if chart.diagonal:
            end = min(ups[-1], rights[-1])
            pen.line([(x(0), y(0)), (x(end), y(end))], INK, 0.9, _REFERENCE_DASH)
            pen.text(max(x(end) - 8, plot.left + width_of(chart.diagonal, _SIZE)), y(end), chart.diagonal, anchor="end")
    for index, group in enumerate(chart.groups):
        for right, up in dict.fromkeys(group.points):
            pen.marker(x(right), y(up), index)
    if chart.reference:
        height = y(chart.reference[1])
        pen.line([(plot.left, height), (plot.right, height)], INK, 1, _REFERENCE_DASH)


def _matrix(plot: _Plot, chart: Matrix) -> None:
    pen = plot.pen
    plot.top -= 16
    y, height = plot.rows(chart.rows, share=0.24)
    width = (plot.right - plot.left) / max(1, len(chart.columns))
    most = max((value for row in chart.values for value in row), default=0)
    size = min(_SIZE, height - 1, _SIZE * (width - 2) / width_of(plot.number(most), _SIZE, True))
    for column, label in enumerate(chart.columns):
        left = plot.left + column * width
        for row, line in enumerate(reversed(wrapped(label, width - 1, min(7, size), most=2))):
            pen.text(left + width / 2, plot.top + 6 + row * 8, line, min(7, size), anchor="middle")
        for row, values in enumerate(chart.values):
            strength = math.sqrt(values[column] / most) if values[column] > 0 else 0
            # No tint in the middle, where neither dark nor white figures would read.
            fill = tint(TEAL, 1 if strength > 0.85 else 0.1 + 0.55 * strength) if strength else PAPER
            pen.box(left, y(row) - height / 2, width, height, fill, WHITE)
            if values[column]:
                colour = WHITE if strength > 0.85 else INK
                pen.text(left + width / 2, y(row), plot.number(values[column]), size, anchor="middle", colour=colour)


def _spread(plot: _Plot, chart: Spread) -> None:
    pen = plot.pen
    plot.bottom += 13
    plot.top -= 8
    y, slot = plot.rows([row.label for row in chart.ranges], share=0.42)
    values = [value for row in chart.ranges for value in (row.low, row.high)]
    x = plot.rightward(ticks([*values, *(chart.reference[1:] if chart.reference else ())], from_zero=False))
    if chart.reference:
        label, value = chart.reference
        pen.line([(x(value), plot.bottom), (x(value), plot.top + 2)], AMBER, 1.3, _REFERENCE_DASH)
        middle = min(x(value), pen.width - width_of(label, _SIZE, True) / 2)
        pen.text(middle, plot.top + 8, label, _SIZE, anchor="middle", colour=AMBER, bold=True)
    for index, row in enumerate(chart.ranges):
        middle = y(index) - min(3, slot / 8)
        pen.box(x(row.low), middle - 3, max(1, x(row.high) - x(row.low)), 6, tint(TEAL, 0.35), TEAL)
        pen.disc(x(row.middle), middle, 3, INK, WHITE)
        _tag(pen, x(row.middle), middle + 8.5, plot.number(row.middle))


def _tag(pen: Pen, x: float, y: float, text: str, room: float = math.inf) -> None:
    """A figure on white, which reads over any line or hatching."""
    if (width := width_of(text, 7) + 3) <= room:
        pen.box(x - width / 2, y - 4, width, 8, WHITE, None, 2)
        pen.text(x, y, text, 7, anchor="middle")
