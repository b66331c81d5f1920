"""How she means to beat an enemy: at what range, or by ram or boarding, by a race to the kill."""

from functools import lru_cache
from typing import Literal, NamedTuple

from shipwright.battle.captain.appraisal import (
    Armament,
    armament,
    dares_board,
    weather_murk,
    would_win_boarding,
)
from shipwright.battle.captain.race import NEVER, Exchange, Race, race
from shipwright.battle.outcome import can_fire
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.captain.marksman import firepower_of, soundness
from shipwright.rules.redmoon.profiles import WeaponProfile
from shipwright.rules.redmoon.ramming import ram_refusal, run_bonus
from shipwright.rules.redmoon.vessel import FRONT, RedmoonSpec, RedmoonVessel

# Judgement, not rules.
MARGIN = 30  # feet kept inside a range band, or outside a least range
DEEP_INSIDE = 0.3  # of a least range; any farther out, the enemy opens it by turning
BANDS_TRIED = 3
RESISTANCE = 0.5  # of the enemy's speed goes into spoiling her plan
ROUNDS_TO_GRAPPLE = 2  # from touching, to lie alongside and lay the plank
BLOWS_A_ROUND = 0.4
EAGERNESS = 0.01  # of two ranges that favour neither ship, she takes the bloodier


class Plan(NamedTuple):
    kind: Literal["shoot", "ram", "board"]
    feet: int = 0  # the range to hold


def speed(vessel: RedmoonVessel) -> float:
    return vessel.best_speed


def can_assault(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return dares_board(vessel, enemy) or not ram_refusal(vessel)


def would_board(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )


def would_ram(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    """Both ships take the blow, so it pays if her bow will outlast it or she has nothing else."""
    if ram_refusal(vessel) or not enemy.standing:
        return False
    is_sturdier = vessel.av_left(FRONT) > 2 * _blow(vessel) and soundness(vessel) > soundness(enemy)
    return is_sturdier or not (can_fire(vessel) or would_board(vessel, enemy))


def _blow(vessel: RedmoonVessel) -> float:
    return vessel.spec.ram.damage.mean + run_bonus(vessel, vessel.spec.speed)


def best_plan(vessel: RedmoonVessel, enemy: RedmoonVessel) -> Plan:
    duel = _Duel(vessel, enemy)
    leads = {Plan("shoot", feet): duel.shooting(feet) for feet in duel.ranges()}
    if would_ram(vessel, enemy):
        leads[Plan("ram")] = duel.ramming().lead
    if would_board(vessel, enemy):
        leads[Plan("board")] = duel.boarding().lead
    return max(leads, key=leads.__getitem__, default=Plan("shoot"))


class _Duel:
    """Two ships as they now are, and the race that each plan would be."""

    def __init__(self, vessel: RedmoonVessel, enemy: RedmoonVessel) -> None:
        self.vessel, self.enemy = vessel, enemy
        self.our_arms, self.their_arms = armament(vessel), armament(enemy)
        self.ours, self.theirs = 1 + soundness(vessel), 1 + soundness(enemy)
        self.our_speed, self.their_speed = vessel.best_speed, enemy.best_speed
        self.distance = board.distance(vessel, enemy)
        self.now = self.exchange(self.distance)
        self.fears_boarding = would_win_boarding(enemy, vessel)

    def ranges(self) -> list[int]:
        return _ranges(self.our_arms, self.enemy.spec)

    def exchange(self, feet: int) -> Exchange:
        return Exchange(
            firepower_of(self.our_arms, self.enemy.spec, feet) / self.theirs,
            firepower_of(self.their_arms, self.vessel.spec, feet) / self.ours,
        )

    def rounds_to(self, feet: int) -> float:
        gain = self.our_speed - RESISTANCE * self.their_speed
        return abs(self.distance - feet) / gain if gain > 0 else NEVER

    def shooting(self, feet: int) -> float:
        then = self.exchange(feet)
        # What she would gain there counts for a little even if she never gets there.
        lead = 0.9 * self._race(feet, then).lead + 0.1 * race(then, 0, then).lead
        if self.fears_boarding:
            return lead + EAGERNESS * feet / 1000
        return lead + EAGERNESS * then.dealt

    def _race(self, feet: int, then: Exchange) -> Race:
        shooting = race(self.now, self.rounds_to(feet), then)
        if not self.fears_boarding:
            return shooting
        closing = self.their_speed + self.our_speed * (1 if feet < self.distance else -1)
        if closing <= 0:
            return shooting
        boarded = self.distance / closing + ROUNDS_TO_GRAPPLE
        return shooting.with_boarding(self.vessel, self.enemy, boarded)

    def ramming(self) -> Race:
        dealt, taken = self.exchange(0)
        blows = BLOWS_A_ROUND * _blow(self.vessel)
        then = Exchange(dealt + blows / self.theirs, taken + blows / self.ours)
        return race(self.now, self.rounds_to(0), then)

    def boarding(self) -> Race:
        rounds = self.rounds_to(0)
        shooting = race(self.now, rounds, self.exchange(0))
        return shooting.with_boarding(self.vessel, self.enemy, rounds + ROUNDS_TO_GRAPPLE)


@lru_cache(maxsize=4096)
def _ranges(arms: Armament[RedmoonSpec], enemy: RedmoonSpec) -> list[int]:
    """Where she can fire from: the far end of her first range bands, and the enemy's dead zone."""
    murk, ranges = weather_murk(arms.spec), set()
    for profile in {gun.weapon.id: gun.weapon.profile(WeaponProfile) for gun in arms.guns}.values():
        for band in range(1, BANDS_TRIED + 1):
            ranges.add(max(profile.minimum_range + MARGIN, band * profile.increment - MARGIN))
    if murk and murk.sight_range:
        ranges.add(murk.sight_range - MARGIN)
    for weapon, _ in enemy.outfit.batteries:
        if least := weapon.profile(WeaponProfile).minimum_range:
            ranges.add(round(DEEP_INSIDE * least))
    return [feet for feet in sorted(ranges, reverse=True) if firepower_of(arms, enemy, feet)]
