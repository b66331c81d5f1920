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

    low: Percent = setting("% of hull or crew lost at which low morale breaks")
    medium: Percent = setting("% lost at which medium morale breaks")
    high: Percent = setting("% lost at which high morale breaks")
    side: Percent = setting("% of a side's ships lost at which any crew's morale breaks")

    def breaking_point(self, *loyalties: str) -> Number:
        """Return the percentage for the first of these words that is low, medium or high."""
        percent: Number = getattr(self, loyalty_among(*loyalties))
        return percent


class Actions(Table):
    """The numbers for the characters' actions that no book has."""

    allowed: Switch = setting("Characters can lend a hand, keep a lookout and demand surrender")
    demand_percent: Percent = setting("A demand works after this % of the losses that break morale")
    demand_rounds: AtLeastOne = setting(
        "Rounds before the same ship can be asked to surrender again"
    )


class Battles(Table):
    """The `[battles]` table of the catalog."""

    round_limit: Annotated[Number, Between(1, 1000)] = setting("Rounds until a fight is a draw")
    escape_turns: AtLeastOne = setting("Turns of running away needed to escape")
    boarding_success_percent: Percent = setting(
        "Enemy losses from a good boarding roll, as % of your strength"
    )
    boarding_failure_percent: Percent = setting(
        "Enemy losses from a failed boarding roll, as % of your strength"
    )
    boarding_strike_percent: Percent = setting(
        "In a boarding, the weaker side surrenders at this % of its strength"
    )
    surprise_rounds: Few = setting("Rounds in which a surprised ship does nothing")
    morale: Morale = setting("Morale")
    actions: Actions = setting("Characters' actions")
    creatures: CreatureRules = setting("Creatures")
