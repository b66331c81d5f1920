"""Fights and vessels as plain data, for saving, and back again with every value checked."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from shipwright.battle.play.goals import sides_in
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.state.dice import Roller
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import FightRecord
from shipwright.battle.state.scene import CLEAR, Scene
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import V, Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import describe, unknown_key
from shipwright.core.words import quoted

Record = dict[str, Any]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(kind: type, state: object, since: object | None) -> Record:
    now, before = vars(state), vars(since) if since else {}
    values = {
        name: now[name] for name in kind.__annotations__ if before.get(name, ...) != now[name]
    }
    return cast(Record, _adapter(kind).dump_python(values, mode="json", by_alias=True))


def _validate(kind: type, record: Mapping[str, Any]) -> Record:
    try:
        values = cast(Record, _adapter(kind).validate_python(record))
    except ValidationError as error:
        raise ShipwrightError(describe(error)) from None
    if len(values) < len(record):
        keys = list(_adapter(kind).json_schema()["properties"])  # a renamed field's is its alias
        raise ShipwrightError(unknown_key(min(record.keys() - keys), keys))
    return values


def record_of(state: Fight | Vessel, since: Fight | Vessel | None = None) -> Record:
    """Return a state as data: all of it, or only what has changed since an earlier one."""
    return _dump(FightRecord if isinstance(state, Fight) else state.RECORD, state, since)


def condition_of(vessel: Vessel) -> Record:
    """Return the damage and losses that outlast a fight. It is empty for a whole ship."""
    return {
        name: value for name, value in record_of(vessel).items() if name in vessel.LASTING and value
    }


def read_vessel(kind: type[V], record: Mapping[str, Any], spec: Spec, index: int, ships: int) -> V:
    """Build a vessel from its record, checked against its design and the number of `ships`."""
    values = _validate(kind.RECORD, record)
    if not values.keys() >= {"name", "side"}:
        raise ShipwrightError('A ship needs a "name" and a "side".')
    vessel = kind(spec=spec, index=index, **values)
    if not vessel.is_consistent(ships):
        raise ShipwrightError(f"The state of {quoted(vessel.name)} does not fit its design.")
    return vessel


def read_fight(
    record: Mapping[str, Any], rules: BattleRules[V], vessels: list[V], dice: Roller, scene: Scene
) -> Fight[V]:
    """Build a fight from its record, checked against its vessels and rules."""
    values = _validate(FightRecord, record)
    weather = values.get("weather", CLEAR)
    if not vessels or weather not in (CLEAR, *vessels[0].spec.weather_kinds):
        raise ShipwrightError("It has no ships, or a weather that its rules do not have.")
    fight = Fight(rules, vessels, dice, scene=scene, **values)
    everyone = list(range(len(vessels)))
    if fight.turn not in everyone or sorted(fight.turn_order) != (everyone if fight.round else []):
        raise ShipwrightError("The turn order does not fit the ships.")
    if fight.round and not fight.ending and (fight.acting.out or len(sides_in(fight)) < 2):
        raise ShipwrightError("It is the turn of a ship that cannot act.")
    return fight
