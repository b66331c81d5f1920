"""What a ship can be built from. These are the numbers that hold under every rule set."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import BeforeValidator, Field, StringConstraints

from shipwright.core.figure import GM, Number, marked
from shipwright.design.ids import Id, Name, Position
from shipwright.design.schema import (
    ZERO,
    Between,
    Count,
    Few,
    Marks,
    Positive,
    Price,
    Profile,
    Switch,
    Table,
    Tons,
    WeaponProfile,
    setting,
)

P = TypeVar("P", bound=Profile)
Size = Literal["light", "heavy"]
HullLook = Literal[
    "boat", "keelboat", "sailing-ship", "cog", "knarr", "longship", "warship", "galley", "airship",
    "tower", "fort",
]  # fmt: skip
WeaponLook = Literal["ballista", "scorpion", "catapult", "cannon"]
Prose = Annotated[str, StringConstraints(strict=True, max_length=1000)]
Feet = Annotated[Number, Between(1, 2000)]


def _with_ids(parts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: {**part, "id": key} for key, part in parts.items()}


KEYED_BY_ID = BeforeValidator(_with_ids)


class Part(Table):
    """Anything that can be chosen for a ship.

    When the catalog is loaded, each rule set adds its profile as a field named by its id.
    """

    id: str = ""
    name: Name = setting("Name")
    text: Prose = setting("Description", "")
    note: Prose = setting("The GM's note, printed on the sheet", "")
    banned: Switch = setting("Banned", False)

    def under(self, rules: str) -> Profile:
        """Return the part's numbers under the rule set with this id."""
        return cast(Profile, getattr(self, rules))

    def profile(self, kind: type[P]) -> P:
        """Return the part's numbers under one rule set, typed as that rule set's class."""
        profile: P = getattr(self, kind.rule_set)
        return profile

    def name_under(self, rules: str) -> str:
        return self.under(rules).name or self.name


class Mounts(Table):
    """How many fixed mounts of one size a hull has at each position."""

    essentials = ("fore", "aft", "port", "starboard")

    fore: Few = setting("Fore", ZERO)
    aft: Few = setting("Aft", ZERO)
    port: Few = setting("Port", ZERO)
    starboard: Few = setting("Starboard", ZERO)

    def at(self, position: Position) -> Number:
        return cast(Number, getattr(self, position))


class Hull(Part):
    """A kind of ship or fort: its size, its room for crew, cargo and weapons, and its limits."""

    essentials = (
        "name",
        "price",
        "length",
        "beam",
        "look",
        "cargo",
        "total_crew",
        "minimum_crew",
        "berths",
        "open_slots",
    )

    book: Id = setting("Rulebook that a new design of this hull starts with")
    price: Price = setting("Price in Marks", None)
    royals: Price = setting("Price in Royals, used when there is none in Marks", None)
    length: Feet = setting("Length in feet")
    length_from: Count = setting("Smallest length, if the book gives a range", ZERO)
    beam: Feet = setting("Width (beam) in feet")
    beam_from: Count = setting("Smallest width, if the book gives a range", ZERO)
    cargo: Tons = setting("Cargo in tons")
    cargo_from: Count = setting("Smallest cargo, if the book gives a range", ZERO)
    berths: Count = setting("Berths for soldiers or passengers")
    berths_from: Count = setting("Fewest berths, if the book gives a range", ZERO)
    soldiers_use_hold: Switch = setting("Soldiers take up room in the hold", True)
    minimum_crew: Count = setting("Minimum crew")
    total_crew: Positive = setting("Total crew")
    open_slots: Few = setting("Open weapon slots", ZERO)
    light_mounts: Mounts = setting("Light fixed mounts", {})
    heavy_mounts: Mounts = setting("Heavy fixed mounts", {})
    stock_helms: Annotated[tuple[Id, ...], Field(min_length=1, max_length=50)] = setting(
        "Usual helms (the first is the default)"
    )
    takes_armor: Switch = setting("Can be armored", True)
    takes_slots: Switch = setting("Can have extra slots", True)
    takes_ram: Switch = setting("Can have a ram", True)
    waters: Name = setting("Where she can sail")
    coastal: Switch = setting("Must stay near the coast", False)
    shallow: Switch = setting("Crosses reefs without a roll", False)
    look: HullLook = setting("Drawn as", "sailing-ship")
    airship: Switch = setting("Is an airship", False)
    fort: Switch = setting("Is a fort: it stands on land and never moves", False)
    lands_on_sea: Switch = setting("Can land on the sea", True)
    lands_on_ground: Switch = setting("Can land on the ground", False)
    built_by: Name = setting("Built by", "")
    erratum: Name = setting("Note about a mistake in the book", "")

    def mounts(self, size: Size) -> Mounts:
        return self.heavy_mounts if size == "heavy" else self.light_mounts

    def printed(self, what: Literal["length", "beam", "cargo", "berths"]) -> str:
        """Format a figure as its book prints it, which may be a range: "40–50"."""
        low, top = getattr(self, f"{what}_from"), getattr(self, what)
        book_range_is_stale = top.source == GM and low.source != GM
        if 0 < low < top and not book_range_is_stale:
            return f"{low:,}–{marked(top)}"
        return marked(top)


class Helm(Part):
    """What drives and steers a ship."""

    essentials = ("name", "price", "hands")

    price: Price = setting("Price in Marks", None)
    hands: Count = setting("Crew needed to use it")
    upkeep: Literal["rest", "souls", "blood", "magic"] = setting("What it uses up")
    upkeep_amount: Count = setting("Amount used up (hours of rest, souls or points of blood)", ZERO)
    upkeep_hours: Positive = setting("Hours that it runs on that amount", Number(1))


class Ammo(Part):
    """One kind of shot for one type of weapon."""

    essentials = ("name", "price", "pack")

    price: Price = setting("Price of a pack in Marks", None)
    pack: Positive = setting("Shots in a pack")
    availability: Literal["easy", "moderate", "difficult", "rare"] = setting("Availability")
    storage: Literal["safe", "heavy", "dangerous"] = setting("Storage")
    remark: Name = setting("Remark for the GM", "")


class Weapon(Part):
    essentials = ("name", "price", "look")

    price: Price = setting("Price in Marks", None)
    size: Size = setting("Size")
    look: WeaponLook = setting("Drawn as", "ballista")
    ammo: Annotated[dict[str, Ammo], KEYED_BY_ID] = setting("Ammunition")

    def hands(self, rules: str) -> Number:
        return cast(WeaponProfile, self.under(rules)).hands

    def is_for_size(self, rules: str) -> bool:
        """Test whether a gunner larger than medium is free of the weapon's attack modifier."""
        return cast(WeaponProfile, self.under(rules)).is_for_size()


class Ram(Part):
    essentials = ("name", "price")

    price: Price = setting("Price in Marks")


class Fitting(Part):
    """Anything else aboard that has a price. Its profiles add to stats and skills."""

    essentials = ("name", "price", "tons", "text")

    price: Price = setting("Price in Marks", None)
    tons: Count = setting("Tons of the hold that it takes", ZERO)
    limit: Few = setting("Maximum on one ship (0: no limit)", ZERO)


class Crew(Part):
    """A grade of crew. Its profiles hold the skills."""

    essentials = ("name", "wage")

    wage: Marks = setting("Marks a month for each crew member")
    loyalty: Name = setting("Loyalty")
    expectations: Name = setting("Expectations")
