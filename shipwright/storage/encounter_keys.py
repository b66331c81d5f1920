"""The keys of an encounter file, with their limits."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, StrictBool

from shipwright.battle.encounter import FARTHEST, HIGHEST, LATEST_ROUND, SMALLEST
from shipwright.battle.state.scene import CLEAR, MOST_SPOTS, MOST_TERRAIN, GoalType, Point
from shipwright.battle.state.vessel import MOST_SHIPS, Stance
from shipwright.core.validation import Rows
from shipwright.design.choices.design import LONGEST_NOTES
from shipwright.design.ids import AS_ID, Id, Name

WIND_STEP = 45


def _number(value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("must be a number, without quotes")
    if not least <= value <= most:
        raise ValueError(f"must be from {least:,} to the limit of {most:,}")
    return value


def _point(value: object) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError("must be two numbers, east and south of the centre, like [300, -50]")
    return _number(value[0], -FARTHEST, FARTHEST), _number(value[1], -FARTHEST, FARTHEST)


def _wind(value: object) -> int:
    if _number(value, 0, 360) % WIND_STEP:
        raise ValueError("must be 0, 45, 90, 135, 180, 225, 270 or 315 degrees from north")
    return int(_number(value, 0, 360)) % 360


def _goal(value: object) -> object:
    return {"type": value} if isinstance(value, str) else value


Place = Annotated[Point, PlainValidator(_point)]
Length = Annotated[float, PlainValidator(lambda value: _number(value, SMALLEST, FARTHEST))]
Degrees = Annotated[float, PlainValidator(lambda value: _number(value, -360, 360))]
Level = Annotated[int, Field(strict=True, ge=0, le=HIGHEST)]
Round = Annotated[int, Field(strict=True, ge=1, le=LATEST_ROUND)]
ShipName = Annotated[str, Field(strict=True, max_length=250)]  # a name, and a number after it


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class TerrainKeys(Keys):
    type: Id
    at: Place
    radius: Length
    spots: Annotated[Rows[Place], Field(max_length=MOST_SPOTS - 1)] = ()
    height: Level = 1


class GoalKeys(Keys):
    type: Annotated[GoalType, AS_ID] = "defeat"
    ship: ShipName | None = None
    at: Place | None = None
    radius: Length | None = None
    rounds: Round | None = None


class ShipKeys(Keys):
    design: Any
    name: Name = ""
    at: Place | None = None
    heading: Degrees | None = None
    level: Level | None = None
    stance: Annotated[Stance, AS_ID] = "fight"
    escorts: ShipName | None = None
    arrives: Round = 1
    hidden: StrictBool = False
    surprised: StrictBool = False
    anchored: StrictBool = False
    loyalty: Annotated[Literal["low", "medium", "high"], AS_ID] | None = None
    computer: StrictBool | None = None
    tag: Name = ""
    condition: dict[str, Any] = {}


class SideKeys(Keys):
    name: Name = ""
    goal: Annotated[GoalKeys, BeforeValidator(_goal)] = Field(default_factory=GoalKeys)
    computer: StrictBool | None = None
    ships: Rows[ShipKeys] = ()


class BackgroundKeys(Keys):
    picture: Annotated[str, Field(strict=True)]
    at: Place = (0, 0)
    width: Length


class KeptKeys(Keys):
    numbers: Annotated[str, Field(strict=True)]


class EncounterKeys(Keys):
    name: Name = ""
    rules: Id | None = None
    weather: Id = CLEAR
    wind: Annotated[int, PlainValidator(_wind)] | None = None
    close: StrictBool = False
    morale: StrictBool = True
    notes: Annotated[str, Field(strict=True, max_length=LONGEST_NOTES)] = ""
    terrain: Annotated[Rows[TerrainKeys], Field(max_length=MOST_TERRAIN)] = ()
    sides: Annotated[Rows[SideKeys], Field(max_length=MOST_SHIPS)]
    house: dict[str, Any] = {}
    background: BackgroundKeys | None = None
    kept: KeptKeys | None = None
