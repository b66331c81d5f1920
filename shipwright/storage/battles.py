"""Battle files: the designs, the house rules, and every step of a fight with the state it left."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle, Step
from shipwright.battle.records import read_fight, read_vessel, record_of
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.setup import check_ship_count, specs_of
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import Index, Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import Rows, validated
from shipwright.design.house_rules import HouseRules
from shipwright.design.ship import evaluate, rule_set_named
from shipwright.rules.registry import RULE_SETS, load_catalog
from shipwright.storage.designs import design_as_table, design_from_table
from shipwright.storage.files import as_text, check_size, naming, read_bytes, write_atomically
from shipwright.storage.formats import parse_json

FORMAT = 1
SUFFIX = ".battle"
MEGABYTES = 50
MOST_STEPS = 100_000

Record = dict[str, Any]


class _Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _SavedStep(_Saved):
    """`fight` and `ships` hold only the values that this step changed."""

    label: str
    order: Record
    rolls: Rows[Record] = ()
    events: Rows[Event] = ()
    fight: Record = {}
    ships: dict[Index, Record] = {}


class _SavedBattle(_Saved):
    rules: str
    house: Record
    seed: StrictInt
    designs: list[Any]
    cursor: Annotated[StrictInt, Field(ge=0)]
    steps: list[Any]


def battle_text(battle: Battle) -> str:
    everyone = battle.steps[-1].fight.vessels
    ship = everyone[0].spec.ship
    head = {
        "format": FORMAT,
        "rules": ship.rules.id,
        "house": ship.catalog.house.as_table(),
        "seed": battle.seed,
        "designs": [design_as_table(vessel.spec.ship.design) for vessel in everyone],
        "cursor": battle.cursor,
    }
    # One step a line keeps the file both small and readable.
    steps = ",\n".join(map(json.dumps, _saved_steps(battle.steps)))
    return f'{json.dumps(head).removesuffix("}")}, "steps": [\n{steps}\n]}}\n'


def _saved_steps(steps: list[Step]) -> Iterator[Record]:
    fight: Record = {}
    vessels: dict[int, Vessel] = {}
    records: dict[int, Record] = {}
    for step in steps:
        ships = {}
        for index, vessel in enumerate(step.fight.vessels):
            if vessels.get(index) is not vessel:
                vessels[index] = vessel
                ships[index] = _changes(records.setdefault(index, {}), record_of(vessel))
        yield {
            "label": step.label,
            "order": step.order,
            "rolls": step.rolls,
            "events": [asdict(event) for event in step.events],
            "fight": _changes(fight, record_of(step.fight)),
            "ships": ships,
        }


def _changes(known: Record, latest: Record) -> Record:
    """What is new in `latest`; it is added to `known`."""
    changes = {key: value for key, value in latest.items() if known.get(key, ...) != value}
    known |= changes
    return changes


def save_battle(battle: Battle, path: Path) -> None:
    with naming(path):  # never write what could not be read back
        _check_steps(len(battle.steps))
        data = battle_text(battle).encode()
        check_size(len(data), MEGABYTES)
    write_atomically(path, data)


def load_battle(path: Path) -> Battle:
    with naming(path):
        return _parse(as_text(read_bytes(path, MEGABYTES)))


def parse_battle(text: str, source: str) -> Battle:
    with naming(source):
        return _parse(text)


def _parse(text: str) -> Battle:
    check_size(len(text), MEGABYTES)
    saved = validated(_SavedBattle, parse_json(text, FORMAT))
    check_ship_count(len(saved.designs))
    _check_steps(len(saved.steps))
    if saved.cursor >= len(saved.steps):
        raise ShipwrightError('"cursor" is past the last of its "steps".')
    house = HouseRules.from_table(saved.house)
    catalog = load_catalog(house or None)
    rules = RULE_SETS[rule_set_named(saved.rules, catalog).id].battle
    ships = [evaluate(design_from_table(each), catalog, saved.rules) for each in saved.designs]
    return Battle(saved.seed, list(_read_steps(saved, rules, specs_of(rules, ships))), saved.cursor)


def _check_steps(steps: int) -> None:
    if steps > MOST_STEPS:
        raise ShipwrightError(f"It is over the limit of {MOST_STEPS:,} steps in a battle.")


def _read_steps(saved: _SavedBattle, rules: BattleRules, specs: list[Spec]) -> Iterator[Step]:
    state: Record = {}
    records: dict[int, Record] = {}
    vessels: dict[int, Vessel] = {}
    for number, each in enumerate(saved.steps):
        with naming(f"Step {number}"):
            step = validated(_SavedStep, each)
            ships = len(records.keys() | step.ships.keys())
            named = (
                index for event in step.events for index in (event.ship, event.target) if index
            )
            if ships > len(specs) or not all(0 <= index < ships for index in (*step.ships, *named)):
                raise ShipwrightError("It names a ship that is not in the battle.")
            for index, changes in step.ships.items():
                records[index] = records.get(index, {}) | changes
                vessels[index] = read_vessel(
                    rules.vessel, records[index], specs[index], index, ships
                )
            state |= step.fight
            fight: Fight = read_fight(state, rules, [vessels[index] for index in range(ships)])
        yield Step(step.label, step.order, step.rolls, step.events, fight)
