"""Battle files: the designs, the rules' numbers, and each step with the state that it left."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from shipwright.battle.encounter import check_ship_count
from shipwright.battle.encounter.deployment import specs_of
from shipwright.battle.history import Battle, Step
from shipwright.battle.log.events import STORED_WORDING, Event
from shipwright.battle.log.facts import as_data, from_data
from shipwright.battle.records import Record, read_fight, read_vessel, record_of
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import validated
from shipwright.core.words import quoted
from shipwright.design.catalog.assembly import edition_as_table
from shipwright.design.ship import evaluate, rule_set_named
from shipwright.rules.registry import RULE_SETS, saved_catalog
from shipwright.storage.battle_records import (
    MIGRATIONS,
    SavedBattle,
    SavedEvent,
    SavedScene,
    SavedStep,
    first_release_id,
)
from shipwright.storage.designs import design_as_table, design_from_table
from shipwright.storage.files import (
    as_text,
    check_size,
    prefix_errors,
    read_bytes,
    write_atomically,
)
from shipwright.storage.formats import json_document, migrate, split_format
from shipwright.storage.house_rules import house_from_table

FORMAT = len(MIGRATIONS) + 1
SUFFIX = ".battle"
MEGABYTES = 200
MOST_STEPS = 100_000


def battle_text(battle: Battle) -> str:
    """Write a battle as the JSON of its file."""
    last = battle.steps[-1].fight
    ship = last.vessels[0].spec.ship
    players = {
        name: sorted(value) if isinstance(value, frozenset) else value
        for name, value in asdict(battle.players).items()
        if value is not None
    }
    head = {
        "format": FORMAT,
        "id": battle.id,
        "rules": ship.rules.id,
        "house": ship.catalog.house.as_table(),
        "seed": battle.seed,
        "designs": [design_as_table(vessel.spec.ship.design) for vessel in last.vessels],
        "scene": SavedScene.model_validate(last.scene, from_attributes=True).model_dump(
            exclude_defaults=True
        ),
        "players": players,
        "cursor": battle.cursor,
        "numbers": edition_as_table(ship.catalog.in_force),
    }
    # One step a line keeps the file both small and readable.
    steps = ",\n".join(_lines(battle.steps))
    return f'{json.dumps(head).removesuffix("}")}, "steps": [\n{steps}\n]}}\n'


def _lines(steps: Sequence[Step]) -> Iterator[str]:
    """Yield each step as JSON. Each is cached, so that an autosave encodes only new ones."""
    before = None
    for step in steps:
        if not step.saved:
            step.saved.append(json.dumps(_saved_step(step, before), separators=(",", ":")))
        yield step.saved[0]
        before = step.fight


def _saved_step(step: Step, before: Fight | None) -> Record:
    earlier = dict(enumerate(before.vessels if before else ()))
    ships = {
        index: changes
        for index, vessel in enumerate(step.fight.vessels)
        if vessel is not earlier.get(index) and (changes := record_of(vessel, earlier.get(index)))
    }
    changed = {
        "rolls": step.rolls,
        "events": [_saved_event(event) for event in step.events],
        "fight": record_of(step.fight, before),
        "ships": ships,
    }
    return {"label": step.label, "order": step.order} | {
        key: value for key, value in changed.items() if value
    }


def _saved_event(event: Event) -> Record:
    saved: Record = {
        "id": event.id,
        "round": event.round,
        "ship": event.ship,
        "target": event.target,
    }
    if event.is_stored:
        facts = dict(event.facts)
        saved |= {"text": facts.pop("sentence"), "facts": facts}
    else:
        saved["facts"] = {name: as_data(fact) for name, fact in event.facts.items()}
    return {key: value for key, value in saved.items() if value not in (None, {})}


def save_battle(battle: Battle, path: Path) -> None:
    with prefix_errors(path):  # never write what could not be read back
        _check_steps(len(battle.steps))
        data = battle_text(battle).encode()
        check_size(len(data), MEGABYTES)
    write_atomically(path, data)


def load_battle(path: Path) -> Battle:
    with prefix_errors(path):
        return _parse(as_text(read_bytes(path, MEGABYTES)))


def parse_battle(text: str, source: str) -> Battle:
    with prefix_errors(source):
        return _parse(text)


def _parse(text: str) -> Battle:
    check_size(len(text), MEGABYTES)
    version, table = split_format(json_document(text), FORMAT)
    saved = validated(SavedBattle, migrate(table, version, MIGRATIONS))
    check_ship_count(len(saved.designs))
    _check_steps(len(saved.steps))
    if saved.cursor >= len(saved.steps):
        raise ShipwrightError('"cursor" is past the last of its "steps".')
    catalog = saved_catalog(house_from_table(saved.house, version), saved.numbers)
    rules = RULE_SETS[rule_set_named(saved.rules, catalog).id].battle
    designs = [design_from_table(each, version) for each in saved.designs]
    ships = [evaluate(design, catalog, saved.rules) for design in designs]
    steps = list(_read_steps(saved, rules, specs_of(rules, ships)))
    names = [vessel.spec.ship.name for vessel in steps[0].fight.vessels]
    known_as = saved.id or first_release_id(saved.seed, names, validated(SavedStep, saved.steps[0]))
    return Battle(saved.seed, steps, saved.cursor, id=known_as, players=saved.players.players())


def _check_steps(steps: int) -> None:
    if steps > MOST_STEPS:
        raise ShipwrightError(f"It is over the limit of {MOST_STEPS:,} steps in a battle.")


def _read_steps(saved: SavedBattle, rules: BattleRules, specs: list[Spec]) -> Iterator[Step]:
    scene, dice = saved.scene.scene(), SeededDice(saved.seed)
    state: Record = {}
    records: dict[int, Record] = {}
    vessels: dict[int, Vessel] = {}
    for number, each in enumerate(saved.steps):
        with prefix_errors(f"Step {number}"):
            step = validated(SavedStep, each)
            ships = len(records.keys() | step.ships.keys())
            named = [index for event in step.events for index in (event.ship, event.target)]
            named += [side.goal.ship for side in scene.sides]
            if ships > len(specs) or any((index or 0) >= ships for index in (*step.ships, *named)):
                raise ShipwrightError("It names a ship that is not in the battle.")
            for index, changes in step.ships.items():
                records[index] = records.get(index, {}) | changes
            # Steps share the vessels that did not change, but new weather changes them all.
            for index in records if "weather" in step.fight else step.ships:
                vessels[index] = read_vessel(
                    rules.vessel, records[index], specs[index], index, ships
                )
            state |= step.fight
            fight = read_fight(
                state, rules, [vessels[index] for index in range(ships)], dice, scene
            )
            events = tuple(_read_event(event, fight) for event in step.events)
        yield Step(step.label, step.order, step.rolls, events, fight)


def _read_event(saved: SavedEvent, fight: Fight) -> Event:
    ship, target = ("" if i is None else fight.vessels[i].name for i in (saved.ship, saved.target))
    heading = saved.id, saved.round, saved.ship, saved.target
    if saved.text is not None:
        return Event(
            *heading, saved.facts | {"sentence": saved.text}, STORED_WORDING, (ship, target)
        )
    try:
        facts = {name: from_data(data) for name, data in saved.facts.items()}
        event = Event(*heading, facts, fight.rules.words.events[saved.id], (ship, target))
        # Whatever cannot be put into words is refused now, and not in front of the table.
        for knows_ship, knows_target in ((True, True), (True, False), (False, False)):
            event.text_for(knows_ship=knows_ship, knows_target=knows_target)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise ShipwrightError(f"Its event {quoted(saved.id)} is damaged.") from None
    return event
