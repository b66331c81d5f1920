"""A design as the optimiser sees it."""

from dataclasses import dataclass, replace
from typing import Self

from shipwright.design.ids import Position

Mounted = tuple[str, Position]


@dataclass(frozen=True)
class Sketch:
    """The free choices in a design. Extra slots and shots follow from them."""

    hull: str
    helm: str
    armor: int = 0
    ram: bool = False
    stores: int = 0
    weapons: tuple[Mounted, ...] = ()  # sorted; on a balanced ship, one to port stands for a pair
    special_shot: frozenset[tuple[str, str]] = frozenset()  # by weapon and kind
    fittings: frozenset[str] = frozenset()

    def with_more_armor(self) -> Self:
        return replace(self, armor=self.armor + 1)

    def with_shot_toggled(self, shot: tuple[str, str]) -> Self:
        return replace(self, special_shot=self.special_shot ^ {shot})

    def with_fitting_toggled(self, fitting: str) -> Self:
        return replace(self, fittings=self.fittings ^ {fitting})
