"""The counters and templates for a table that plays under one rule set."""

from collections.abc import Sequence

from shipwright.sheet.armament import known_drawing
from shipwright.sheet.cutouts import Counter, Counters
from shipwright.sheet.pages import shared_footer
from shipwright.sheet.printout import ShipToPrint
from shipwright.sheet.rule_set import SheetRules


def counters(ships: Sequence[ShipToPrint], rules: SheetRules) -> Counters:
    """Return a counter for each ship, and the templates that their rule set uses."""
    first = ships[0].ship
    return Counters(
        title=f"{first.rules.name} counters",
        ships=[Counter(each.name, known_drawing(each.ship)) for each in ships],
        hexes=rules.hexes,
        angle_templates=rules.angle_templates(first.catalog),
        footer=shared_footer([each.ship for each in ships]),
    )
