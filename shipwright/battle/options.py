"""Everything that can be ordered now, laid out for a person to choose from."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import get_args

from shipwright.battle.dice import Roller, RollNeeded
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.gm import BOARDING_RESULTS, COMPASS, DecideBoarding, SetFate, SetWind
from shipwright.battle.orders import Order, apply, refusal
from shipwright.battle.rule_set import Shot
from shipwright.battle.spec import Gun, Load
from shipwright.battle.turns import EndTurn, Strike
from shipwright.battle.vessel import Out, V
from shipwright.battle.view import Form, Odds, Question
from shipwright.battle.volley import gun_refusal, range_to, shot_refusal
from shipwright.core.words import sentence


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
    shots = []
    for kind, load in gun.loads.items():
        empty = None if vessel.shots_left(load) else "no shots left"
        for aim, words in gunnery.aims(gun, load).items():
            shot = Shot(gun.index, kind, aim)
            odds = gunnery.odds(vessel.spec, gun.weapon, load.ammo, target.spec, distance, aim)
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
    return [*fight.rules.view.actions(fight, by_hand), Strike(), EndTurn(by_hand)]


def events_so_far(fight: Fight[V], order: Order[V], dice: Roller) -> tuple[Event, ...]:
    """What a legal order comes to before it needs a roll that these dice lack."""
    trial = fight.copy()
    trial.dice, trial.events = dice, []
    with suppress(RollNeeded):
        apply(trial, order)
    return tuple(trial.events)


def gm_forms(fight: Fight[V], vessel: V) -> Iterator[Form[V]]:
    """What the GM can enter for a ship, besides her adjustables and her place."""
    if not vessel.out:
        yield from fight.rules.view.gm_forms(fight, vessel)
    if vessel.locked_with is not None:
        names = {"ship": vessel.name, "target": fight.vessels[vessel.locked_with].name}
        results = {key: sentence(text).format(**names) for key, text in BOARDING_RESULTS.items()}
        question = Question("Result", results, default="wins")
        yield Form("Decide the boarding", (question,), partial(DecideBoarding[V], vessel.index))
    fates: Mapping[Out | None, str] = {None: "In the fight"} | {
        out: sentence(out) for out in get_args(Out)
    }
    fate = Question("She is", fates, default=None if vessel.out else "removed")
    yield Form("Take out or bring back", (fate,), partial(SetFate[V], vessel.index))
    if fight.wind is not None:
        ways = {45 * point: sentence(name) for point, name in enumerate(COMPASS)}
        yield Form(
            "Change the wind", (Question("Blows towards", ways, default=fight.wind),), SetWind
        )
