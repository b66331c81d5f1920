"""A ship in a Cimmerian fight: its hex, its health track, and the penalties that follow."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from shipwright.battle.log.facts import SumTerms, total_of
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import AS_DESIGNED, Gun, Situation, Spec
from shipwright.battle.state.vessel import Adjustable, Vessel
from shipwright.core.figure import Number, by_house_rule, derived, times
from shipwright.core.words import sentence
from shipwright.design.ship import Ship
from shipwright.rules.cimmerian.numbers import Box, Rules
from shipwright.rules.cimmerian.profiles import AmmoProfile, HelmProfile, RamProfile
from shipwright.rules.cimmerian.record import CimmerianRecord
from shipwright.rules.cimmerian.stats import boost_pool, boost_roller, gunnery_pool, stats_of

NO_WEAPON = -1  # for a Hardpoint box that filled when no weapon was working


class CimmerianSpec(Spec):
    """A ship's fixed numbers in a Cimmerian fight."""

    def __init__(self, ship: Ship, situation: Situation = AS_DESIGNED) -> None:
        super().__init__(ship, situation)
        outfit = self.outfit
        self.rules = outfit.catalog.rules(Rules)
        self.terrain_kinds, self.weather_kinds = self.rules.terrain, self.rules.weather
        self.weather_movement: SumTerms = ()  # on Movement
        self.weather_difficulty: SumTerms = ()  # on every difficulty
        if weather := self.rules.weather.get(situation.weather):
            has_sails = self.can.sail and outfit.helm.upkeep == "rest"
            if weather.difficulty:
                self.weather_difficulty = ((weather.difficulty, weather.name.lower()),)
            if weather.movement and has_sails:
                self.weather_movement = ((times(weather.movement, -1), weather.name.lower()),)
        self.helm_difficulty = outfit.helm.profile(HelmProfile).difficulty
        self.ram = outfit.catalog.ram.profile(RamProfile)
        self.stats = stats = stats_of(outfit)
        self.health, self.extra_armour = stats.health.value, stats.extra_armour
        self.hand_reach = self.rules.creatures.fight_off_reach
        turning = self.rules.movement if self.can.sail else self.rules.creatures
        self.free_turns = turning.free_turns
        self.movement, self.difficulty = stats.movement.number, stats.maneuver_difficulty.number
        self.boost_cap = self.rules.movement.boost_cap(self.movement)
        self.threshold, self.mishap_at = stats.threshold.number, stats.mishap_at.number
        self.piloting, self.boost_pool = stats.piloting_pool.number, boost_pool(outfit).value
        self.add_roller("boost", boost_roller(outfit))
        self.shipwright, self.melee = stats.shipwright_pool.value, stats.melee_pool.value
        self.fire_rating, self.repair_rating = stats.fire_rating.number, stats.repair_rating.number
        self.gunnery = {each.id: gunnery_pool(outfit, each).value for each, _ in outfit.batteries}
        self.reach = max((each.ammo.profile(AmmoProfile).range for each in outfit.ammo), default=0)
        flies = self.hull.airship and self.can.move
        self.lowest = int(flies and not self.hull.lands_on_sea)
        self.highest = int(self.rules.movement.ceiling) if flies else 0
        # For each number of the track's boxes that are filled, how many of each kind.
        self.boxes = [Counter(stats.track[:filled]) for filled in range(len(stats.track) + 1)]

    def adjusted_difficulty(self, usual: Number, by: int = 0) -> Number:
        """Add the weather and `by` to a difficulty, within the dice's bounds."""
        if not (added := by + total_of(self.weather_difficulty)):
            return usual
        return by_house_rule(self.rules.dice.within_bounds(usual + added), usual)


