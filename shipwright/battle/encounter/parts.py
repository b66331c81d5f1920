"""The things in an encounter that can be picked out on its chart, moved and resized."""

from dataclasses import replace
from typing import Literal, NamedTuple

from shipwright.battle.display import BoardKind
from shipwright.battle.encounter import FARTHEST, SMALLEST, Encounter
from shipwright.battle.encounter.edits import with_side, with_terrain, without_ships
from shipwright.battle.encounter.grid import islet_width, snap_to_grid
from shipwright.battle.state.scene import Goal, Point, Scene, Terrain


class ChartPart(NamedTuple):
    """One thing on an encounter's chart that can be selected."""

    kind: Literal["ship", "terrain", "mark", "picture"]
    number: int = 0  # of the entrant or piece of terrain, or of the side whose mark it is


class Circle(NamedTuple):
    centre: Point
    radius: float


def parts_of(encounter: Encounter) -> list[ChartPart]:
    """List everything on an encounter's chart that can be selected."""
    scene = encounter.scene
    return [
        *(ChartPart("ship", number) for number in range(len(encounter.entrants))),
        *(ChartPart("mark", n) for n, side in enumerate(scene.sides) if side.goal.type == "reach"),
        *(ChartPart("terrain", number) for number in range(len(scene.terrain))),
        *([ChartPart("picture")] if scene.background else []),
    ]


def circle_of(scene: Scene, part: ChartPart) -> Circle:
    """Return the middle and half the width of any part but a ship."""
    if part.kind == "terrain":
        x, y, radius = scene.terrain[part.number].bounds
        return Circle((x, y), radius)
    if part.kind == "mark":
        return Circle(scene.goal(part.number).at, scene.goal(part.number).radius)
    assert scene.background
    return Circle(scene.background.at, scene.background.width / 2)


def with_circle(
    encounter: Encounter, part: ChartPart, circle: Circle, board: BoardKind
) -> Encounter:
    """Move and resize any part but a ship. Terrain keeps its shape.

    A mark or a round piece goes to a hex's centre or a whole number, as it would when reopened.
    """
    scene, centre, radius = (
        encounter.scene,
        _clamp_point(circle.centre),
        _clamp_length(circle.radius),
    )
    is_round_piece = part.kind == "terrain" and len(scene.terrain[part.number].spots) == 1
    if part.kind == "mark" or is_round_piece:
        centre = snap_to_grid(board, centre)
    if part.kind == "mark":
        goal = replace(scene.goal(part.number), at=centre, radius=radius)
        return with_side(encounter, part.number, goal=goal)
    if part.kind == "picture":
        assert scene.background
        picture = replace(scene.background, at=centre, width=_clamp_length(2 * radius))
        return encounter.with_scene(background=picture)
    old = circle_of(scene, part)
    piece = _move_terrain(scene.terrain[part.number], old.centre, centre, radius / old.radius)
    return with_piece(encounter, part.number, piece)


def with_piece(encounter: Encounter, number: int, piece: Terrain) -> Encounter:
    """Replace one piece of terrain."""
    pieces = encounter.scene.terrain
    return with_terrain(encounter, (*pieces[:number], piece, *pieces[number + 1 :]))


def without_part(encounter: Encounter, part: ChartPart) -> Encounter:
    pieces = encounter.scene.terrain
    match part.kind:
        case "ship":
            return without_ships(encounter, [part.number])
        case "terrain":
            return with_terrain(encounter, (*pieces[: part.number], *pieces[part.number + 1 :]))
        case "mark":
            return with_side(encounter, part.number, goal=Goal())
        case "picture":
            return encounter.with_scene(background=None)


def rescale(encounter: Encounter, old: BoardKind, new: BoardKind) -> Encounter:
    """Convert a chart to another kind of board. Ships go to the level that is usual for them."""
    factor = islet_width(new) / islet_width(old)
    for part in parts_of(encounter):
        if part.kind != "ship":
            (x, y), radius = circle_of(encounter.scene, part)
            circle = Circle((x * factor, y * factor), radius * factor)
            encounter = with_circle(encounter, part, circle, new)
    entrants = (
        replace(each, at=each.at and (each.at[0] * factor, each.at[1] * factor), level=None)
        for each in encounter.entrants
    )
    return replace(encounter, entrants=tuple(entrants))


def _move_terrain(piece: Terrain, start: Point, end: Point, factor: float) -> Terrain:
    spots = (
        _clamp_point((end[0] + (x - start[0]) * factor, end[1] + (y - start[1]) * factor))
        for x, y in piece.spots
    )
    return replace(piece, spots=tuple(spots), radius=_clamp_length(piece.radius * factor))


def _clamp_point(point: Point) -> Point:
    x, y = (max(-FARTHEST, min(each, FARTHEST)) for each in point)
    return x, y


def _clamp_length(length: float) -> float:
    return round(max(SMALLEST, min(length, FARTHEST)), 2)
