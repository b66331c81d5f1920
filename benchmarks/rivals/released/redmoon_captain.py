"""The computer captain's tactics under Redmoon. Worth is counted in AV of the enemy's hull."""

import math
from collections.abc import Sequence
from functools import lru_cache

from shipwright.battle.orders import Order
from shipwright.battle.outcome import can_fire
from shipwright.battle.rule_set import CREW, Choice
from shipwright.battle.spec import Gun
from shipwright.rules.redmoon import board, gunnery
from shipwright.rules.redmoon.boarding import Board
from shipwright.rules.redmoon.chains import CutChain, chained_to
from shipwright.rules.redmoon.checks import chance
from shipwright.rules.redmoon.damage import Douse
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.ramming import ram_refusal, run_bonus
from shipwright.rules.redmoon.sailing import ExtraSpeed, ReadySails
from shipwright.rules.redmoon.vessel import FRONT, RedmoonFight, RedmoonSpec, RedmoonVessel

from . import redmoon_helmsman as helmsman
from .common import (
    by_distance,
    dares_board,
    firepower,
    is_outgunned,
    surrender,
    would_win_boarding,
)

# Judgement, not rules.
RIGGING_WORTH = 0.4  # it only makes her slower and her sinking checks harder
HAND_WORTH = 0.25  # of the hull's AV shared among her crew, for each hand that is hit
CHAIN_WORTH = 0.01  # a last resort
LONGEST_BURN = 2.5  # rounds that a fire is counted on for
MARGIN = 30  # feet kept clear of a minimum range, on either side


def choices(
    vessel: RedmoonVessel, gun: Gun, target: RedmoonVessel, distance: int
) -> Sequence[Choice]:
    profile = gun.weapon.profile(WeaponProfile)
    if distance > max(profile.minimum_range, profile.increment):
        # The odds are the same all through an increment, and fewer ranges are easier to remember.
        distance += -distance % profile.increment
    gone = gunnery.aims_gone(target)
    return _choices(vessel.spec, gun, target.spec, distance, gone, bool(target.fires))


@lru_cache(maxsize=4096)
def _choices(
    spec: RedmoonSpec,
    gun: Gun,
    target: RedmoonSpec,
    distance: int,
    gone: tuple[str, ...],
    is_burning: bool,
) -> Sequence[Choice]:
    found = []
    for load in gun.loads.values():
        for aim in gunnery.aims(gun, load):
            odds = gunnery.odds(spec, gun.weapon, load.ammo, target, distance, aim)
            on_a_hit = _after_effect(load.ammo.profile(AmmoProfile), target, aim, is_burning)
            worth = odds.mean_damage + odds.hit * on_a_hit
            if worth and aim not in gone:
                share = RIGGING_WORTH if aim == gunnery.AT_RIGGING else 1
                found.append(Choice(worth * share, load, aim))
    return sorted(found, key=lambda choice: -choice.worth)


def _after_effect(ammo: AmmoProfile, target: RedmoonSpec, aim: str, is_burning: bool) -> float:
    if ammo.effect == "tow":
        return CHAIN_WORTH
    if aim in (CREW, gunnery.HAND):
        hands = target.rules.gunnery.scatter_hands.mean if aim == CREW else 1
        return hands * HAND_WORTH * target.stats.av.value / target.total_crew
    # A crew fights one fire a round, so a second one waits its turn.
    doused = chance(((target.command, "command"),), ammo.douse_dc)
    rounds = (1 + is_burning) / doused if doused else math.inf
    return ammo.burn.mean * min(rounds, LONGEST_BURN)


def soundness(vessel: RedmoonVessel) -> float:
    return sum(map(vessel.av_left, vessel.spec.sections))


def crew_work(fight: RedmoonFight, vessel: RedmoonVessel) -> Order[RedmoonVessel] | None:
    if fires := vessel.fires:
        return Douse(max(range(len(fires)), key=lambda fire: fires[fire].burn.mean))
    for other, _ in chained_to(fight, vessel) if vessel.chains else ():
        if not would_win_boarding(vessel, other):
            return CutChain(other.index)
    return None