@dataclass(kw_only=True)
class CimmerianVessel(Vessel[CimmerianSpec]):
    """A ship's changing state in a Cimmerian fight."""

    RECORD = CimmerianRecord
    ENDS = ("crippled", "wrecked")
    LASTING = (
        *Vessel.LASTING,
        *("normal", "aggravated", "leaks", "rigging_damage", "steering_damage", "helm_damage"),
        *("disabled", "destroyed", "box_weapons"),
    )

    q: int = 0  # axial: q grows to the east, r to the south-east
    r: int = 0
    facing: int = 0  # sixths of a turn, clockwise from east
    level: int = 0
    anchored: bool = False

    normal: int = 0  # boxes
    aggravated: int = 0
    burning: int = 0
    leaks: int = 0
    rigging_damage: int = 0
    steering_damage: int = 0
    helm_damage: int = 0
    disabled: tuple[int, ...] = ()  # weapons that the crew can restore
    destroyed: tuple[int, ...] = ()  # weapons that need a drydock
    box_weapons: tuple[int, ...] = ()  # the weapon that each filled Hardpoint box took
    lines: int = 0  # grappling lines that this ship has attached
    lines_to: int | None = None
    lines_cut: int = 0  # by its own crew, since its turn began

    # This turn.
    boost: int | None = None  # None until it is tried
    maneuvers: int | None = None
    botch_cost: int = 0
    manning_guns: bool = False  # though short of crew

    @property
    def filled(self) -> int:
        """The number of filled boxes, counting extra armour."""
        return self.normal + self.aggravated

    @property
    def boxes(self) -> Counter[Box]:
        """The filled boxes of the track, by kind."""
        on_track, boxes = self.normal + self.aggravated - self.spec.extra_armour, self.spec.boxes
        return boxes[0 if on_track < 0 else min(on_track, len(boxes) - 1)]

    def _box_penalty(self, box: Box, sign: int = 1) -> int:
        if self.normal + self.aggravated <= self.spec.extra_armour:
            return 0
        return times(self.spec.rules.health.box_penalty, sign * self.boxes.get(box, 0))

    @property
    def short_crew_steps(self) -> int:
        """The steps of penalty for missing crew: one fewer while holding fire."""
        if not self.short_of_crew:
            return 0
        steps = self.spec.rules.short_crew.steps(self.crew, self.spec.hull.minimum_crew)
        return steps if self.manning_guns else steps - 1

    @property
    def movement_terms(self) -> SumTerms:
        spec = self.spec
        helm = self.helm_damage + self._box_penalty("helm") if spec.hull.airship else 0
        return (
            (spec.movement, "undamaged"),
            (self._box_penalty("movement", -1), "filled boxes"),
            (-self.rigging_damage, "rigging"),
            (-helm, "helm damage"),
            (times(spec.rules.short_crew.movement, -self.short_crew_steps), "short of crew"),
            *spec.weather_movement,
            (self.boost or 0, "boost"),
            (-self.botch_cost, "botch"),
        )

    @property
    def _has_no_penalties(self) -> bool:
        """Whether no damage or missing crew counts against the ship, as is usual."""
        is_hampered = self.rigging_damage or self.steering_damage or self.helm_damage
        is_sound = self.normal + self.aggravated <= self.spec.extra_armour
        return is_sound and not (is_hampered or self.short_of_crew)

    @property
    def movement(self) -> int:
        if self._has_no_penalties and not self.spec.weather_movement:
            return max(0, self.spec.movement + (self.boost or 0) - self.botch_cost)
        return max(0, total_of(self.movement_terms))

    @property
    def difficulty_terms(self) -> SumTerms:
        return (
            (self.spec.difficulty, "undamaged"),
            (self._box_penalty("maneuverability"), "filled boxes"),
            (self.steering_damage, "steering"),
            (self.helm_damage + self._box_penalty("helm"), "helm damage"),
            (times(self.spec.rules.short_crew.difficulty, self.short_crew_steps), "short of crew"),
            *self.spec.weather_difficulty,
        )

    @property
    def difficulty(self) -> Number:
        """The difficulty of a combat maneuver."""
        if self._has_no_penalties:
            return self.spec.adjusted_difficulty(self.spec.difficulty)
        total = total_of(self.difficulty_terms)
        return derived(self.spec.rules.dice.within_bounds(total), self.spec.difficulty)

    @property
    def boost_difficulty(self) -> Number:
        damage = self.helm_damage + self._box_penalty("helm")
        return self.spec.adjusted_difficulty(self.spec.helm_difficulty, damage)

    @property
    def repair_penalties(self) -> SumTerms:
        return (
            (self._box_penalty("repair"), "filled boxes"),
            (self._box_penalty("helm"), "helm damage"),
        )

    @property
    def repair_difficulty(self) -> Number:
        return self.spec.adjusted_difficulty(
            self.spec.rules.repairs.difficulty, total_of(self.repair_penalties)
        )

    @property
    def free_hands(self) -> int:
        """The soldiers, and the crew above the minimum."""
        return max(0, self.crew - self.spec.hull.minimum_crew) + self.soldiers

    @property
    def has_used_helm(self) -> bool:
        """Whether the ship has moved, boosted or maneuvered this turn."""
        return self.moved or self.boost is not None or self.maneuvers is not None

    def broken(self, gun: Gun) -> Literal["destroyed", "disabled"] | None:
        index = gun.index
        if index in self.destroyed:
            return "destroyed"
        return "disabled" if index in self.disabled or index in self.box_weapons else None

    @property
    def working_guns(self) -> list[Gun]:
        broken = self.destroyed + self.disabled + self.box_weapons
        return [gun for gun in self.spec.guns if gun.index not in broken]

    def helm_refusal(self) -> str | None:
        return f"{self.name} is at anchor." if self.anchored else super().helm_refusal()

    def start_turn(self) -> None:
        super().start_turn()
        self.lines_cut = 0

    def clear_turn(self) -> None:
        """Forget this turn's boost, maneuver and botch."""
        self.boost = self.maneuvers = None
        self.botch_cost, self.manning_guns = 0, False

    def is_consistent(self, ships: int) -> bool:
        guns = range(len(self.spec.guns))
        return (
            super().is_consistent(ships)
            and all(gun in guns for gun in (*self.disabled, *self.destroyed))
            and all(gun in guns or gun == NO_WEAPON for gun in self.box_weapons)
            and (self.lines_to is None or self.index != self.lines_to < ships)
        )

    def adjustables(self) -> Iterator[Adjustable]:
        health = self.spec.health
        yield self.adjustable("Normal damage", "normal", max(self.normal, health - self.aggravated))
        yield self.adjustable(
            "Aggravated damage", "aggravated", max(self.aggravated, health - self.normal)
        )
        yield self.adjustable("Burning", "burning")
        if self.can.sail:
            yield self.adjustable("Leaks", "leaks")
            yield self.adjustable("Rigging damage", "rigging_damage")
            yield self.adjustable("Steering damage", "steering_damage")
            yield self.adjustable("Helm damage", "helm_damage")
            yield self.adjustable("At anchor", "anchored", 1)
        yield from super().adjustables()
        for gun in self.spec.guns:
            for state in ("disabled", "destroyed"):
                setter = partial(self._set_weapon, state, gun.index)
                is_set = gun.index in getattr(self, state)
                label = f"{sentence(gun.name)}: {state}"
                yield Adjustable(
                    f"{state}/{gun.index}", label, int(is_set), 1, setter, is_switch=True
                )

    def _set_weapon(self, state: str, gun: int, is_set: int) -> None:
        others = tuple(each for each in getattr(self, state) if each != gun)
        setattr(self, state, (*others, gun) if is_set else others)


CimmerianFight = Fight[CimmerianVessel]
