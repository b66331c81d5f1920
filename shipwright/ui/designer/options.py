"""The options of a picker, set against the ship as she is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.core.words import signed
from shipwright.design.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.ui.designer.previews import extra_cost, figures, new_errors, phrases

MOST_COLUMNS = 7


class Cell(NamedTuple):
    value: str
    label: str
    change: str  # from what she has now


@dataclass(frozen=True)
class Option:
    cost: str
    remark: str
    errors: str = ""  # that she does not have now
    cells: tuple[Cell, ...] = ()

    def in_words(self) -> str:
        stats = (f"{cell.label} {cell.value}" for cell in self.cells)
        return phrases(self.cost, self.remark, *stats, self.errors)


def compare(
    ship: Ship, outcomes: Sequence[Ship | None], describe: Callable[[Outfit], str]
) -> list[Option]:
    """An outcome is the ship with one option chosen; None if that would pass a limit."""
    columns = {
        rules: _columns(each for each in outcomes if each and each.rules.id == rules)
        for rules in ship.catalog.rule_sets
    }
    return [
        _option(ship, after, columns[after.rules.id], describe)
        if after
        else Option("", "", "✗ over the limit")
        for after in outcomes
    ]


def _columns(ships: Iterable[Ship]) -> list[str]:
    """The figures that tell these ships apart."""
    tables = [table for ship in ships if (table := figures(ship))]
    labels = max(tables, key=len, default={})
    differing = (
        label
        for label in labels
        if len({table[label].value if label in table else None for table in tables}) > 1
    )
    return list(differing)[:MOST_COLUMNS]


def _option(
    before: Ship, after: Ship, columns: Sequence[str], describe: Callable[[Outfit], str]
) -> Option:
    old, new, cells = figures(before), figures(after), []
    for label in columns if new else ():
        step = new[label].value - old[label].value if label in old and label in new else 0
        value = new[label].text if label in new else "–"
        cells.append(Cell(value, label, signed(step) if step else ""))
    errors = new_errors(before, after)
    remark = describe(after.outfit) if after.outfit else ""
    rules = f"{after.rules.name} rules" if after.rules is not before.rules else ""
    cost = "chosen" if after is before else extra_cost(before, after) or "same price"
    return Option(cost, phrases(rules, remark), errors and f"✗ {errors}", tuple(cells))
