"""What designing a ship needs from a rule set."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol

from shipwright.core.figure import Figure, Number
from shipwright.design.ids import Position, Post
from shipwright.design.schema import Profile, RuleTable, WeaponProfile

if TYPE_CHECKING:
    from shipwright.design.catalog.catalog import Catalog
    from shipwright.design.catalog.creature_numbers import BySize
    from shipwright.design.catalog.parts import Ammo, Weapon
    from shipwright.design.checks.findings import Finding
    from shipwright.design.choices.attacks import AttackProfile
    from shipwright.design.evaluation.firepower import Firepower
    from shipwright.design.evaluation.outfit import Outfit


class Topic(Enum):
    """Something that one book has and another may lack."""

    HELMS = auto()  # as a part to choose, and what running one costs
    ROYALS = auto()
    LOYALTY = auto()  # and expectations


@dataclass(frozen=True)
class Vocabulary:
    """The words and topics for a table that plays only this book."""

    lacks: frozenset[Topic] = frozenset()
    mount: str = "mount"
    posts: Mapping[Post, str] = field(default_factory=dict)  # where the usual name will not do


class ActionRules(Protocol):
    """A rule set's numbers and words for the actions of `evaluation.character_actions`."""

    lookout_skill: str
    command_skill: str
    help_bonus: Number
    help_lowers_difficulty: bool  # by that much, instead of adding it to the roll
    help_text: str  # "+2"
    sight_text: str  # how far a lookout sees, and a demand carries

    @property
    def difficulties(self) -> Mapping[str, Number]:
        """The number to beat for "help", for "lookout", and for a demand at each loyalty."""

    def least_face(self, skill: Figure, difficulty: int) -> int:
        """The least that a die must show."""

    def roll_text(self, skill: Figure, against: str) -> str:
        """Describe a roll of this skill against a difficulty."""


@dataclass(frozen=True)
class Schema:
    """What a rule set adds to the catalog. Every number of `crew` is a skill."""

    hull: type[Profile]
    helm: type[Profile]
    weapon: type[WeaponProfile]
    ammo: type[Profile]
    ram: type[Profile]
    crew: type[Profile]
    rules: type[RuleTable]
    fitting_stats: Mapping[str, str] = field(default_factory=dict)  # besides skills: id, label
    stat_tables: tuple[str, ...] = ()  # those of `rules` that a stat block is worked out from
    words: Vocabulary = field(default_factory=Vocabulary)
    firepower: Callable[[Outfit, Weapon, Ammo], Firepower] | None = None
    creatures: Callable[[Catalog], BySize[Any]] | None = None  # their usual `CreatureNumbers`
    attack: type[AttackProfile] | None = None  # a character's own
    actions: Callable[[Catalog], ActionRules] | None = None


@dataclass(frozen=True)
class DeckFeatures:
    """What a rule set wants shown on the deck plan."""

    sections: tuple[tuple[str, int], ...] = ()  # name and strength, bow first
    masts: int = 0
    oars: bool = False
    arcs: Mapping[Position, int] = field(default_factory=dict)  # width in degrees; none: all round


class StatBlock(Protocol):
    """A ship's figures under one rule set."""

    @property
    def figures(self) -> Sequence[Figure]:
        """Every stat to show, the most important first."""

    @property
    def deck(self) -> DeckFeatures: ...

    def as_json(self) -> dict[str, object]: ...


class DesignRules(Hashable, Protocol):
    """A rule set, as far as designing needs it."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str:
        """The short name, for menus: "Redmoon"."""

    @property
    def book(self) -> str:
        """The rulebook's full title, for credit."""

    @property
    def schema(self) -> Schema: ...

    @property
    def gunner_skill(self) -> str:
        """The skill that each weapon type's gunner may have their own value for."""

    def numbers(self) -> Iterable[str]:
        """This rule set's share of the catalog, as TOML documents."""

    def stats(self, outfit: Outfit) -> StatBlock:
        """Work out a ship's stat block."""

    def findings(self, outfit: Outfit) -> Iterable[Finding]:
        """Check a ship against this book's own limits."""

    def travel(self, outfit: Outfit) -> tuple[Figure, Figure] | None:
        """Miles a day and hours a day, or None if this book has no travel speeds."""
