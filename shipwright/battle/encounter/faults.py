"""What keeps an encounter from being played, each in words that name the ship or side."""

from collections.abc import Iterator
from dataclasses import replace

from shipwright.battle.encounter import Encounter
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import CLEAR
from shipwright.battle.state.spec import Spec
from shipwright.core.words import listed, quoted

TWO_SIDES = "A fight needs ships on at least two sides."


def faults_of(encounter: Encounter, start: Fight, any_spec: Spec) -> Iterator[str]:
    """List every reason why an encounter cannot be played. `start` has its ships placed."""
    if len({vessel.side for vessel in start.vessels}) < 2:
        yield TWO_SIDES
    yield from unknown_kinds(encounter, any_spec)
    yield from _placement_faults(start)
    for vessel in start.vessels:
        if vessel.escorts is not None:
            escorted = start.vessels[vessel.escorts]
            if escorted is vessel or escorted.side != vessel.side:
                yield f"{quoted(vessel.name)} can escort only another ship of the same side."
    for side in range(len(encounter.scene.sides)):
        if encounter.on(side) and (fault := _goal_fault(start, side)):
            yield f"The goal of {quoted(start.scene.side_name(side))} {fault}."


def unknown_kinds(encounter: Encounter, any_spec: Spec) -> Iterator[str]:
    """List the faults for any terrain or weather that an encounter's rules lack."""
    uses = [("weather", encounter.weather, [CLEAR, *any_spec.weather_kinds])]
    for number, piece in enumerate(encounter.scene.terrain, 1):
        uses.append((f"terrain[{number}].type", piece.type, list(any_spec.terrain_kinds)))
    for key, kind, known in uses:
        if kind not in known:
            choices = listed(map(quoted, known), "or") or "left out under these rules"
            yield f'"{key}" must be {choices}, not {quoted(kind)}.'


def _placement_faults(start: Fight) -> Iterator[str]:
    """List the ships that cannot start where they are. A late ship needs only water."""
    at_first = replace(start, vessels=[each for each in start.vessels if each.arrives == 1])
    for vessel in start.vessels:
        present = at_first if vessel.arrives == 1 else replace(start, vessels=[])
        if reason := start.rules.board.obstruction(present, vessel):
            yield f"{quoted(vessel.name)} cannot start in that place. {reason}"


def _goal_fault(start: Fight, side: int) -> str | None:
    goal = start.scene.goal(side)
    if goal.ship is None:
        return "needs a ship to capture" if goal.type == "capture" else None
    ship = start.vessels[goal.ship]
    if goal.type in ("capture", "defeat") and ship.side == side:
        return f"is to {goal.type} {quoted(ship.name)}, which is on that side"
    if goal.type == "capture" and not ship.can.carry_crew:
        return f"is to capture {quoted(ship.name)}, but a creature cannot be captured"
    if goal.type == "reach" and not ship.can.move:
        return f"is for {quoted(ship.name)} to reach a place, but a fort never moves"
    if goal.type in ("reach", "survive") and ship.side != side:
        return f"is for {quoted(ship.name)}, which is on another side"
    if goal.type == "survive" and ship.arrives > goal.rounds:
        return f"is for {quoted(ship.name)} to survive, but it arrives after the last round"
    return None
