"""A hull against islands and reefs. Here a hull is its keel, with half its beam all round."""

import math
from collections.abc import Callable

from shipwright.battle.state.scene import Point, Terrain
from shipwright.rules.redmoon.numbers import TerrainNumbers
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

TOUCH = 1e-2  # feet by which a hull may overlap the shore and still only touch it

Meeting = tuple[float, TerrainNumbers | None]  # how far a ship gets, and what it then meets


def land_under_hull(
    fight: RedmoonFight, vessel: RedmoonVessel, ahead: Point
) -> TerrainNumbers | None:
    """Return the land that a ship would be on, where it is, with its bow this way."""
    if vessel.can.stand_on_land or vessel.can.fly:
        return None
    return _terrain_under(fight, vessel, ahead, lambda kind: kind.is_land)


def room_to_land(
    fight: RedmoonFight, vessel: RedmoonVessel, ahead: Point, direction: Point, feet: float
) -> Meeting:
    """Return how much of a straight run, in any direction, the land allows."""
    if vessel.can.fly:
        return feet, None
    return _first_met(fight, vessel, ahead, direction, feet, lambda kind: kind.is_land)


def room_to_shoal(fight: RedmoonFight, vessel: RedmoonVessel, ahead: Point, feet: float) -> Meeting:
    """Return how far ahead a ship can run before it is on a reef that can harm it."""
    if not feet or not fight.scene.terrain or vessel.spec.hull.shallow:
        return feet, None
    if shoal := _terrain_under(fight, vessel, ahead, lambda kind: kind.is_shoal):
        return 0, shoal
    return _first_met(fight, vessel, ahead, ahead, feet, lambda kind: kind.is_shoal)


def touches(vessel: RedmoonVessel, ahead: Point, piece: Terrain, gap: float) -> bool:
    """Whether no more than `gap` feet of water lie between a hull and a piece of terrain."""
    spec = vessel.spec
    east, south = ahead[0] * spec.length / 2, ahead[1] * spec.length / 2
    keel = (vessel.x - east, vessel.y - south), (vessel.x + east, vessel.y + south)
    return piece.is_near(*keel, spec.beam / 2 + gap)


def _terrain_under(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    ahead: Point,
    counts: Callable[[TerrainNumbers], bool],
) -> TerrainNumbers | None:
    for piece in fight.scene.terrain:
        kind = vessel.spec.rules.terrain.get(piece.type)
        if kind and counts(kind) and touches(vessel, ahead, piece, -TOUCH):
            return kind
    return None


def _first_met(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    ahead: Point,
    direction: Point,
    feet: float,
    counts: Callable[[TerrainNumbers], bool],
) -> Meeting:
    spec, met = vessel.spec, None
    motion = _relative_to_bow(direction, ahead)
    own = feet + (spec.length + spec.beam) / 2
    for piece in fight.scene.terrain:
        x, y, radius = piece.bounds
        kind = spec.rules.terrain.get(piece.type)
        if math.hypot(x - vessel.x, y - vessel.y) > own + radius or not (kind and counts(kind)):
            continue
        for x, y in piece.spots:
            spot = _relative_to_bow((x - vessel.x, y - vessel.y), ahead)
            run = _run_to(spot, motion, spec.length / 2, piece.radius + spec.beam / 2)
            if run < feet:
                feet, met = run, kind
    return feet, met


def _relative_to_bow(offset: Point, ahead: Point) -> Point:
    """Return how far ahead an offset reaches, and how far to starboard."""
    return offset[0] * ahead[0] + offset[1] * ahead[1], offset[1] * ahead[0] - offset[0] * ahead[1]


def _run_to(spot: Point, motion: Point, half_keel: float, clearance: float) -> float:
    """Return how far the keel moves before it comes within `clearance` of a spot."""
    (along, across), (forward, sideways), run = spot, motion, math.inf
    for end in (half_keel, -half_keel):
        closing = (along - end) * forward + across * sideways
        wide = (along - end) ** 2 + across**2 - closing**2  # by how much it would pass, squared
        if closing > 0 and wide < clearance**2:
            run = min(run, max(0, closing - math.sqrt(clearance**2 - wide)))
    if across * sideways > TOUCH**2:  # the ship's side may meet it first
        side_on = max(0, (abs(across) - clearance) / abs(sideways))
        if abs(along - forward * side_on) <= half_keel:
            run = min(run, side_on)
    return run
