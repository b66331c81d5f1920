"""The outline of a piece of terrain: its circles run together, with a slightly ragged edge."""

from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from shipwright.battle.state.scene import Point, Terrain
from shipwright.ui.combat.board.camera import Camera

UNIT = 100  # a spot's radius, in the units that outlines are kept in
CORNERS = 56
CROWDED = 20
MOST_RIDGED = 20  # spots; a longer stroke has them close together already
RAGGED = 0.16  # of the radius, and only inwards, so that no ship in open water looks aground


def coast(camera: Camera, piece: Terrain, share: float = 1) -> QPainterPath:
    """Return a piece's outline on the screen or, with a `share` below 1, a contour inside it."""
    (x, y), unit = piece.spots[0], piece.radius / UNIT
    spots = tuple(
        (round((east - x) / unit), round((south - y) / unit)) for east, south in piece.spots
    )
    first, scale = camera.at((x, y)), camera.scale * unit
    frame = QTransform.fromTranslate(first.x(), first.y()).scale(scale, scale)
    return frame.map(_outline(spots, share))


def fringe(camera: Camera, piece: Terrain, pixels: float) -> QPainterPath:
    """Return the piece with a border of so many pixels. Filling it is quicker than a wide pen."""
    path, radius = QPainterPath(), piece.radius * camera.scale + pixels
    path.setFillRule(Qt.FillRule.WindingFill)
    for spot in piece.spots:
        path.addEllipse(camera.at(spot), radius, radius)
    return path


@lru_cache(maxsize=1024)
def _outline(spots: tuple[Point, ...], share: float) -> QPainterPath:
    """Return the outline in units of its own, so that a drag does not work it out again."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    spots = _without_crowded(spots)
    steps = CORNERS if len(spots) <= MOST_RIDGED else CORNERS // 2
    for x, y in _with_spots_between(spots) if share < 1 else spots:
        # Inland the ground is less even: some spots rise to peaks, and some do not.
        radius = UNIT * share * (1 + (1 - share) * (2 * _noise(x * 0.4, y * 0.4) - 1.2))
        roughness = RAGGED * UNIT * min(1, 2 * share)
        corners = []
        for step in range(steps):
            east, south = cos(tau * step / steps), sin(tau * step / steps)
            reach = radius - roughness * _noise(x + east * radius + 40 * share, y + south * radius)
            corners.append(QPointF(x + east * reach, y + south * reach))
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    return path.simplified()


def _without_crowded(spots: tuple[Point, ...]) -> tuple[Point, ...]:
    """Drop the spots that lie almost on another, and would only add work."""
    return tuple({(x // CROWDED, y // CROWDED): (x, y) for x, y in spots}.values())


def _with_spots_between(spots: tuple[Point, ...]) -> list[Point]:
    """Return the spots, with more between those that overlap, so that contours run along them."""
    ridge = list(spots)
    if len(spots) > MOST_RIDGED:
        return ridge
    for (x, y), (east, south) in pairwise(spots):
        if hypot(east - x, south - y) < 1.5 * UNIT:
            ridge += [(x + (east - x) * part, y + (south - y) * part) for part in (1 / 3, 2 / 3)]
    return ridge


def _noise(x: float, y: float) -> float:
    """Return a smooth, uneven number from 0 to 1."""
    waves = sin(x * 0.031 + 1.3) * cos(y * 0.036 + x * 0.01) + 0.3 * sin(x * 0.1 - y * 0.08)
    waves += 0.2 * sin(x * 0.21 + y * 0.24)
    return 0.5 + waves / 3
