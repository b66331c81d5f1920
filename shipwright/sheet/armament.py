"""A sheet's weapons table and deck plan."""

from collections import Counter
from collections.abc import Iterator

from shipwright.core.figure import mark
from shipwright.core.words import counted, number, sentence
from shipwright.design.ids import Position
from shipwright.design.loadout import AmmoLoad
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon
from shipwright.design.ship import Ship
from shipwright.sheet.blocks import Column, DeckPlanBlock, Group, Row, Table, Tally
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.deck_plan import deck_plan, initials
from shipwright.sheet.particulars import amount
from shipwright.sheet.rule_set import SheetRules


def plan_block(ship: Ship, condition: SheetCondition) -> DeckPlanBlock:
    outfit, deck = ship.known_outfit(), deck_plan(ship)
    assert deck
    letters = [initials(outfit.name_of(weapon)) for weapon, _ in outfit.weapons]
    empty = Counter(size for size, _ in outfit.mounting.empty_mounts)
    free = [counted(count, f"{size} mount") for size, count in empty.items()]
    if outfit.mounting.empty_slots:
        free.append(counted(outfit.mounting.empty_slots, "open slot"))
    note = f"Empty: {', '.join(free)}." if free else ""
    return DeckPlanBlock("Deck plan", deck, letters, condition.disabled, note)


def weapons_table(outfit: Outfit, rules: SheetRules, condition: SheetCondition) -> Table:
    weapons = {weapon.id: weapon for weapon, _ in outfit.batteries}
    weapons |= {load.weapon.id: load.weapon for load in outfit.ammo}
    rows: list[Row] = []
    for weapon in weapons.values():
        rows.append(_battery(outfit, weapon, rules, condition))
        rows += [_shot(outfit, load, rules, condition) for load in outfit.ammo_for(weapon)]
    if outfit.design.ram:
        rows.append(Group(outfit.name_of(outfit.catalog.ram), rules.describe_ram(outfit.catalog)))
    columns = (
        Column("Ammunition"),
        *rules.shot_columns,
        Column("Supply, storage"),
        Column("Shots", "right"),
        Column("Fired"),
    )
    return Table("Weapons", columns if outfit.ammo else (), rows)


def _battery(outfit: Outfit, weapon: Weapon, rules: SheetRules, condition: SheetCondition) -> Group:
    name = outfit.name_of(weapon)
    aboard = {index: at for index, (each, at) in enumerate(outfit.weapons) if each is weapon}
    if not aboard:
        return Group(name, "none aboard")
    counts = Counter(aboard.values())
    details = [
        ", ".join(f"{counts[at]} {at}" for at in Position if counts[at]),
        *rules.describe_weapon(outfit, weapon),
        f"{amount(weapon.hands(outfit.rules.id), 'hand')}{' each' * (len(aboard) > 1)}",
    ]
    if (gunner := outfit.design.gunners.get(weapon.id)) and gunner.name:
        details.append(f"gunner {gunner.name}")
    if disabled := len(condition.disabled & aboard.keys()):
        details.append(f"{disabled} out of action")
    if not outfit.ammo_for(weapon):
        details.append("no ammunition")
    return Group(f"{len(aboard)} × {name} ({initials(name)})", " · ".join(details))


def _shot(outfit: Outfit, load: AmmoLoad, rules: SheetRules, condition: SheetCondition) -> Row:
    *figures, effect = rules.shot_cells(outfit, load.weapon, load.ammo)
    left = condition.shots.get((load.weapon.id, load.ammo.id), load.shots)
    total = max(left, load.shots)
    return (
        outfit.name_of(load.ammo),
        *figures,
        sentence("; ".join(filter(None, (effect, load.ammo.remark)))),
        ", ".join(_supply(outfit, load)),
        number(left),
        Tally(total, total - left),
    )


def _supply(outfit: Outfit, load: AmmoLoad) -> Iterator[str]:
    for key in ("availability", "storage"):
        entry = outfit.catalog.entries["weapons", load.weapon.id, "ammo", load.ammo.id, key]
        yield f"{entry.value}{mark(entry)}"
