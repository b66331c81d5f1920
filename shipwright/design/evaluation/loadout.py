"""A design's ids, looked up in the catalog."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from shipwright.core.arithmetic import divided_up
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Ammo, Crew, Fitting, Helm, Hull, Part, Weapon
from shipwright.design.choices.design import DEFAULT_CREW, Design
from shipwright.design.ids import Position

P = TypeVar("P", bound=Part)
PartKind = Literal["hull", "helm", "crew", "weapon", "ammunition", "fitting"]


@dataclass(frozen=True)
class UnknownPart:
    """An id in a design that the catalog lacks, with the ids that it does have."""

    kind: PartKind
    id: str
    known: tuple[str, ...]
    weapon: str = ""  # that the ammunition is for


@dataclass(frozen=True)
class AmmoLoad:
    """The shots aboard of one kind, for one type of weapon."""

    weapon: Weapon
    ammo: Ammo
    shots: int

    @property
    def packs(self) -> int:
        return divided_up(self.shots, self.ammo.pack)


@dataclass(frozen=True)
class Loadout:
    """A design's parts. An unknown helm or crew plays as the default; others are left out."""

    hull: Hull | None
    helm: Helm | None  # None only when neither it nor the hull is known
    crew: Crew
    weapons: tuple[tuple[Weapon, Position], ...]  # one entry for each weapon
    ammo: tuple[AmmoLoad, ...]
    fittings: tuple[tuple[Fitting, int], ...]
    unknown: tuple[UnknownPart, ...]


def look_up(design: Design, catalog: Catalog) -> Loadout:
    """Find each of a design's parts in the catalog, and list those that it lacks."""
    unknown: dict[UnknownPart, None] = {}

    def find(kind: PartKind, part: str, category: Mapping[str, P], weapon: str = "") -> P | None:
        if part not in category:
            unknown[UnknownPart(kind, part, tuple(category), weapon)] = None
        return category.get(part)

    hull = find("hull", design.hull, catalog.hulls)
    helm = find("helm", design.helm, catalog.helms) if design.helm else None
    if hull and (hull.fort or not helm):
        helm = catalog.helms[hull.stock_helms[0]]
    crew = find("crew", design.crew, catalog.crews) or catalog.crews[DEFAULT_CREW]
    weapons = tuple(
        (weapon, choice.position)
        for choice in design.weapons
        if (weapon := find("weapon", choice.type, catalog.weapons))
        for _ in range(choice.count)
    )
    loads = tuple(
        AmmoLoad(weapon, ammo, choice.shots)
        for choice in design.ammo
        if (weapon := find("weapon", choice.weapon, catalog.weapons))
        and (ammo := find("ammunition", choice.type, weapon.ammo, weapon.id))
    )
    fittings = tuple(
        (fitting, choice.count)
        for choice in design.fittings
        if (fitting := find("fitting", choice.type, catalog.fittings))
    )
    return Loadout(hull, helm, crew, weapons, loads, fittings, tuple(unknown))
