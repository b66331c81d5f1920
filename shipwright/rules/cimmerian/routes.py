"""The steps that a move is made of, and everywhere that they can lead."""

from collections import deque
from functools import cache, lru_cache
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
        levels = steps.count(UP) + steps.count(DOWN)
        return self.hexes_ahead(turns, levels) - steps.count(FORWARD)

    def hexes_ahead(self, turns: int, levels: int) -> int:
        """Return the hexes that go with so many turns and level changes; below 0 if none do."""
        maneuvers = self.maneuvers - max(0, turns - self.free_turns)
        if maneuvers < 0:
            return -1
        return self.movement - max(0, levels - maneuvers) * self.level_cost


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
    fewest_turns = {(0, 0, 0, facing): 0}
    hexes_ahead = cache(allowance.hexes_ahead)
    queue = deque([(0, 0, 0, facing, "", 0, 0)])
    while queue:
        q, r, level, facing, steps, turns, levels = queue.popleft()
        hexes = len(steps) - turns - levels
        onward = []  # each step that can be paid for, its place, and the turns and levels so far
        if hexes < hexes_ahead(turns, levels):
            east, south = AHEAD[facing]
            onward.append((FORWARD, (q + east, r + south, level, facing), turns, levels))
        if hexes <= hexes_ahead(turns + 1, levels):
            onward.append((PORT, (q, r, level, (facing - 1) % FACINGS), turns + 1, levels))
            onward.append((STARBOARD, (q, r, level, (facing + 1) % FACINGS), turns + 1, levels))
        if hexes <= hexes_ahead(turns, levels + 1):
            if level < allowance.up:
                onward.append((UP, (q, r, level + 1, facing), turns, levels + 1))
            if level > -allowance.down:
                onward.append((DOWN, (q, r, level - 1, facing), turns, levels + 1))
        for step, place, turns, levels in onward:
            if turns < fewest_turns.get(place, turns + 1) and place[:3] not in taken:
                if place not in found:
                    found[place] = Route(*place, steps + step)
                fewest_turns[place] = turns
                queue.append((*place, steps + step, turns, levels))
    return list(found.values())
