"""A design: the player's choices, and never a computed figure."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, StrictBool, StringConstraints, field_validator, model_validator

from shipwright.core.validation import Rows, validated
from shipwright.design.choices.characters import (
    MOST_CHARACTERS,
    Character,
    Gunner,
    Officers,
    Skills,
)
from shipwright.design.choices.creatures import Creature
from shipwright.design.choices.looks import Looks
from shipwright.design.ids import AS_ID, Choices, Id, Name, Position
from shipwright.design.schema import MOST, MOST_MARKS

MOODS = ("loyalty", "expectations")
MOST_WEAPONS = 200
MOST_UPGRADES = 100
MOST_KINDS_OF_SHOT = 1000
MOST_FITTINGS = 100
MOST_LINES = 100  # of the bill, and of the manifest
LONGEST_NOTES = 20_000
DEFAULT_CREW = "basic"
CREATURE_HULL = "creature"  # stands in the place of a hull, and is never written in a file
_KEYS_OF_A_CREATURE = ("name", "rules", "hull", "creature", "notes", "looks", "house", "carried")

Amount = Annotated[int, Field(strict=True, ge=0, le=MOST)]
Upgrades = Annotated[int, Field(strict=True, ge=0, le=MOST_UPGRADES)]
MountNumber = Annotated[int, Field(strict=True, ge=1, le=100)]


class WeaponChoice(Choices):
    """So many weapons of one type at one position, and any fixed mounts chosen for them."""

    type: Id
    position: Annotated[Position, AS_ID] = Position.FORE
    count: Annotated[int, Field(strict=True, ge=0)] = 1
    mounts: Annotated[Rows[MountNumber], Field(max_length=MOST_WEAPONS)] = ()


class AmmoChoice(Choices):
    """So many shots of one kind, for one type of weapon."""

    weapon: Id
    type: Id
    shots: Amount


class FittingChoice(Choices):
    """So many fittings of one type."""

    type: Id
    count: Annotated[int, Field(strict=True, ge=0, le=MOST_FITTINGS)] = 1


class BillLine(Choices):
    """A free line of the price, such as a discount."""

    label: Name
    marks: Annotated[int, Field(strict=True, ge=-MOST_MARKS, le=MOST_MARKS)]


class Goods(Choices):
    """A line of the manifest. Its value is for the whole lot, and is not part of the price."""

    name: Name
    tons: Annotated[float, Field(strict=True, ge=0, le=MOST, allow_inf_nan=False)] = 0
    value: Annotated[int, Field(strict=True, ge=0, le=MOST_MARKS)] = 0

    @property
    def exact_tons(self) -> Decimal:
        """The tons as they were typed, so that ten lots of 0.1 make 1."""
        return Decimal(str(self.tons))


class EmbeddedRules(Choices):
    """The custom rules that affect a design, saved in its file as `[carried]`."""

    covers: Rows[str] = ()  # the parts it had then; any that `rules` omits were unchanged
    rules: dict[str, Any] = Field(default_factory=dict)


class Placement(NamedTuple):
    """One weapon, and the number of its fixed mount if one was chosen."""

    type: str
    position: Position
    mount: int | None = None


class Design(Choices):
    """A ship, fort or creature as its file holds it.

    It is immutable. Each edit returns a new design, or raises `ShipwrightError` at a limit.
    """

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
    approved: Rows[Id] = ()
    house: Name = ""
    loyalty: Name = ""
    expectations: Name = ""
    notes: Annotated[str, StringConstraints(strict=True, max_length=LONGEST_NOTES)] = ""
    looks: Looks = Field(default_factory=Looks)
    officers: Officers = Field(default_factory=Officers)
    skills: Skills = Field(default_factory=dict)
    gunners: dict[Id, Gunner] = Field(default_factory=dict)
    characters: Annotated[Rows[Character], Field(max_length=MOST_CHARACTERS)] = ()
    weapons: Rows[WeaponChoice] = ()
    ammo: Rows[AmmoChoice] = ()
    fittings: Rows[FittingChoice] = ()
    bill: Annotated[Rows[BillLine], Field(max_length=MOST_LINES)] = ()
    manifest: Annotated[Rows[Goods], Field(max_length=MOST_LINES)] = ()
    carried: EmbeddedRules | None = None
    creature: Creature | None = None  # in place of a hull and all that goes on one

    @model_validator(mode="before")
    @classmethod
    def _a_creature_needs_no_hull(cls, table: object) -> object:
        if isinstance(table, dict) and table.get("creature") is not None:
            return {"hull": CREATURE_HULL, **table}
        return table

    @model_validator(mode="after")
    def _a_creature_has_no_parts(self) -> Self:
        if self.creature:
            parts = self.model_dump(exclude_defaults=True, exclude={*_KEYS_OF_A_CREATURE})
            extra_keys = list(parts) if self.hull == CREATURE_HULL else ["hull"]
            if extra_keys:
                raise ValueError(f'is a creature, so it cannot have "{extra_keys[0]}"')
        return self

    @field_validator("weapons")
    @classmethod
    def _add_up_weapons(cls, weapons: tuple[WeaponChoice, ...]) -> tuple[WeaponChoice, ...]:
        counts: Counter[tuple[str, Position]] = Counter()
        mounts: dict[tuple[str, Position], list[int]] = defaultdict(list)
        for choice in weapons:
            counts[choice.type, choice.position] += choice.count
            mounts[choice.type, choice.position] += choice.mounts[: choice.count]
        if counts.total() > MOST_WEAPONS:
            raise ValueError(f"is over the limit of {MOST_WEAPONS} weapons in all")
        return tuple(
            WeaponChoice(type=weapon, position=at, count=count, mounts=tuple(mounts[weapon, at]))
            for (weapon, at), count in (+counts).items()
        )

    @field_validator("ammo")
    @classmethod
    def _add_up_ammo(cls, ammo: tuple[AmmoChoice, ...]) -> tuple[AmmoChoice, ...]:
        shots: Counter[tuple[str, str]] = Counter()
        for choice in ammo:
            shots[choice.weapon, choice.type] += choice.shots
        if len(+shots) > MOST_KINDS_OF_SHOT:
            raise ValueError(f"is over the limit of {MOST_KINDS_OF_SHOT:,} kinds of shot")
        if max(shots.values(), default=0) > MOST:
            raise ValueError(f"is over the limit of {MOST:,} shots of one kind")
        return tuple(
            AmmoChoice(weapon=weapon, type=kind, shots=count)
            for (weapon, kind), count in (+shots).items()
        )

    @field_validator("fittings")
    @classmethod
    def _add_up_fittings(cls, fittings: tuple[FittingChoice, ...]) -> tuple[FittingChoice, ...]:
        counts: Counter[str] = Counter()
        for choice in fittings:
            counts[choice.type] += choice.count
        if counts.total() > MOST_FITTINGS:
            raise ValueError(f"is over the limit of {MOST_FITTINGS} fittings in all")
        return tuple(FittingChoice(type=kind, count=count) for kind, count in (+counts).items())

    @property
    def company(self) -> tuple[Character, ...]:
        """Every character aboard, those under `officers` and `gunners` too."""
        gunners = (gunner.as_character(weapon) for weapon, gunner in self.gunners.items())
        return (*self.characters, *self.officers.as_characters(), *gunners)

    @property
    def placements(self) -> list[Placement]:
        """One entry for each weapon aboard."""
        return [
            Placement(each.type, each.position, each.mounts[n] if n < len(each.mounts) else None)
            for each in self.weapons
            for n in range(each.count)
        ]

    @property
    def manifest_tons(self) -> Decimal:
        return sum((goods.exact_tons for goods in self.manifest), Decimal(0))

    @property
    def manifest_value(self) -> int:
        return sum(goods.value for goods in self.manifest)

    def changed(self, **choices: Any) -> Self:
        """Return a checked copy with these fields replaced."""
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
        rows = {(each.type, each.position): dict(each) for each in self.weapons}
        rows.setdefault((weapon, position), {"type": weapon, "position": position})["count"] = count
        return self.changed(weapons=list(rows.values()))

    def with_placements(self, placements: Iterable[Placement]) -> Self:
        return self.changed(
            weapons=[
                {"type": weapon, "position": position, "mounts": [mount] if mount else []}
                for weapon, position, mount in placements
            ]
        )

    def with_weapon_added(self, weapon: str, position: Position, count: int = 1) -> Self:
        """Add weapons at a position; a negative count takes them off."""
        return self.with_weapons(weapon, position, self.weapon_count(weapon, position) + count)

    def without_weapon(self, weapon: str) -> Self:
        """Take off every weapon of this type, and all its shot."""
        return self.changed(
            weapons=[each for each in self.weapons if each.type != weapon],
            ammo=[each for each in self.ammo if each.weapon != weapon],
        )

    def with_shots(self, weapon: str, kind: str, shots: int) -> Self:
        rows = {(each.weapon, each.type): each.shots for each in self.ammo}
        rows[weapon, kind] = shots
        return self.changed(
            ammo=[{"weapon": key[0], "type": key[1], "shots": n} for key, n in rows.items()]
        )

    def fitting_count(self, fitting: str) -> int:
        return sum(each.count for each in self.fittings if each.type == fitting)

    def with_fittings(self, fitting: str, count: int) -> Self:
        rows = {each.type: each.count for each in self.fittings} | {fitting: count}
        return self.changed(fittings=[{"type": kind, "count": n} for kind, n in rows.items()])

    def with_company(self, characters: Iterable[Character]) -> Self:
        """Replace everyone aboard, those under `officers` and `gunners` too."""
        return self.changed(characters=list(characters), officers={}, gunners={})

    def with_looks(self, **looks: str) -> Self:
        return self.changed(looks=dict(self.looks) | looks)

    def with_waiver(self, code: str, waived: bool = True) -> Self:
        """Record that the GM allows the error with this code, or no longer does."""
        others = [each for each in self.waived if each != code]
        return self.changed(waived=[*others, code] if waived else others)
