"""What the helm can try before a move: a boost, a combat maneuver, and manning the guns."""

from dataclasses import dataclass

from shipwright.battle.log.facts import log_number
from shipwright.battle.play.orders import Order
from shipwright.design.ids import Post
from shipwright.rules.cimmerian.board import FACINGS
from shipwright.rules.cimmerian.pools import Pool, roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


@dataclass(frozen=True)
class ManGuns(Order[CimmerianVessel]):
    """Fire this turn, though short of crew. It costs one more step, and is chosen before moving."""

    POST = Post.HELM

    def label(self, fight: CimmerianFight) -> str:
        short = fight.acting.spec.rules.short_crew
        movement, difficulty = log_number(short.movement), log_number(short.difficulty)
        return f"Man the guns (−{movement} Movement, +{difficulty} difficulty)"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        if not vessel.short_of_crew or vessel.manning_guns or not vessel.spec.guns:
            return f"{vessel.name} does not need to man the guns."
        return "Choose that before you move." if vessel.has_used_helm else None

    def carry_out(self, fight: CimmerianFight) -> None:
        fight.acting.manning_guns = True
        fight.log("crew.manned", fight.acting)


def _handling_refusal(vessel: CimmerianVessel) -> str | None:
    return vessel.helm_refusal() if vessel.can.sail else f"{vessel.name} has no helm."


def _gain(vessel: CimmerianVessel, pool: Pool, lesser: int, greater: int) -> int:
    """Return what a boost or maneuver roll gains, and charge the Movement for a botch."""
    movement = vessel.spec.rules.movement
    if pool.botch:
        vessel.botch_cost += movement.botch_cost
    if not pool.success:
        return 0
    return int(greater if pool.total >= movement.great_successes else lesser)


@dataclass(frozen=True)
class Boost(Order[CimmerianVessel]):
    """An order to roll for more Movement this turn."""

    POST = Post.HELM

    def label(self, fight: CimmerianFight) -> str:
        return f"Boost (difficulty {log_number(fight.acting.boost_difficulty)})"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        tried = None if vessel.boost is None else f"{vessel.name} has tried a boost this turn."
        return _handling_refusal(vessel) or tried

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        spec, rules = vessel.spec, vessel.spec.rules.movement
        difficulty = vessel.boost_difficulty
        pool = roll_pool(fight, vessel, "boost", spec.boost_pool, difficulty, "boost")
        gain = _gain(vessel, pool, rules.boost, rules.great_boost)
        vessel.boost, vessel.boosts = min(gain, int(spec.boost_cap)), vessel.boosts + 1
        cap = spec.boost_cap if vessel.boost < gain else None
        facts = {"throw": pool, "success": pool.success, "movement": vessel.movement, "cap": cap}
        fight.log("check.boost", vessel, **facts)


@dataclass(frozen=True)
class Maneuver(Order[CimmerianVessel]):
    """An order to roll for more turns or changes of level this turn."""

    POST = Post.HELM

    def label(self, fight: CimmerianFight) -> str:
        return f"Combat maneuver (difficulty {log_number(fight.acting.difficulty)})"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        tried = None if vessel.maneuvers is None else f"{vessel.name} has maneuvered this turn."
        return _handling_refusal(vessel) or tried

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        rules = vessel.spec.rules.movement
        pool = roll_piloting(fight, vessel, "maneuver")
        vessel.maneuvers = gained = _gain(vessel, pool, rules.maneuvers, rules.great_maneuvers)
        fight.log("check.maneuver", vessel, throw=pool, success=pool.success, gained=gained)
        if pool.botch:
            turn_at_random(fight, vessel)


def roll_piloting(fight: CimmerianFight, vessel: CimmerianVessel, purpose: str) -> Pool:
    dice, difficulty = vessel.spec.piloting, vessel.difficulty
    return roll_pool(fight, vessel, purpose, dice, difficulty, "piloting_pool")


def turn_at_random(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Turn a ship 60° to a random side, as a botched maneuver does."""
    side = fight.pick(vessel, "swing", ["port", "starboard"])
    vessel.facing = (vessel.facing + (1 if side == "starboard" else -1)) % FACINGS
    fight.log("move.swing", vessel, side=side, movement=vessel.movement)


@dataclass(frozen=True)
class WeighAnchor(Order[CimmerianVessel]):
    """An order to raise the anchor. It takes the turn's crew job and its move."""

    POST = Post.HELM

    def label(self, fight: CimmerianFight) -> str:
        return "Raise the anchor"

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        return vessel.work_refusal() if vessel.anchored else f"{vessel.name} is not at anchor."

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        vessel.anchored, vessel.worked, vessel.moved = False, True, True
        fight.log("anchor", vessel)
