"""Everything that can be ordered now, laid out for a person to choose from."""

from dataclasses import dataclass

from shipwright.battle.escape import LetGo, fleeing_enemies
from shipwright.battle.fight import Fight
from shipwright.battle.modifiers import modifiers_on
from shipwright.battle.orders import Order, refusal
from shipwright.battle.rule_set import ATTACK, Shot
from shipwright.battle.sight import poor_visibility, sight_refusal
from shipwright.battle.spec import Gun, Load
from shipwright.battle.turns import EndTurn, Strike
from shipwright.battle.vessel import V
from shipwright.battle.view import Odds
from shipwright.battle.volley import gun_refusal, range_to, shot_refusal


@dataclass(frozen=True)
class ShotOption:
    shot: Shot
    load: Load
    aim: str  # in words
    odds: Odds
    refusal: str | None


@dataclass(frozen=True)
class GunOptions:
    gun: Gun
    shots: tuple[ShotOption, ...]
    refusal: str | None  # when none of them is legal


def gun_options(fight: Fight[V], target: V, by_hand: int | None = None) -> list[GunOptions]:
    """Each of the acting ship's weapons against a target, with exact odds or the reason why not."""
    return [_gun_options(fight, gun, target, by_hand) for gun in fight.acting.spec.guns]


def _gun_options(fight: Fight[V], gun: Gun, target: V, by_hand: int | None) -> GunOptions:
    vessel, gunnery = fight.acting, fight.rules.gunnery
    distance = range_to(fight, target, by_hand)
    silent = gun_refusal(fight, gun, target, by_hand is not None)
    silent = silent or sight_refusal(fight, vessel, target, distance, by_hand is not None)
    thick = poor_visibility(fight, vessel, target, by_hand is not None)
    modifiers = tuple(modifiers_on(fight, vessel, ATTACK, gun))
    shots = []
    for kind, load in gun.loads.items():
        empty = None if vessel.shots_left(load) else "no shots left"
        for aim, words in target.spec.aims_among(gunnery.aims(gun, load)).items():
            shot = Shot(gun.index, kind, aim)
            odds = gunnery.odds(
                vessel.spec, gun.weapon, load.ammo, target.spec, distance, aim, thick, modifiers
            )
            reason = silent or empty or shot_refusal(fight, shot, target, distance)
            shots.append(ShotOption(shot, load, words, odds, reason))
    reasons = [each.refusal for each in shots if vessel.shots_left(each.load)] or ["no shots left"]
    return GunOptions(gun, tuple(shots), reasons[0] if all(reasons) else None)


def actions(fight: Fight[V], by_hand: bool = False) -> list[Order[V]]:
    """The acting ship's legal orders, besides her courses and volleys."""
    return [order for order in _conceivable(fight, by_hand) if not refusal(fight, order)]


def refused_actions(fight: Fight[V], by_hand: bool = False) -> dict[str, Order[V]]:
    """Each reason why an order is not among her `actions`, with the first order that it bars."""
    refused: dict[str, Order[V]] = {}
    for order in _conceivable(fight, by_hand):
        if reason := refusal(fight, order):
            refused.setdefault(reason, order)
    return refused


def _conceivable(fight: Fight[V], by_hand: bool) -> list[Order[V]]:
    if fight.finished or not fight.round:
        return []
    letting_go = (LetGo[V](enemy.index) for enemy in fleeing_enemies(fight))
    return [*fight.rules.view.actions(fight, by_hand), *letting_go, Strike(), EndTurn(by_hand)]
