"""Draws into a reportlab `Drawing`, with the few shapes that both the PDF and the SVG know. The origin is bottom left.

Each series has a colour, but also a dash, a marker and a hatching of its own, which survive a photocopier.
"""

import math
from collections.abc import Sequence
from typing import Any, Literal

from reportlab.graphics.shapes import Circle, Drawing, Polygon, PolyLine, Rect, String
from reportlab.lib.colors import Color

from reports.lettering import AMBER, BLUE, BOLD, INK, RED, REGULAR, TEAL, VIOLET, WHITE, printable, tint

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

_COLOURS = (TEAL, AMBER, BLUE, RED, VIOLET, INK)
_DASHES = ((), (6, 2.5), (1.5, 2.5), (7, 2, 1.5, 2), (3, 3))
_MARKERS = ((0, 0), (4, 45), (3, 90), (4, 0), (3, 270))  # Corners and their angle; no corners is a circle.
_FILLS = ((1.0, ()), (0.25, (1,)), (0.45, ()), (0.12, (1, -1)), (0.3, (-1,)), (0.08, ()), (0.7, ()))  # Tint, slopes.


def colour_of(series: int) -> Color:
    return _COLOURS[series % len(_COLOURS)]


def dash_of(series: int) -> Sequence[float]:
    return _DASHES[series % len(_DASHES)]


class Pen:
    def __init__(self, width: float, height: float, *, for_browser: bool = False) -> None:
        self.drawing = Drawing(width, height)
        self.width, self.height = width, height
        # A browser joins and orders letters by itself, and has other fonts to fall back on.
        self._letters = str if for_browser else printable

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 8,
        *,
        anchor: Anchor = "start",
        colour: Color = INK,
        bold: bool = False,
    ) -> None:
        """Centred on `y`."""
        font = BOLD if bold else REGULAR
        letters = self._letters(text)
        self._add(
            String(x, y - size * 0.35, letters), fontName=font, fontSize=size, fillColor=colour, textAnchor=anchor
        )

    def line(self, points: Sequence[Point], colour: Color = INK, width: float = 1, dash: Sequence[float] = ()) -> None:
        shape = PolyLine([part for point in points for part in point])
        self._add(shape, strokeColor=colour, strokeWidth=width, strokeDashArray=list(dash) or None, strokeLineJoin=1)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Color | None,
        edge: Color | None = None,
        radius: float = 0,
    ) -> None:
        self._add(Rect(x, y, width, height, radius, radius), fillColor=fill, strokeColor=edge, strokeWidth=0.7)

    def disc(self, x: float, y: float, radius: float, fill: Color | None, edge: Color | None = None) -> None:
        self._add(Circle(x, y, radius), fillColor=fill, strokeColor=edge, strokeWidth=0.8)

    def polygon(self, points: Sequence[Point], fill: Color | None, edge: Color | None = None) -> None:
        shape = Polygon([part for point in points for part in point])
        self._add(shape, fillColor=fill, strokeColor=edge, strokeWidth=0.8)

    def marker(self, x: float, y: float, series: int, radius: float = 2.4) -> None:
        corners, angle = _MARKERS[series % len(_MARKERS)]
        colour = colour_of(series)
        fill = WHITE if series % 2 else colour
        if not corners:
            self.disc(x, y, radius, fill, colour)
            return
        turns = [math.radians(angle + 360 * corner / corners) for corner in range(corners)]
        self.polygon([(x + 1.3 * radius * math.cos(t), y + 1.3 * radius * math.sin(t)) for t in turns], fill, colour)

    def bar(self, x: float, y: float, width: float, height: float, series: int) -> None:
        strength, slopes = _FILLS[series % len(_FILLS)]
        colour = colour_of(series)
        self.box(x, y, width, height, tint(colour, strength), colour)
        for slope in slopes:
            for offset in range(-int(height), int(width), 5):
                start, end = max(0, -offset), min(height, width - offset)
                ends = [(x + offset + up, y + (up if slope > 0 else height - up)) for up in (start, end)]
                self.line(ends, colour, 0.5)

    def _add(self, shape: Any, **looks: Any) -> None:
        shape.setProperties(looks)
        self.drawing.add(shape)
