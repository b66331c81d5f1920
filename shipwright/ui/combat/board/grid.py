"""The grid of hexes or squares, and lengths measured on it."""

from math import ceil, cos, floor, log10, pi, sin, sqrt

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPolygonF

from shipwright.battle.encounter_grid import hexes_in
from shipwright.battle.view import BoardKind, Point
from shipwright.ui.combat.board.camera import Camera

CORNERS = [(sin(pi * n / 3) / sqrt(3), -cos(pi * n / 3) / sqrt(3)) for n in range(6)]
SMALLEST_HEX = 9  # pixels; any smaller is only noise
SMALLEST_SQUARE = 60


def hexagon(camera: Camera, centre: Point, size: float = 1) -> QPolygonF:
    x, y = centre
    return QPolygonF([camera.at((x + dx * size, y + dy * size)) for dx, dy in CORNERS])


def grid_lines(camera: Camera, board: BoardKind, square: float = 0) -> list[QLineF]:
    """Hexes, or squares of this size: by default a round one that suits the zoom."""
    if board.hexes:
        return _hex_sides(camera)
    step = (square or round_length(camera)) * camera.scale
    origin, (width, height) = camera.at((0, 0)), (camera.width, camera.height)
    xs = (origin.x() % step + n * step for n in range(ceil(width / step)))
    ys = (origin.y() % step + n * step for n in range(ceil(height / step)))
    return [*(QLineF(x, 0, x, height) for x in xs), *(QLineF(0, y, width, y) for y in ys)]


def round_length(camera: Camera) -> int:
    """A length of 1, 2 or 5 and some noughts that is long enough to see."""
    least = max(SMALLEST_SQUARE / camera.scale, 1)
    power: int = 10 ** floor(log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def _hex_sides(camera: Camera) -> list[QLineF]:
    if camera.scale < SMALLEST_HEX:
        return []
    corners = [QPointF(*corner) * camera.scale for corner in CORNERS[:4]]
    sides = [QLineF(corners[n], corners[n + 1]) for n in range(3)]  # neighbours draw the rest
    centres = map(camera.at, hexes_in(*camera.bounds))
    return [side.translated(centre) for centre in centres for side in sides]
