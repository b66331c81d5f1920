"""The catalog's numbers for a fight under any rule set."""

from typing import Annotated

from shipwright.core.figure import Number
from shipwright.design.catalog.creature_numbers import CreatureRules
from shipwright.design.ids import Name
from shipwright.design.schema import (
    ZERO,
    AtLeastOne,
    Between,
    Count,
    Few,
    Percent,
    Switch,
    Table,
    setting,
)

LOYALTIES = ("low", "medium", "high")


class Surroundings(Table):
    """A kind of terrain or weather. Each rule set's subclass adds what else it does."""

    id: str = ""
    name: Name = setting("Name")
    sight_penalty: Few = setting("Penalty on a shot into, out of or through it", ZERO)
    sight_range: Count = setting("Greatest range of such a shot (0: no limit)", ZERO)

    @property
    def limits_sight(self) -> bool:
        return bool(self.sight_penalty or self.sight_range)


class TerrainKind(Surroundings):
    is_land: Switch = setting("Stops ships and shots", False)
    is_shoal: Switch = setting("A ship must roll to cross it", False)


class WeatherKind(Surroundings):
    pass


def loyalty_among(*words: str) -> str:
    """Return the first of these words that is low, medium or high, or else "medium"."""
    tidied = (word.strip().lower() for word in words)
    return next((word for word in tidied if word in LOYALTIES), "medium")


class Morale(Table):
    """The losses at which a crew runs or surrenders."""

    low: Percent = setting("A crew of low morale breaks at this % of hull or hands lost")
    medium: Percent = setting("A crew of medium morale breaks at this %")
    high: Percent = setting("A crew of high morale breaks at this %")
    side: Percent = setting("Any crew breaks at this % of her side's ships lost")

    def breaking_point(self, *loyalties: str) -> Number:
        """Return the percentage for the first of these words that is low, medium or high."""
        percent: Number = getattr(self, loyalty_among(*loyalties))
        return percent


class Actions(Table):
    """The numbers for the characters' actions that no book has."""

    allowed: Switch = setting("Characters can lend a hand, keep a lookout and demand surrender")
    demand_percent: Percent = setting(
        "A demand breaks a crew that is this % of the way to breaking"
    )
    demand_rounds: AtLeastOne = setting("Rounds from one demand of a ship to the next")


class Battles(Table):
    """The `[battles]` table of the catalog."""

    round_limit: Annotated[Number, Between(1, 1000)] = setting("Rounds until a fight is a draw")
    escape_turns: AtLeastOne = setting("Turns of running away that make an escape")
    boarding_success_percent: Percent = setting("Boarding success fells this % of one's strength")
    boarding_failure_percent: Percent = setting("Boarding failure fells this % of one's strength")
    boarding_strike_percent: Percent = setting("The weaker side strikes at this % of its strength")
    surprise_rounds: Few = setting("Rounds in which a surprised ship does nothing")
    morale: Morale = setting("Morale")
    actions: Actions = setting("Characters' actions")
    creatures: CreatureRules = setting("Creatures")
