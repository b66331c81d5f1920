"""Choose what the computer fires, and at whom."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from shipwright.battle.captain.objectives import is_running
from shipwright.battle.captain.prizes import prize_of
from shipwright.battle.captain.tactics import TargetInfo
from shipwright.battle.captain.threats import by_distance, threat_per_round
from shipwright.battle.play.sight import poor_visibility, sight_refusal
from shipwright.battle.play.volley import Volley, range_to
from shipwright.battle.rule_set import HULL, Shot, ShotChoice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import V
from shipwright.design.ids import Position

TARGETS_WEIGHED = 4
MOST_SIGHTED = 8  # of those in range, to find them
AMBUSH = 0.5  # of its firepower must reach, before a hidden ship gives itself away
DOOMED = 0.1  # how much a ship still matters when the fires aboard will sink it


def best_volley(fight: Fight[V], vessel: V) -> Volley[V] | None:
    """Choose the volley that does most to stop the enemy's fire, or None to hold fire."""
    guns = vessel.ready_guns(fight.round)
    if not guns or vessel.submerged or (vessel.hidden and is_running(fight, vessel)):
        return None
    volleys, prize = [], prize_of(fight, vessel)
    for enemy in islice(_targets_in_range(fight, vessel, prize), MOST_SIGHTED):
        worth, shots = _best_volley_at(fight, guns, enemy, None, enemy is prize)
        if shots and not (vessel.hidden and _is_too_soon(fight, vessel, enemy)):
            volleys.append((enemy, worth, shots))
        if len(volleys) == TARGETS_WEIGHED:
            break
    if len(volleys) > 1:
        volleys.sort(key=lambda each: -_urgency(fight, vessel, each[0], each[1]))
    return Volley(volleys[0][0].index, volleys[0][2]) if volleys else None


def best_shots(fight: Fight[V], target: V, by_hand: int | None = None) -> tuple[Shot, ...]:
    """Return what the computer would fire at this target: a person's default volley."""
    guns = fight.acting.ready_guns(fight.round)
    return _best_volley_at(fight, guns, target, by_hand, is_wanted_afloat(fight, target))[1]


def is_wanted_afloat(fight: Fight[V], target: V) -> bool:
    """Whether the acting ship means to capture this target, not sink it."""
    return target is prize_of(fight, fight.acting)


def _is_too_soon(fight: Fight[V], vessel: V, enemy: V) -> bool:
    """Whether the range is too long for a hidden ship to give itself away by firing."""
    firepower, distance = fight.rules.captain.firepower, fight.rules.board.distance(vessel, enemy)
    return firepower(vessel, enemy, distance) < AMBUSH * firepower(vessel, enemy)


def _targets_in_range(fight: Fight[V], vessel: V, prize: V | None) -> Iterator[V]:
    """List the enemies to fire at, nearest first. Harmless ones wait while a threat is near."""
    enemies = by_distance(fight, vessel)
    if len(enemies) < 2:
        yield from enemies
        return
    tactics, distance = fight.rules.captain, fight.rules.board.distance
    one_move = 0 if vessel.moved else int(tactics.speed(fight, vessel))
    harmless, is_any_in_reach = [], False
    for enemy in enemies:
        apart = distance(vessel, enemy)
        can_fire_now = tactics.firepower(vessel, enemy, apart) > 0
        if not (can_fire_now or tactics.firepower(vessel, enemy, max(1, apart - one_move))):
            continue
        if enemy is prize or threat_per_round(fight, enemy, vessel):
            is_any_in_reach = True
            if can_fire_now:
                yield enemy
        elif can_fire_now:
            harmless.append(enemy)
    if not is_any_in_reach:
        yield from harmless


def _urgency(fight: Fight[V], vessel: V, enemy: V, worth: float) -> float:
    """Multiply an enemy's threat by the share of its durability that such a volley takes."""
    durability = fight.rules.captain.durability(enemy)
    share = worth / (durability + worth / 2) if durability else DOOMED
    return share * (threat_per_round(fight, enemy, vessel) or 1)


def _best_volley_at(
    fight: Fight[V], guns: Sequence[Gun], target: V, by_hand: int | None, spare: bool
) -> tuple[float, tuple[Shot, ...]]:
    """Return the best that these weapons can do to a target, and what it is worth."""
    vessel, rules, is_by_hand = fight.acting, fight.rules, by_hand is not None
    distance = range_to(fight, target, by_hand)
    guns = _bearing(fight, guns, target, is_by_hand)
    if not guns or sight_refusal(fight, vessel, target, distance, is_by_hand):
        return 0.0, ()
    aim_at = TargetInfo(target, distance, poor_visibility(fight, vessel, target, is_by_hand), spare)
    by_type: dict[str, Sequence[ShotChoice]] = {}
    bearing = []
    for gun in guns:
        if gun.weapon.id not in by_type:
            by_type[gun.weapon.id] = rules.captain.choices(fight, gun, aim_at)
        if choices := by_type[gun.weapon.id]:
            bearing.append((choices[0].worth / (gun.hands or 1), gun, choices))
    bearing.sort(key=itemgetter(0), reverse=True)  # when hands are short, the best use comes first
    worth, shots = _assign_ammunition(vessel, bearing)
    if spare:  # one shot at a time into the hull, so as not to sink the prize
        shots = [shot for shot in shots if shot.aim != HULL] or shots[:1]
    return worth, tuple(shots)


def _bearing(fight: Fight[V], guns: Sequence[Gun], target: V, is_by_hand: bool) -> list[Gun]:
    """Those of the weapons that bear. All at one position do, or none."""
    vessel, refusal = fight.acting, fight.rules.gunnery.bearing_refusal
    bears: dict[Position, bool] = {}
    for gun in guns:
        if gun.position not in bears:
            bears[gun.position] = not refusal(vessel, gun, target, is_by_hand)
    return [gun for gun in guns if bears[gun.position]]


def _assign_ammunition(
    vessel: V, bearing: list[tuple[float, Gun, Sequence[ShotChoice]]]
) -> tuple[float, list[Shot]]:
    """Give each weapon in turn its best shot, while hands and ammunition last."""
    hands, total, shots = vessel.gun_hands - vessel.hands_used, 0.0, []
    taken: dict[str, int] = {}
    for _, gun, choices in bearing:
        if gun.hands > hands:
            continue
        for worth, load, aim, declared in choices:
            if vessel.shots_left(load) > (count := taken.get(load.key, 0)):
                taken[load.key] = count + 1
                hands, total = hands - gun.hands, total + worth
                shots.append(Shot(gun.index, load.ammo.id, aim, declared))
                break
    return total, shots
