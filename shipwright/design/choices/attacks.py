"""A character's own spells and weapons, each with its numbers in one book's terms or in both."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import ConfigDict, Field, create_model

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import Rows, validated
from shipwright.core.words import counted, listed, quoted
from shipwright.design.ids import Choices, Name
from shipwright.design.schema import Table

if TYPE_CHECKING:
    from shipwright.design.catalog.catalog import Catalog
    from shipwright.design.rule_set import DesignRules

MOST_ATTACKS = 20  # of one character
MOST_USES = 100


class AttackProfile(Table):
    """How an attack plays under one rule set. Subclasses hold that rule set's numbers."""

    example: ClassVar[dict[str, Any]]  # what a new attack starts as, in the designer
    kinds: ClassVar[dict[str, str]]  # in words
    if_empty: ClassVar[dict[str, str]]  # what it means to leave each key out

    kind: str
    range: int | None = None  # None is anything in sight
    area: bool = False

    @property
    def reach(self) -> int | None:
        """The greatest range, or None if there is no limit."""
        return self.range

    def reaches(self, distance: int) -> bool:
        return self.reach is None or distance <= self.reach

    def asks_for(self, key: str) -> bool:
        """Whether a key means anything for this kind of attack."""
        return True

    @abstractmethod
    def summary(self, catalog: Catalog) -> str:
        """Say what is rolled, and how far it reaches: "8d6 fire, level 3, 600 ft"."""

    @abstractmethod
    def effects(self, catalog: Catalog) -> dict[str, str]:
        """Say what a hit does to each part of a ship that it can harm: hull, rigging or crew."""


class _Named(Choices):
    name: Name
    uses: Annotated[int, Field(strict=True, ge=1, le=MOST_USES)] | None = None  # in one fight


class Attack(_Named):
    """A named attack. Each rule set's numbers are a table under that rule set's id."""

    model_config = ConfigDict(extra="allow")

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed attack"

    @property
    def tables(self) -> dict[str, Any]:
        return self.model_extra or {}

    def under(self, rules: DesignRules) -> AttackProfile | None:
        """Return the attack's numbers under a rule set, or None if it has none there."""
        table, profile = self.tables.get(rules.id), rules.schema.attack
        return None if table is None or profile is None else validated(profile, table)

    def description(self, profile: AttackProfile, catalog: Catalog) -> str:
        """Say all that a player needs to use the attack, given its numbers under a rule set."""
        parts = [profile.summary(catalog)]
        parts += [f"At the {aim}, {effect}" for aim, effect in profile.effects(catalog).items()]
        if profile.area and len(parts) > 2:
            parts.append("It can reach two of these at once")
        if self.uses:
            parts.append(f"It has {counted(self.uses, 'use')} in a fight")
        return ". ".join(parts) + "."


def check_attacks(design: object, rule_sets: Iterable[DesignRules]) -> None:
    """Refuse a bad attack in a design file's table, naming the character and the key."""
    characters = design.get("characters") if isinstance(design, dict) else None
    if not isinstance(characters, list):
        return
    books = tuple(rules for rules in rule_sets if rules.schema.attack)
    for number, character in enumerate(characters, 1):
        if isinstance(character, dict) and "attacks" in character:
            try:
                _check(character["attacks"], books)
            except ShipwrightError as error:
                name = str(character.get("name", "")).strip()
                raise ShipwrightError(
                    f"Character {quoted(name) if name else number}: {error}"
                ) from None


def _check(attacks: object, books: tuple[DesignRules, ...]) -> None:
    if isinstance(attacks, dict):
        raise ShipwrightError("Write [[characters.attacks]], with two brackets, above each attack.")
    checked: Any = validated(_file_model(books), {"attacks": attacks})
    for number, attack in enumerate(checked.attacks, 1):
        if not any(getattr(attack, rules.id) for rules in books):
            keys = listed((quoted(rules.id) for rules in books), "or")
            raise ShipwrightError(f'"attacks[{number}]" needs its numbers, in a table {keys}.')


@cache
def _file_model(books: tuple[DesignRules, ...]) -> type[Choices]:
    """Make the schema of a character's attacks, with every rule set's table in its place."""
    tables: dict[str, Any] = {rules.id: (rules.schema.attack, None) for rules in books}
    attack: Any = create_model("Attack", __base__=_Named, **tables)
    rows = Annotated[Rows[attack], Field(max_length=MOST_ATTACKS)]
    return create_model("Character", __base__=Choices, attacks=(rows, ()))
