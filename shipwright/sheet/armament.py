"""A sheet's weapons table and deck plan."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from shipwright.core.figure import GM, mark, marked
from shipwright.core.words import counted, number, sentence
from shipwright.design.catalog.parts import Weapon
from shipwright.design.catalog.sources import SourcedValue
from shipwright.design.evaluation.loadout import AmmoLoad
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import Drawing, drawing_of
from shipwright.sheet.blocks import (
    Blank,
    Column,
    DeckPlanBlock,
    LabelledBox,
    Row,
    RowGroup,
    Table,
    TickBoxes,
)
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.deck_plan import deck_plan
from shipwright.sheet.rule_set import SheetRules


def known_drawing(ship: Ship) -> Drawing:
    """Return a ship's drawing, or raise the error that says that its hull is unknown."""
    ship.known_outfit()
    drawing = drawing_of(ship)
    assert drawing
    return drawing


def plan_block(ship: Ship, condition: SheetCondition) -> DeckPlanBlock:
    """Return a ship's deck plan, with only the arcs that have a weapon in them."""
    outfit, deck = ship.known_outfit(), deck_plan(ship)
    drawing = drawing_of(ship, deck)
    assert deck
    assert drawing
    armed = {position for _, position in outfit.weapons}
    deck = replace(deck, arcs=tuple(arc for arc in deck.arcs if arc.position in armed))
    empty = Counter(mount.size for mount in outfit.mounting.empty)
    free = [counted(count, f"{size} {outfit.offer.words.mount}") for size, count in empty.items()]
    if outfit.mounting.empty_slots:
        free.append(counted(outfit.mounting.empty_slots, "open slot"))
    note = f"Empty: {', '.join(free)}." if free else ""
    return DeckPlanBlock(
        "Deck plan" if outfit.can.sail else "From above", deck, drawing, condition.disabled, note
    )


def weapons_table(outfit: Outfit, rules: SheetRules, condition: SheetCondition) -> Table:
    """Return a table of each type of weapon and its ammunition, with a box for each shot."""
    weapons = {weapon.id: weapon for weapon, _ in outfit.batteries}
    weapons |= {load.weapon.id: load.weapon for load in outfit.ammo}
    with_supply = any(_is_printed(outfit, load, "availability") for load in outfit.ammo)
    rows: list[Row] = []
    for weapon in weapons.values():
        rows.append(_weapon_row(outfit, weapon, rules, condition))
        rows += [
            _ammo_row(outfit, load, rules, condition, with_supply)
            for load in outfit.ammo_for(weapon)
        ]
    columns = (
        Column("Ammunition"),
        *rules.shot_columns,
        *([Column("Supply, storage")] if with_supply else []),
        Column("Shots", "right"),
        Column("Used"),
    )
    rows += _ram_rows(outfit, rules)
    return Table("Weapons", columns if outfit.ammo else (), rows, _weapons_note(outfit, rules))


def brief_weapons_table(outfit: Outfit, rules: SheetRules, condition: SheetCondition) -> Table:
    """Return the weapons table for a card, with only what a fight needs."""
    rows: list[Row] = []
    for weapon, _ in outfit.batteries:
        rows.append(_weapon_row(outfit, weapon, rules, condition, rules.describe_range(weapon)))
        rows += [
            _brief_ammo_row(outfit, load, rules, condition) for load in outfit.ammo_for(weapon)
        ]
    return _brief_table(rules, [*rows, *_ram_rows(outfit, rules)], _weapons_note(outfit, rules))


def gunner_table(
    outfit: Outfit, weapon: Weapon, rules: SheetRules, condition: SheetCondition
) -> Table:
    """Return the table of one type of weapon. The attack is left out: it is the gunner's own."""
    battery = _weapon_row(outfit, weapon, rules, condition, rules.describe_range(weapon))
    shots = [_brief_ammo_row(outfit, load, rules, condition) for load in outfit.ammo_for(weapon)]
    return _brief_table(rules, [replace(battery, badge=""), *shots])


def _brief_table(rules: SheetRules, rows: Sequence[Row], note: str = "") -> Table:
    loaded = any(not isinstance(row, RowGroup) for row in rows)
    return Table(
        "", (Column(), *rules.shot_columns, Column("Shots left")) if loaded else (), rows, note
    )


def _ram_rows(outfit: Outfit, rules: SheetRules) -> list[RowGroup]:
    ram = RowGroup(outfit.name_of(outfit.catalog.ram), rules.describe_ram(outfit.catalog))
    return [ram] if outfit.design.ram else []


def _weapons_note(outfit: Outfit, rules: SheetRules) -> str:
    return rules.weapons_note(len(outfit.weapons)) if outfit.weapons else ""


def _weapon_row(
    outfit: Outfit, weapon: Weapon, rules: SheetRules, condition: SheetCondition, reach: str = ""
) -> RowGroup:
    name = outfit.name_of(weapon)
    boxes = [
        LabelledBox(
            f"#{index + 1} {outfit.can.position_name(at)}",
            index in condition.disabled,
            str(condition.ready.get(index, "")),
        )
        for index, (each, at) in enumerate(outfit.weapons)
        if each is weapon
    ]
    if not boxes:
        return RowGroup(name, "none aboard")
    attack, *details = rules.describe_weapon(outfit, weapon) or [""]
    details.append(reach)
    apiece = " each" if len(boxes) > 1 else ""
    details.append(f"{marked(weapon.hands(outfit.rules.id))} crew{apiece}")
    if not outfit.ammo_for(weapon):
        details.append("no ammunition")
    return RowGroup(f"{len(boxes)} × {name}", " · ".join(filter(None, details)), attack, boxes)


def _ammo_row(
    outfit: Outfit, load: AmmoLoad, rules: SheetRules, condition: SheetCondition, with_supply: bool
) -> Row:
    *figures, effect = rules.shot_cells(outfit, load.weapon, load.ammo)
    remark = load.ammo.remark
    if remark and not _is_printed(outfit, load, "remark"):
        remark = ""
    entries = (_entry(outfit, load, key) for key in ("availability", "storage"))
    left = _shots_left(load, condition)
    total = max(left, load.shots)
    return (
        outfit.name_of(load.ammo),
        *figures,
        sentence("; ".join(filter(None, (effect, remark)))),
        *([", ".join(f"{entry.value}{mark(entry)}" for entry in entries)] if with_supply else []),
        number(left),
        TickBoxes(total, total - left),
    )


def _brief_ammo_row(
    outfit: Outfit, load: AmmoLoad, rules: SheetRules, condition: SheetCondition
) -> Row:
    *figures, effect = rules.shot_cells(outfit, load.weapon, load.ammo)
    left = number(_shots_left(load, condition))
    return (outfit.name_of(load.ammo), *figures, sentence(effect), Blank(left))


def _shots_left(load: AmmoLoad, condition: SheetCondition) -> int:
    return condition.shots.get((load.weapon.id, load.ammo.id), load.shots)


def _entry(outfit: Outfit, load: AmmoLoad, key: str) -> SourcedValue:
    return outfit.catalog.entries["weapons", load.weapon.id, "ammo", load.ammo.id, key]


def _is_printed(outfit: Outfit, load: AmmoLoad, key: str) -> bool:
    """Return whether to print a fact about a shot. With one book, the other's are left out."""
    book = outfit.offer.book
    return book is None or _entry(outfit, load, key).source in (book, GM)
