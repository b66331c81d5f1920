"""What an option would cost and change, found by evaluating the ship both ways."""

from collections.abc import Iterator

from shipwright.core.figure import Figure, Number, mark, marked
from shipwright.core.words import listed, signed
from shipwright.design.findings import Severity
from shipwright.design.ship import Ship

SEPARATOR = " · "


def price_tag(price: Number | None) -> str:
    return "no price" if price is None else f"{marked(price)} Marks"


def extra_cost(before: Ship, after: Ship) -> str:
    if before.bill.complete and not after.bill.complete:
        return "no price"
    return f"{signed(after.price - before.price)} Marks" if after.price != before.price else ""


def changes(before: Ship, after: Ship) -> str:
    """For example "AV +50 · Capacity −5 t", led by any rule that she would newly break."""
    parts = []
    if broken := [code for code in _errors(after) if code not in _errors(before)]:
        parts.append(f"Not legal: {listed(code.replace('-', ' ') for code in broken)}")
    if after.rules is not before.rules:
        parts.append(f"{after.rules.name} rules")
    old = {figure.label: figure for figure in _figures(before)}
    for figure in _figures(after):
        if figure.label not in old:
            parts.append(f"{figure.label} {figure.text}")
        elif step := figure.value - old[figure.label].value:
            parts.append(f"{figure.label} {signed(step)}{mark(figure)} {figure.unit}".rstrip())
    return SEPARATOR.join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def preview(before: Ship, after: Ship | None) -> str:
    if after is None:
        return "over the limit"
    return SEPARATOR.join(filter(None, (extra_cost(before, after), changes(before, after))))


def _errors(ship: Ship) -> list[str]:
    return list({each.code: None for each in ship.findings if each.severity is Severity.ERROR})


def _figures(ship: Ship) -> Iterator[Figure]:
    if ship.stats and (outfit := ship.outfit):
        yield from ship.stats.figures
        yield from (outfit.cargo_capacity, outfit.open_slots, outfit.hands_needed)
