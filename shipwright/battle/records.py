"""Fights and vessels as plain data, for saving, and back again with every value checked."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from shipwright.battle.fight import Fight
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import V, Vessel
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import describe, unknown_key
from shipwright.core.words import quoted

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def record_of(state: Fight | Vessel) -> dict[str, Any]:
    return cast(dict[str, Any], _adapter(cast(type, type(state))).dump_python(state, mode="json"))


def condition_of(vessel: Vessel) -> dict[str, Any]:
    """What she carries out of the fight. It is empty for a whole ship."""
    return {
        name: value for name, value in record_of(vessel).items() if name in vessel.LASTING and value
    }


def _read(kind: type[T], record: Mapping[str, Any]) -> T:
    known = [each.name for each in fields(cast(Any, kind))]
    if stray := record.keys() - known:
        raise ShipwrightError(unknown_key(min(stray), known))
    try:
        return cast(T, _adapter(cast(type, kind)).validate_python(record))
    except ValidationError as error:
        raise ShipwrightError(describe(error)) from None


def read_vessel(kind: type[V], record: Mapping[str, Any], spec: Spec, index: int, ships: int) -> V:
    vessel = _read(kind, record)
    vessel.spec, vessel.index = spec, index
    if not vessel.is_consistent(ships):
        raise ShipwrightError(f"The state of {quoted(vessel.name)} does not fit her design.")
    return vessel


def read_fight(record: Mapping[str, Any], rules: BattleRules[V], vessels: list[V]) -> Fight[V]:
    fight: Fight[V] = _read(Fight, record)
    fight.rules, fight.vessels = rules, vessels
    everyone = list(range(len(vessels)))
    if fight.turn not in everyone or sorted(fight.turn_order) != (everyone if fight.round else []):
        raise ShipwrightError("The turn order does not fit the ships.")
    if fight.round and not fight.ending and (fight.acting.out or not fight.enemies(fight.acting)):
        raise ShipwrightError("It is the turn of a ship that cannot act.")
    return fight
