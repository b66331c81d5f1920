"""A ship's front page and a rule set's reference page."""

from collections.abc import Iterator

from shipwright.core.figure import GM, HOUSE, LEGEND
from shipwright.core.money import in_marks, in_royals
from shipwright.core.words import listed, sentence
from shipwright.design.catalog import Catalog
from shipwright.design.rule_set import DesignRules
from shipwright.design.ship import Ship
from shipwright.sheet.armament import plan_block, weapons_table
from shipwright.sheet.blocks import (
    Beside,
    Block,
    Column,
    Page,
    Ruled,
    Table,
    Text,
    Tiles,
    TwoColumns,
)
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.particulars import crew_facts, ship_facts
from shipwright.sheet.rule_set import SheetRules

_LONG_BILL, _TALL_BILL = 7, 16  # lines
_BRIEF_FINDINGS = 330  # characters


def front_page(ship: Ship, rules: SheetRules, condition: SheetCondition = AS_NEW) -> Page:
    design = f"built as {ship.name}" if condition.name not in ("", ship.name) else ""
    verdict = "" if ship.legal else "not legal: see the findings"
    about = (ship.hull_name, design, rules_in_force(ship.rules, ship.catalog), verdict)
    royals = in_royals(ship.price, ship.catalog.marks_per_royal)
    return Page(
        title=condition.name or ship.name,
        subtitle=" · ".join(filter(None, about)),
        blocks=(*_for_play(ship, rules, condition), *_paperwork(ship, condition), Ruled("Log")),
        footer=footer(ship.rules, ship.catalog),
        corner=(in_marks(ship.price), royals if ship.bill.complete else "or more: incomplete"),
    )


def reference_page(design_rules: DesignRules, rules: SheetRules, catalog: Catalog) -> Page:
    return Page(
        title=f"{design_rules.name} reference",
        subtitle=f"{rules_in_force(design_rules, catalog)} · the GM has the last word",
        blocks=(TwoColumns(rules.reference(catalog)),),
        footer=footer(design_rules, catalog),
    )


def rules_in_force(rules: DesignRules, catalog: Catalog) -> str:
    house = f" · house rules: {catalog.house.title}" if catalog.house else ""
    return f"{rules.name} rules{house}"


def footer(rules: DesignRules, catalog: Catalog) -> str:
    """The legend of the marks, and the credit."""
    legend = [LEGEND[HOUSE], *([LEGEND[GM]] if catalog.house else [])]
    others = [each.book for each in catalog.rule_sets.values() if each.id != rules.id]
    parts = f", with parts from {listed(others)}" if others else ""
    return " · ".join([*legend, f"Rules from {rules.book}{parts}", "Made with Shipwright"])


def _for_play(ship: Ship, rules: SheetRules, condition: SheetCondition) -> Iterator[Block]:
    if not (outfit := ship.outfit):
        yield Text("Stats", [("", "Her hull is unknown, so she has no stats and no deck plan.")])
        return
    front = rules.front(outfit, condition)
    facts = Beside([ship_facts(ship, condition)], [crew_facts(outfit, front.skills, condition)])
    yield Tiles(front.headline)
    yield Beside([plan_block(ship, condition)], [*front.play, facts], share=0.25)
    if outfit.weapons or outfit.ammo or outfit.design.ram:
        yield weapons_table(outfit, rules, condition)
    yield from front.gunnery


def _paperwork(ship: Ship, condition: SheetCondition) -> Iterator[Block]:
    lines = [(line.label, line.detail, line.text) for line in ship.bill.lines]
    long = len(lines) > _LONG_BILL
    price = Table(
        f"Price: {'' if ship.bill.complete else 'at least '}{in_marks(ship.price)}",
        (Column(), Column(align="right"), Column(align="right")),
        lines,
        folds=2 if long else 1,
    )
    found = [(f"{sentence(each.severity)}.", each.message) for each in ship.findings]
    findings = Text("Findings", found or [("", "None: she is legal.")])
    brief = sum(len(message) for _, message in found) <= _BRIEF_FINDINGS
    if not long:
        yield Beside([price], [findings])
    elif brief and (len(lines) > _TALL_BILL or not found):
        yield Beside([price], [findings], share=0.79 if found else 0.85)
    else:
        yield from (price, findings)
    if condition.remarks:
        yield Text("Condition", [("", remark) for remark in condition.remarks])
    if notes := [("", line) for line in ship.design.notes.splitlines() if line.strip()]:
        yield Text("Notes", notes)
