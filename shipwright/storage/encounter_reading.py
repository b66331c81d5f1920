"""Reads an encounter from a file's keys. Each error names the ship or key at fault."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from shipwright.battle.display import BoardKind
from shipwright.battle.encounter import Encounter, Entrant, check_ship_count
from shipwright.battle.encounter.faults import unknown_kinds
from shipwright.battle.encounter.grid import snap_to_grid
from shipwright.battle.records import read_vessel
from shipwright.battle.state.scene import Background, Goal, Scene, Side, Terrain
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import describe, unknown_key
from shipwright.core.words import nearest, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules.embedded import catalog_for
from shipwright.design.ids import as_id
from shipwright.design.ship import evaluate, own_book, rule_set_named
from shipwright.rules.registry import RULE_SETS, deployment_of, load_catalog, saved_catalog
from shipwright.storage import designs
from shipwright.storage.encounter_keys import (
    BackgroundKeys,
    EncounterKeys,
    GoalKeys,
    ShipKeys,
    TerrainKeys,
)
from shipwright.storage.files import prefix_errors
from shipwright.storage.formats import json_document
from shipwright.storage.house_rules import house_from_table
from shipwright.storage.pictures import check_picture

INNER_FORMAT = 2  # of the designs and house rules in an encounter of format 1
BACKGROUND_PIXELS = 2000
# The keys that each goal needs, and those that it may have as well.
GOAL_KEYS = {
    "defeat": ((), ("ship",)),
    "reach": (("at", "radius"), ("ship",)),
    "capture": ((), ("ship",)),
    "survive": (("rounds",), ("ship",)),
}


def encounter_from_table(
    table: dict[str, Any], rules: str | None = None, catalog: Catalog | None = None
) -> Encounter:
    """Read an encounter's keys. `rules` and `catalog`, if given, replace the file's own."""
    keys = _validated(table)
    rows = [(side, ship) for side, each in enumerate(keys.sides) for ship in each.ships]
    check_ship_count(len(rows))
    catalog = catalog or _catalog(keys)
    entrants = tuple(_entrant(side, ship, place) for place, (side, ship) in enumerate(rows, 1))
    rules = _rules(keys, rules, entrants, catalog)
    board = RULE_SETS[rules].battle.view.BOARD
    for entrant in entrants:
        _check_condition(entrant, rules, catalog)
    terrain = tuple(_terrain(each, board) for each in keys.terrain)
    by_people = frozenset(
        side
        for side, each in enumerate(keys.sides)
        if each.computer is False or (each.computer is None and side == 0)
    )
    encounter = Encounter(
        rules,
        entrants,
        Scene(keys.name, keys.notes, (), terrain, keys.morale, _background(keys.background)),
        keys.weather,
        keys.wind,
        keys.close,
        by_people,
        catalog.house,
        catalog.edition,
    )
    # Ships are named in the file as they will be in the fight, so that has to be laid out first.
    deployment = deployment_of(encounter)
    for fault in unknown_kinds(encounter, deployment.any_spec):
        raise ShipwrightError(fault)
    names = [vessel.name for vessel in deployment.start.vessels]
    escorted = (
        replace(entrant, escorts=_named(ship.escorts, names, f'"escorts" of {quoted(name)}'))
        for entrant, (_, ship), name in zip(entrants, rows, names, strict=True)
    )
    sides = tuple(_sides(keys, names, board))
    return replace(encounter, entrants=tuple(escorted)).with_scene(sides=sides)


def _validated(table: dict[str, Any]) -> EncounterKeys:
    try:
        return EncounterKeys.model_validate(table)
    except ValidationError as error:
        message = describe(error, EncounterKeys)
        match error.errors()[0]["loc"]:
            case ("sides", int(side), "ships", int(ship), _, *_):
                row = table["sides"][side]["ships"][ship]
                if name := _name_in(row.get("name"), row.get("design")):
                    message = f"{quoted(name)}: {message}"
        raise ShipwrightError(message) from None


def _name_in(name: object, design: object) -> str:
    """Find a ship's name in keys that have not been validated yet."""
    names = (name, design.get("name") if isinstance(design, Mapping) else design)
    return next((each for each in names if each and isinstance(each, str)), "")


def _catalog(keys: EncounterKeys) -> Catalog:
    with prefix_errors('"house"'):
        house = house_from_table(keys.house, INNER_FORMAT)
        catalog = load_catalog(house)
    if not keys.kept:
        return catalog
    with prefix_errors('"kept.numbers"'):
        if not isinstance(numbers := json_document(keys.kept.numbers), dict):
            raise ShipwrightError("It is damaged.")
        return saved_catalog(house, numbers)


