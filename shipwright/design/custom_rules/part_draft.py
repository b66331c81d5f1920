"""A part as a form holds it, until the GM adds it to the custom rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import BASED_ON, CATEGORIES, UNNAMED, HouseRules
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Part
from shipwright.design.catalog.sources import Key, is_under
from shipwright.design.custom_rules.edits import free_key

NAME = ("name",)
USUAL_ORIGINALS = {"sailing-ship", "cog", "ballista", "chain", "basic"}


@dataclass(frozen=True)
class PartDraft:
    """The values that a form has set for a new or changed part."""

    category: Key  # such as ("weapons",) or ("weapons", "ballista", "ammo")
    values: Mapping[Key, Any] = field(default_factory=dict)  # by their keys within the part
    id: str | None = None  # a new part has none until it is added: it comes from its name

    @classmethod
    def new(cls, category: Key, base: str | None) -> Self:
        """Start a new part, as a copy of `base` if one is given."""
        return cls(category, {(BASED_ON,): base} if base else {})

    @classmethod
    def of(cls, house: HouseRules, part: Key) -> Self:
        """Start changing a part that exists, homebrew or not."""
        values = {key[len(part) :]: v for key, v in house.values.items() if is_under(key, part)}
        return cls(part[:-1], values, part[-1])

    @property
    def noun(self) -> str:
        return CATEGORIES[self.category[-1]]

    @property
    def original(self) -> Key:
        """The key of the part that this one copies; empty if there is none."""
        base = self.values.get((BASED_ON,))
        return (*self.category, base) if base else ()

    @property
    def name(self) -> str:
        return str(self.values.get(NAME, f"New {self.noun}"))

    def key(self, catalog: Catalog) -> Key:
        """Return where the part is in the catalog, or where it would go."""
        return (*self.category, self.id) if self.id else free_key(self.category, self.name, catalog)

    def with_value(self, key: Key, value: object) -> Self:
        """Set one value. None, or an empty name, puts back what the part would have had."""
        values = {**self.values, key: value}
        if value is None or (key[-1] == "name" and not value):
            del values[key]
        return replace(self, values=values)

    def with_base(self, category: Key, base: str) -> Self:
        """Copy from another part instead, dropping what was set for the old one's shot."""
        values = {key: value for key, value in self.values.items() if key[0] != "ammo"}
        return replace(self, category=category, values=values | {(BASED_ON,): base})

    def added_to(self, catalog: Catalog) -> HouseRules:
        """Return the catalog's custom rules with this part in them."""
        part, house = self.key(catalog), catalog.house
        values = self.values if self.id else {**self.values, NAME: self.name}
        mine = {(*part, *key): value for key, value in values.items()}
        # A part that exists keeps its place in the file and in every list.
        kept = {k: v for k, v in house.values.items() if k in mine or not is_under(k, part)}
        return HouseRules(house.name or UNNAMED, kept | mine)


def originals(offer: Offer, category: str) -> list[tuple[Key, str]]:
    """List the key and name of each part of a category that a new one can be copied from."""
    catalog, name = offer.catalog, offer.name_of
    if category == "ammo":
        return [
            (("weapons", weapon.id, "ammo", ammo.id), f"{name(weapon)}: {name(ammo)}")
            for weapon in filter(offer.in_book, catalog.weapons.values())
            for ammo in filter(offer.in_book, weapon.ammo.values())
        ]
    parts: Mapping[str, Part] = getattr(catalog, category)
    return [((category, part.id), name(part)) for part in filter(offer.in_book, parts.values())]


def new_part_draft(offer: Offer, category: str) -> PartDraft:
    """Start a new part of a category, as a copy of a typical one."""
    if category == "fittings":
        return PartDraft((category,))
    keys = [
        key
        for key, _ in originals(offer, category) or originals(Offer(offer.catalog, None), category)
    ]
    usual = next((key for key in keys if key[1] in USUAL_ORIGINALS), keys[0])
    return PartDraft.new(usual[:-1], usual[-1])
