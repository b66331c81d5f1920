"""A ship's card: all that a fight asks of her, on a quarter of a page."""

from collections.abc import Iterator

from shipwright.core.figure import marked
from shipwright.design.outfit import Outfit
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship
from shipwright.sheet.aboard import fittings, part_notes
from shipwright.sheet.armament import brief_weapons_table
from shipwright.sheet.blocks import Block, Column, Paragraph, PoolBoxes, Ruled, Table, Text, Tiles
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.cutouts import Card
from shipwright.sheet.pages import NO_HULL
from shipwright.sheet.particulars import landing, loyalty_word
from shipwright.sheet.phrases import amount
from shipwright.sheet.rule_set import SheetRules
from shipwright.sheet.tracks import counter_boxes


def ship_card(ship: Ship, rules: SheetRules, condition: SheetCondition) -> Card:
    name = condition.name or ship.name
    if not (outfit := ship.outfit):
        return Card(name, ship.hull_name, [NO_HULL])
    about = (
        condition.side,
        ship.hull_name,
        f"{marked(outfit.hull.length)} ft",
        f"lands on {landing(outfit.hull).lower()}" if outfit.hull.airship else "",
        "shallow" if outfit.hull.shallow else "",
        outfit.name_of(outfit.helm) if outfit.shows(Topic.HELMS) else "",
        "" if ship.legal else "not legal",
    )
    blocks = list(_blocks(outfit, rules, condition))
    return Card(
        name,
        " · ".join(filter(None, about)),
        blocks,
        PoolBoxes("Initiative", entry=condition.counted("initiative")),
    )


def _blocks(outfit: Outfit, rules: SheetRules, condition: SheetCondition) -> Iterator[Block]:
    front = rules.card(outfit, condition)
    yield Tiles(front.headline, small=True)
    yield from front.play
    yield counter_boxes(outfit, front, condition)
    if outfit.weapons or outfit.design.ram:
        yield brief_weapons_table(outfit, rules, condition)
    yield from front.gunnery
    if front.skills:
        columns = [Column(skill.label, "centre") for skill in front.skills]
        yield Table("", columns, [[skill.text for skill in front.skills]])
    yield Text("", list(_people(outfit, condition)))
    yield Ruled("")


def _people(outfit: Outfit, condition: SheetCondition) -> Iterator[Paragraph]:
    stores = outfit.design.stores if condition.stores is None else condition.stores
    crew = [
        f"minimum {marked(outfit.hull.minimum_crew)}",
        f"{amount(outfit.helm_hands, 'hand')} to steer",
        f"{loyalty_word(outfit)} {condition.loyalty or outfit.loyalty}".lower(),
        *([f"stores {stores:,.10g} t"] if stores else []),
    ]
    yield f"{outfit.name_of(outfit.crew)} crew:", " · ".join(crew)
    if names := [each.name for each in outfit.characters if each.name.strip()]:
        yield "Aboard:", ", ".join(names)
    yield from fittings(outfit)
    yield from part_notes(outfit)
    for remark in condition.remarks:
        yield "", remark
