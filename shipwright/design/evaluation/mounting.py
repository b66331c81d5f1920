"""Which weapon stands on which mount."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from shipwright.design.catalog.parts import Hull, Size, Weapon
from shipwright.design.ids import Position

# "slot" is an open slot; "none" is a weapon that needs a slot the ship lacks.
MountKind = Literal["heavy", "light", "slot", "none"]


class Mount(NamedTuple):
    """A fixed mount. At each position they are numbered from 1, the heavy ones first."""

    position: Position
    number: int
    size: Size

    def takes(self, weapon: Weapon) -> bool:
        return self.size in ("heavy", weapon.size)


@dataclass(frozen=True)
class MountedWeapon:
    """One weapon, and what it stands on."""

    weapon: Weapon
    position: Position
    mount: MountKind
    number: int | None = None  # of its fixed mount


@dataclass(frozen=True)
class Mounting:
    """Where every weapon stands, and the mounts and slots that are left."""

    weapons: tuple[MountedWeapon, ...]  # in the design's order
    empty: tuple[Mount, ...]
    empty_slots: int

    @property
    def slots_needed(self) -> int:
        return sum(each.mount in ("slot", "none") for each in self.weapons)


def fixed_mounts(hull: Hull) -> list[Mount]:
    mounts = []
    for position in Position:
        heavy, light = hull.heavy_mounts.at(position), hull.light_mounts.at(position)
        for number in range(1, heavy + light + 1):
            mounts.append(Mount(position, number, "heavy" if number <= heavy else "light"))
    return mounts


def assign_mounts(
    hull: Hull,
    weapons: Sequence[tuple[Weapon, Position]],
    open_slots: int,
    wanted: Sequence[int | None] = (),
) -> Mounting:
    """Put weapons on fixed mounts, heavy weapons first, and the rest in open slots.

    Within that order a weapon gets the mount in `wanted`, so a choice never costs a slot.
    """
    free, wanted = fixed_mounts(hull), wanted or [None] * len(weapons)
    requested = {(position, number) for (_, position), number in zip(weapons, wanted, strict=True)}
    fixed: dict[int, Mount] = {}

    def priority(index: int) -> tuple[bool, bool]:
        return weapons[index][0].size != "heavy", wanted[index] is None

    for index in sorted(range(len(weapons)), key=priority):
        weapon, position = weapons[index]
        fitting = [each for each in free if each.position is position and each.takes(weapon)]
        fitting.sort(
            key=lambda each: ((position, each.number) in requested, each.size != weapon.size)
        )
        if choices := [each for each in fitting if each.number == wanted[index]] or fitting:
            fixed[index] = choices[0]
            free.remove(choices[0])
    mounted = []
    for index, (weapon, position) in enumerate(weapons):
        if place := fixed.get(index):
            mounted.append(MountedWeapon(weapon, position, place.size, place.number))
        else:
            mounted.append(MountedWeapon(weapon, position, "slot" if open_slots else "none"))
            open_slots = max(open_slots - 1, 0)
    return Mounting(tuple(mounted), tuple(free), open_slots)
