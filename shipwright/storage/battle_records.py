"""The parts of a battle file as it holds them, and the migrations that lead to them."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StrictStr

from shipwright.battle.players import Players
from shipwright.battle.records import Record
from shipwright.battle.state import scene
from shipwright.battle.state.record_types import MOST_SHIPS, Index, SavedCount, ShortText
from shipwright.core.validation import Rows
from shipwright.design.catalog.editions import first_edition
from shipwright.storage.formats import only_added_keys

Length = Annotated[float, Field(ge=0, le=1e6)]
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
Point = tuple[Coordinate, Coordinate]


class _Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Terrain(_Saved):
    type: ShortText
    spots: Annotated[tuple[Point, ...], Field(min_length=1, max_length=scene.MOST_SPOTS)]
    radius: Length
    height: SavedCount = 1


class _Goal(_Saved):
    type: scene.GoalType = "defeat"
    ship: Index | None = None
    at: Point = (0, 0)
    radius: Length = 0
    rounds: SavedCount = 0


class _Side(_Saved):
    name: ShortText = ""
    goal: _Goal = Field(default_factory=_Goal)


class _Background(_Saved):
    picture: StrictStr
    at: Point
    width: Length


class SavedScene(_Saved):
    name: ShortText = ""
    notes: StrictStr = ""
    sides: Annotated[tuple[_Side, ...], Field(max_length=MOST_SHIPS)] = ()
    terrain: Annotated[tuple[_Terrain, ...], Field(max_length=scene.MOST_TERRAIN)] = ()
    morale: StrictBool = False
    background: _Background | None = None

    def scene(self) -> scene.Scene:
        """Convert this record to a `Scene`."""
        sides = tuple(scene.Side(each.name, scene.Goal(**dict(each.goal))) for each in self.sides)
        terrain = tuple(scene.Terrain(**dict(each)) for each in self.terrain)
        background = scene.Background(**dict(self.background)) if self.background else None
        return scene.Scene(self.name, self.notes, sides, terrain, self.morale, background)


class SavedPlayers(_Saved):
    computer: Rows[Index] = ()
    real_dice: Rows[Index] = ()
    real_characters: Rows[tuple[Index, ShortText]] = ()
    dull_dice: StrictBool = False
    miniatures: StrictBool = False
    party: Index | None = None

    def players(self) -> Players:
        """Convert this record to `Players`."""
        ships = frozenset(self.computer), frozenset(self.real_dice)
        return Players(
            *ships, frozenset(self.real_characters), self.dull_dice, self.miniatures, self.party
        )


class SavedEvent(_Saved):
    id: StrictStr
    round: SavedCount
    ship: Index | None = None
    target: Index | None = None
    facts: Record = {}
    text: StrictStr | None = None  # only where the first release had already worded it


class SavedStep(_Saved):
    """One saved step. `fight` and `ships` hold only the values that it changed."""

    label: str
    order: Record
    rolls: Rows[Record] = ()
    events: Rows[SavedEvent] = ()
    fight: Record = {}
    ships: dict[Index, Record] = {}


class SavedBattle(_Saved):
    id: ShortText = ""
    rules: str
    house: Record
    numbers: Record = {}
    seed: StrictInt
    designs: list[Any]
    scene: SavedScene = Field(default_factory=SavedScene)
    players: SavedPlayers = Field(default_factory=SavedPlayers)
    cursor: Annotated[StrictInt, Field(ge=0)]
    steps: list[Any]


def _from_format_1(battle: Record) -> Record:
    """Give a format 1 battle the first edition's numbers, and its stored events their ids."""
    steps = battle.get("steps")
    if isinstance(steps, list):
        steps = [_with_event_ids(step) for step in steps]
    return {**battle, "numbers": first_edition(), "steps": steps}


def _with_event_ids(step: Any) -> Any:
    if not (isinstance(step, dict) and isinstance(events := step.get("events"), list)):
        return step  # to be refused when it is read
    renamed = [
        {"id" if key == "type" else key: value for key, value in event.items()}
        if isinstance(event, dict)
        else event
        for event in events
    ]
    return {**step, "events": renamed}


MIGRATIONS = (_from_format_1, only_added_keys)


def first_release_id(seed: int, names: list[str], first_step: SavedStep) -> str:
    """Compute the id of a battle that has none, as the first release's fleets did."""
    start = [[name, first_step.ships.get(index)] for index, name in enumerate(names)]
    return hashlib.sha256(json.dumps([seed, start], sort_keys=True).encode()).hexdigest()[:16]
