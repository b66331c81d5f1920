"""The parts that could be chosen, each compared with the ship as it is now."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shipwright.core.figure import marked
from shipwright.core.words import signed
from shipwright.design.catalog.parts import Fitting, Helm, Hull, Part, Weapon
from shipwright.design.catalog.skills import effects_of
from shipwright.design.evaluation.firepower import Firepower, firepower
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.evaluation.pricing import hull_price
from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import Drawing, Icon, lone_icon
from shipwright.ui.designer.previews import extra_cost, figures, join_phrases, new_errors, price_tag

MOST_COLUMNS = 7


class OptionCell(NamedTuple):
    """One figure in an option's row."""

    value: str
    label: str
    change: str = ""  # from the ship's present figure

    @property
    def text(self) -> str:
        return f"{self.value} ({self.change})" if self.change else self.value


@dataclass(frozen=True)
class Option:
    """A row of a picker or menu: a part, and what choosing it would cost and change."""

    name: str
    cost: str = ""
    remark: str = ""
    description: str = ""  # the part's line of description
    errors: str = ""  # that the ship does not have now
    cells: tuple[OptionCell, ...] = ()
    art: Drawing | Icon | None = None

    def in_words(self) -> str:
        """Return the whole row as one line, for a screen reader."""
        stats = (f"{cell.label} {cell.text}" for cell in self.cells)
        return join_phrases(self.cost, self.remark, *stats, self.errors, self.description)


def part_description(part: Part | None) -> str:
    """Return a part's description, and any note of the GM's."""
    return f"{part.text} {part.note}".strip() if part else ""


def option_for(name: str, part: Part | None, before: Ship, after: Ship | None) -> Option:
    """Make the row for a part, with its cost and any new errors.

    `after` is the ship with the part chosen; None if that would pass a limit.
    """
    if after is None:
        return Option(name, description=part_description(part), errors="✗ over the limit")
    cost = "chosen" if after is before else extra_cost(before, after) or "same price"
    errors = new_errors(before, after)
    return Option(name, cost, description=part_description(part), errors=errors and f"✗ {errors}")


def compare(
    ship: Ship,
    outcomes: Sequence[tuple[str, Part | None, Ship | None]],
    describe: Callable[[Outfit], str],
) -> list[Option]:
    """Make a row for each outcome, with the stats in which they differ."""
    ships = [after for _, _, after in outcomes if after]
    columns = {
        rules: _columns(each for each in ships if each.rules.id == rules)
        for rules in ship.catalog.rule_sets
    }
    options = []
    for name, part, after in outcomes:
        option = option_for(name, part, ship, after)
        if after and after.outfit:
            if isinstance(part, Hull | Helm):
                option = replace(option, cost=_price_and_change(part, ship, after))
            rules = f"{after.rules.name} rules" if after.rules is not ship.rules else ""
            cells = tuple(_cells(ship, after, columns[after.rules.id]))
            option = replace(
                option, remark=join_phrases(rules, describe(after.outfit)), cells=cells
            )
        options.append(option)
    return options


def _price_and_change(part: Hull | Helm, before: Ship, after: Ship) -> str:
    """The part's own price, with the change to the ship's in brackets."""
    price = hull_price(part, after.catalog) if isinstance(part, Hull) else part.price
    step = after.price - before.price
    tag = price_tag(after, price)
    if after is before:
        return f"{tag} (chosen)"
    return f"{tag} ({signed(step)})" if step and price is not None else tag


def weapon_option(name: str, weapon: Weapon, before: Ship, after: Ship | None) -> Option:
    option = replace(option_for(name, weapon, before, after), art=lone_icon(weapon))
    shot = firepower(before.known_outfit(), weapon)
    return replace(option, remark=shot.effect, cells=firepower_cells(shot)) if shot else option


def firepower_cells(shot: Firepower) -> tuple[OptionCell, ...]:
    return (
        OptionCell(shot.attack.text, shot.attack.label),
        OptionCell(shot.reload, "Fires"),
        OptionCell(
            f"{shot.least_range} to {shot.reach}" if shot.least_range else shot.reach, "Range"
        ),
        OptionCell(shot.per_round_text, "Damage a round"),
    )


def fitting_option(fitting: Fitting, before: Ship, after: Ship | None) -> Option:
    option = option_for(fitting.name_under(before.rules.id), fitting, before, after)
    return replace(option, remark=describe_fitting(before, fitting))


def describe_fitting(ship: Ship, fitting: Fitting) -> str:
    """Describe what a fitting adds, and the tons that it takes."""
    effects = (
        f"{ship.catalog.reword(name)} {marked(step, sign=True)}"
        for step, name in effects_of(fitting, ship.rules)
    )
    return join_phrases(*effects, f"{marked(fitting.tons)} t" if fitting.tons else "")


def _columns(ships: Iterable[Ship]) -> list[str]:
    """List the ids of the figures in which these ships differ."""
    tables = [table for ship in ships if (table := figures(ship))]
    differing = (
        key
        for key in max(tables, key=len, default={})
        if len({table[key].exact if key in table else None for table in tables}) > 1
    )
    return list(differing)[:MOST_COLUMNS]


def _cells(before: Ship, after: Ship, columns: Sequence[str]) -> Iterator[OptionCell]:
    old, new = figures(before), figures(after)
    for key in columns:
        if figure := new.get(key):
            step = figure.exact - old[key].exact if key in old else 0
            yield OptionCell(figure.text, figure.label, signed(step) if step else "")
        else:
            yield OptionCell("–", "")
