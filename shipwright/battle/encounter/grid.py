"""Places and lengths on either kind of board, for laying an encounter out."""

from math import ceil, dist, floor, sqrt

from shipwright.battle.display import BoardKind, Point

ROW = sqrt(3) / 2  # from one row of hexes to the next


def hexes_in(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """The centres of the hexes that cover this box, and a few beyond it."""
    return [
        (column + row % 2 / 2, row * ROW)
        for row in range(floor(top / ROW) - 1, ceil(bottom / ROW) + 1)
        for column in range(floor(left) - 1, ceil(right) + 1)
    ]


def snap_to_grid(board: BoardKind, point: Point) -> Point:
    """The centre of the nearest hex, or the nearest whole unit."""
    if board.hexes:
        return min(hexes_in(*point, *point), key=lambda centre: dist(centre, point))
    return round(point[0]), round(point[1])


def measure_distance(board: BoardKind, start: Point, end: Point) -> int:
    """What a ruler reads between two snapped points: whole units, or steps from hex to hex."""
    if not board.hexes:
        return round(dist(start, end))
    across, rows = abs(end[0] - start[0]), abs(end[1] - start[1]) / ROW
    return round(rows + max(0, across - rows / 2))


def islet_width(board: BoardKind) -> float:
    """A length that looks alike on either kind of board, to size terrain and places by."""
    return 2 if board.hexes else 80
