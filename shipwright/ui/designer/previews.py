"""What an option would cost and change, found by evaluating the ship both ways."""

from shipwright.core.figure import Figure, Number, mark, marked
from shipwright.core.words import listed, signed
from shipwright.design.findings import Severity
from shipwright.design.parts import Ammo, Weapon
from shipwright.design.ship import Ship
from shipwright.design.table import WeaponProfile

SEPARATOR = " · "
HEADLINE = 3  # how many of a stat block's figures come before the hold and the weapons


def price_tag(price: Number | None) -> str:
    return "no price" if price is None else f"{marked(price)} Marks"


def describe_shot(ship: Ship, weapon: Weapon, ammo: Ammo | None = None) -> str:
    """With her rule set's numbers; by default, of the weapon's first kind of ammunition."""
    profile, ammo = weapon.under(ship.rules.id), ammo or next(iter(weapon.ammo.values()))
    assert isinstance(profile, WeaponProfile)
    return ship.rules.describe_shot(profile, ammo.under(ship.rules.id))


def phrases(*parts: str) -> str:
    """A line that wraps between its parts and never inside one."""
    return SEPARATOR.join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts if part)


def extra_cost(before: Ship, after: Ship) -> str:
    if before.bill.complete and not after.bill.complete:
        return "no price"
    return f"{signed(after.price - before.price)} Marks" if after.price != before.price else ""


def new_errors(before: Ship, after: Ship) -> str:
    """For example "over budget and no mount"."""
    known = _errors(before)
    return listed(code.replace("-", " ") for code in _errors(after) if code not in known)


def changes(before: Ship, after: Ship) -> list[str]:
    """For example "AV +50" and "Capacity −5 t"."""
    old = figures(before)
    return [
        f"{name} {signed(step)}{mark(figure)} {figure.unit}".rstrip()
        for name, figure in figures(after).items()
        if name in old and (step := figure.value - old[name].value)
    ]


def preview(before: Ship, after: Ship | None, *, brief: bool = False) -> str:
    if after is None:
        return "over the limit"
    errors = new_errors(before, after)
    stats = () if brief else changes(before, after)
    return phrases(extra_cost(before, after), *stats, errors and f"✗ {errors}")


def figures(ship: Ship) -> dict[str, Figure]:
    """By label, the most telling first."""
    if not ship.stats or not (outfit := ship.outfit):
        return {}
    stats = ship.stats.figures
    room = (outfit.cargo_capacity, outfit.open_slots, outfit.fixed_mounts)
    listing = (*stats[:HEADLINE], *room, *stats[HEADLINE:], outfit.hands_needed)
    return {figure.label: figure for figure in listing}


def _errors(ship: Ship) -> list[str]:
    return list({each.code: None for each in ship.findings if each.severity is Severity.ERROR})
