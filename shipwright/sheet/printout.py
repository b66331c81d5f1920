"""The ships to be printed, as they now are, and any pages that go before them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple, Self

from shipwright.core.words import counted
from shipwright.design.ship import Ship
from shipwright.sheet.blocks import Page
from shipwright.sheet.condition import AS_NEW, SheetCondition


class Layout(StrEnum):
    """A way of printing ships."""

    SHEET = "sheet"
    CARDS = "cards"
    STATIONS = "stations"
    COUNTERS = "counters"
    PARTY = "party"  # all that the players need for an evening, on few pages


class ShipToPrint(NamedTuple):
    """A ship, with the damage and losses to fill in."""

    ship: Ship
    condition: SheetCondition = AS_NEW

    @property
    def name(self) -> str:
        return self.condition.name or self.ship.name


@dataclass(frozen=True)
class Printout:
    """The contents of one PDF."""

    title: str  # names the file
    ships: Sequence[ShipToPrint]
    first: Sequence[Page] = ()  # a roster, say
    layout: Layout = Layout.SHEET
    wants_reference: bool = True

    @classmethod
    def of(cls, ships: Sequence[Ship], layout: Layout = Layout.SHEET) -> Self:
        """Make a printout of undamaged ships."""
        named = with_distinct_names(map(ShipToPrint, ships))
        return cls(_title_of(named), named, layout=layout)

    @property
    def main_ships(self) -> Sequence[ShipToPrint]:
        """The ships that have characters aboard, or else the first."""
        return [each for each in self.ships if each.ship.design.company] or self.ships[:1]

    def as_printed(self) -> Self:
        """Return the printout without what its layout leaves off the paper.

        A file for players holds no ship but those on its pages, and no encounter's title.
        Each layout has its own title, so that exporting one does not replace another.
        """
        if self.layout is Layout.PARTY:
            return replace(self, title=f"{_title_of(self.main_ships)} for the players")
        if self.layout is Layout.SHEET:
            return self
        if self.layout is not Layout.STATIONS:
            ending = f" {self.layout}"
            return replace(self, title=self.title.removesuffix(ending) + ending)
        ships = [each for each in self.ships if each.ship.design.company] or self.ships
        return replace(self, title=f"{_title_of(ships)} station cards", ships=ships)


def _title_of(ships: Sequence[ShipToPrint]) -> str:
    return ships[0].name if len(ships) == 1 else counted(len(ships), "ship")


def with_distinct_names(ships: Iterable[ShipToPrint]) -> list[ShipToPrint]:
    """Give each ship a name of its own: Wolf, Wolf 2. A name that is already unique is kept."""
    ships = list(ships)
    wanted, given, named = {each.name for each in ships}, set(), []
    numbers = {name: count(2) for name in wanted}
    for each in ships:
        name = each.name
        while name in given or (name != each.name and name in wanted):
            name = f"{each.name} {next(numbers[each.name])}"
        given.add(name)
        named.append(ShipToPrint(each.ship, replace(each.condition, name=name)))
    return named
