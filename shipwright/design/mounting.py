"""Which weapon stands on which mount."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from shipwright.design.ids import Position
from shipwright.design.parts import Hull, Size, Weapon

# "slot" is an open slot; "none" is a weapon that needs a slot the ship lacks.
MountKind = Literal["heavy", "light", "slot", "none"]

_FITS: dict[Size, tuple[Size, ...]] = {"heavy": ("heavy",), "light": ("light", "heavy")}


@dataclass(frozen=True)
class MountedWeapon:
    weapon: Weapon
    position: Position
    mount: MountKind


@dataclass(frozen=True)
class Mounting:
    weapons: tuple[MountedWeapon, ...]  # in the design's order
    empty_mounts: tuple[tuple[Size, Position], ...]
    empty_slots: int

    @property
    def slots_needed(self) -> int:
        return sum(each.mount in ("slot", "none") for each in self.weapons)


def mount(hull: Hull, weapons: Sequence[tuple[Weapon, Position]], open_slots: int) -> Mounting:
    """Fixed mounts fill first, heavy weapons before light; the rest take open slots."""
    free = Counter({(size, at): int(hull.mounts(size).at(at)) for at in Position for size in _FITS})
    fixed: dict[int, Size] = {}
    heavy_first = sorted(enumerate(weapons), key=lambda item: item[1][0].size != "heavy")
    for index, (weapon, position) in heavy_first:
        size = next((size for size in _FITS[weapon.size] if free[size, position]), None)
        if size:
            free[size, position] -= 1
            fixed[index] = size
    mounted = []
    for index, (weapon, position) in enumerate(weapons):
        kind: MountKind = fixed.get(index) or ("slot" if open_slots else "none")
        open_slots -= kind == "slot"
        mounted.append(MountedWeapon(weapon, position, kind))
    return Mounting(tuple(mounted), tuple(free.elements()), open_slots)
