"""The keys and bounds under which files hold a Cimmerian vessel."""

from typing import Annotated

from pydantic import Field

from shipwright.battle.state.record_types import Index, SavedCount, VesselRecord

Hexes = Annotated[int, Field(ge=-(10**7), le=10**7)]
Small = Annotated[int, Field(ge=0, le=100)]


class CimmerianRecord(VesselRecord, total=False):
    """A Cimmerian vessel as it is saved."""

    q: Hexes
    r: Hexes
    facing: Annotated[int, Field(ge=0, lt=6)]
    level: Small
    anchored: bool
    normal: SavedCount
    aggravated: SavedCount
    burning: SavedCount
    leaks: SavedCount
    rigging_damage: SavedCount
    steering_damage: SavedCount
    helm_damage: SavedCount
    disabled: tuple[int, ...]
    destroyed: tuple[int, ...]
    box_weapons: tuple[int, ...]
    lines: SavedCount
    lines_to: Index | None
    lines_cut: SavedCount
    boost: Small | None
    maneuvers: Small | None
    botch_cost: Small
    manning_guns: bool
