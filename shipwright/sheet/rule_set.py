"""What a sheet needs from a rule set: words and numbers, never drawing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from shipwright.core.figure import Figure
from shipwright.design.catalog import Catalog
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Ammo, Weapon
from shipwright.sheet.blocks import Block, Column, Tile
from shipwright.sheet.condition import SheetCondition


@dataclass(frozen=True)
class Front:
    """A rule set's share of a front page."""

    headline: Sequence[Tile]
    play: Sequence[Block]  # damage and handling, beside the deck plan
    skills: Sequence[Figure] = ()
    gunnery: Sequence[Block] = ()  # below the weapons


class SheetRules(Protocol):
    @property
    def shot_columns(self) -> Sequence[Column]:
        """What the weapons table says of each kind of ammunition. The last is free text."""

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]: ...

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        """Short phrases: "attack +4", "fires every round"."""

    def describe_ram(self, catalog: Catalog) -> str: ...

    def front(self, outfit: Outfit, condition: SheetCondition) -> Front: ...

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        """The rules of play, a `Text` or `Table` for each topic."""
