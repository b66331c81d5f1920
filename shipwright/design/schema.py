"""The building blocks of the catalog's schema: tables of numbers that a GM can change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, StrictBool, StringConstraints
from pydantic_core import PydanticUndefined, core_schema

from shipwright.core.dice import Dice
from shipwright.core.figure import CHOICE, Number, Quantity, quantity
from shipwright.design.ids import Name, Post

MOST = 1_000_000
MOST_MARKS = 1_000_000_000


@dataclass(frozen=True)
class Between:
    """Bounds for a `Number`. pydantic's own would hand back an `int` with no source."""

    low: int
    high: int
    places: int = 0  # after the decimal point

    def check(self, value: object) -> Quantity:
        """Return the value with its source, or raise `ValueError` saying what is wrong."""
        if not isinstance(value, int | float) or isinstance(value, bool):
            raise ValueError(f"must be a {'' if self.places else 'whole '}number, without quotes")
        if isinstance(value, float) and not self.places:
            raise ValueError("must be a whole number")
        if not self.low <= value <= self.high:
            raise ValueError(f"must be from {self.low:,} to the limit of {self.high:,}")
        if isinstance(value, Number):
            return value
        if round(value, self.places) != value:
            raise ValueError(f"must have at most {self.places} decimal places")
        return quantity(value, getattr(value, "source", CHOICE))

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self.check)


@dataclass(frozen=True)
class UsedAt:
    """Marks a crew's skill with the posts that roll it, and how the book works it out."""

    posts: tuple[Post, ...]  # the first is the one that leads
    terms: str = ""  # "BAB + Int"
    label: str = ""  # in a stat block, if shorter than the setting's
    unit: str = ""
    needs_character: bool = False  # a crew alone never rolls it


def _dice(value: object) -> Dice:
    return Dice.parse(str(value), getattr(value, "source", CHOICE))


Count = Annotated[Number, Between(0, MOST)]
Positive = Annotated[Number, Between(1, MOST)]
# For numbers that set how much work a turn takes: dice to roll, hexes to search, rounds to play.
Few = Annotated[Number, Between(0, 50)]
AtLeastOne = Annotated[Number, Between(1, 50)]
Modifier = Annotated[Number, Between(-100, 100)]
Percent = Annotated[Number, Between(0, 1000)]
Marks = Annotated[Number, Between(0, MOST_MARKS)]
Price = Annotated[Number | None, Between(0, MOST_MARKS)]
Tons = Annotated[Quantity, Between(0, MOST, places=2)]
ShortName = Annotated[
    str, StringConstraints(strict=True, strip_whitespace=True, min_length=1, max_length=20)
]
DiceRoll = Annotated[Dice, PlainValidator(_dice)]
Switch = StrictBool

ZERO = Number(0)


def setting(label: str, default: object = PydanticUndefined) -> Any:
    """Declare a setting. The label is what the GM reads in the custom-rules editor."""
    if isinstance(default, dict):  # a table that may be left out
        return Field(default, title=label, validate_default=True)
    return Field(default, title=label)


class Table(BaseModel):
    """A frozen table of the catalog, which refuses unknown keys."""

    # Built on first use, so that start-up pays only for the whole catalog's schema.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    essentials: ClassVar[tuple[str, ...]] = ()  # the settings that a form asks for first, in order


class RuleTable(Table):
    """A table that belongs to one rule set, and is filed under that rule set's id."""

    rule_set: ClassVar[str]

    def renamed_words(self) -> Mapping[str, str]:
        """The GM's own word for each of this book's words that can be renamed."""
        return {}


class Profile(RuleTable):
    """How a part plays under one rule set. Subclasses hold that rule set's numbers."""

    name: Name = setting("Name under these rules, if different", "")
    crossover: Switch = setting("Comes from another book", False)

    def bonus(self, stat: str) -> Number:
        """What the part adds to a stat or skill: its own number of that name, if it has one."""
        bonus: Number = self.__dict__.get(stat, ZERO)
        return bonus


class WeaponProfile(Profile):
    """How a weapon plays under one rule set."""

    hands: Count = setting("Crew needed to use it")

    def is_for_size(self) -> bool:
        """Whether a gunner who is larger than medium is free of its attack modifier."""
        return False
