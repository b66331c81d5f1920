"""What never changes about a ship in a fight, worked out once and shared between fights."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import NamedTuple, Self, cast

from shipwright.battle.state.record_types import Posting
from shipwright.battle.state.scene import CLEAR
from shipwright.design.catalog.battle_numbers import TerrainKind, WeatherKind
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.catalog.skills import skills_of
from shipwright.design.choices.attacks import AttackProfile
from shipwright.design.choices.characters import Character
from shipwright.design.choices.creatures import Trait
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position
from shipwright.design.ship import Ship

HULL, CREW = "hull", "crew"  # what most weapons can aim at
HAND = "hand"  # one of the crew
AIMS_AT_PEOPLE = (CREW, HAND)


@dataclass(frozen=True, slots=True, eq=False)
class Load:
    """One kind of ammunition for one type of weapon."""

    key: str
    name: str
    ammo: Ammo
    shots: int


@dataclass(frozen=True, slots=True, eq=False)
class Gun:
    """One mounted weapon."""

    index: int
    name: str  # "port Light Catapult 2"
    weapon: Weapon
    position: Position
    hands: int
    loads: dict[str, Load]  # by kind; the same for every weapon of this type
    trait: Trait = ""  # of a creature's attack


@dataclass(frozen=True, slots=True, eq=False)
class OwnAttack:
    """One of a character's spells or weapons, under the fight's rules."""

    character: int
    place: int  # among that character's attacks
    name: str
    uses: int | None  # in one fight
    profile: AttackProfile
    effects: Mapping[str, str]  # in words, for each part of a ship that it can harm

    @property
    def key(self) -> str:
        """The attack's key in `Vessel.attacks_used`."""
        return f"{self.character}/{self.place}"


def own_roll(character: int) -> str:
    """Return what stands in the place of a skill, for a roll that is one character's own."""
    return f"character {character}"


class Situation(NamedTuple):
    """All that can change a ship's own numbers in mid-fight, besides damage."""

    weather: str = CLEAR
    postings: tuple[Posting, ...] = ()


AS_DESIGNED = Situation()


