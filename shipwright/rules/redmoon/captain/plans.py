"""Choose how to beat an enemy under Redmoon: from what range, or by ram or boarding."""

from functools import lru_cache
from typing import Literal, NamedTuple

from shipwright.battle.captain.race import NEVER, Exchange, boarding_rounds, lead, race
from shipwright.battle.captain.threats import (
    Armament,
    armament,
    dares_board,
    weather_visibility,
    would_win_boarding,
)
from shipwright.battle.play.outcome import can_fire
from shipwright.rules.redmoon import board
from shipwright.rules.redmoon.captain.courses import courses
from shipwright.rules.redmoon.captain.durability import durability
from shipwright.rules.redmoon.captain.shots import firepower_of
from shipwright.rules.redmoon.profiles import WeaponProfile
from shipwright.rules.redmoon.ramming import ram_refusal, run_bonus
from shipwright.rules.redmoon.vessel import FRONT, RedmoonFight, RedmoonSpec, RedmoonVessel

MARGIN = 30  # feet kept inside a range band, or outside a least range
FAIR_RANGE = 200  # feet, to close to if no range is better than another
DEEP_INSIDE = 0.3  # of a least range; any farther out, the enemy opens it by turning
BANDS_TRIED = 3
RESISTANCE = 0.5  # of the enemy's speed goes into spoiling the plan
FLIGHT = 0.7  # of a ship's own goes into keeping away, since it must turn and may meet the wind
ROUNDS_TO_GRAPPLE = 2  # from touching, to aspect alongside and lay the boarding
RAMS_A_ROUND = 0.4
PROMISE = 0.1  # the weight of how a plan would go if the ship were there already
TIE = 0.01  # of two ranges that favour neither, the bloodier; or the farther, from a boarder

Arms = Armament[RedmoonSpec]


class Plan(NamedTuple):
    kind: Literal["shoot", "ram", "board"]
    feet: int = 0  # the range to hold


def speed(fight: RedmoonFight, vessel: RedmoonVessel) -> float:
    """Return a ship's speed in feet, counting its sails only if they are ready by next round."""
    if vessel.sails_ready(fight.round + 1) or vessel.gun_hands < 0:
        return vessel.best_speed
    return vessel.speed(oars=True) if True in vessel.spec.drives else 0


def speed_on(fight: RedmoonFight, vessel: RedmoonVessel, heading: float) -> float:
    """Return a ship's speed on a heading, with the wind as it is."""
    point = round(heading / board.DEGREES) % board.POINTS
    return next((each.cruise for each in courses(fight, vessel) if each.heading == point), 0)


