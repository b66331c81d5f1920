"""Paints a ship's drawing: the one painter for the designer, the board, the fleet and tokens."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import ceil, hypot, log2

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from shipwright.sheet.art.drawing import COLOURS, INK, Body, Drawing, Icon
from shipwright.sheet.art.shapes import Paint, Shape
from shipwright.sheet.hull_shape import Point

LEAST_FINE = 28  # pixels of beam, below which details are a blur
LARGEST_STAMP = 512  # pixels of length
STAMPS_TO_A_DOUBLING = 3
ROUND = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint_ship(painter: QPainter, drawing: Drawing, *, aloft: bool = True, trim: str = "") -> None:
    """Paint a ship, in units of feet, with its middle at the origin and its bow up.

    Without `aloft` it has no sails or flag. `trim` is a colour that replaces its own.
    """
    paint_body(painter, drawing.body, aloft=aloft, trim=trim)
    for icon in drawing.weapons:
        paint_icon(painter, icon)


def stamp_ship(painter: QPainter, drawing: Drawing, *, aloft: bool = True, trim: str = "") -> None:
    """Paint a ship from a cached image, which is quicker for many ships or frames."""
    length = drawing.body.frame.length
    pixels = max(length * _pixels_to_a_unit(painter), 8)
    if pixels > LARGEST_STAMP:
        paint_ship(painter, drawing, aloft=aloft, trim=trim)
        return
    size = 2 ** (ceil(log2(1.3 * pixels) * STAMPS_TO_A_DOUBLING) / STAMPS_TO_A_DOUBLING)
    image, box = _stamp(drawing, size / length, aloft, trim)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image)
    painter.restore()


def paint_body(painter: QPainter, body: Body, *, aloft: bool = True, trim: str = "") -> None:
    """Paint a ship without its weapons."""
    paint_part(painter, body, body.hull, trim)
    if aloft:
        paint_aloft(painter, body, trim)


def paint_aloft(painter: QPainter, body: Body, trim: str = "") -> None:
    """Paint a ship's sails, flag and picture."""
    paint_part(painter, body, body.aloft, trim)
    if body.picture_box:
        paint_picture(painter, body.colours.picture, QRectF(*body.picture_box))


def paint_part(painter: QPainter, body: Body, shapes: Iterable[Shape], trim: str = "") -> None:
    """Paint some of a ship's shapes, in its colours."""
    paints = {**body.colours.paints, Paint.TRIM: trim or body.colours.trim}
    if body.frame.breadth * _pixels_to_a_unit(painter) < LEAST_FINE:
        shapes = (shape for shape in shapes if not shape.fine)
    paint_shapes(painter, shapes, paints, edge=0.009 * body.frame.breadth)


def paint_icon(painter: QPainter, icon: Icon) -> None:
    painter.save()
    painter.translate(*icon.centre)
    painter.scale(icon.radius, icon.radius)
    painter.rotate(icon.bearing)
    paint_shapes(painter, icon.parts, COLOURS, edge=0.05)
    painter.restore()


def paint_shapes(
    painter: QPainter, shapes: Iterable[Shape], paints: Mapping[Paint, str], edge: float
) -> None:
    """Paint shapes in these colours, with outlines `edge` wide."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pixel = 1 / _pixels_to_a_unit(painter)

    def pen(colour: QColor, width: float) -> QPen:
        """Make a pen, thinned to a pixel if it is nearly that: Qt draws those much faster."""
        return QPen(colour, 0.99 * pixel if pixel < width < 1.7 * pixel else width, *ROUND)

    inks = {paint: QColor(colour) for paint, colour in paints.items()}
    outline = pen(QColor(INK), max(edge, pixel / 2))
    for shape in shapes:
        colour, points = inks[shape.paint], _polygon(shape)
        if shape.width:
            painter.setPen(pen(colour, shape.width))
            painter.drawPolyline(points)
        else:
            painter.setPen(outline if shape.edged else Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon(points)
    painter.restore()


def paint_picture(painter: QPainter, picture: str, box: QRectF) -> None:
    """Paint a player's picture whole, as large as fits in `box`."""
    image = _decoded(picture)
    if not image.isNull():
        size = QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF(), size)
        place.moveCenter(box.center())
        wide = min(ceil(size.width() * _pixels_to_a_unit(painter)), image.width())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            place, image.scaledToWidth(wide, Qt.TransformationMode.SmoothTransformation)
        )
        painter.restore()


def _pixels_to_a_unit(painter: QPainter) -> float:
    transform = painter.deviceTransform()
    return max(hypot(transform.m11(), transform.m12()), 1e-6)


@lru_cache(maxsize=4096)
def _polygon(shape: Shape) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in shape.points])


@lru_cache(maxsize=32)
def _decoded(picture: str) -> QImage:
    return QImage.fromData(b64decode(picture))


@lru_cache(maxsize=160)
def _stamp(drawing: Drawing, scale: float, aloft: bool, trim: str) -> tuple[QImage, QRectF]:
    margin = 2 / scale
    box = QRectF(*drawing.body.bounds).adjusted(-margin, -margin, margin, margin)
    image = QImage((box.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(image.width() / box.width(), image.height() / box.height())
        painter.translate(-box.topLeft())
        paint_ship(painter, drawing, aloft=aloft, trim=trim)
    return image, box


def paint_within(painter: QPainter, art: Drawing | Icon, box: QRectF) -> None:
    """Paint a ship or weapon as large as fits. In a wide box the bow is to the right."""
    painter.save()
    painter.translate(box.center())
    if isinstance(art, Icon):
        ratio = painter.device().devicePixelRatio()
        side = max(round(min(box.width(), box.height()) * ratio), 1)
        image = _icon_image(art._replace(number=0, centre=Point(0, 0), radius=1), side)
        half = image.width() / ratio / 2
        painter.drawImage(QRectF(-half, -half, 2 * half, 2 * half), image)
    else:
        bounds = QRectF(*art.body.bounds)
        short, long = sorted((box.width(), box.height()))
        scale = min(short / bounds.width(), long / bounds.height())
        painter.rotate(90 if box.width() > box.height() else 0)
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        stamp_ship(painter, art)
    painter.restore()


@lru_cache(maxsize=64)
def _icon_image(icon: Icon, side: int) -> QImage:
    image = QImage(side + 2, side + 2, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setTransform(QTransform(side / 2, 0, 0, side / 2, side / 2 + 1, side / 2 + 1))
        paint_icon(painter, icon)
    return image


class Emblem(QWidget):
    """A weapon's icon, as a widget."""

    def __init__(self, icon: Icon, side: int) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_within(painter, self._icon, self.rect().toRectF().adjusted(1, 1, -1, -1))


class Portrait(QWidget):
    """A drawing or an icon that can be changed, as large as fits."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self._art: Drawing | Icon | None = None
        self.setFixedHeight(height)

    def show_art(self, art: Drawing | Icon | None) -> None:
        self._art = art
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._art:
            with QPainter(self) as painter:
                paint_within(painter, self._art, self.rect().toRectF().adjusted(2, 2, -2, -2))
