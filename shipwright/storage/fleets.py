"""Fleet files. Each holds its ships' designs and its house rules, so it needs no other file."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints

from shipwright.campaign.fleet import (
    MOST_ENTRIES,
    MOST_ENTRY_MARKS,
    MOST_FLEET_SHIPS,
    Fleet,
    LedgerEntry,
)
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import Rows, validated
from shipwright.core.words import quoted
from shipwright.design.catalog import Catalog
from shipwright.design.house_rules import HouseRules
from shipwright.design.ids import Id, Name
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog, rule_set_of
from shipwright.storage.designs import design_as_table, design_from_table
from shipwright.storage.files import as_text, check_size, naming, read_bytes, write_atomically
from shipwright.storage.formats import parse_json

FORMAT = 1
SUFFIX = ".fleet"
MEGABYTES = 20
LONGEST_LINE = 5000  # of the ledger

_Line = Annotated[str, StringConstraints(strict=True, max_length=LONGEST_LINE)]


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Ship(_Record):
    tag: Annotated[Name, Field(min_length=1)]
    name: Name = ""
    design: dict[str, Any]
    condition: dict[str, Any] = Field(default_factory=dict)
    lost: StrictBool = False
    attempts: Annotated[int, Field(strict=True, ge=0, le=10**15)] = 0


class _Entry(_Record):
    text: _Line
    marks: Annotated[int, Field(strict=True, ge=-MOST_ENTRY_MARKS, le=MOST_ENTRY_MARKS)] = 0
    details: Rows[_Line] = ()


class _File(_Record):
    name: Name = ""
    rules: Id | None = None
    house: dict[str, Any] = Field(default_factory=dict)
    ships: Annotated[list[_Ship], Field(max_length=MOST_FLEET_SHIPS)]
    ledger: list[_Entry] = Field([], max_length=MOST_ENTRIES)
    fights: list[Name] = Field([], max_length=MOST_ENTRIES)


def parse_fleet(text: str) -> Fleet:
    file = validated(_File, parse_json(text, FORMAT))
    with naming("its house rules"):
        catalog = load_catalog(HouseRules.from_table(file.house))
    ledger = tuple(LedgerEntry(each.text, each.marks, each.details) for each in file.ledger)
    fleet = Fleet(catalog, file.name, (), ledger, tuple(file.fights))
    for place, each in enumerate(file.ships, 1):
        with naming(f"ship {quoted(each.name) if each.name else place}"):
            if fleet.find(each.tag):
                raise ShipwrightError('Another ship has the same "tag".')
            fleet = fleet.with_ship(_read_ship(each, catalog, file.rules or fleet.rules_id))
    return fleet


def _read_ship(record: _Ship, catalog: Catalog, rules: str | None) -> FleetShip:
    built = evaluate(design_from_table(record.design), catalog, rules)
    own = record.model_dump(exclude={"design"})
    ship = FleetShip(built, rule_set_of(built), **own)
    if stray := record.condition.keys() - set(ship.rules.battle.vessel.LASTING):
        raise ShipwrightError(
            f'{quoted(min(stray))} is no part of a "condition" under {built.rules.name} rules.'
        )
    return ship.as_she_is(ship.vessel)


def fleet_text(fleet: Fleet) -> str:
    document = {
        "format": FORMAT,
        "name": fleet.name,
        "rules": fleet.rules_id,
        "house": fleet.catalog.house.as_table(),
        "ships": [
            {
                "tag": ship.tag,
                "name": ship.name,
                "design": design_as_table(ship.built.design),
                "condition": ship.condition,
                "lost": ship.lost,
                "attempts": ship.attempts,
            }
            for ship in fleet.ships
        ],
        "ledger": [vars(entry) for entry in fleet.ledger],
        "fights": fleet.fights,
    }
    return json.dumps(document, indent=1) + "\n"


def load_fleet(path: Path) -> Fleet:
    with naming(path):
        return parse_fleet(as_text(read_bytes(path, MEGABYTES)))


def save_fleet(fleet: Fleet, path: Path) -> None:
    data = fleet_text(fleet).encode()
    with naming(path):
        check_size(len(data), MEGABYTES)  # never write what could not be read back
    write_atomically(path, data)
