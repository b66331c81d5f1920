"""Moving: boosts, combat maneuvers, the move itself, and the ram."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from shipwright.battle.events import added, shown
from shipwright.battle.orders import Order, enemy_refusal
from shipwright.core.words import counted, listed, sentence
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import AHEAD, DEGREES, FACINGS
from shipwright.rules.cimmerian.boarding import drop_parted_lines
from shipwright.rules.cimmerian.mishaps import take_hit
from shipwright.rules.cimmerian.pools import Pool, roll_pool
from shipwright.rules.cimmerian.routes import (
    DOWN,
    FORWARD,
    PORT,
    STARBOARD,
    STEPS,
    UP,
    allowance_of,
    walk,
)
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

MOST_STEPS = 200


@dataclass(frozen=True)
class ManGuns(Order[CimmerianVessel]):
    """A captain short of crew must choose this before moving, or else hold fire."""

    def label(self, fight: CimmerianFight) -> str:
        short = fight.acting.spec.rules.short_crew
        movement, difficulty = shown(short.movement), shown(short.difficulty)
        return f"Man the guns (−{movement} Movement, +{difficulty} difficulty)"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        if not vessel.short_of_crew or vessel.manning_guns or not vessel.spec.guns:
            return f"{vessel.name} has no guns waiting for hands."
        return "That is chosen before she moves." if vessel.has_handled else None

    def carry_out(self, fight: CimmerianFight) -> None:
        fight.acting.manning_guns = True
        fight.log("crew", "{ship} is short of crew, but mans her guns.", fight.acting)


def _gain(vessel: CimmerianVessel, pool: Pool, lesser: int, greater: int) -> int:
    movement = vessel.spec.rules.movement
    vessel.botch_cost += movement.botch_cost * pool.botch
    return int(greater if pool.total >= movement.great_successes else lesser) * pool.success


@dataclass(frozen=True)
class Boost(Order[CimmerianVessel]):
    def label(self, fight: CimmerianFight) -> str:
        return f"Boost (difficulty {shown(fight.acting.difficulty)})"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        tried = None if vessel.boost is None else f"{vessel.name} has tried a boost this turn."
        return vessel.helm_refusal() or tried

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        spec, rules = vessel.spec, vessel.spec.rules.movement
        pool = roll_pool(fight, vessel, "boost", spec.navigation, vessel.difficulty)
        gain = _gain(vessel, pool, rules.boost, rules.great_boost)
        vessel.boost = min(gain, int(spec.stats.boost_cap))
        wording = "{ship} boosts: {throw}. Movement {movement} this turn"
        wording += " (a boost adds at most {cap})." if vessel.boost < gain else "."
        fight.log("check", wording, vessel, throw=pool, movement=vessel.movement, cap=vessel.boost)


@dataclass(frozen=True)
class Maneuver(Order[CimmerianVessel]):
    def label(self, fight: CimmerianFight) -> str:
        return f"Combat maneuver (difficulty {shown(fight.acting.difficulty)})"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        tried = None if vessel.maneuvers is None else f"{vessel.name} has maneuvered this turn."
        return vessel.helm_refusal() or tried

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        rules = vessel.spec.rules.movement
        pool = roll_pool(fight, vessel, "combat maneuver", vessel.spec.piloting, vessel.difficulty)
        vessel.maneuvers = _gain(vessel, pool, rules.maneuvers, rules.great_maneuvers)
        wording = "{ship} tries a combat maneuver: {throw}. Turns or levels gained: {gained}."
        fight.log("check", wording, vessel, throw=pool, gained=vessel.maneuvers)
        if pool.botch:
            side = fight.pick(vessel, "swing, 1 to port or 2 to starboard", ["port", "starboard"])
            vessel.facing = (vessel.facing + (1 if side == "starboard" else -1)) % FACINGS
            wording = "{ship} swings to {side}, and has Movement {movement} this turn."
            fight.log("move", wording, vessel, side=side, movement=vessel.movement)


@dataclass(frozen=True)
class Move(Order[CimmerianVessel]):
    steps: str  # a letter of `routes.STEPS` for each
    ram: int | None = None  # the ship in the next hex on, which she steers at

    def label(self, fight: CimmerianFight) -> str:
        ram = "" if self.ram is None else f"; ram {fight.vessels[self.ram].name}"
        return sentence(describe(self.steps)) + ram

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        if reason := vessel.helm_refusal():
            return reason
        if len(self.steps) > MOST_STEPS or self.steps.strip(STEPS):
            return "There is no such move."
        allowance = allowance_of(vessel)
        if allowance.spare(self.steps + FORWARD * (self.ram is not None)) < 0:
            turns = counted(allowance.free_turns + allowance.maneuvers, "turn")
            return f"{vessel.name} has Movement {allowance.movement} and {turns}."
        places = walk(vessel.facing, self.steps)
        for q, r, level, _, _ in places[1:]:
            if not -allowance.down <= level <= allowance.up:
                return f"{vessel.name} cannot go to level {vessel.level + level}."
            if other := board.occupant(
                fight, vessel, vessel.q + q, vessel.r + r, vessel.level + level
            ):
                return f"{other.name} is in the way."
        if self.ram is None:
            return None
        q, r, level, facing, _ = places[-1]
        q, r = vessel.q + q + AHEAD[facing][0], vessel.r + r + AHEAD[facing][1]
        met = board.occupant(fight, vessel, q, r, vessel.level + level)
        missed = None if met and met.index == self.ram else "That move does not steer at her."
        return ram_refusal(vessel) or enemy_refusal(fight, self.ram) or missed

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        q, r, level, vessel.facing, _ = walk(vessel.facing, self.steps)[-1]
        vessel.q, vessel.r, vessel.level = vessel.q + q, vessel.r + r, vessel.level + level
        vessel.moved = True
        wording = "{ship} moves: {steps}" + (", ending on level {level}." if level else ".")
        fight.log("move", wording, vessel, steps=describe(self.steps), level=vessel.level)
        drop_parted_lines(fight)
        if self.ram is not None:
            ram(fight, vessel, fight.vessels[self.ram], self.steps.count(FORWARD))


@lru_cache(maxsize=4096)
def describe(steps: str) -> str:
    words = []
    for step, run in groupby(steps):
        count = len(list(run))
        words.append(
            {
                FORWARD: f"{counted(count, 'hex', 'hexes')} ahead",
                PORT: f"{count * DEGREES}° to port",
                STARBOARD: f"{count * DEGREES}° to starboard",
                UP: f"up {count}",
                DOWN: f"down {count}",
            }[step]
        )
    return listed(words) or "holding her place"


def ram_refusal(vessel: CimmerianVessel) -> str | None:
    return None if vessel.spec.has_ram else f"{vessel.name} has no ram."


def ram_damage(vessel: CimmerianVessel, hexes: int) -> int:
    return vessel.spec.ram.damage + hexes // vessel.spec.ram.hexes_per_point


def ram(
    fight: CimmerianFight, vessel: CimmerianVessel, target: CimmerianVessel, hexes: int
) -> None:
    base, amount = vessel.spec.ram.damage, ram_damage(vessel, hexes)
    run = added(amount - base, f"for a run of {counted(hexes, 'hex', 'hexes')}")
    wording = "{ship} rams {target}: a hit of {base}{run} = {amount} on each."
    fight.log("ram", wording, vessel, target, base=shown(base), run=run, amount=amount)
    take_hit(fight, target, amount)
    take_hit(fight, vessel, amount)
