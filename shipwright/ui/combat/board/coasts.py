"""The outline of a piece of terrain: its circles run together, with a slightly ragged edge."""

from functools import lru_cache
from math import cos, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from shipwright.battle.scene import Point, Terrain
from shipwright.ui.combat.board.camera import Camera

UNIT = 100  # a spot's radius, in the units that outlines are kept in
CORNERS = 56
RAGGED = 0.07  # of the radius, and only inwards, so that no ship in open water looks aground


def coast(camera: Camera, piece: Terrain, share: float = 1) -> QPainterPath:
    """On the screen. With a smaller `share` of its radius, it is a contour inside the coast."""
    (x, y), unit = piece.spots[0], piece.radius / UNIT
    spots = tuple(
        (round((east - x) / unit), round((south - y) / unit)) for east, south in piece.spots
    )
    first, scale = camera.at((x, y)), camera.scale * unit
    frame = QTransform.fromTranslate(first.x(), first.y()).scale(scale, scale)
    return frame.map(_outline(spots, share))


@lru_cache(maxsize=1024)
def _outline(spots: tuple[Point, ...], share: float) -> QPainterPath:
    """It is kept apart from place and size, so that a drag does not work it out again."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for number, (x, y) in enumerate(spots):
        # Inland the ground is less even: some spots rise to peaks, and some do not.
        radius = UNIT * (share + (1 - share) * share * 0.45 * sin(number * 2.1 + x * 0.02))
        roughness = RAGGED * UNIT * (1.9 - 0.9 * share) * min(1, 2 * share)
        corners = []
        for step in range(CORNERS):
            east, south = cos(tau * step / CORNERS), sin(tau * step / CORNERS)
            reach = radius - roughness * _swell(x + east * radius, y + south * radius + 300 * share)
            corners.append(QPointF(x + east * reach, y + south * reach))
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    return path.simplified()


def _swell(x: float, y: float) -> float:
    """A smooth, uneven number from 0 to 1."""
    waves = sin(x * 0.045 + 1.3) * cos(y * 0.052) + 0.5 * sin(x * 0.13 - y * 0.11)
    return 0.5 + waves / 3
