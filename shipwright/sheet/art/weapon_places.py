"""The places of a ship's weapons on deck: as large as fit, and none over another."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from shipwright.design.ids import Position
from shipwright.sheet.art.hull_styles import HullAndRig
from shipwright.sheet.hull_shape import Point, midpoints

_PITCH = 2.3  # from one spot's centre to the next, in radii


def spot_radius(hull: HullAndRig) -> float:
    """Return the radius of a weapon's spot on an uncrowded deck."""
    if hull.style.rampart:
        return (0.225 - 0.42 * hull.style.rampart) * hull.length
    return min(0.16 * hull.beam, 0.052 * hull.length)


@lru_cache(maxsize=64)
def place_weapons(
    hull: HullAndRig, counts: tuple[int, ...]
) -> tuple[float, Mapping[Position, Sequence[Point]]]:
    """Return the largest radius that fits, and the centres, for `counts` spots by position."""
    radius, wanted = spot_radius(hull), dict(zip(Position, counts, strict=True))
    while (centres := _arrange(hull, wanted, radius * _PITCH)) is None:
        radius *= 0.94
    return radius, centres


def _arrange(
    hull: HullAndRig, counts: Mapping[Position, int], pitch: float
) -> dict[Position, list[Point]] | None:
    """Set rows across each end and lines along each side. Return None if they do not fit."""
    if hull.style.rampart:
        return _on_the_ramparts(hull.style.rampart * hull.length, counts, pitch)
    fore = _across_end(hull, counts[Position.FORE], hull.bow + 0.1 * hull.length, pitch)
    aft = _across_end(hull, counts[Position.AFT], -hull.bow - 0.65 * pitch, -pitch)
    if fore is None or aft is None:
        return None
    top = max([-0.3 * hull.length, *(y + pitch / 2 for _, y in fore)])
    bottom = min([0.4 * hull.length, *(y - pitch / 2 for _, y in aft)])
    if bottom - top < pitch:
        return None
    port = _along_side(hull, counts[Position.PORT], top, bottom, pitch)
    starboard = _along_side(hull, counts[Position.STARBOARD], top, bottom, pitch)
    if port is None or starboard is None:
        return None
    port = [Point(-x, y) for x, y in port]
    return dict(zip(Position, (fore, aft, port, starboard), strict=True))


def _on_the_ramparts(
    out: float, counts: Mapping[Position, int], pitch: float
) -> dict[Position, list[Point]] | None:
    """Set a row along each wall of a fort, `out` from its middle and clear of the corners."""
    if max(counts.values()) * pitch > 1.6 * out:
        return None
    rows = {at: midpoints(-n * pitch / 2, n * pitch / 2, n) for at, n in counts.items()}
    return {
        Position.FORE: [Point(x, -out) for x in rows[Position.FORE]],
        Position.AFT: [Point(x, out) for x in rows[Position.AFT]],
        Position.PORT: [Point(-out, y) for y in rows[Position.PORT]],
        Position.STARBOARD: [Point(out, y) for y in rows[Position.STARBOARD]],
    }


def _across_end(hull: HullAndRig, count: int, y: float, step: float) -> list[Point] | None:
    pitch = abs(step)
    centres: list[Point] = []
    while len(centres) < count:
        if abs(y) > hull.length / 2:
            return None
        room = 2 * min(hull.side(y - pitch / 4), hull.side(y + pitch / 4))
        abreast = min(int(room / pitch), count - len(centres))
        half = abreast * pitch / 2
        centres += [Point(x, y) for x in midpoints(-half, half, abreast)]
        y += step if abreast else step / 4
    return centres


def _along_side(
    hull: HullAndRig, count: int, top: float, bottom: float, pitch: float
) -> list[Point] | None:
    in_file = min(int((bottom - top) / pitch), count)
    ys = _clear_of_sails(hull, in_file, top, bottom, pitch) or midpoints(top, bottom, in_file)
    centres = []
    for index in range(count):
        file, place = divmod(index, in_file)
        y = ys[place]
        centres.append(Point(hull.side(y) - (file + 0.55) * pitch, y))
    return centres if all(x >= pitch / 2 for x, _ in centres) else None


def _clear_of_sails(
    hull: HullAndRig, count: int, top: float, bottom: float, pitch: float
) -> list[float]:
    """Choose places along the side that no square sail covers; none if there are too few."""
    masts = hull.mast_places if hull.style.sails == "square" else []
    starts = [top, *(max(y + 0.1 * hull.breadth, top) for _, y in masts)]
    ends = [*(min(y - 0.45 * hull.breadth, bottom) for _, y in masts), bottom]
    held = dict.fromkeys(zip(starts, ends, strict=True), 0)

    def rank(gap: tuple[float, float]) -> tuple[bool, float]:
        """Rank a gap: with room for one more, then roomier and nearer amidships."""
        room = (gap[1] - gap[0]) / (held[gap] + 1)
        return room >= pitch, room - abs(sum(gap)) / 4

    for _ in range(count):
        start, end = max(held, key=rank)
        held[start, end] += 1
        if (end - start) / held[start, end] < pitch:
            return []
    return [y for gap, number in held.items() for y in midpoints(*gap, number)]
