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
from shipwright.battle.captain.race import NEVER, Exchange, boarding_rounds, lead, race
from shipwright.battle.outcome import can_fire
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.captain.endurance import soundness
from shipwright.rules.redmoon.captain.marksman import firepower_of
from shipwright.rules.redmoon.profiles import WeaponProfile
from shipwright.rules.redmoon.ramming import ram_refusal, run_bonus
from shipwright.rules.redmoon.vessel import FRONT, RedmoonFight, RedmoonSpec, RedmoonVessel

# Judgement, not rules.
MARGIN = 30  # feet kept inside a range band, or outside a least range
FAIR_RANGE = 200  # feet, to which she closes if no range is better than another
DEEP_INSIDE = 0.3  # of a least range; any farther out, the enemy opens it by turning
BANDS_TRIED = 3
RESISTANCE = 0.5  # of the enemy's speed goes into spoiling her plan
FLIGHT = 0.7  # of her own goes into keeping away, since she must turn and may meet the wind
ROUNDS_TO_GRAPPLE = 2  # from touching, to lie alongside and lay the plank
BLOWS_A_ROUND = 0.4
PROMISE = 0.1  # the weight of how a plan would go if she were there already
TIE = 0.01  # of two ranges that favour neither, the bloodier; or the farther, from a boarder

Arms = Armament[RedmoonSpec]


class Plan(NamedTuple):
    kind: Literal["shoot", "ram", "board"]
    feet: int = 0  # the range to hold


def speed(fight: RedmoonFight, vessel: RedmoonVessel) -> float:
    if vessel.sails_ready(fight.round + 1) or vessel.gun_hands < 0:
        return vessel.best_speed
    return vessel.speed(oars=True) if True in vessel.spec.drives else 0


