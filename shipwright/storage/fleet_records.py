"""What a fleet file holds, apart from the live classes, and how each older format is read."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints

from shipwright.campaign.fleet import MOST_FLEET_SHIPS
from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY
from shipwright.campaign.ledger import LAST_DAY, LONGEST_LINE, MOST_ENTRIES, MOST_ENTRY_MARKS
from shipwright.core.validation import Rows
from shipwright.design.catalog.editions import first_edition
from shipwright.design.ids import Id, Name
from shipwright.design.schema import MOST
from shipwright.storage.formats import Migration, only_added_keys

Line = Annotated[str, StringConstraints(strict=True, max_length=LONGEST_LINE)]
Tally = Annotated[int, Field(strict=True, ge=0, le=10**15)]
Day = Annotated[int, Field(strict=True, ge=1, le=LAST_DAY)]
Ratio = Annotated[str, StringConstraints(strict=True, pattern="^[0-9]{1,40}(/[1-9][0-9]{0,40})?$")]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class ShipRecord(Record):
    tag: Annotated[Name, Field(min_length=1)]
    name: Name = ""
    design: dict[str, Any]
    condition: dict[str, Any] = Field(default_factory=dict)
    lost: StrictBool = False
    attempts: Tally = 0
    hours_worked: Annotated[int, Field(strict=True, ge=0, le=HOURS_IN_A_DAY)] = 0
    wages_owed: Ratio = "0"
    unpaid_days: Tally = 0
    grievances: Tally = 0
    prisoners: Tally = 0
    fuel: Ratio = "0"
    boosted_hours: Tally = 0


class EntryRecord(Record):
    day: Day = 1
    text: Line
    marks: Annotated[int, Field(strict=True, ge=-MOST_ENTRY_MARKS, le=MOST_ENTRY_MARKS)] = 0
    details: Rows[Line] = ()
    fight: Line = ""
    story: Line = ""


class VoyageRecord(Record):
    ships: Annotated[list[Name], Field(max_length=MOST_FLEET_SHIPS)]
    length: Annotated[int, Field(strict=True, ge=1, le=MOST)]
    in_days: StrictBool
    hours_a_day: Annotated[int, Field(strict=True, ge=1, le=HOURS_IN_A_DAY)]
    mending: StrictBool
    days_sailed: Tally
    miles_made: Tally


class FleetRecord(Record):
    name: Name = ""
    rules: Id | None = None
    day: Day = 1
    house: dict[str, Any] = Field(default_factory=dict)
    ships: Annotated[list[ShipRecord], Field(max_length=MOST_FLEET_SHIPS)]
    ledger: list[EntryRecord] = Field([], max_length=MOST_ENTRIES)
    fights: list[Name] = Field([], max_length=MOST_ENTRIES)
    voyage: VoyageRecord | None = None
    numbers: dict[str, Any] = Field(default_factory=dict)


def _keep_the_first_numbers(table: dict[str, Any]) -> dict[str, Any]:
    """Give a format 1 fleet the first edition's numbers. It opens on day 1."""
    return table | {"numbers": first_edition()}


MIGRATIONS: tuple[Migration, ...] = (_keep_the_first_numbers, only_added_keys)
