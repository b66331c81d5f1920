"""What one ship can see of another: land that stops a shot, fog that hinders it, and hiding."""

import math
from collections.abc import Iterator
from itertools import product

from shipwright.battle.display import Pose
from shipwright.battle.log.facts import log_number
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.scene import Terrain
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import V
from shipwright.design.catalog.battle_numbers import Surroundings, TerrainKind


def terrain_of(fight: Fight[V], spec: Spec) -> Iterator[tuple[Terrain, TerrainKind]]:
    """List each piece of the scene, with what the rules say of its kind."""
    kinds = spec.terrain_kinds
    return ((piece, kinds[piece.type]) for piece in fight.scene.terrain if piece.type in kinds)


def _terrain_along(
    fight: Fight[V], spec: Spec, start: Pose, end: Pose
) -> list[tuple[Terrain, TerrainKind]]:
    """List the pieces that a shot might cross. One unit to spare covers a board of hexes."""
    kinds, pieces = spec.terrain_kinds, fight.scene.terrain_along(start[:2], end[:2], margin=1)
    return [(piece, kinds[piece.type]) for piece in pieces if piece.type in kinds]


def land_between(fight: Fight[V], spec: Spec, start: Pose, end: Pose) -> TerrainKind | None:
    """Return the land that blocks a shot. Land under either end of the shot does not."""
    level, crosses = max(start.level, end.level), fight.rules.board.crosses
    for piece, kind in _terrain_along(fight, spec, start, end):
        if kind.is_land and level <= piece.height and crosses(piece, start, end):
            is_under_either = piece.contains(start[:2]) or piece.contains(end[:2])
            if not is_under_either:
                return kind
    return None


def poor_visibility_between(
    fight: Fight[V], spec: Spec, start: Pose, end: Pose
) -> Surroundings | None:
    """Return the worst fog or darkness into, out of or through which such a shot would go."""
    weather, crosses = spec.weather_kinds.get(fight.weather), fight.rules.board.crosses
    hindrances: list[Surroundings] = [weather] if weather and weather.limits_sight else []
    for piece, kind in _terrain_along(fight, spec, start, end):
        if kind.limits_sight and crosses(piece, start, end):
            hindrances.append(kind)
    return max(hindrances, key=lambda each: each.sight_penalty, default=None)


def poor_visibility(
    fight: Fight[V], vessel: V, target: V, by_hand: bool = False
) -> Surroundings | None:
    """Return the worst fog or darkness between two ships.

    With miniatures (`by_hand`), only the weather is known.
    """
    if by_hand or not fight.scene.terrain:
        weather = vessel.spec.weather_kinds.get(fight.weather)
        return weather if weather and weather.limits_sight else None
    pose = fight.rules.board.pose
    return poor_visibility_between(fight, vessel.spec, pose(vessel), pose(target))


def sight_refusal(
    fight: Fight[V], vessel: V, target: V, distance: int, by_hand: bool = False
) -> str | None:
    """Say why none of a ship's weapons can fire at the target, whatever their range."""
    if fight.scene.terrain and not by_hand:
        pose = fight.rules.board.pose
        if land := land_between(fight, vessel.spec, pose(vessel), pose(target)):
            return f"the {land.name.lower()} is in the way"
    fog = poor_visibility(fight, vessel, target, by_hand)
    if fog and 0 < fog.sight_range < distance:
        unit = fight.rules.view.BOARD.unit
        return (
            f"no shot reaches past {log_number(fog.sight_range)} {unit} in the {fog.name.lower()}"
        )
    return None


def is_in_plain_sight(fight: Fight[V], vessel: V, watcher: V) -> bool:
    """Whether a hidden ship would be seen by this one if it moved."""
    board = fight.rules.board
    return (
        board.distance(vessel, watcher) <= board.sight_distances(vessel)[0]
        and not poor_visibility(fight, watcher, vessel)
        and not _is_behind_land(fight, vessel, watcher)
    )


def newly_seen(fight: Fight[V], before: V) -> list[V]:
    """List the hidden ships that an order reveals. `before` is its ship before the order.

    A hidden ship is seen if it moved in plain sight, or if an enemy came very close in any weather.
    """
    board, track = fight.rules.board, _track(fight, before)

    def places(vessel: V) -> list[V]:
        return track if vessel.index == before.index else [vessel]

    def is_seen(vessel: V, enemy: V) -> bool:
        has_moved = len(places(vessel)) > 1
        close_sight = board.sight_distances(vessel)[1]
        for hider, watcher in product(places(vessel), places(enemy)):
            if has_moved and is_in_plain_sight(fight, hider, watcher):
                return True
            is_close = board.distance(hider, watcher) <= close_sight
            if is_close and not _is_behind_land(fight, hider, watcher):
                return True
        return False

    ships = fight.in_play
    return [
        vessel
        for vessel in ships
        if vessel.hidden
        and any(is_seen(vessel, each) for each in ships if each.side != vessel.side)
    ]


def _track(fight: Fight[V], before: V) -> list[V]:
    """Return copies of a ship along the line of its move, or just the ship if it stayed."""
    board, vessel = fight.rules.board, fight.vessels[before.index]
    start, end = board.pose(before), board.pose(vessel)
    if (start.x, start.y, start.level) == (end.x, end.y, end.level):
        return [vessel]
    track = [before, vessel]
    steps = math.ceil(math.dist(start[:2], end[:2]) / max(1, board.sight_distances(vessel)[1] / 2))
    for step in range(1, steps):
        x, y = (a + (b - a) * step / steps for a, b in zip(start[:2], end[:2], strict=True))
        track.append(copy_state(vessel))
        board.place(track[-1], end._replace(x=x, y=y))
    return track


def found_by_lookout(fight: Fight[V], vessel: V) -> list[V]:
    """List the hidden enemies within the distance of plain sight, in any weather."""
    board = fight.rules.board
    return [
        each
        for each in fight.in_play
        if each.hidden
        and each.side != vessel.side
        and not each.submerged
        and board.distance(vessel, each) <= board.sight_distances(each)[0]
        and not _is_behind_land(fight, each, vessel)
    ]


def _is_behind_land(fight: Fight[V], vessel: V, watcher: V) -> bool:
    pose = fight.rules.board.pose
    return land_between(fight, watcher.spec, pose(watcher), pose(vessel)) is not None
