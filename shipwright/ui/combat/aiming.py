"""The volley that a person is about to fire: the captain's choice, until they change it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from shipwright.battle.captain import best_shots
from shipwright.battle.fight import Fight
from shipwright.battle.options import GunOptions, ShotOption, gun_options
from shipwright.battle.rule_set import Shot
from shipwright.battle.view import Odds
from shipwright.battle.volley import Volley
from shipwright.core.words import sentence

Loading = tuple[str, str]  # ammunition and aim


@dataclass(frozen=True)
class Battery:
    """The weapons of one type that can fire at the target."""

    weapon: str
    name: str
    guns: tuple[int, ...]
    options: tuple[ShotOption, ...]
    chosen: ShotOption
    firing: int  # how many of them


@dataclass(frozen=True)
class Plan:
    batteries: tuple[Battery, ...]
    silent: tuple[str, ...]  # the other weapons, and why
    volley: Volley[Any]


class Aiming:
    """A loading is kept from turn to turn. A number of weapons holds for one volley."""

    def __init__(self) -> None:
        self.loadings: dict[tuple[int, str], Loading] = {}  # by ship and type of weapon
        self.counts: dict[str, int] = {}
        self.declared = ""

    def plan(self, fight: Fight[Any], target: int, by_hand: int | None) -> Plan:
        enemy = fight.vessels[target]
        options = gun_options(fight, enemy, by_hand)
        advice = best_shots(fight, enemy, by_hand)
        declarations = fight.rules.gunnery.declarations(enemy)
        declared = self.declared if self.declared in declarations else next(iter(declarations), "")
        ready: dict[str, list[GunOptions]] = {}
        for each in options:
            if not each.refusal:
                ready.setdefault(each.gun.weapon.id, []).append(each)
        batteries = {key: self._battery(fight, guns, advice) for key, guns in ready.items()}
        volley: Volley[Any] = Volley(target, (), by_hand)
        # When hands or shots run short, what the person asked for comes first.
        for battery in sorted(batteries.values(), key=lambda each: each.weapon not in self.counts):
            before = len(volley.shots)
            for gun in battery.guns[: battery.firing]:
                shot = battery.chosen.shot._replace(gun=gun, declared=declared)
                larger = replace(volley, shots=(*volley.shots, shot))
                volley = volley if larger.refusal(fight) else larger
            batteries[battery.weapon] = replace(battery, firing=len(volley.shots) - before)
        return Plan(tuple(batteries.values()), tuple(_silent(fight, options)), volley)

    def _battery(
        self, fight: Fight[Any], ready: list[GunOptions], advice: tuple[Shot, ...]
    ) -> Battery:
        weapon, guns = ready[0].gun.weapon, tuple(each.gun.index for each in ready)
        legal = {loading(each): each for each in ready[0].shots if not each.refusal}
        advised = [(shot.ammo, shot.aim) for shot in advice if shot.gun in guns]
        own = self.loadings.get((fight.turn, weapon.id))
        chosen = next(legal[each] for each in (own, *advised, *legal) if each and each in legal)
        usual = len(guns) if own in legal or not advice else len(advised)
        name = fight.acting.spec.outfit.name_of(weapon)
        firing = self.counts.get(weapon.id, usual)
        return Battery(weapon.id, name, guns, ready[0].shots, chosen, firing)


def loading(option: ShotOption) -> Loading:
    return option.shot.ammo, option.shot.aim


def _silent(fight: Fight[Any], options: list[GunOptions]) -> Iterator[str]:
    name_of = fight.acting.spec.outfit.name_of
    alike: dict[str, Counter[str]] = {}
    for each in options:
        if each.refusal:
            alike.setdefault(each.refusal, Counter())[name_of(each.gun.weapon)] += 1
    for reason, names in alike.items():
        weapons = ", ".join(several(count, name) for name, count in names.items())
        yield f"{sentence(reason)}: {weapons}"


def several(count: int, name: str) -> str:
    return name if count == 1 else f"{count} × {name}"


def hit_text(option: ShotOption) -> str:
    chance = option.refusal or f"{percent(option.odds.hit)} to hit"
    return f"{sentence(option.load.name)}, {option.aim}: {chance}"


def odds_text(odds: Odds, *more: str) -> str:
    parts = [f"{odds.mean_damage:.1f} mean damage"] if odds.mean_damage else []
    if odds.critical:
        parts.append(f"{percent(odds.critical)} critical")
    if odds.misfire:
        parts.append(f"{percent(odds.misfire)} misfire")
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (*parts, *more))


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"