def _rules(
    keys: EncounterKeys, wanted: str | None, entrants: Sequence[Entrant], catalog: Catalog
) -> str:
    own = rule_set_named(keys.rules, catalog) if keys.rules else None
    if own and wanted not in (None, own.id):
        places = (each.at or each.condition for each in entrants)
        if keys.terrain or any(places) or any(side.goal.at for side in keys.sides):
            raise ShipwrightError(
                f"It is laid out for {own.name} rules, whose board has another unit."
                " Open it in the Combat tab to change its rules."
            )
    if chosen := wanted or keys.rules:
        return rule_set_named(chosen, catalog).id
    books = (own_book(each.design, catalog_for(each.design, catalog)) for each in entrants)
    return next(filter(None, books), next(iter(RULE_SETS)))


def _entrant(side: int, keys: ShipKeys, place: int) -> Entrant:
    name = _name_in(keys.name, keys.design)
    with prefix_errors(f'"design" of {quoted(name) if name else f"ship {place}"}'):
        design = _design(keys.design)
    return Entrant(
        design,
        side,
        keys.name,
        keys.condition,
        keys.tag,
        keys.at,
        keys.heading,
        keys.level,
        keys.stance,
        arrives=keys.arrives,
        hidden=keys.hidden,
        surprised=keys.surprised,
        anchored=keys.anchored,
        loyalty=keys.loyalty or "",
        by_computer=keys.computer,
    )


def _check_condition(entrant: Entrant, rules: str, catalog: Catalog) -> None:
    if not entrant.condition:
        return
    ship, battle = evaluate(entrant.design, catalog, rules), RULE_SETS[rules].battle
    with prefix_errors(f'"condition" of {quoted(entrant.name or ship.name)}'):
        if stray := entrant.condition.keys() - battle.vessel.LASTING:
            raise ShipwrightError(unknown_key(min(stray), battle.vessel.LASTING))
        record = {**entrant.condition, "name": ship.name, "side": 0}
        read_vessel(battle.vessel, record, battle.spec(ship), 0, 1)


def _design(value: object) -> Design:
    if isinstance(value, dict):
        return designs.design_from_document({"format": INNER_FORMAT, **value})
    ships = designs.all_ready_made()
    if isinstance(value, str) and as_id(value) in ships:
        return designs.load_design(ships[as_id(value)])
    guess = f' The nearest is "{nearest(value, ships)[0]}".' if isinstance(value, str) else ""
    raise ShipwrightError(
        f"It must name a ready-made ship, or be a table with the keys of a design file.{guess}"
    )


def _terrain(keys: TerrainKeys, board: BoardKind) -> Terrain:
    at = snap_to_grid(board, keys.at) if board.hexes and not keys.spots else keys.at
    return Terrain(keys.type, (at, *keys.spots), keys.radius, keys.height)


def _background(keys: BackgroundKeys | None) -> Background | None:
    if not keys:
        return None
    with prefix_errors('"background.picture"'):
        check_picture(keys.picture, BACKGROUND_PIXELS)
    return Background(keys.picture, keys.at, keys.width)


def _sides(keys: EncounterKeys, names: Sequence[str], board: BoardKind) -> Iterator[Side]:
    for number, side in enumerate(keys.sides, 1):
        yield Side(side.name, _goal(side.goal, f"sides[{number}].goal", names, board))


def _goal(keys: GoalKeys, key: str, names: Sequence[str], board: BoardKind) -> Goal:
    needed, allowed = GOAL_KEYS[keys.type]
    for name, value in keys:
        if value is None and name in needed:
            raise ShipwrightError(f'"{key}.{name}" is missing: a goal to {keys.type} needs it.')
        if value is not None and name not in ("type", *needed, *allowed):
            raise ShipwrightError(f'"{key}.{name}" means nothing in a goal to {keys.type}.')
    at = snap_to_grid(board, keys.at) if keys.at and board.hexes else keys.at
    ship = _named(keys.ship, names, f'"{key}.ship"')
    return Goal(keys.type, ship, at or (0, 0), keys.radius or 0, keys.rounds or 0)


def _named(name: str | None, names: Sequence[str], key: str) -> int | None:
    """Find the index of the ship with this name, ignoring spacing and capitals."""
    if name is None:
        return None
    if name in names:
        return names.index(name)
    if len(alike := [n for n, each in enumerate(names) if as_id(each) == as_id(name)]) == 1:
        return alike[0]
    guess = f" The nearest is {quoted(nearest(name, names)[0])}." if names else ""
    raise ShipwrightError(f"{key} names {quoted(name)}, and no ship here is called that.{guess}")
