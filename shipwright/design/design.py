"""A design: the player's choices, and never a computed figure."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints, field_validator

from shipwright.core.validation import Rows, validated
from shipwright.design.ids import AS_ID, Id, Name, Position
from shipwright.design.table import MOST, MOST_MARKS

MOODS = ("loyalty", "expectations")
MOST_WEAPONS = 200
MOST_UPGRADES = 100
MOST_KINDS_OF_SHOT = 1000
LONGEST_NOTES = 20_000
DEFAULT_CREW = "basic"

Amount = Annotated[int, Field(strict=True, ge=0, le=MOST)]
Upgrades = Annotated[int, Field(strict=True, ge=0, le=MOST_UPGRADES)]
Skills = dict[Name, Annotated[int, Field(strict=True)]]


class Choices(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class WeaponChoice(Choices):
    type: Id
    position: Annotated[Position, AS_ID] = Position.FORE
    count: Annotated[int, Field(strict=True, ge=0)] = 1


class AmmoChoice(Choices):
    weapon: Id
    type: Id
    shots: Amount


class Officers(Choices):
    captain: Name = ""
    pilot: Name = ""
    navigator: Name = ""
    shipwright: Name = ""
    boarding_leader: Name = ""

    def named(self) -> list[tuple[str, str]]:
        """Each post that is filled, and by whom."""
        return [(post.replace("_", " ").capitalize(), name) for post, name in self if name]


class Gunner(Choices):
    name: Name = ""
    skills: Skills = {}


class Design(Choices):
    """Immutable. Each edit returns a new design, or raises `ShipwrightError` at a limit."""

    name: Name = ""
    rules: Id | None = None
    hull: Id
    helm: Id | None = None
    crew: Id = DEFAULT_CREW
    armor: Upgrades = 0
    extra_slots: Upgrades = 0
    ram: StrictBool = False
    cargo: Amount = 0
    stores: Amount = 0
    soldiers: Amount = 0
    budget: Annotated[int, Field(strict=True, ge=0, le=MOST_MARKS)] | None = None
    waived: Rows[Id] = ()
    house: Name = ""
    loyalty: Name = ""
    expectations: Name = ""
    notes: Annotated[str, StringConstraints(strict=True, max_length=LONGEST_NOTES)] = ""
    officers: Officers = Field(default_factory=Officers)
    skills: Skills = {}
    gunners: dict[Id, Gunner] = {}
    weapons: Rows[WeaponChoice] = ()
    ammo: Rows[AmmoChoice] = ()

    @field_validator("weapons")
    @classmethod
    def _add_up_weapons(cls, weapons: tuple[WeaponChoice, ...]) -> tuple[WeaponChoice, ...]:
        counts: Counter[tuple[str, Position]] = Counter()
        for choice in weapons:
            counts[choice.type, choice.position] += choice.count
        if counts.total() > MOST_WEAPONS:
            raise ValueError(f"is over the limit of {MOST_WEAPONS} weapons in all")
        return tuple(
            WeaponChoice(type=weapon, position=position, count=count)
            for (weapon, position), count in (+counts).items()
        )

    @field_validator("ammo")
    @classmethod
    def _add_up_ammo(cls, ammo: tuple[AmmoChoice, ...]) -> tuple[AmmoChoice, ...]:
        shots: Counter[tuple[str, str]] = Counter()
        for choice in ammo:
            shots[choice.weapon, choice.type] += choice.shots
        if len(shots) > MOST_KINDS_OF_SHOT:
            raise ValueError(f"is over the limit of {MOST_KINDS_OF_SHOT:,} kinds of shot")
        if max(shots.values(), default=0) > MOST:
            raise ValueError(f"is over the limit of {MOST:,} shots of one kind")
        return tuple(
            AmmoChoice(weapon=weapon, type=kind, shots=count)
            for (weapon, kind), count in (+shots).items()
        )

    def changed(self, **choices: Any) -> Self:
        return validated(type(self), dict(self) | choices)

    def weapon_count(self, weapon: str, position: Position | None = None) -> int:
        return sum(
            choice.count
            for choice in self.weapons
            if choice.type == weapon and position in (None, choice.position)
        )

    def shots(self, weapon: str, kind: str) -> int:
        return sum(each.shots for each in self.ammo if (each.weapon, each.type) == (weapon, kind))

    def with_weapons(self, weapon: str, position: Position, count: int) -> Self:
        """Set how many of a weapon stand at a position."""
        rows = {(each.type, each.position): each.count for each in self.weapons}
        rows[weapon, position] = count
        return self.changed(
            weapons=[{"type": kind, "position": at, "count": n} for (kind, at), n in rows.items()]
        )

    def with_weapon_added(self, weapon: str, position: Position, count: int = 1) -> Self:
        """Add weapons at a position; a negative count takes them off."""
        return self.with_weapons(weapon, position, self.weapon_count(weapon, position) + count)

    def with_shots(self, weapon: str, kind: str, shots: int) -> Self:
        rows = {(each.weapon, each.type): each.shots for each in self.ammo}
        rows[weapon, kind] = shots
        return self.changed(
            ammo=[{"weapon": key[0], "type": key[1], "shots": n} for key, n in rows.items()]
        )

    def with_waiver(self, code: str, waived: bool = True) -> Self:
        others = [each for each in self.waived if each != code]
        return self.changed(waived=[*others, code] if waived else others)
