"""The volley that a person is about to fire: the computer's choice, until they change it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from shipwright.battle.captain import best_shots, by_distance
from shipwright.battle.options import GunOptions, ShotOption, gun_options
from shipwright.battle.play.volley import Volley, range_to
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.fight import Fight
from shipwright.design.ids import Position
from shipwright.view.cards import with_no_break_spaces

Loading = tuple[str, str]  # ammunition and aim
ANY_ARC = tuple(Position)


class Measure(NamedTuple):
    """A target's range and arc, as the GM has measured them on the table."""

    distance: int
    arcs: tuple[Position, ...]  # none until the GM has said, where arcs count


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
class PlannedVolley:
    """A volley at one target, with the weapons that can fire and those that cannot."""

    batteries: tuple[Battery, ...]
    unable: tuple[GunOptions, ...]  # the other weapons, each with its reason
    volley: Volley
    measure: Measure | None  # with miniatures


class Aiming:
    """Targets and loadings are kept from turn to turn. A number of weapons holds for one volley."""

    def __init__(self) -> None:
        self.targets: dict[int, int] = {}  # the last that was chosen for each ship
        self._shown: dict[int, int] = {}  # the last that was offered to each, chosen or not
        self.loadings: dict[tuple[int, str], Loading] = {}  # by ship and type of weapon
        self.counts: dict[str, int] = {}
        self.declared = ""
        self._ranges: dict[frozenset[int], int] = {}  # as last typed for each pair
        self._arcs: dict[tuple[int, int, int], tuple[Position, ...]] = {}  # for one turn each

    def measure(self, fight: Fight, target: int, measure: Measure) -> None:
        """Keep the range and arc that the GM has measured to a target."""
        self.targets[fight.turn] = target
        self._ranges[frozenset((fight.turn, target))] = measure.distance
        self._arcs[fight.round, fight.turn, target] = measure.arcs

    def best_plan(self, fight: Fight, by_hand: bool) -> PlannedVolley:
        """Plan a volley at the chosen target, the one last offered, or the nearest in reach."""
        enemies = [enemy.index for enemy in by_distance(fight, fight.acting)]
        if (chosen := self.targets.get(fight.turn, -1)) in enemies:
            return self.plan(fight, chosen, by_hand)
        enemies.sort(key=lambda enemy: enemy != self._shown.get(fight.turn))
        best = self.plan(fight, enemies[0], by_hand)
        if not (best.batteries or by_hand):
            in_reach = (enemy for enemy in enemies[1:] if best_shots(fight, fight.vessels[enemy]))
            plans = (self.plan(fight, enemy, by_hand) for enemy in in_reach)
            best = next((plan for plan in plans if plan.batteries), best)
        self._shown[fight.turn] = best.volley.target
        return best

    def plan(self, fight: Fight, target: int, by_hand: bool) -> PlannedVolley:
        """Plan a volley at a target. `by_hand` uses what the GM measured, not the board."""
        enemy = fight.vessels[target]
        measure = self._measured(fight, target) if by_hand else None
        distance, arcs = measure or (None, ANY_ARC)
        ready: dict[str, list[GunOptions]] = {}
        unable = []
        for each in gun_options(fight, enemy, distance):
            if each.refusal:
                unable.append(each)
            elif each.gun.position not in arcs:
                why = "in another arc" if arcs else "waiting for the arc"
                unable.append(replace(each, refusal=why))
            else:
                ready.setdefault(each.gun.weapon.id, []).append(each)
        advice = best_shots(fight, enemy, distance)
        batteries = {
            weapon: self._battery(fight, guns, advice, all_fire=arcs != ANY_ARC)
            for weapon, guns in ready.items()
        }
        declarations = fight.rules.gunnery.declarations(enemy)
        declared = self.declared if self.declared in declarations else next(iter(declarations), "")
        volley: Volley = Volley(target, (), distance)
        # When hands or shots run short, what the person asked for comes first.
        for battery in sorted(batteries.values(), key=lambda each: each.weapon not in self.counts):
            before = len(volley.shots)
            shot = battery.chosen.shot._replace(declared=declared)
            shots = (shot._replace(gun=gun) for gun in battery.guns[: battery.firing])
            volley = with_shots(fight, volley, shots)
            batteries[battery.weapon] = replace(battery, firing=len(volley.shots) - before)
        return PlannedVolley(tuple(batteries.values()), tuple(unable), volley, measure)

    def _measured(self, fight: Fight, target: int) -> Measure:
        on_the_board = range_to(fight, fight.vessels[target], None)
        distance = self._ranges.get(frozenset((fight.turn, target)), on_the_board)
        if not fight.rules.view.BOARD.arcs:
            return Measure(distance, ANY_ARC)
        return Measure(distance, self._arcs.get((fight.round, fight.turn, target), ()))

    def _battery(
        self, fight: Fight, ready: list[GunOptions], advice: tuple[Shot, ...], all_fire: bool
    ) -> Battery:
        weapon, guns = ready[0].gun.weapon, tuple(each.gun.index for each in ready)
        legal = {loading(each): each for each in ready[0].shots if not each.refusal}
        advised = [(shot.ammo, shot.aim) for shot in advice if shot.gun in guns]
        own = self.loadings.get((fight.turn, weapon.id))
        chosen = next(legal[each] for each in (own, *advised, *legal) if each and each in legal)
        usual = len(guns) if all_fire or own in legal or not advice else len(advised)
        name = fight.acting.spec.outfit.name_of(weapon)
        firing = self.counts.get(weapon.id, usual)
        return Battery(weapon.id, name, guns, ready[0].shots, chosen, firing)


def loading(option: ShotOption) -> Loading:
    """Return an option's ammunition and aim."""
    return option.shot.ammo, option.shot.aim


def with_shots(fight: Fight, volley: Volley, shots: Iterable[Shot]) -> Volley:
    """Add shots to a volley, leaving out each that the hands or the ammunition cannot cover."""
    for shot in shots:
        larger = replace(volley, shots=(*volley.shots, shot))
        volley = volley if larger.refusal(fight) else larger
    return volley


def target_text(fight: Fight, target: int) -> str:
    """Name a target with its range: "Wolf, 120 ft"."""
    enemy = fight.vessels[target]
    return f"{enemy.name}, {fight.rules.view.BOARD.length(range_to(fight, enemy, None))}"


def chance_text(option: ShotOption) -> str:
    """Give a shot's chance to hit, or the reason why it cannot be fired."""
    return option.refusal or f"{percent(option.odds.hit)} to hit"


def several(count: int, name: str) -> str:
    """Name one thing, or so many of it: "2 × Ballista"."""
    return name if count == 1 else with_no_break_spaces(f"{count} × ") + name


def percent(chance: float) -> str:
    """Write a chance in percent, never rounded to a certainty that it is not."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"
