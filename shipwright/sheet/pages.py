"""A ship's front page and a rule set's reference page."""

from collections.abc import Iterator, Sequence

from shipwright.core.figure import GM, HOUSE, legend, mark_of
from shipwright.core.words import listed, sentence
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.rule_set import DesignRules
from shipwright.design.ship import Ship
from shipwright.sheet.aboard import aboard_blocks, part_notes
from shipwright.sheet.armament import plan_block, weapons_table
from shipwright.sheet.blocks import (
    Block,
    Column,
    Page,
    RuledLines,
    SideBySide,
    Table,
    Text,
    Tiles,
    TwoColumns,
)
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.facts import crew_facts, ship_facts
from shipwright.sheet.foes import creature_blocks, fort_rules
from shipwright.sheet.rule_set import SheetRules
from shipwright.sheet.tracks import counter_boxes, fuel_track

NO_HULL = Text("Stats", [("", "Her hull is unknown, so she has no stats and no deck plan.")])
_MOST_RULES = 4  # named in one footer
_LONG_BILL, _TALL_BILL = 7, 16  # lines


def front_page(
    ship: Ship, rules: SheetRules, condition: SheetCondition = AS_NEW, *, bill: bool = True
) -> Page:
    """Make a ship's full sheet. Without the `bill`, its warnings are left out too."""
    name = condition.name or ship.name
    design = f"built as {ship.name}" if not name.startswith(ship.name) else ""
    verdict = "" if ship.legal else "not legal"
    subtitle = (ship.hull_name, design, rules_in_force(ship.rules, ship.catalog), verdict)
    price = ship.catalog.money.amount(ship.bill.number)
    royals = ship.offer.royals(ship.price)
    corner = price, royals if ship.bill.complete else "or more: a part has no price"
    return Page(
        title=name,
        subtitle=" · ".join(filter(None, subtitle)),
        blocks=(
            *_play_blocks(ship, rules, condition),
            *(_bill_and_findings(ship) if bill and ship.items else ()),
            *_remarks(ship, condition),
            RuledLines("Log"),
        ),
        footer=footer(ship.rules, ship.catalog),
        corner=corner if ship.items else ("", ""),
        picture=ship.design.looks.picture,
    )


def reference_page(design_rules: DesignRules, rules: SheetRules, catalog: Catalog) -> Page:
    """Make the page that sums up a rule set's rules of play."""
    return Page(
        title=f"{design_rules.name} reference",
        subtitle=f"{rules_in_force(design_rules, catalog)} · if in doubt, the GM decides",
        blocks=(TwoColumns(rules.reference(catalog)),),
        footer=footer(design_rules, catalog),
    )


def rules_in_force(rules: DesignRules, catalog: Catalog) -> str:
    """Name the rule set, and the custom rules if there are any."""
    name = f": {catalog.house.own_name}" if catalog.house.own_name else ""
    house = f" · custom rules{name}" if catalog.house else ""
    return f"{rules.name} rules{house}"


def footer(rules: DesignRules, catalog: Catalog) -> str:
    """Return the legend of the marks, and the credit."""
    marks = legend(mark_of(HOUSE) + (mark_of(GM) if catalog.house else ""))
    others = [each.book for each in catalog.rule_sets.values() if each.id != rules.id]
    parts = f", with parts from {listed(others)}" if others else ""
    return " · ".join([*marks, f"Rules from {rules.book}{parts}", "Made with Shipwright"])


def shared_footer(ships: Sequence[Ship]) -> str:
    """Return the footer for several ships. It names their rules, which nothing else does."""
    in_force = dict.fromkeys(rules_in_force(ship.rules, ship.catalog) for ship in ships)
    most_marked = next((ship for ship in ships if ship.catalog.house), ships[0])
    return " · ".join(
        [*list(in_force)[:_MOST_RULES], footer(most_marked.rules, most_marked.catalog)]
    )


def _play_blocks(ship: Ship, rules: SheetRules, condition: SheetCondition) -> Iterator[Block]:
    if not (outfit := ship.outfit):
        yield NO_HULL
        return
    if ship.design.creature:
        yield from creature_blocks(ship, rules, condition, is_card=False)
        return
    front = rules.front(outfit, condition)
    facts = SideBySide([ship_facts(ship, condition)], [crew_facts(outfit, front.skills, condition)])
    yield Tiles(front.headline)
    play = [*front.play, counter_boxes(outfit, front, condition), *fuel_track(outfit), facts]
    yield SideBySide([plan_block(ship, condition)], play, share=0.25)
    if outfit.weapons or outfit.ammo or outfit.design.ram:
        yield weapons_table(outfit, rules, condition)
    yield from front.gunnery
    if not outfit.can.move:
        yield Text("", [fort_rules(outfit, rules)])
    if aboard := list(aboard_blocks(outfit)):
        yield _side_by_side(aboard)


def _side_by_side(blocks: Sequence[Block]) -> Block:
    first, *others = blocks
    return SideBySide([first], [_side_by_side(others)], 1 / len(blocks)) if others else first


def _bill_and_findings(ship: Ship) -> Iterator[Block]:
    lines = [(line.label, line.detail, line.text) for line in ship.bill.lines]
    total = ship.catalog.money.amount(ship.bill.number)
    title = f"Price: {total}" if ship.bill.complete else f"Price: at least {total}"
    found = [(f"{sentence(each.severity)}.", each.message) for each in ship.findings]
    if len(lines) > _TALL_BILL:  # as a table it would push a large ship on to a second page
        run = " · ".join(f"{what} {cost}" for what, _, cost in lines)
        yield Text(title, [("", run), *found])
        return
    long = len(lines) > _LONG_BILL
    columns = (Column(), Column(align="right"), Column(align="right"))
    price = Table(title, columns, lines, folds=2 if long else 1)
    legal = f"None: {'she' if ship.can.sail else 'it'} is legal."
    findings = Text("Warnings and notes", found or [("", legal)])
    if long and found:
        yield from (price, findings)
    else:
        yield SideBySide([price], [findings], share=0.85 if long else 0.5)


def _remarks(ship: Ship, condition: SheetCondition) -> Iterator[Block]:
    if condition.remarks:
        yield Text("Condition", [("", remark) for remark in condition.remarks])
    notes = list(part_notes(ship.outfit)) if ship.outfit else []
    notes += [("", line) for line in ship.design.notes.splitlines() if line.strip()]
    if notes:
        yield Text("Notes", notes)
