"""Everything that can be ordered now, laid out for a person to choose from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from shipwright.battle.characters.actions import character_actions
from shipwright.battle.display import Odds
from shipwright.battle.play.escape import LetGo, fleeing_enemies
from shipwright.battle.play.modifiers import modifiers_on
from shipwright.battle.play.orders import Order, refusal
from shipwright.battle.play.sight import poor_visibility, sight_refusal
from shipwright.battle.play.turns import EndTurn, Strike
from shipwright.battle.play.volley import Volley, gun_refusal, range_to, shot_refusal
from shipwright.battle.rule_set import ATTACK, Shot
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Gun, Load
from shipwright.battle.state.vessel import V


@dataclass(frozen=True)
class ShotOption:
    """One way to load and aim a weapon, with its odds or the reason why it is illegal."""

    shot: Shot
    load: Load
    aim: str  # in words
    odds: Odds
    refusal: str | None


@dataclass(frozen=True)
class GunOptions:
    """Every shot that one weapon might fire at a target."""

    gun: Gun
    shots: tuple[ShotOption, ...]
    refusal: str | None  # when none of them is legal


def gun_options(fight: Fight[V], target: V, by_hand: int | None = None) -> list[GunOptions]:
    """List the acting ship's weapons against a target, with odds or the reason why not.

    `by_hand` is a range that was measured on the table.
    """
    return [_gun_options(fight, gun, target, by_hand) for gun in fight.acting.spec.guns]


def _gun_options(fight: Fight[V], gun: Gun, target: V, by_hand: int | None) -> GunOptions:
    vessel, gunnery = fight.acting, fight.rules.gunnery
    distance = range_to(fight, target, by_hand)
    gun_reason = gun_refusal(fight, gun, target, by_hand is not None)
    gun_reason = gun_reason or sight_refusal(fight, vessel, target, distance, by_hand is not None)
    fog = poor_visibility(fight, vessel, target, by_hand is not None)
    modifiers = tuple(modifiers_on(fight, vessel, ATTACK, gun))
    shots = []
    for kind, load in gun.loads.items():
        empty = None if vessel.shots_left(load) else "no shots left"
        for aim, words in target.spec.allowed_aims(gunnery.aims(gun, load)).items():
            shot = Shot(gun.index, kind, aim)
            odds = gunnery.odds(
                vessel.spec, gun.weapon, load.ammo, target.spec, distance, aim, fog, modifiers
            )
            reason = gun_reason or empty or shot_refusal(fight, shot, target, distance)
            shots.append(ShotOption(shot, load, words, odds, reason))
    reasons = [each.refusal for each in shots if vessel.shots_left(each.load)] or ["no shots left"]
    return GunOptions(gun, tuple(shots), reasons[0] if all(reasons) else None)


def actions(fight: Fight[V], by_hand: bool = False) -> list[Order[V]]:
    """List the acting ship's legal orders, besides its moves and volleys.

    `by_hand` means play with miniatures, where the GM judges ranges on the table.
    """
    return [order for order in _candidate_orders(fight, by_hand) if not refusal(fight, order)]


def refused_actions(fight: Fight[V], by_hand: bool = False) -> dict[str, Order[V]]:
    """Map each reason why an order is not in `actions` to the first order that it bars."""
    refused: dict[str, Order[V]] = {}
    for order in _candidate_orders(fight, by_hand):
        if reason := refusal(fight, order):
            refused.setdefault(reason, order)
    return refused


def _candidate_orders(fight: Fight[V], by_hand: bool) -> list[Order[V]]:
    if fight.finished or not fight.round:
        return []
    letting_go = (LetGo[V](enemy.index) for enemy in fleeing_enemies(fight))
    ship_orders = list(fight.rules.view.actions(fight, by_hand))
    by_characters = character_actions(fight, _orders_to_help(fight, ship_orders, by_hand), by_hand)
    return [*ship_orders, *by_characters, *letting_go, Strike(), EndTurn(by_hand)]


def _orders_to_help(
    fight: Fight[V], ship_orders: list[Order[V]], by_hand: bool
) -> Iterator[Order[V]]:
    """List the ship's legal orders that may roll, with one shot of each type of weapon."""
    for battery in fight.acting.spec.batteries:
        shots = (volley for gun in battery for volley in _single_shots(fight, gun, by_hand))
        yield from islice((volley for volley in shots if not volley.refusal(fight)), 1)
    yield from (order for order in ship_orders if not order.refusal(fight))
    if fight.acting.is_boarder:
        yield EndTurn(by_hand)  # which fights the boarding


def _single_shots(fight: Fight[V], gun: Gun, by_hand: bool) -> Iterator[Volley[V]]:
    """List the shots that a weapon might fire. With miniatures the range could be any."""
    ranges = fight.rules.view.BOARD.ranges if by_hand else (None,)
    for enemy in fight.enemies(fight.acting):
        if gun_refusal(fight, gun, enemy, by_hand):
            continue
        for kind, load in gun.loads.items():
            if not fight.acting.shots_left(load):
                continue
            aims = enemy.spec.allowed_aims(fight.rules.gunnery.aims(gun, load))
            for aim, distance in product(aims, ranges):
                yield Volley(enemy.index, (Shot(gun.index, kind, aim),), distance)
