"""A design as the optimiser sees it."""

from dataclasses import dataclass, replace
from typing import Self

from shipwright.design.ids import Position

Mounted = tuple[str, Position]


@dataclass(frozen=True)
class Plan:
    """The free choices in a design. Her extra slots and her shots follow from them."""

    hull: str
    helm: str
    armor: int = 0
    ram: bool = False
    stores: int = 0
    weapons: tuple[Mounted, ...] = ()  # sorted
    ammo: frozenset[tuple[str, str]] = frozenset()  # by weapon and kind
    shots: int = 10  # of each kind, for each weapon

    def armored(self) -> Self:
        return replace(self, armor=self.armor + 1)

    def with_at_most(self, shots: int) -> Self:
        return replace(self, shots=min(shots, self.shots))

    def without_ammo(self, ammo: tuple[str, str]) -> Self:
        """Unless it is all that her weapon has to fire."""
        rest = self.ammo - {ammo}
        return replace(self, ammo=rest) if any(weapon == ammo[0] for weapon, _ in rest) else self