class Spec:
    """A ship's numbers for a fight, in one situation. Each rule set's subclass adds its stats."""

    terrain_kinds: Mapping[str, TerrainKind] = MappingProxyType({})
    weather_kinds: Mapping[str, WeatherKind] = MappingProxyType({})
    health = 0  # what the undamaged hull can take, in the rule set's own measure
    hand_reach = 0  # how near a creature must be for the crew to fight it off

    def __init__(self, ship: Ship, situation: Situation = AS_DESIGNED) -> None:
        self.ship, self.situation = ship, situation
        self._by_situation: dict[Situation, Spec] = {situation: self}
        outfit = ship.known_outfit()
        # Those in action, at their present posts, by their place in the design's company.
        self.company = _company(outfit.characters, situation.postings)
        if situation.postings:
            outfit = replace(outfit, design=outfit.design.with_company(self.company.values()))
        self.outfit = outfit
        self.rollers: dict[tuple[str, str], int] = {}  # by skill, and a gunner's type of weapon
        if self.company:
            self._find_rollers()
        self.attacks = {(each.character, each.place): each for each in self._own_attacks()}
        self.hull = outfit.hull
        self.can = outfit.can
        self.helm_hands = int(outfit.helm_hands)
        self.total_crew = int(outfit.hull.total_crew)
        self.spare_crew = self.total_crew - outfit.hull.minimum_crew
        self.soldiers = outfit.design.soldiers
        self.has_ram = outfit.design.ram
        self.stores = outfit.design.stores * outfit.catalog.construction.stores_price  # in Marks
        self.battles = outfit.catalog.battles
        self.loads = {
            weapon.id: {
                load.ammo.id: Load(
                    f"{weapon.id}/{load.ammo.id}", outfit.name_of(load.ammo), load.ammo, load.shots
                )
                for load in outfit.ammo_for(weapon)
            }
            for weapon, _ in outfit.batteries
        }
        self.guns = _guns(outfit, self.loads)
        self.batteries = [
            [gun for gun in self.guns if gun.weapon.id == weapon] for weapon in self.loads
        ]

    @property
    def snatches(self) -> int:
        """The hands that a creature of this size takes with a snatching attack."""
        creature = self.outfit.design.creature
        return getattr(self.battles.creatures.sizes, creature.size).snatches if creature else 0

    def allowed_aims(self, usual: Mapping[str, str]) -> Mapping[str, str]:
        """Return what a shot can aim at on this target, given its aims on a ship."""
        if self.can.sail:
            return usual
        crew = {aim: words for aim, words in usual.items() if aim in AIMS_AT_PEOPLE}
        if not self.can.carry_crew:
            return {HULL: self.can.hull_word}
        return ({HULL: self.can.hull_word} if HULL in usual or not crew else {}) | crew

    def in_situation(self, situation: Situation) -> Self:
        """Return this ship's spec in a situation. Each is made once, so it can key a cache."""
        if situation not in self._by_situation:
            self._by_situation[situation] = other = type(self)(self.ship, situation)
            other._by_situation = self._by_situation
        return cast(Self, self._by_situation[situation])

    def roller(self, skill: str, gun: Gun | None = None) -> int | None:
        """Return the character who rolls this skill, or None for the crew."""
        return self.rollers.get((skill, gun.weapon.id if gun else ""))

    def roller_named(self, roller: str) -> int | None:
        """Return the character who rolls a skill or leads a type of weapon, by its id."""
        gunner = self.rollers.get((self.outfit.rules.gunner_skill, roller))
        return self.rollers.get((roller, ""), gunner)

    def name_of_roller(self, skill: str, gun: Gun | None = None) -> str:
        """Return the name of the character who rolls this skill, or "" for the crew."""
        roller = self.roller(skill, gun) if self.rollers else None
        return "" if roller is None else self.company[roller].name

    def add_roller(self, skill: str, character: Character | None, weapon: str = "") -> None:
        """Record that a character rolls this skill, unless another already does."""
        for place, each in zip(self.company, self.outfit.characters, strict=True):
            if each == character:
                self.rollers.setdefault((skill, weapon), place)

    def _find_rollers(self) -> None:
        outfit, gunnery = self.outfit, self.outfit.rules.gunner_skill
        for skill in skills_of(outfit.rules).keys() - {gunnery}:
            self.add_roller(skill, outfit.who_rolls(skill))
        for weapon, _ in outfit.batteries:
            self.add_roller(gunnery, outfit.who_rolls(gunnery, weapon), weapon.id)
        self.rollers |= {(own_roll(place), ""): place for place in self.company}

    def _own_attacks(self) -> Iterator[OwnAttack]:
        for character, each in self.company.items():
            for place, attack in enumerate(each.attacks):
                if profile := attack.under(self.outfit.rules):
                    effects = profile.effects(self.outfit.catalog)
                    yield OwnAttack(character, place, attack.title, attack.uses, profile, effects)


def _company(characters: Sequence[Character], postings: Sequence[Posting]) -> dict[int, Character]:
    company = dict(enumerate(characters))
    for place, post, weapon, is_out in postings:
        character = company.pop(place)
        if (character.post, character.weapon) != (post, weapon):
            character = character.model_copy(update={"post": post, "weapon": weapon, "title": ""})
        if not is_out:  # they go last, and so do not push out whoever holds that post
            company[place] = character
    return company


def _guns(outfit: Outfit, loads: dict[str, dict[str, Load]]) -> tuple[Gun, ...]:
    attacks = outfit.design.creature.attacks if outfit.design.creature else ()
    names = [attack.name for attack in attacks] or [
        f"{outfit.can.position_name(at)} {outfit.name_of(weapon)}" for weapon, at in outfit.weapons
    ]
    alike, seen = Counter(names), Counter[str]()
    guns = []
    for index, (name, (weapon, position)) in enumerate(zip(names, outfit.weapons, strict=True)):
        seen[name] += 1
        label = f"{name} {seen[name]}" if alike[name] > 1 else name
        hands = int(weapon.hands(outfit.rules.id))
        trait = attacks[index].trait if attacks else ""
        guns.append(Gun(index, label, weapon, position, hands, loads[weapon.id], trait))
    return tuple(guns)
