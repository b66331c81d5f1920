"""Converts an encounter to the keys of its file, without the defaults."""

import json
from collections.abc import Sequence
from typing import Any

from shipwright.battle.encounter import FARTHEST, Encounter, Entrant
from shipwright.battle.state.scene import CLEAR, Goal, Point, Side, Terrain
from shipwright.design.catalog.assembly import edition_as_table
from shipwright.rules.registry import deployment_of
from shipwright.storage.designs import design_as_table

Table = dict[str, Any]


def encounter_as_table(encounter: Encounter) -> Table:
    deployment, scene = deployment_of(encounter), encounter.scene
    names = [vessel.name for vessel in deployment.start.vessels]
    table = _given(
        name=scene.name or None,
        rules=encounter.rules,
        weather=None if encounter.weather == CLEAR else encounter.weather,
        wind=encounter.wind,
        close=encounter.close or None,
        morale=None if scene.morale else False,
        notes=scene.notes or None,
        terrain=[_terrain(piece) for piece in scene.terrain] or None,
        sides=[_side(encounter, side, names) for side in range(encounter.sides)],
        house=encounter.house.as_table() or None,
    )
    if picture := scene.background:
        at, width = _place(picture.at), _length(picture.width)
        table["background"] = {"at": at, "width": width, "picture": picture.picture}
    # Damage means something only beside the numbers that it was taken under.
    if encounter.edition or any(each.condition for each in encounter.entrants):
        numbers = json.dumps(edition_as_table(deployment.catalog), separators=(",", ":"))
        table["kept"] = {"numbers": numbers}
    return table


def _terrain(piece: Terrain) -> Table:
    return _given(
        type=piece.type,
        at=_place(piece.spots[0]),
        radius=_length(piece.radius),
        spots=[_place(spot) for spot in piece.spots[1:]] or None,
        height=None if piece.height == 1 else piece.height,
    )


def _side(encounter: Encounter, side: int, names: Sequence[str]) -> Table:
    sides = encounter.scene.sides
    own = sides[side] if side < len(sides) else Side()
    by_computer = side not in encounter.by_people
    return _given(
        name=own.name or None,
        computer=None if by_computer == (side > 0) else by_computer,
        goal=None if own.goal == Goal() else _goal(own.goal, names),
        ships=[_ship(encounter.entrants[index], names) for index in encounter.on(side)],
    )


def _goal(goal: Goal, names: Sequence[str]) -> Table:
    table = _given(type=goal.type, ship=None if goal.ship is None else names[goal.ship])
    if goal.type == "reach":
        table |= {"at": _place(goal.at), "radius": _length(goal.radius)}
    if goal.type == "survive":
        table["rounds"] = goal.rounds
    return table


def _ship(entrant: Entrant, names: Sequence[str]) -> Table:
    return _given(
        name=entrant.name or None,
        at=None if entrant.at is None else _place(entrant.at),
        heading=None if entrant.heading is None else _length(entrant.heading),
        level=None if entrant.level is None else int(entrant.level),
        stance=None if entrant.stance == "fight" else entrant.stance,
        escorts=None if entrant.escorts is None else names[entrant.escorts],
        arrives=None if entrant.arrives == 1 else entrant.arrives,
        hidden=entrant.hidden or None,
        surprised=entrant.surprised or None,
        anchored=entrant.anchored or None,
        loyalty=entrant.loyalty or None,
        computer=entrant.by_computer,
        tag=entrant.tag or None,
        condition=dict(entrant.condition) or None,
        design=design_as_table(entrant.design),
    )


def _given(**keys: object) -> Table:
    return {key: value for key, value in keys.items() if value is not None}


def _place(point: Point) -> list[float]:
    return [_length(each) for each in point]


def _length(value: float) -> float:
    """Prepare a number for the file: within the limit, to three places, and whole if it can be."""
    rounded = round(max(-FARTHEST, min(value, FARTHEST)), 3)
    return int(rounded) if rounded == int(rounded) else rounded
