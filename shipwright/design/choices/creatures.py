"""A creature, as a design file holds it. Any number that it leaves out is usual for its size."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, StrictBool

from shipwright.core.validation import Rows
from shipwright.design.choices.abilities import CREATURE, Abilities
from shipwright.design.ids import AS_ID, Choices, Name

MOST_ATTACKS = 3

CreatureSize = Literal["large", "huge", "gargantuan", "colossal"]
CreatureLook = Literal["serpent", "kraken", "shark", "crab", "turtle", "bird", "wyvern", "dragon"]
Moves = Literal["swims", "dives", "flies"]
Trait = Literal["", "grips", "breathes-fire", "snatches"]


class WithNumbers(Choices):
    """A table that also holds each rule set's own numbers, under that rule set's id."""

    model_config = ConfigDict(extra="allow")

    @property
    def numbers(self) -> dict[str, Any]:
        return self.model_extra or {}

    def with_numbers(self, rules: str, **numbers: object) -> Self:
        """Return a copy with some numbers of one rule set changed, unchecked."""
        return self.model_copy(update={rules: self.numbers.get(rules, {}) | numbers})


class Attack(WithNumbers):
    """One of a creature's attacks."""

    name: Annotated[Name, Field(min_length=1)]
    trait: Annotated[Trait, AS_ID] = ""


class Creature(WithNumbers):
    """The `[creature]` table of a design."""

    size: Annotated[CreatureSize, AS_ID]
    moves: Annotated[Moves, AS_ID] = "swims"
    look: Annotated[CreatureLook, AS_ID] = "serpent"
    fights_to_the_death: StrictBool = False
    attacks: Annotated[Rows[Attack], Field(min_length=1, max_length=MOST_ATTACKS)]

    @property
    def can(self) -> Abilities:
        return replace(CREATURE, fly=self.moves == "flies", dive=self.moves == "dives")
