"""The grid of hexes or squares, and lengths measured on it."""

from collections.abc import Iterator
from math import ceil, cos, floor, log10, pi, sin, sqrt

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPolygonF

from shipwright.battle.display import BoardKind, Point
from shipwright.battle.encounter.grid import ROW
from shipwright.ui.combat.board.camera import Camera

CORNERS = [(sin(pi * n / 3) / sqrt(3), -cos(pi * n / 3) / sqrt(3)) for n in range(6)]
SMALLEST_HEX = 9  # pixels; any smaller is only noise
SMALLEST_SQUARE = 60


def hexagon(camera: Camera, centre: Point, size: float = 1) -> QPolygonF:
    """Return a hex's outline on the screen, at `size` times its full size."""
    x, y = centre
    return QPolygonF([camera.at((x + dx * size, y + dy * size)) for dx, dy in CORNERS])


def draw_grid(painter: QPainter, camera: Camera, board: BoardKind) -> None:
    """Draw the lines of `grid_lines`, without making every one of a thousand hexes."""
    if not board.hexes:
        painter.drawLines(grid_lines(camera, board))
        return
    for start, lines in _hex_rows(camera):
        painter.translate(start)
        painter.drawLines(lines)
        painter.translate(-start)


def grid_lines(camera: Camera, board: BoardKind, square: float = 0) -> list[QLineF]:
    """Return the lines of hexes, or of squares of this size: by default one that suits the zoom."""
    if board.hexes:
        return [line.translated(start) for start, lines in _hex_rows(camera) for line in lines]
    step = (square or round_length(camera)) * camera.scale
    origin, (width, height) = camera.at((0, 0)), (camera.width, camera.height)
    xs = (origin.x() % step + n * step for n in range(ceil(width / step)))
    ys = (origin.y() % step + n * step for n in range(ceil(height / step)))
    return [*(QLineF(x, 0, x, height) for x in xs), *(QLineF(0, y, width, y) for y in ys)]


def round_length(camera: Camera) -> int:
    """Return a round length, such as 20 or 500, that is long enough to see."""
    least = max(SMALLEST_SQUARE / camera.scale, 1)
    power: int = 10 ** floor(log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def _hex_rows(camera: Camera) -> Iterator[tuple[QPointF, list[QLineF]]]:
    """Yield where each row begins, and its hexes' sides from there, which are always the same."""
    if camera.scale < SMALLEST_HEX:
        return
    left, top, right, bottom = camera.bounds
    corners = [QPointF(*corner) * camera.scale for corner in CORNERS[:4]]
    sides = [QLineF(corners[n], corners[n + 1]) for n in range(3)]  # neighbours draw the rest
    columns = range(ceil(right - left) + 3)
    lines = [side.translated(column * camera.scale, 0) for column in columns for side in sides]
    for row in range(floor(top / ROW) - 1, ceil(bottom / ROW) + 1):
        yield camera.at((floor(left) - 1 + row % 2 / 2, row * ROW)), lines
