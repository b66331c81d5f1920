"""Fire and flood at the end of a ship's turn, and the repairs that its crew can make in a fight."""

from dataclasses import dataclass
from typing import Literal, get_args

from shipwright.battle.log.facts import log_number
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import take_out
from shipwright.design.ids import Post
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.damage import apply_box_effects, fill_boxes
from shipwright.rules.cimmerian.pools import roll_pool
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

# In the order that spare successes are spent.
Job = Literal["leak", "weapon", "helm", "rigging", "steering", "level"]
JOBS: dict[Job, str] = {
    "leak": "stop a leak",
    "weapon": "restore a weapon",
    "helm": "clear helm damage",
    "rigging": "clear rigging damage",
    "steering": "clear steering damage",
    "level": "mend a box of normal damage",
}


def burn_and_flood(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Deal the damage of fire and leaks, and then reduce the fire by the fire rating."""
    fill_boxes(fight, vessel, "fire", 0, vessel.burning)
    if vessel.leaks and not vessel.out:
        if vessel.level:
            _lose_height(fight, vessel)
        else:
            fill_boxes(
                fight, vessel, "flooding", vessel.leaks * vessel.spec.rules.mishaps.flooding, 0
            )
    if not vessel.can.carry_crew:  # a creature shakes a fire off once it has burned
        vessel.burning = 0
    if vessel.burning and not vessel.out:
        before, rating = vessel.burning, vessel.spec.fire_rating
        vessel.burning = max(0, before - rating)
        fight.log("douse", vessel, before=before, rating=rating, burning=vessel.burning)


def _lose_height(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    if board.in_the_way(fight, vessel, vessel.q, vessel.r, vessel.level - 1):
        return
    vessel.level -= 1
    fight.log("move.drop", vessel, level=vessel.level)
    if vessel.level < vessel.spec.lowest:
        take_out(fight, vessel, "wrecked")


def level_price(spec: CimmerianSpec) -> int:
    """Return the Marks' worth of stores that mend one normal level."""
    ton = spec.outfit.catalog.construction.stores_price
    return ton // spec.rules.repairs.levels_per_ton or 1


def can_do_job(vessel: CimmerianVessel, job: Job) -> bool:
    """Return whether a ship has the damage that a job mends, and any stores that it needs."""
    match job:
        case "leak":
            return vessel.leaks > 0
        case "weapon":
            return bool(vessel.disabled)
        case "level":
            return vessel.normal > 0 and vessel.stores >= level_price(vessel.spec)
        case _:
            return bool(getattr(vessel, f"{job}_damage"))


def do_job(fight: CimmerianFight, vessel: CimmerianVessel, job: Job) -> None:
    """Mend one point of damage, and log it."""
    match job:
        case "leak":
            vessel.leaks -= 1
        case "weapon":
            vessel.disabled = vessel.disabled[1:]
        case "level":
            vessel.normal -= 1
            vessel.stores_used += level_price(vessel.spec)
            apply_box_effects(fight, vessel)
        case _:
            setattr(vessel, f"{job}_damage", getattr(vessel, f"{job}_damage") - 1)
    fight.log("repair", vessel, job=JOBS[job])


def repair(fight: CimmerianFight, vessel: CimmerianVessel, first: Job) -> None:
    """Make one shipwright roll. Spare successes go to other jobs, but not to those using stores."""
    spec = vessel.spec
    difficulty = vessel.repair_difficulty
    pool = roll_pool(fight, vessel, "repair", spec.shipwright, difficulty, "shipwright_pool")
    fight.log("check.repair", vessel, throw=pool, success=pool.success, rating=spec.repair_rating)
    jobs = (first, *(job for job in JOBS if job != "level"))
    for _ in range(min(pool.total, spec.repair_rating)):
        if job := next((job for job in jobs if can_do_job(vessel, job)), None):
            do_job(fight, vessel, job)


@dataclass(frozen=True)
class Repair(Order[CimmerianVessel]):
    """An order to make a shipwright roll, as the crew's job for the turn."""

    POST = Post.DAMAGE_CONTROL

    first: Job

    def label(self, fight: CimmerianFight) -> str:
        return (
            f"Repair: {JOBS[self.first]} (difficulty {log_number(fight.acting.repair_difficulty)})"
        )

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        if self.first not in get_args(Job) or not can_do_job(vessel, self.first):
            return f"{vessel.name} has no such damage that can be repaired here."
        return vessel.work_refusal()

    def carry_out(self, fight: CimmerianFight) -> None:
        fight.acting.worked = True
        repair(fight, fight.acting, self.first)
