"""What an option would cost and change, found by evaluating the ship both ways."""

from shipwright.core.figure import Figure, Number, mark
from shipwright.core.words import listed, signed
from shipwright.design.evaluation.pricing import price_under
from shipwright.design.ship import Ship
from shipwright.ui.widgets.faults import fault_names

SEPARATOR = " · "
HEADLINE = 3  # how many of a stat block's figures come before the hold and the weapons


def price_tag(ship: Ship, price: Number | None) -> str:
    """Format a part's price, with its mark under the ship's rule set."""
    if price is None:
        return "no price"
    return ship.catalog.money.amount(price_under(price, ship.catalog, ship.rules.id))


def join_phrases(*parts: str) -> str:
    """Join phrases into a line that wraps between them and never inside one."""
    pieces = (piece for part in parts for piece in part.split(SEPARATOR))
    return SEPARATOR.join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in pieces if part)


def extra_cost(before: Ship, after: Ship) -> str:
    """Format the change in price: "+550 Marks", or nothing if there is none."""
    if before.bill.complete and not after.bill.complete:
        return "no price"
    step = after.bill.more_than(before.bill)
    return f"{'+' if step > 0 else ''}{after.catalog.money.amount(step)}" if step else ""


def new_errors(before: Ship, after: Ship) -> str:
    """Name the errors that an edit would add: "over budget and no mount"."""
    known = fault_names(before)
    return listed(name for name in fault_names(after) if name not in known)


def changes(before: Ship, after: Ship) -> list[str]:
    """List the figures that an edit would change: "AV +50" and "Capacity −5 t"."""
    old = figures(before)
    return [
        f"{figure.label} {signed(step)}{mark(figure)} {figure.unit}".rstrip()
        for name, figure in figures(after).items()
        if name in old and (step := figure.exact - old[name].exact)
    ]


def preview(before: Ship, after: Ship | None, *, brief: bool = False) -> str:
    """Describe an edit in one line: its cost, new errors and, unless `brief`, changed stats."""
    if after is None:
        return "over the limit"
    errors = new_errors(before, after)
    stats = () if brief else changes(before, after)
    return join_phrases(extra_cost(before, after), *stats, errors and f"✗ {errors}")


def figures(ship: Ship) -> dict[str, Figure]:
    """Return the figures that options are compared on, by id and the most important first."""
    if not ship.stats or not (outfit := ship.outfit):
        return {}
    stats = ship.stats.figures
    room = (outfit.cargo_capacity, outfit.open_slots, outfit.fixed_mounts)
    listing = (*stats[:HEADLINE], *room, *stats[HEADLINE:], outfit.hands_needed)
    return {figure.id or figure.label: figure for figure in listing}
