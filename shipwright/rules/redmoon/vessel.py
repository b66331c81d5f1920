"""A ship in a Redmoon fight: its place, its damage, and the penalties that follow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Literal

from shipwright.battle.log.facts import SumTerms as SumTerms
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import AS_DESIGNED, Situation, Spec
from shipwright.battle.state.vessel import Adjustable, Vessel
from shipwright.core.figure import Number, times
from shipwright.design.choices.characters import leader
from shipwright.design.ids import Post
from shipwright.design.ship import Ship
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import RamProfile
from shipwright.rules.redmoon.record import Chain, Fire, Motion, RedmoonRecord
from shipwright.rules.redmoon.stats import attack_bonus, stats_of

# A part of a ship is the rigging, or a section counted from the bow.
RIGGING = -1
FRONT = 0

Rigging = Literal["sound", "torn", "dismasted"]


class RedmoonSpec(Spec):
    """A ship's fixed numbers in a Redmoon fight."""

    def __init__(self, ship: Ship, situation: Situation = AS_DESIGNED) -> None:
        super().__init__(ship, situation)
        outfit = self.outfit
        self.rules = outfit.catalog.rules(Rules)
        self.terrain_kinds, self.weather_kinds = self.rules.terrain, self.rules.weather
        self.weather_kind = weather_kind = self.rules.weather.get(situation.weather)
        self.weather_terms: SumTerms = ()  # on sailing checks and attacks
        if weather_kind and weather_kind.penalty:
            self.weather_terms = ((times(weather_kind.penalty, -1), weather_kind.name.lower()),)
        self.ram = outfit.catalog.ram.profile(RamProfile)
        self.stats = stats = stats_of(outfit)
        self.length, self.beam = int(self.hull.length), int(self.hull.beam)
        self.speed = stats.speed.value
        self.sailing, self.command = stats.sailing.number, stats.command.number
        # A boarding party's leader takes the captain's place in a boarding fight.
        boarder = leader(outfit.characters, Post.BOARDING_PARTY, "command")
        self.boarding = outfit.skill_of(boarder, "command").number if boarder else self.command
        self.add_roller("boarding", boarder or outfit.who_rolls("command"))
        self.ac, self.rigging_ac = stats.ac.number, stats.rigging_ac.number
        self.threshold = stats.threshold.number
        self.health, self.hand_reach = stats.av.value, self.rules.creatures.fight_off_reach
        self.sections = range(len(stats.sections))
        self.av = dict(enumerate(stats.sections))  # by part
        if stats.rigging.value:
            self.av[RIGGING] = stats.rigging.value
        self.attack = {each.id: attack_bonus(outfit, each).number for each, _ in outfit.batteries}
        # The values that `oars` can take: False if the ship has sails, and True if it has oars.
        self.drives: tuple[bool, ...] = ()
        if stats.masts:
            self.drives += (False,)
        if stats.oars:
            self.drives += (True,)

    def is_under_threshold(self, damage: int) -> bool:
        return 0 < damage < self.threshold

    def part_name(self, part: int) -> str:
        return "rigging" if part == RIGGING else self.stats.section_names[part].lower()


@lru_cache(maxsize=1024)
def _speed_losses(spec: RedmoonSpec, holes: int, rigging: Rigging) -> SumTerms:
    if holes == len(spec.sections):
        return ((-spec.speed, "with every section holed"),)
    damage = spec.rules.damage
    holed = times(damage.hole_speed, -holes)
    if rigging == "sound":
        return ((holed, "holed"),)
    if rigging == "dismasted":
        return (holed, "holed"), (times(damage.dismasted_speed, -1), "dismasted")
    torn: int = times(damage.torn_rigging_speed, -1)
    if spec.stats.masts > 1:
        torn = max(torn, min(0, damage.several_masts_speed - spec.speed - holed))
    return (holed, "holed"), (torn, "torn rigging")


