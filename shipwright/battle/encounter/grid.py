"""Places and lengths on either kind of board, for laying an encounter out.

A hex is one unit wide, and every odd row is shifted half a hex to the east.
"""

from math import ceil, dist, floor, sqrt

from shipwright.battle.display import BoardKind, Point

ROW = sqrt(3) / 2  # from one row of hexes to the next


def hexes_in(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """List the centres of the hexes that cover this box, and a few beyond it."""
    return [
        (column + row % 2 / 2, row * ROW)
        for row in range(floor(top / ROW) - 1, ceil(bottom / ROW) + 1)
        for column in range(floor(left) - 1, ceil(right) + 1)
    ]


def snap_to_grid(board: BoardKind, point: Point) -> Point:
    """Return the centre of the nearest hex, or the nearest whole unit."""
    if board.hexes:
        return min(hexes_in(*point, *point), key=lambda centre: dist(centre, point))
    return round(point[0]), round(point[1])


def measure_distance(board: BoardKind, start: Point, end: Point) -> int:
    """Measure between two snapped points, in whole units or steps from hex to hex."""
    if not board.hexes:
        return round(dist(start, end))
    across, rows = abs(end[0] - start[0]), abs(end[1] - start[1]) / ROW
    return round(rows + max(0, across - rows / 2))


def islet_width(board: BoardKind) -> float:
    """Return a length that looks alike on either board, by which to size terrain and marks."""
    return 2 if board.hexes else 80
