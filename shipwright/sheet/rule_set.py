"""What a sheet needs from a rule set: words and numbers, never drawing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from shipwright.core.figure import Figure
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.sheet.blocks import Block, Column, Paragraph, Tile, WriteIn
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.cutouts import AngleTemplate


@dataclass(frozen=True)
class ShipSection:
    """A rule set's share of a ship's sheet or card."""

    headline: Sequence[Tile]
    play: Sequence[Block]  # damage and handling, beside the deck plan
    skills: Sequence[Figure] = ()
    gunnery: Sequence[Block] = ()  # below the weapons
    counters: Sequence[WriteIn] = ()  # small boxes for what comes and goes, such as fires
    hull_left: tuple[int, str] | None = None  # what morale counts: (200, "AV")


class Duty(NamedTuple):
    """One thing that a character can do at their post."""

    name: str
    effect: str
    roll: str = ""  # "d20 +7, DC 15"
    needs: str = ""  # on a die: "8+"
    is_house_rule: bool = False  # no book has this action


@dataclass(frozen=True)
class StationSection:
    """A rule set's share of a character's card."""

    duties: Sequence[Duty] = ()
    tables: Sequence[Block] = ()  # above the duties
    note: str = ""  # below them


class SheetRules(Protocol):
    """What paper needs of a rule set.

    Inherit from it to get a card, station cards and counters with no more code.
    """

    hexes: bool = False  # whether a ship fills one hex, or is to scale in feet

    @property
    def shot_columns(self) -> Sequence[Column]:
        """What the weapons table says of each kind of ammunition. The last is free text."""

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]:
        """Return a cell for each of `shot_columns`."""

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        """Describe a weapon in phrases, of which the first stands out: "Attack +4"."""

    def describe_range(self, weapon: Weapon) -> str:
        """Give a weapon's range for a card, if the columns of its ammunition do not."""
        return ""

    def describe_ram(self, catalog: Catalog) -> str:
        """Say what a ram does, in a phrase."""

    def fighting_off(self, catalog: Catalog) -> str:
        """Describe the roll to fight a creature off, ending in the damage of one blow."""
        return ""

    def storming(self, catalog: Catalog) -> str:
        """Say how a ship storms a fort."""
        return ""

    def weapons_note(self, count: int) -> str:
        """Explain the boxes of a ship with this many weapons."""
        return "In a weapon's box, write the round when it can fire again."

    def front(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        """Return the rule set's part of a full sheet."""

    def card(self, outfit: Outfit, condition: SheetCondition) -> ShipSection:
        """Return the rule set's part of a card: only what a fight needs."""
        return self.front(outfit, condition)

    def station(self, outfit: Outfit, character: Character) -> StationSection:
        """Return the rule set's part of a character's card."""
        return StationSection()

    def angle_templates(self, catalog: Catalog) -> Sequence[AngleTemplate]:
        """Return the templates that go with the counters: wind, turns, firing arcs."""
        return ()

    def initiative(self, outfit: Outfit) -> str:
        """Say what a ship rolls for initiative: "d20 +8"."""
        return ""

    def terrain(self, catalog: Catalog) -> Mapping[str, Paragraph]:
        """Return the name and effects of each kind of terrain, by id."""
        return {}

    def weather(self, catalog: Catalog) -> Mapping[str, Paragraph]:
        """Return the name and effects of each kind of weather, by id."""
        return {}

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        """Return the rules of play, a `Text` or `Table` for each topic."""
