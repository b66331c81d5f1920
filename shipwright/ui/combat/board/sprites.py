"""Small pictures that are drawn once and then stamped, so that forty ships paint quickly."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QImage, QPainter

from shipwright.ui.theme import Colours, colours

Size = tuple[float, float]


class Stamper:
    """Stamps on one painter, which must not be turned or scaled again meanwhile."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._style = (painter.deviceTransform().m11(), painter.font(), colours())

    def stamp(
        self, left: float, top: float, size: Size, draw: Callable[..., None], *what: Hashable
    ) -> None:
        """Show what `draw(painter, *what)` draws in a box of this size at the origin."""
        ratio = self._style[0]
        corner = QPointF(round(left * ratio) / ratio, round(top * ratio) / ratio)
        self._painter.drawImage(corner, _sprite(size, draw, what, *self._style))


@lru_cache(maxsize=400)
def _sprite(
    size: Size,
    draw: Callable[..., None],
    what: tuple[Hashable, ...],
    ratio: float,
    font: QFont,
    _theme: Colours,
) -> QImage:
    width, height = (ceil(each * ratio) for each in size)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        draw(painter, *what)
    return image