def can_assault(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    """Whether a ship could hurt an enemy by boarding or ramming."""
    return dares_board(vessel, enemy) or (enemy.can_be_rammed and not ram_refusal(vessel))


def would_board(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    """Whether a ship would win a boarding, or has a chance and nothing left to fire."""
    return would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )


def would_ram(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    """Whether ramming, which hurts both, would pay: the bow will hold, or there is no choice."""
    if ram_refusal(vessel) or not (enemy.standing and enemy.can_be_rammed):
        return False
    is_sturdier = vessel.av_left(FRONT) > 2 * _ram_damage(vessel) and durability(
        vessel
    ) > durability(enemy)
    return is_sturdier or not (can_fire(vessel) or would_board(vessel, enemy))


def _ram_damage(vessel: RedmoonVessel) -> float:
    return vessel.spec.ram.damage.mean + run_bonus(vessel, vessel.spec.speed)


def best_plan(vessel: RedmoonVessel, enemy: RedmoonVessel) -> Plan:
    """Return the plan that puts a ship furthest ahead in the race to put the other out."""
    duel = Duel(vessel, enemy)
    best, best_lead = Plan("shoot"), -1.0
    for feet, ours, theirs in _ranges(duel.our_arms, duel.their_arms):
        if (ahead := duel.shooting(feet, ours, theirs)) > best_lead:
            best, best_lead = Plan("shoot", duel.range_to_hold(feet, ours, theirs)), ahead
    if vessel.spec.has_ram and would_ram(vessel, enemy) and (ahead := duel.ramming()) > best_lead:
        best, best_lead = Plan("ram"), ahead
    if would_board(vessel, enemy) and duel.boarding() > best_lead:
        best = Plan("board")
    return best


class Duel:
    """Two ships as they now are, and the first one's lead under each plan."""

    def __init__(self, vessel: RedmoonVessel, enemy: RedmoonVessel) -> None:
        self.vessel, self.enemy = vessel, enemy
        self.our_arms, self.their_arms = armament(vessel), armament(enemy)
        self.ours, self.theirs = 1 + durability(vessel), 1 + durability(enemy)
        self.our_speed, self.their_speed = vessel.best_speed, enemy.best_speed
        self.distance = board.distance(vessel, enemy)
        self.now = self._exchange(self.distance)
        self.would_be_boarded = would_win_boarding(enemy, vessel)
        self.melee = boarding_rounds(vessel, enemy)

    def shooting(self, feet: int, ours: float, theirs: float) -> float:
        """Return the lead by gunnery, at a range where each has this firepower."""
        dealt, taken = ours / self.theirs, theirs / self.ours
        to_win, to_lose = race(self.now, self._rounds_to(feet), (dealt, taken))
        # The gain at that range counts for a little, even if the ship never gets there.
        promise = PROMISE * dealt / (dealt + taken)
        if not self.would_be_boarded:
            return lead(to_win, to_lose) + promise + TIE * dealt
        to_lose = min(to_lose, self._rounds_until_boarded(feet))
        return lead(to_win, to_lose) + promise + TIE * feet / 1000

    def range_to_hold(self, feet: int, ours: float, theirs: float) -> int:
        """This range or, if turning away to it would gain nothing, a closer one."""
        if self.would_be_boarded or self.now != (ours / self.theirs, theirs / self.ours):
            return feet
        return min(feet, max(self.distance - 2 * self.our_speed, FAIR_RANGE))

    def ramming(self) -> float:
        """Return the lead by closing to ram."""
        dealt, taken = self._exchange(0)
        ram_damage = RAMS_A_ROUND * _ram_damage(self.vessel)
        then = dealt + ram_damage / self.theirs, taken + ram_damage / self.ours
        to_win, to_lose = race(self.now, self._rounds_to(0), then)
        if self.would_be_boarded:
            return lead(to_win, min(to_lose, self._rounds_until_boarded(0)))
        return lead(to_win, to_lose) + PROMISE * lead(*race(then, 0, then))

    def boarding(self) -> float:
        """Return the lead by closing to board."""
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

    def _rounds_until_boarded(self, feet: int) -> float:
        """Return how long a boarder would need, if the ship closes to this range and then runs."""
        feet, gain = min(feet, self.distance), self.their_speed - FLIGHT * self.our_speed
        closing = (self.distance - feet) / (self.their_speed + self.our_speed or 1)
        chase = 0.0
        if feet > MARGIN:
            chase = feet / gain if gain > 0 else NEVER
        return closing + chase + ROUNDS_TO_GRAPPLE + self.melee

    def _rounds_to(self, feet: int) -> float:
        gain = self.our_speed - RESISTANCE * self.their_speed
        return abs(self.distance - feet) / gain if gain > 0 else NEVER


@lru_cache(maxsize=4096)
def _ranges(ours: Arms, theirs: Arms) -> list[tuple[int, float, float]]:
    """List the ranges worth holding, with each ship's firepower there; the furthest first.

    They are the far ends of the first range bands, and inside the enemy's minimum range.
    """
    fog, ranges = weather_visibility(ours.spec), set()
    for gun in ours.guns:
        profile = gun.weapon.profile(WeaponProfile)
        for band in range(1, BANDS_TRIED + 1):
            ranges.add(max(profile.minimum_range + MARGIN, band * profile.increment - MARGIN))
    if fog and fog.sight_range:
        ranges.add(fog.sight_range - MARGIN)
    for gun in theirs.guns:
        if least := gun.weapon.profile(WeaponProfile).minimum_range:
            ranges.add(round(DEEP_INSIDE * least))
    found: dict[tuple[float, float], int] = {}
    for feet in sorted(ranges, reverse=True):
        fire = firepower_of(ours, theirs.spec, feet), firepower_of(theirs, ours.spec, feet)
        found.setdefault(fire, feet)
    return [(feet, fire, reply) for (fire, reply), feet in found.items() if fire]
