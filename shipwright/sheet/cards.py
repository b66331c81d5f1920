"""A ship's card: all that a fight needs, on a quarter of a page."""

from collections.abc import Iterator

from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import mark, marked
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship
from shipwright.sheet.aboard import fittings, part_notes
from shipwright.sheet.armament import brief_weapons_table
from shipwright.sheet.blocks import (
    Block,
    Column,
    Paragraph,
    RuledLines,
    Table,
    Text,
    Tiles,
    WriteIn,
)
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.cutouts import Card
from shipwright.sheet.facts import landing_places, loyalty_word
from shipwright.sheet.foes import creature_blocks, fort_rules
from shipwright.sheet.pages import NO_HULL
from shipwright.sheet.rule_set import SheetRules, ShipSection
from shipwright.sheet.tracks import counter_boxes


def ship_card(ship: Ship, rules: SheetRules, condition: SheetCondition) -> Card:
    """Make the card of a ship, fort or creature."""
    name = condition.name or ship.name
    if not (outfit := ship.outfit):
        return Card(name, ship.hull_name, [NO_HULL])
    is_ship = outfit.can.sail
    subtitle = (
        condition.side,
        ship.hull_name,
        f"{marked(outfit.hull.length)} ft long",
        f"lands on {landing_places(outfit.hull).lower()}"
        if outfit.hull.airship and is_ship
        else "",
        "crosses reefs" if outfit.hull.shallow and is_ship else "",
        outfit.name_of(outfit.helm) if outfit.shows(Topic.HELMS) else "",
        "" if ship.legal else "not legal",
    )
    if ship.design.creature:
        blocks = [*creature_blocks(ship, rules, condition, is_card=True), RuledLines("")]
    else:
        blocks = list(_blocks(outfit, rules, condition))
    return Card(
        name,
        " · ".join(filter(None, subtitle)),
        blocks,
        WriteIn("Initiative", entry=condition.counter_text("initiative")),
    )


def _blocks(outfit: Outfit, rules: SheetRules, condition: SheetCondition) -> Iterator[Block]:
    front = rules.card(outfit, condition)
    yield Tiles(front.headline, small=True)
    yield from front.play
    yield counter_boxes(outfit, front, condition)
    if outfit.weapons or outfit.design.ram:
        yield brief_weapons_table(outfit, rules, condition)
    yield from front.gunnery
    if len(front.skills) > 1:  # a single one goes in the crew's line
        columns = [Column(skill.label, "centre") for skill in front.skills]
        yield Table("", columns, [[skill.text for skill in front.skills]])
    people = list(_people(outfit, front, condition))
    yield Text("", people if outfit.can.move else [*people, fort_rules(outfit, rules)])
    yield RuledLines("")


def _people(outfit: Outfit, front: ShipSection, condition: SheetCondition) -> Iterator[Paragraph]:
    stores = outfit.design.stores if condition.stores is None else condition.stores
    crew = [
        *(f"{skill.label} {skill.text}" for skill in front.skills if len(front.skills) == 1),
        f"minimum crew {marked(outfit.hull.minimum_crew)}",
        *([f"{marked(outfit.helm_hands)} to steer"] if outfit.can.sail else []),
        f"{loyalty_word(outfit)} {condition.loyalty or outfit.loyalty}".lower(),
        *([f"{stores:,.10g} t of stores"] if stores else []),
    ]
    yield f"{outfit.name_of(outfit.crew)} crew:", " · ".join(crew)
    if front.hull_left:
        yield _morale_paragraph(outfit, *front.hull_left, condition)
    if names := [each.name for each in outfit.characters if each.name.strip()]:
        yield "Aboard:", ", ".join(names)
    yield from fittings(outfit)
    yield from part_notes(outfit)
    for remark in condition.remarks:
        yield "", remark


def _morale_paragraph(outfit: Outfit, hull: int, unit: str, condition: SheetCondition) -> Paragraph:
    """Say how little of the hull, and how few people, are left when the crew's morale breaks."""
    morale = outfit.catalog.battles.morale
    percent = morale.breaking_point(condition.loyalty, outfit.loyalty, outfit.crew.loyalty)
    crew = outfit.hull.total_crew if condition.crew is None else condition.crew
    soldiers = outfit.design.soldiers if condition.soldiers is None else condition.soldiers
    hull, people = (
        max(before - max(divided_up(before * percent, 100), 1), 0)
        for before in condition.began_with or (hull, crew + soldiers)
    )
    aboard = f"{people:,} crew and soldiers" if soldiers else f"{people:,} crew"
    return (
        f"Morale breaks{mark(percent)}",
        f"when {'she' if outfit.can.sail else 'it'} is down to {hull:,} {unit}, or to {aboard}.",
    )
