"""Islands, reefs and fog, as a chart draws them."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, floor, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath

from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart_colours import ChartColours
from shipwright.ui.combat.board.coasts import coast, fringe
from shipwright.ui.combat.board.grid import hexagon
from shipwright.ui.combat.board.pens import pen
from shipwright.ui.theme import faded
from shipwright.view.chart import Feature

SHELVES = ((26, 0.22), (14, 0.4), (4, 0.7))  # round a coast: pixels wide, and how strong
HILLS = ((0.86, 0.0), (0.62, 0.35), (0.4, 0.5), (0.2, 0.8))  # share of its size, and of the tint
MOST_HILLY = 40  # spots; a longer coast has fewer contours, to be drawn as fast as it is dragged
ROCKS_APART, WISPS_APART = 17, 15  # pixels


def draw_terrain(
    painter: QPainter, camera: Camera, features: Sequence[Feature], ink: ChartColours
) -> None:
    """Draw the land and shoals. Coasts that touch are drawn as one."""
    shoals, lands = _in_view(camera, features, "shoal"), _in_view(camera, features, "land")
    for width, strength in SHELVES:
        for feature, _ in lands:
            pixels = width * min(1, feature.terrain.radius * camera.scale / 40)
            painter.fillPath(fringe(camera, feature.terrain, pixels), faded(ink.shallows, strength))
    for feature, shape in shoals:
        painter.fillPath(fringe(camera, feature.terrain, 4), faded(ink.shallows, 0.4))
        _draw_shoal(painter, camera.at(feature.terrain.spots[0]), shape, ink)
    for _, shape in lands:
        painter.strokePath(shape, pen(ink.coast, 2.6))
    for _, shape in lands:
        painter.fillPath(shape, QColor(ink.sand))
    for feature, _ in lands:
        _draw_hills(painter, camera, feature, ink)


def draw_mist(
    painter: QPainter, camera: Camera, features: Sequence[Feature], ink: ChartColours
) -> None:
    """Draw the fog banks."""
    for feature, shape in _in_view(camera, features, "mist"):
        for pixels in (8, 2):
            painter.fillPath(fringe(camera, feature.terrain, pixels), faded(ink.mist, 0.16))
        painter.fillPath(shape, faded(ink.mist, 0.55))
        painter.strokePath(shape, pen(faded(ink.lettering, 0.3), 1, dashed=True))
        painter.save()
        painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        painter.setPen(pen(faded(ink.lettering, 0.17), 1.4))
        box = shape.boundingRect().intersected(camera.screen)
        for spot, noise in scattered_points(
            box, camera.at(feature.terrain.spots[0]), 4 * WISPS_APART, WISPS_APART
        ):
            painter.drawLine(QLineF(spot, spot + QPointF(14 + 22 * noise, 0)))
        painter.restore()


def draw_covered_hexes(
    painter: QPainter, camera: Camera, features: Sequence[Feature], ink: ChartColours
) -> None:
    """Shade the hexes that terrain covers, since the rules go by whole hexes."""
    painter.setPen(pen(faded(ink.lettering, 0.13), 0.8))
    for feature in features:
        tint = {"land": ink.coast, "shoal": ink.shoal, "mist": ink.mist}[feature.look]
        painter.setBrush(faded(tint, 0.1 if feature.look == "land" else 0.22))
        for cell in filter(lambda each: camera.shows([each], -camera.scale), feature.hexes):
            painter.drawPolygon(hexagon(camera, cell))


def draw_heights(
    painter: QPainter, camera: Camera, features: Sequence[Feature], ink: ChartColours
) -> None:
    """Write the highest level that each island blocks, where there is room."""
    for feature in features:
        spots = feature.terrain.spots
        if feature.height and feature.terrain.radius * camera.scale > 14:
            _draw_lettering(painter, camera.at(spots[len(spots) // 2]), f"▲ {feature.height}", ink)


def chart_font(plain: QFont) -> QFont:
    """Return the italic serif font of the chart's own words."""
    font = QFont(plain)
    font.setFamilies(["Palatino", "Palatino Linotype", "P052", "Georgia", "serif"])
    font.setPointSizeF(plain.pointSizeF() * 1.2)
    font.setItalic(True)
    return font


def _draw_lettering(painter: QPainter, centre: QPointF, text: str, ink: ChartColours) -> None:
    """Write on the chart, with a pale edge that keeps the words legible."""
    box = QRectF(centre - QPointF(400, 100), centre + QPointF(400, 100))
    painter.setPen(faded(ink.paper, 0.45))
    for east, south in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        painter.drawText(box.translated(east, south), Qt.AlignmentFlag.AlignCenter, text)
    painter.setPen(ink.lettering)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def scattered_points(
    box: QRectF, origin: QPointF, across: float, down: float
) -> Iterator[tuple[QPointF, float]]:
    """Yield uneven points over a box, each with a number from 0 to 1. They move with `origin`."""
    box = box.translated(-origin)
    columns = range(floor(box.left() / across) - 1, ceil(box.right() / across) + 1)
    rows = range(floor(box.top() / down), ceil(box.bottom() / down) + 1)
    for column, row in product(columns, rows):
        noise = sin(column * 12.9898 + row * 78.233) * 43758.5453 % 1
        x, y = (column + row % 2 / 2 + noise * 0.5) * across, (row + noise * 7 % 1 * 0.5) * down
        yield origin + QPointF(x, y), noise


def _in_view(
    camera: Camera, features: Sequence[Feature], look: str
) -> list[tuple[Feature, QPainterPath]]:
    shapes = ((each, coast(camera, each.terrain)) for each in features if each.look == look)
    screen = camera.screen.adjusted(-30, -30, 30, 30)
    return [(each, shape) for each, shape in shapes if shape.boundingRect().intersects(screen)]


def _draw_shoal(painter: QPainter, centre: QPointF, shape: QPainterPath, ink: ChartColours) -> None:
    """Draw a shoal as sea charts do: a dotted line round it, and a cross for each rock."""
    painter.fillPath(shape, QColor(ink.shoal))
    danger = pen(faded(ink.lettering, 0.8), 1.7)
    danger.setDashPattern([0.1, 2.8])
    painter.strokePath(shape, danger)
    painter.setPen(pen(faded(ink.lettering, 0.55), 1.1))
    box = shape.boundingRect().intersected(QRectF(painter.viewport()))
    for spot, noise in scattered_points(box, centre, ROCKS_APART * 1.3, ROCKS_APART):
        arms = QRectF(spot - QPointF(4, 4), spot + QPointF(4, 4))
        if not (shape.contains(arms.topLeft()) and shape.contains(arms.bottomRight())):
            continue
        if noise < 0.45:
            painter.drawLine(spot - QPointF(2.6, 0), spot + QPointF(2.6, 0))
            painter.drawLine(spot - QPointF(0, 2.6), spot + QPointF(0, 2.6))
        else:
            painter.drawPoint(spot)


def _draw_hills(painter: QPainter, camera: Camera, feature: Feature, ink: ChartColours) -> None:
    painter.setPen(pen(faded(ink.coast, 0.2), 0.8))
    for share, tint in HILLS if len(feature.terrain.spots) <= MOST_HILLY else HILLS[:2]:
        if feature.terrain.radius * share * camera.scale > 3:
            painter.setBrush(faded(ink.hill, tint) if tint else QColor(ink.land))
            painter.drawPath(coast(camera, feature.terrain, share))