@dataclass(kw_only=True)
class RedmoonVessel(Vessel[RedmoonSpec]):
    """A ship's changing state in a Redmoon fight."""

    RECORD = RedmoonRecord
    LASTING = (*Vessel.LASTING, "damage", "stabilised")

    x: float = 0.0
    y: float = 0.0
    heading: int = 0  # in points of 45°, clockwise from north
    damage: dict[int, int] = field(default_factory=dict)  # by part
    stabilised: tuple[int, ...] = ()  # parts
    fires: tuple[Fire, ...] = ()
    chains: tuple[Chain, ...] = ()

    motion: Motion = "under way"
    rowing: bool = False  # in its last move
    slowing_from: int = 0  # the distance available when it began to stop
    sails_round: int | None = 0  # when the sails are ready; None while nobody readies them
    advantage: bool = False  # granted by the GM
    extra_speed_until: int = 0  # a round
    extra_speed_retry: int = 0  # a round
    extra_speed_streak: int = 0

    def av_left(self, part: int) -> int:
        left = self.spec.av.get(part, 0) - self.damage.get(part, 0)
        return left if left > 0 else 0

    @property
    def standing(self) -> list[int]:
        """The sections that have AV left."""
        av, damage = self.spec.av, self.damage
        return [part for part in self.spec.sections if damage.get(part, 0) < av[part]]

    @property
    def holes(self) -> int:
        """The sections that let in water. A breached wall lets in none."""
        av, holes = self.spec.av, 0
        for part, taken in self.damage.items():
            if taken >= av[part] and part != RIGGING:
                holes += 1
        return holes if self.spec.can.sink else 0

    @property
    def rigging(self) -> Rigging:
        if not self.damage.get(RIGGING):
            return "sound"
        left = self.av_left(RIGGING)
        if left > self.spec.stats.torn_rigging:
            return "sound"
        return "torn" if left else "dismasted"

    def speed_losses(self, oars: bool) -> SumTerms:
        """Return what damage takes off the listed speed."""
        if not self.damage:
            return ()
        return _speed_losses(self.spec, self.holes, "sound" if oars else self.rigging)

    def speed(self, oars: bool) -> int:
        """Return the speed after damage and before wind, under oars or else sail."""
        speed = self.spec.speed
        for loss, _ in self.speed_losses(oars):
            speed += loss
        return speed if speed > 0 else 0

    @property
    def best_speed(self) -> int:
        """The higher of the speeds under sail and oars, or 0 if too few can steer."""
        drives = self.spec.drives  # oars come last, and are never the slower
        return self.speed(drives[-1]) if drives and self.gun_hands >= 0 else 0

    @property
    def crew_penalties(self) -> SumTerms:
        if not self.short_of_crew:
            return ()
        return ((times(self.spec.rules.damage.short_crew_penalty, -1), "short of crew"),)

    @property
    def sailing_penalties(self) -> SumTerms:
        return (*self.damage_penalties, *self.crew_penalties, *self.spec.weather_terms)

    @property
    def damage_penalties(self) -> SumTerms:
        """What holes and damaged rigging take off sailing checks."""
        damage = self.spec.rules.damage
        penalties: list[tuple[Number, str]] = []
        if holes := self.holes:
            penalties.append((times(damage.hole_sailing, -holes), "holed"))
        if (rigging := self.rigging) == "torn":
            penalties.append((times(damage.torn_rigging_sailing, -1), "torn rigging"))
        elif rigging == "dismasted":
            penalties.append((times(damage.dismasted_sailing, -1), "dismasted"))
        return tuple(penalties)

    @property
    def can_be_rammed(self) -> bool:
        return self.can.be_rammed and not self.can.fly

    def has_extra_speed(self, round_: int) -> bool:
        return 0 < round_ <= self.extra_speed_until

    def sails_ready(self, round_: int) -> bool:
        return self.sails_round is not None and self.sails_round <= round_

    def is_consistent(self, ships: int) -> bool:
        parts = {*self.damage, *self.stabilised, *(fire.part for fire in self.fires)}
        return (
            super().is_consistent(ships)
            and parts <= self.spec.av.keys()
            and all(self.index != chain.ship < ships for chain in self.chains)
        )

    def adjustables(self) -> Iterator[Adjustable]:
        for part, full in self.spec.av.items():
            label = f"{self.spec.part_name(part).capitalize()} {self.spec.stats.av.label} left"
            yield Adjustable(
                f"av/{part}", label, self.av_left(part), full, partial(self._set_av, part)
            )
        if self.can.sail:
            yield self.adjustable("Advantage, granted by the GM", "advantage", 1)
            is_under_way = self.motion == "under way"
            yield Adjustable("under_way", "Under way", is_under_way, 1, self._set_under_way, True)
        yield from super().adjustables()

    def _set_av(self, part: int, left: int) -> None:
        self.damage[part] = self.spec.av[part] - left
        if not self.damage[part]:
            del self.damage[part]

    def _set_under_way(self, under_way: int) -> None:
        self.motion = "under way" if under_way else "still"
        self.sails_round = 0


RedmoonFight = Fight[RedmoonVessel]
