"""Turns a creature into parts that fight like any others: a hull, and a weapon for each attack."""

from collections.abc import Mapping
from typing import Any, TypeVar

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, Number, derived
from shipwright.core.validation import quoted_key, unknown_key, validated
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.creature_numbers import CreatureNumbers
from shipwright.design.catalog.parts import Part
from shipwright.design.catalog.sources import SourcedValue, with_source
from shipwright.design.choices.creatures import Attack, Creature, CreatureSize
from shipwright.design.choices.design import CREATURE_HULL
from shipwright.design.evaluation.loadout import AmmoLoad, Loadout
from shipwright.design.ids import Position
from shipwright.design.rule_set import DesignRules
from shipwright.design.schema import MOST, ZERO

P = TypeVar("P", bound=Part)


def usual_numbers(size: CreatureSize, catalog: Catalog, rules: DesignRules) -> CreatureNumbers:
    """Return the numbers of a creature that gives only its size."""
    by_size = rules.schema.creatures
    return getattr(by_size(catalog), size) if by_size else CreatureNumbers()


def numbers_of(
    creature: Creature, catalog: Catalog, rules: DesignRules, attack: Attack | None = None
) -> CreatureNumbers:
    """Return a creature's numbers under one rule set, with one attack's if it is given."""
    usual = usual_numbers(creature.size, catalog, rules)
    own = creature.numbers.get(rules.id, {}) | (attack.numbers.get(rules.id, {}) if attack else {})
    marked = {key: with_source(SourcedValue(value, HOUSE)) for key, value in own.items()}
    return validated(type(usual), dict(usual) | marked)


def check_creature(creature: Creature, catalog: Catalog) -> None:
    """Refuse a number that its rule set does not have or does not allow, naming the key."""
    _check_numbers("creature", creature, catalog)
    for place, attack in enumerate(creature.attacks, 1):
        _check_numbers(f"creature.attacks[{place}]", attack, catalog)


def _check_numbers(table: str, owner: Creature | Attack, catalog: Catalog) -> None:
    is_attack = isinstance(owner, Attack)
    for book, own in owner.numbers.items():
        if book not in catalog.rule_sets:
            known = [*type(owner).model_fields, *catalog.rule_sets]
            raise ShipwrightError(unknown_key(f"{table}.{book}", known))
        if not isinstance(own, dict):
            raise ShipwrightError(f"{quoted_key(table, book)} must be a table of keys.")
        usual = usual_numbers("large", catalog, catalog.rule_sets[book])
        known = [key for key in dict(usual) if (key in usual.of_an_attack) == is_attack]
        for key, value in own.items():
            if key not in known:
                raise ShipwrightError(unknown_key(f"{table}.{book}.{key}", known))
            try:
                validated(type(usual), dict(usual) | {key: value})
            except ShipwrightError as error:
                problem = str(error).removeprefix(quoted_key(key))
                raise ShipwrightError(quoted_key(table, book, key) + problem) from None


def creature_loadout(creature: Creature, catalog: Catalog, rules: DesignRules) -> Loadout:
    """Make the parts that play as this creature does under one rule set."""
    profiles = numbers_of(creature, catalog, rules).body_profiles()
    length = getattr(catalog.battles.creatures.sizes, creature.size).length
    hull = _part(
        catalog.hulls,
        rules,
        profiles.hull,
        id=CREATURE_HULL,
        name=f"{creature.size.capitalize()} creature",
        look=creature.look,
        length=length,
        beam=derived(length // 2, length),
        open_slots=Number(len(creature.attacks)),
        shallow=True,
        airship=creature.can.fly,
        **dict.fromkeys(("cargo", "berths", "minimum_crew", "total_crew"), ZERO),
        **dict.fromkeys(("takes_armor", "takes_slots", "takes_ram"), False),
    )
    helm = _part(catalog.helms, rules, profiles.helm, hands=ZERO, price=ZERO)
    crew = _part(catalog.crews, rules, profiles.crew, wage=ZERO)
    loads = [
        _attack(f"attack-{place}", attack, creature, catalog, rules)
        for place, attack in enumerate(creature.attacks, 1)
    ]
    weapons = tuple((load.weapon, Position.FORE) for load in loads)
    return Loadout(hull, helm, crew, weapons, tuple(loads), (), ())


def _attack(
    part_id: str, attack: Attack, creature: Creature, catalog: Catalog, rules: DesignRules
) -> AmmoLoad:
    numbers = numbers_of(creature, catalog, rules, attack)
    profiles = numbers.attack_profiles(attack.trait, catalog.battles.creatures)
    names = {"id": part_id, "name": attack.name, "price": ZERO}
    ammo = _part(next(iter(catalog.weapons.values())).ammo, rules, profiles.ammo, **names)
    profile = profiles.weapon | {"hands": ZERO}
    weapon = _part(catalog.weapons, rules, profile, ammo={part_id: ammo}, **names)
    return AmmoLoad(weapon, ammo, MOST)


def _part(
    category: Mapping[str, P], rules: DesignRules, profile: Mapping[str, Any], **values: Any
) -> P:
    """Make a part of this category. What a creature does not use is copied from the first."""
    first = next(iter(category.values()))
    fields = type(first).model_fields
    defaults = {
        name: field.default
        for name, field in fields.items()
        if not (field.is_required() or field.validate_default)
    }
    own_profile = type(first.under(rules.id)).model_validate(profile)
    return first.model_copy(update=defaults | {rules.id: own_profile} | values)
