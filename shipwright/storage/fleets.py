"""Fleet files. Each holds its designs, house rules and numbers, so it needs no other file."""

import json
from fractions import Fraction
from pathlib import Path

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.ledger import LedgerEntry
from shipwright.campaign.voyage import Voyage
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import validated
from shipwright.core.words import quoted
from shipwright.design.catalog.assembly import edition_as_table
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import rule_set_of, saved_catalog
from shipwright.storage.designs import design_as_table, design_from_table
from shipwright.storage.files import (
    as_text,
    check_size,
    prefix_errors,
    read_bytes,
    write_atomically,
)
from shipwright.storage.fleet_records import (
    MIGRATIONS,
    EntryRecord,
    FleetRecord,
    ShipRecord,
    VoyageRecord,
)
from shipwright.storage.formats import json_document, migrate, split_format
from shipwright.storage.house_rules import house_from_table

FORMAT = len(MIGRATIONS) + 1
SUFFIX = ".fleet"
MEGABYTES = 20


def load_fleet(path: Path) -> Fleet:
    with prefix_errors(path):
        return parse_fleet(as_text(read_bytes(path, MEGABYTES)))


def save_fleet(fleet: Fleet, path: Path) -> None:
    with prefix_errors(path):
        data = fleet_text(fleet).encode()
        check_size(len(data), MEGABYTES)  # never write what could not be read back
    write_atomically(path, data)


def parse_fleet(text: str) -> Fleet:
    version, table = split_format(json_document(text), FORMAT)
    file = validated(FleetRecord, migrate(table, version, MIGRATIONS))
    with prefix_errors("its custom rules and numbers"):
        catalog = saved_catalog(house_from_table(file.house, version), file.numbers)
    fleet = Fleet(
        catalog,
        file.name,
        ledger=tuple(map(_read_entry, file.ledger)),
        fights=tuple(file.fights),
        day=file.day,
        voyage=_read_voyage(file.voyage) if file.voyage else None,
    )
    for place, each in enumerate(file.ships, 1):
        with prefix_errors(f"ship {quoted(each.name) if each.name else place}"):
            if fleet.find(each.tag):
                raise ShipwrightError('Another ship has the same "tag".')
            design = design_from_table(each.design, version)
            built = evaluate(design, catalog, file.rules or fleet.rules_id)
            fleet = fleet.with_ship(_read_ship(each, built))
    return fleet


def fleet_text(fleet: Fleet) -> str:
    """Write a fleet as the JSON of its file."""
    record = FleetRecord.model_construct(
        name=fleet.name,
        rules=fleet.rules_id,
        day=fleet.day,
        house=fleet.catalog.house.as_table(),
        ships=[_ship_record(ship) for ship in fleet.ships],
        ledger=[_entry_record(entry) for entry in fleet.ledger],
        fights=list(fleet.fights),
        voyage=_voyage_record(fleet.voyage) if fleet.voyage else None,
    )
    document = {"format": FORMAT, **record.model_dump(exclude={"numbers"})}
    # The numbers are long and of no interest to a reader, so they go last, on one line.
    story = json.dumps(document, indent=1).removesuffix("\n}")
    return f'{story},\n "numbers": {json.dumps(edition_as_table(fleet.catalog))}\n}}\n'


def _read_ship(record: ShipRecord, built: Ship) -> FleetShip:
    ship = FleetShip(
        built,
        rule_set_of(built),
        name=record.name,
        tag=record.tag,
        condition=record.condition,
        lost=record.lost,
        attempts=record.attempts,
        hours_worked=record.hours_worked,
        wages_owed=Fraction(record.wages_owed),
        unpaid_days=record.unpaid_days,
        grievances=record.grievances,
        prisoners=record.prisoners,
        fuel=Fraction(record.fuel),
        boosted_hours=record.boosted_hours,
    )
    if stray := record.condition.keys() - set(ship.rules.battle.vessel.LASTING):
        raise ShipwrightError(
            f'{quoted(min(stray))} is not a key of a "condition" under {built.rules.name} rules.'
        )
    return ship.with_state_of(ship.vessel)


def _ship_record(ship: FleetShip) -> ShipRecord:
    return ShipRecord.model_construct(
        tag=ship.tag,
        name=ship.name,
        design=design_as_table(ship.built.design),
        condition=dict(ship.condition),
        lost=ship.lost,
        attempts=ship.attempts,
        hours_worked=ship.hours_worked,
        wages_owed=str(ship.wages_owed),
        unpaid_days=ship.unpaid_days,
        grievances=ship.grievances,
        prisoners=ship.prisoners,
        fuel=str(ship.fuel),
        boosted_hours=ship.boosted_hours,
    )


def _read_entry(row: EntryRecord) -> LedgerEntry:
    return LedgerEntry(row.text, row.marks, row.details, row.day, row.fight, row.story)


def _entry_record(entry: LedgerEntry) -> EntryRecord:
    return EntryRecord.model_construct(
        day=entry.day,
        text=entry.text,
        marks=entry.marks,
        details=entry.details,
        fight=entry.fight,
        story=entry.story,
    )


def _read_voyage(record: VoyageRecord) -> Voyage:
    return Voyage(
        tuple(record.ships),
        record.length,
        in_days=record.in_days,
        hours_a_day=record.hours_a_day,
        mending=record.mending,
        days_sailed=record.days_sailed,
        miles_made=record.miles_made,
    )


def _voyage_record(voyage: Voyage) -> VoyageRecord:
    return VoyageRecord.model_construct(
        ships=list(voyage.tags),
        length=voyage.length,
        in_days=voyage.in_days,
        hours_a_day=voyage.hours_a_day,
        mending=voyage.mending,
        days_sailed=voyage.days_sailed,
        miles_made=voyage.miles_made,
    )
