"""The steps that a move is made of, and everywhere that they can lead."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from shipwright.rules.cimmerian.board import AHEAD, FACINGS
from shipwright.rules.cimmerian.vessel import CimmerianVessel

FORWARD, PORT, STARBOARD, UP, DOWN = STEPS = "FPSUD"

Cell = tuple[int, int, int]  # q, r and level


class Allowance(NamedTuple):
    """What a ship can spend on this turn's move."""

    movement: int
    free_turns: int
    maneuvers: int
    level_cost: int
    up: int  # levels
    down: int

    def spare(self, steps: str) -> int:
        """Return the Movement left after these steps; below 0 if they are too many."""
        turns = steps.count(PORT) + steps.count(STARBOARD)
        maneuvers = self.maneuvers - max(0, turns - self.free_turns)
        if maneuvers < 0:
            return -1
        levels = max(0, steps.count(UP) + steps.count(DOWN) - maneuvers)
        return self.movement - steps.count(FORWARD) - levels * self.level_cost


def allowance_of(vessel: CimmerianVessel) -> Allowance:
    spec, rules = vessel.spec, vessel.spec.rules.movement
    up = 0 if vessel.leaks else max(0, spec.highest - vessel.level)
    down = max(0, vessel.level - spec.lowest)
    maneuvers = vessel.maneuvers or 0
    return Allowance(vessel.movement, spec.free_turns, maneuvers, rules.level_cost, up, down)


class Route(NamedTuple):
    """Where some steps lead, as an offset from where the ship began."""

    q: int
    r: int
    level: int
    facing: int
    steps: str = ""

    def then(self, step: str) -> "Route":
        """Return this route with one more step."""
        q, r, level, facing, steps = self
        if step == FORWARD:
            q, r = q + AHEAD[facing][0], r + AHEAD[facing][1]
        elif step in (PORT, STARBOARD):
            facing = (facing + (1 if step == STARBOARD else -1)) % FACINGS
        else:
            level += 1 if step == UP else -1
        return Route(q, r, level, facing, steps + step)


@lru_cache(maxsize=4096)
def walk(facing: int, steps: str) -> tuple[Route, ...]:
    """Return where a ship is at the start, and after each step."""
    places = [Route(0, 0, 0, facing)]
    for step in steps:
        places.append(places[-1].then(step))
    return tuple(places)


@lru_cache(maxsize=256)
def routes(facing: int, allowance: Allowance, taken: frozenset[Cell] = frozenset()) -> list[Route]:
    """Find a shortest route to each hex, level and facing in which a move can end."""
    found = {(0, 0, 0, facing): Route(0, 0, 0, facing)}
    fewest_turns, open_ = {(0, 0, 0, facing): 0}, deque([(0, 0, 0, facing, "", 0)])
    most_turns = allowance.free_turns + allowance.maneuvers
    while open_:
        q, r, level, facing, steps, turns = open_.popleft()
        east, south = AHEAD[facing]
        for step, place, turned in (
            (FORWARD, (q + east, r + south, level, facing), turns),
            (PORT, (q, r, level, (facing - 1) % FACINGS), turns + 1),
            (STARBOARD, (q, r, level, (facing + 1) % FACINGS), turns + 1),
            (UP, (q, r, level + 1, facing), turns),
            (DOWN, (q, r, level - 1, facing), turns),
        ):
            if (
                turned <= most_turns
                and turned < fewest_turns.get(place, turned + 1)
                and -allowance.down <= place[2] <= allowance.up
                and place[:3] not in taken
                and allowance.spare(steps + step) >= 0
            ):
                fewest_turns[place] = turned
                found.setdefault(place, Route(*place, steps + step))
                open_.append((*place, steps + step, turned))
    return list(found.values())
