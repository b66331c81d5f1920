"""The boxes that a ship needs under any rule set: its losses, and its helm's fuel."""

from collections.abc import Iterator

from shipwright.core.figure import marked
from shipwright.core.words import number
from shipwright.design.evaluation.outfit import Outfit
from shipwright.sheet.blocks import Blank, Column, Table, TickBoxes, WriteIn, WriteIns
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.rule_set import ShipSection

_FUEL_BOXES = 30
_FUELS = {"souls": "Souls used", "blood": "Points of blood used"}


def counter_boxes(outfit: Outfit, front: ShipSection, condition: SheetCondition) -> WriteIns:
    """Return the rule set's own counters, then the crew and soldiers who are left."""
    crew, soldiers = outfit.hull.total_crew, outfit.design.soldiers
    boxes = [
        *front.counters,
        WriteIn("Crew", f"left of {marked(crew)}", _left(condition.crew, crew)),
    ]
    if soldiers:
        boxes.append(
            WriteIn("Soldiers", f"left of {number(soldiers)}", _left(condition.soldiers, soldiers))
        )
    return WriteIns("", boxes, tall=False)


def fuel_track(outfit: Outfit) -> Iterator[Table]:
    """Yield boxes for the souls or blood that the helm burns, or a blank for magic.

    No book counts magic, and a helm that only tires its pilot gets nothing.
    """
    columns = (Column(), Column())
    if outfit.helm.upkeep in _FUELS:
        yield Table("", columns, [(_FUELS[outfit.helm.upkeep], TickBoxes(_FUEL_BOXES))])
    elif outfit.helm.upkeep == "magic":
        yield Table("", columns, [("Magic fed to the helm, and until when", Blank())])


def _left(now: int | None, full: int) -> str:
    return "" if now is None or now == full else number(now)