def handling(fight: RedmoonFight, vessel: RedmoonVessel) -> Order[RedmoonVessel] | None:
    if vessel.locked_with is not None:
        return None
    enemy = by_distance(fight, vessel)[0]
    if board.is_alongside(vessel, enemy) and _would_board(vessel, enemy):
        plank = Board(enemy.index)
        if not plank.refusal(fight):
            return plank
    if vessel.moved:
        return None
    if vessel.sails_round is None and not ReadySails().refusal(fight):
        return ReadySails()
    if not vessel.best_speed:
        is_helpless = not can_fire(vessel) and not _would_board(vessel, enemy)
        return surrender(fight, vessel) if is_helpless else None
    return _maneuver(fight, vessel, enemy)


def _would_board(vessel: RedmoonVessel, enemy: RedmoonVessel) -> bool:
    return would_win_boarding(vessel, enemy) or (
        dares_board(vessel, enemy) and not can_fire(vessel)
    )


def _maneuver(
    fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel
) -> Order[RedmoonVessel] | None:
    distance = board.distance(vessel, enemy)
    wanted, hers, theirs = _best_range(fight, vessel, enemy)
    is_losing = is_outgunned(fight, vessel, enemy, hers, theirs)
    would_ram = _would_ram(vessel, enemy, hers)
    if would_ram and (blow := helmsman.ram_now(fight, vessel)):
        return blow
    is_boarding = is_losing and _would_board(vessel, enemy)
    if is_boarding or (is_losing and would_ram):
        wanted = 0
    elif not can_fire(vessel):
        if vessel.best_speed <= enemy.best_speed:
            return surrender(fight, vessel)
        wanted = 2 * distance + board.escape_distance(vessel)
    if abs(distance - wanted) > 3 * vessel.spec.speed and not ExtraSpeed().refusal(fight):
        return ExtraSpeed()
    if is_boarding:
        return helmsman.come_alongside(fight, vessel, enemy)
    return helmsman.hold_range(fight, vessel, enemy, wanted)


def _would_ram(vessel: RedmoonVessel, enemy: RedmoonVessel, firepower: float) -> bool:
    """Both ships take the blow, so it pays if her bow will outlast it or she has nothing else."""
    if ram_refusal(vessel) or not enemy.standing:
        return False
    blow = vessel.spec.ram.damage.mean + run_bonus(vessel, vessel.spec.speed)
    return not firepower or (
        vessel.av_left(FRONT) > 2 * blow and soundness(vessel) > soundness(enemy)
    )


def _best_range(
    fight: RedmoonFight, vessel: RedmoonVessel, enemy: RedmoonVessel
) -> tuple[int, float, float]:
    """Where the exchange of fire suits her best, with her fire and the enemy's there."""
    ours, theirs = soundness(vessel), soundness(enemy)
    best, found = -math.inf, (0, 0.0, 0.0)
    for feet in _ranges(vessel.spec, enemy.spec):
        if dealt := firepower(fight, vessel, enemy, feet):
            taken = firepower(fight, enemy, vessel, feet)
            if (balance := dealt * ours - taken * theirs) > best:
                best, found = balance, (feet, dealt, taken)
    return found


@lru_cache(maxsize=4096)
def _ranges(spec: RedmoonSpec, enemy: RedmoonSpec) -> list[int]:
    """Just outside her own minimum ranges, and just inside the enemy's; the farthest first."""
    ours, theirs = (
        [weapon.profile(WeaponProfile) for weapon, _ in each.outfit.batteries]
        for each in (spec, enemy)
    )
    ranges = {max(each.minimum_range + MARGIN, each.increment - MARGIN) for each in ours}
    ranges |= {each.minimum_range - MARGIN for each in theirs if each.minimum_range > MARGIN}
    return sorted(ranges, reverse=True)
