"""A move from hex to hex, the reefs on its way, and the ram at its end."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from shipwright.battle.log.facts import fact
from shipwright.battle.play.orders import Order, enemy_refusal
from shipwright.battle.play.outcome import reveal
from shipwright.core.words import counted, listed, sentence
from shipwright.design.ids import Post
from shipwright.rules.cimmerian import board
from shipwright.rules.cimmerian.board import AHEAD, DEGREES
from shipwright.rules.cimmerian.boarding import drop_parted_lines
from shipwright.rules.cimmerian.maneuvers import roll_piloting
from shipwright.rules.cimmerian.mishaps import take_hit
from shipwright.rules.cimmerian.numbers import TerrainNumbers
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
class Move(Order[CimmerianVessel]):
    """An order to move hex by hex, and perhaps to ram at the end."""

    POST = Post.HELM

    steps: str  # a letter of `routes.STEPS` for each
    ram: int | None = None  # the ship in the next hex on, which this move rams

    def label(self, fight: CimmerianFight) -> str:
        ram = "" if self.ram is None else f"; ram {fight.vessels[self.ram].name}"
        return sentence(describe(self.steps)) + ram

    def refusal(self, fight: CimmerianFight) -> str | None:
        vessel = fight.acting
        if reason := vessel.helm_refusal():
            return reason
        if len(self.steps) > MOST_STEPS or not set(self.steps).issubset(STEPS):
            return "There is no such move."
        allowance = allowance_of(vessel)
        paid_steps = self.steps if self.ram is None else self.steps + FORWARD
        if allowance.spare(paid_steps) < 0:
            turns = counted(allowance.free_turns + allowance.maneuvers, "turn")
            return f"{vessel.name} has Movement {allowance.movement} and {turns}."
        places = walk(vessel.facing, self.steps)
        for q, r, level, _, _ in places[1:]:
            if not -allowance.down <= level <= allowance.up:
                return f"{vessel.name} cannot go to level {vessel.level + level}."
            if obstacle := board.in_the_way(
                fight, vessel, vessel.q + q, vessel.r + r, vessel.level + level
            ):
                return f"{obstacle} is in the way."
        if self.ram is None:
            return None
        q, r, level, facing, _ = places[-1]
        q, r = vessel.q + q + AHEAD[facing][0], vessel.r + r + AHEAD[facing][1]
        ahead = board.occupant(fight, vessel, q, r, vessel.level + level)
        if ahead and not ahead.can.be_rammed:
            return f"{ahead.name} cannot be rammed."
        if reason := ram_refusal(vessel) or enemy_refusal(fight, self.ram):
            return reason
        if not ahead or ahead.index != self.ram:
            return "That move does not end facing that ship."
        return None

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.acting
        steps, shoal = self.steps, None
        if found := first_shoal(fight, vessel, steps):
            steps_to_reef, reef = found
            pool = roll_piloting(fight, vessel, "shoal")
            terrain = reef.name.lower()
            fight.log("check.shoal", vessel, throw=pool, success=pool.success, terrain=terrain)
            if not pool.success:
                steps, shoal = steps_to_reef, reef
        q, r, level, vessel.facing, _ = walk(vessel.facing, steps)[-1]
        vessel.q, vessel.r, vessel.level = vessel.q + q, vessel.r + r, vessel.level + level
        vessel.moved = True
        fight.log("move", vessel, steps=Steps(steps), level=vessel.level if level else None)
        drop_parted_lines(fight)
        if shoal:
            fight.log("aground", vessel, terrain=shoal.name.lower(), amount=shoal.damage)
            take_hit(fight, vessel, shoal.damage)
        elif self.ram is not None:
            ram(fight, vessel, fight.vessels[self.ram], steps.count(FORWARD))


def first_shoal(
    fight: CimmerianFight, vessel: CimmerianVessel, steps: str
) -> tuple[str, TerrainNumbers] | None:
    """Return the steps up to the first reef that a move enters, and that reef."""
    if not fight.scene.terrain:
        return None
    for q, r, level, _, so_far in walk(vessel.facing, steps)[1:]:
        if so_far[-1] in (FORWARD, DOWN):
            place = vessel.q + q, vessel.r + r, vessel.level + level
            if shoal := board.shoal_in(fight, vessel.spec, *place):
                return so_far, shoal
    return None


@fact("steps")
class Steps(NamedTuple):
    """A move as a fact in the log, which reads as words."""

    letters: str

    def __str__(self) -> str:
        return describe(self.letters)


@lru_cache(maxsize=4096)
def describe(steps: str) -> str:
    """Write a move's steps in words: "2 hexes ahead and 60° to port"."""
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
    return listed(words) or "no move"


def ram_refusal(vessel: CimmerianVessel) -> str | None:
    return None if vessel.spec.has_ram else f"{vessel.name} has no ram."


def ram_damage(vessel: CimmerianVessel, hexes: int) -> int:
    return vessel.spec.ram.damage + hexes // vessel.spec.ram.hexes_per_point


def ram(
    fight: CimmerianFight, vessel: CimmerianVessel, target: CimmerianVessel, hexes: int
) -> None:
    """Deal a ram's hit to both ships."""
    base, amount = vessel.spec.ram.damage, ram_damage(vessel, hexes)
    reveal(fight, vessel)
    target.harmed_by = vessel.side
    fight.log("ram", vessel, target, base=base, bonus=amount - base, hexes=hexes, amount=amount)
    take_hit(fight, target, amount)
    take_hit(fight, vessel, amount)
