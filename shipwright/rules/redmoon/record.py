"""The keys and bounds under which files hold a Redmoon vessel."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from shipwright.battle.state.record_types import Index, SavedCount, VesselRecord
from shipwright.core.dice import MOST_BONUS, MOST_DICE, MOST_SIDES, Dice

Feet = Annotated[float, Field(ge=-1e9, le=1e9)]
Motion = Literal["under way", "slowing", "drifting", "still"]


class Fire(NamedTuple):
    """A fire in one part of a ship, with the dice of damage that it does each round."""

    part: int
    dice: Annotated[int, Field(ge=0, le=MOST_DICE)]
    sides: Annotated[int, Field(ge=2, le=MOST_SIDES)]
    douse_dc: SavedCount
    bonus: Annotated[int, Field(ge=-MOST_DICE, le=MOST_BONUS)] = 0

    @property
    def burn(self) -> Dice:
        return Dice(self.dice, self.sides, bonus=self.bonus)


class Chain(NamedTuple):
    """A chain to another ship, and its length in feet."""

    ship: Index
    length: SavedCount


class RedmoonRecord(VesselRecord, total=False):
    """A Redmoon vessel as it is saved."""

    x: Feet
    y: Feet
    heading: Annotated[int, Field(ge=0, lt=8)]
    damage: dict[int, SavedCount]
    stabilised: tuple[int, ...]
    fires: tuple[Fire, ...]
    chains: tuple[Chain, ...]
    motion: Annotated[Motion, Field(alias="way")]
    rowing: bool
    slowing_from: SavedCount
    sails_round: SavedCount | None
    advantage: bool
    extra_speed_until: SavedCount
    extra_speed_retry: SavedCount
    extra_speed_streak: SavedCount