def can_assault(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return dares_board(vessel, enemy) or not ram_refusal(vessel)


def would_board(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )


def would_ram(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    """Whether a blow that both take would pay: her bow will outlast it, or she has no choice."""
    if ram_refusal(vessel) or not enemy.standing:
        return False
    is_sturdier = vessel.av_left(FRONT) > 2 * _blow(vessel) and soundness(vessel) > soundness(enemy)
    return is_sturdier or not (can_fire(vessel) or would_board(vessel, enemy))


def _blow(vessel: RedmoonVessel) -> float:
    return vessel.spec.ram.damage.mean + run_bonus(vessel, vessel.spec.speed)


def best_plan(vessel: RedmoonVessel, enemy: RedmoonVessel) -> Plan:
    duel = Duel(vessel, enemy)
    best, best_lead = Plan("shoot"), -1.0
    for feet, hers, theirs in _ranges(duel.our_arms, duel.their_arms):
        if (ahead := duel.shooting(feet, hers, theirs)) > best_lead:
            best, best_lead = Plan("shoot", duel.range_to_hold(feet, hers, theirs)), ahead
    if vessel.spec.has_ram and would_ram(vessel, enemy) and (ahead := duel.ramming()) > best_lead:
        best, best_lead = Plan("ram"), ahead
    if would_board(vessel, enemy) and duel.boarding() > best_lead:
        best = Plan("board")
    return best


class Duel:
    """Two ships as they now are, and her lead in the race that each plan would be."""

    def __init__(self, vessel: RedmoonVessel, enemy: RedmoonVessel) -> None:
        self.vessel, self.enemy = vessel, enemy
        self.our_arms, self.their_arms = armament(vessel), armament(enemy)
        self.ours, self.theirs = 1 + soundness(vessel), 1 + soundness(enemy)
        self.our_speed, self.their_speed = vessel.best_speed, enemy.best_speed
        self.distance = board.distance(vessel, enemy)
        self.now = self._exchange(self.distance)
        self.is_prey = would_win_boarding(enemy, vessel)
        self.melee = boarding_rounds(vessel, enemy)

    def shooting(self, feet: int, hers: float, theirs: float) -> float:
        """Her lead by gunnery, at a range where each has this firepower."""
        dealt, taken = hers / self.theirs, theirs / self.ours
        to_win, to_lose = race(self.now, self._rounds_to(feet), (dealt, taken))
        # What she would gain there counts for a little even if she never gets there.
        promise = PROMISE * dealt / (dealt + taken)
        if not self.is_prey:
            return lead(to_win, to_lose) + promise + TIE * dealt
        to_lose = min(to_lose, self._rounds_until_carried(feet))
        return lead(to_win, to_lose) + promise + TIE * feet / 1000

    def range_to_hold(self, feet: int, hers: float, theirs: float) -> int:
        """This range, unless she would be turning away to no purpose: then she stands on."""
        if self.is_prey or self.now != (hers / self.theirs, theirs / self.ours):
            return feet
        return min(feet, max(self.distance - 2 * self.our_speed, FAIR_RANGE))

    def ramming(self) -> float:
        dealt, taken = self._exchange(0)
        blows = BLOWS_A_ROUND * _blow(self.vessel)
        then = dealt + blows / self.theirs, taken + blows / self.ours
        to_win, to_lose = race(self.now, self._rounds_to(0), then)
        if self.is_prey:
            return lead(to_win, min(to_lose, self._rounds_until_carried(0)))
        return lead(to_win, to_lose) + PROMISE * lead(*race(then, 0, then))

    def boarding(self) -> float:
        rounds, then = self._rounds_to(0), self._exchange(0)
        to_win, to_lose = race(self.now, rounds, then)
        aboard = ROUNDS_TO_GRAPPLE + self.melee
        promise = PROMISE * lead(aboard, race(then, 0, then)[1])
        return lead(min(to_win, rounds + aboard), to_lose) + promise

    def _exchange(self, feet: int) -> Exchange:
        return (
            firepower_of(self.our_arms, self.enemy.spec, feet) / self.theirs,
            firepower_of(self.their_arms, self.vessel.spec, feet) / self.ours,
        )

    def _rounds_until_carried(self, feet: int) -> float:
        """How long a boarder would need, if she closes to this range and then runs."""
        feet, gain = min(feet, self.distance), self.their_speed - FLIGHT * self.our_speed
        closing = (self.distance - feet) / (self.their_speed + self.our_speed or 1)
        chase = 0 if feet <= MARGIN else feet / gain if gain > 0 else NEVER
        return closing + chase + ROUNDS_TO_GRAPPLE + self.melee

    def _rounds_to(self, feet: int) -> float:
        gain = self.our_speed - RESISTANCE * self.their_speed
        return abs(self.distance - feet) / gain if gain > 0 else NEVER


@lru_cache(maxsize=4096)
def _ranges(ours: Arms, theirs: Arms) -> list[tuple[int, float, float]]:
    """The ranges worth holding, with each ship's firepower there; the farthest first.

    They are the far ends of her first range bands, and the enemy's dead zone.
    """
    murk, ranges = weather_murk(ours.spec), set()
    for gun in ours.guns:
        profile = gun.weapon.profile(WeaponProfile)
        for band in range(1, BANDS_TRIED + 1):
            ranges.add(max(profile.minimum_range + MARGIN, band * profile.increment - MARGIN))
    if murk and murk.sight_range:
        ranges.add(murk.sight_range - MARGIN)
    for gun in theirs.guns:
        if least := gun.weapon.profile(WeaponProfile).minimum_range:
            ranges.add(round(DEEP_INSIDE * least))
    found: dict[tuple[float, float], int] = {}
    for feet in sorted(ranges, reverse=True):
        fire = firepower_of(ours, theirs.spec, feet), firepower_of(theirs, ours.spec, feet)
        found.setdefault(fire, feet)
    return [(feet, hers, reply) for (hers, reply), feet in found.items() if hers]
