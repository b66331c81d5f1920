"""What a part would do aboard a ship, in a few lines, for the form that makes it."""

from collections.abc import Iterator
from typing import NamedTuple

from shipwright.core.figure import Figure, marked
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Ammo, Crew, Fitting, Helm, Hull, Part, Weapon
from shipwright.design.catalog.skills import effects_of, skills_of
from shipwright.design.catalog.sources import Key
from shipwright.design.checks.limits import IMPOSSIBLE_HULL
from shipwright.design.choices.design import MOST_WEAPONS, Design, Placement
from shipwright.design.evaluation.firepower import firepower
from shipwright.design.evaluation.mounting import fixed_mounts
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.evaluation.pricing import hull_price
from shipwright.design.ship import Ship, evaluate


class Fact(NamedTuple):
    """A titled line of the preview."""

    title: str
    items: list[str]


def cost(part: Part, catalog: Catalog) -> str:
    """Describe what a part costs."""
    money = catalog.money
    if isinstance(part, Crew):
        return f"{money.amount(part.wage)} a month for each crew member"
    price = hull_price(part, catalog) if isinstance(part, Hull) else getattr(part, "price", None)
    if price is None:
        return "No price yet"
    return money.amount(price) + (f" for {marked(part.pack)}" if isinstance(part, Ammo) else "")


def sample(design: Design, catalog: Catalog) -> Design:
    """Return a bare ship on this design's hull, to try parts on."""
    hull = design.hull if design.hull in catalog.hulls else next(iter(catalog.hulls))
    return Design(hull=hull)


def facts(key: Key, catalog: Catalog, bare: Design, rules: str) -> list[Fact]:
    """Describe what a part does under one rule set, when tried on the ship `bare`."""
    part, before = catalog.part_at(key), evaluate(bare, catalog, rules)
    outfit = before.known_outfit()
    match part:
        case Hull():
            return [_hull_fact(evaluate(Design(hull=part.id), catalog, rules))]
        case Weapon():
            return list(_weapon_facts(outfit, part, Offer.of(catalog).ammo(part)))
        case Ammo():
            return list(_weapon_facts(outfit, catalog.weapons[key[1]], [part]))
        case Helm():
            return [_changes(before, bare.changed(helm=part.id))]
        case Crew():
            return [_changes(before, bare.changed(crew=part.id))]
        case Fitting():
            effects = effects_of(part, before.rules)
            added = [
                f"{catalog.reword(label)} {marked(amount, sign=True)}" for amount, label in effects
            ]
            return [Fact("", added or ["It changes no number."])]
    return []


def hull_warnings(hull: Hull, catalog: Catalog) -> list[str]:
    """List what is impossible about a hull, under any rule set that the table plays."""
    ships = (
        evaluate(Design(hull=hull.id), catalog, each.id) for each in Offer.of(catalog).rule_sets
    )
    findings = (finding for ship in ships for finding in ship.findings)
    return list(dict.fromkeys(each.problem for each in findings if each.code == IMPOSSIBLE_HULL))


def with_mounts_filled(hull: Hull, catalog: Catalog) -> Ship:
    """Make a ship with a weapon on each fixed mount, so that its picture shows them."""
    of_size = {weapon.size: weapon.id for weapon in reversed(catalog.weapons.values())}
    placements = [
        Placement(of_size[mount.size], mount.position)
        for mount in fixed_mounts(hull)[:MOST_WEAPONS]
        if mount.size in of_size
    ]
    return evaluate(Design(hull=hull.id).with_placements(placements), catalog, catalog.book)


def _hull_fact(ship: Ship) -> Fact:
    skills = skills_of(ship.rules)
    own = (each for each in _figures(ship) if each.id not in skills or len(each.terms) > 1)
    return Fact("", [f"{figure.label} {figure.text}" for figure in own])


def _weapon_facts(outfit: Outfit, weapon: Weapon, kinds: list[Ammo]) -> Iterator[Fact]:
    if gun := firepower(outfit, weapon):
        handling = [f"{gun.attack.label} {gun.attack.text}", f"fires {gun.reload}"]
        if gun.least_range:
            handling.append(f"minimum range {gun.least_range}")
        yield Fact(f"With a {outfit.crew.name} crew", handling)
    for ammo in kinds:
        does = []
        if shot := firepower(outfit, weapon, ammo):
            does = [*shot.effect.split(", "), f"range {shot.reach}"]
            if shot.per_round:
                does.append(f"{shot.per_round_text} damage a round")
        yield Fact(f"{outfit.name_of(ammo)}: {cost(ammo, outfit.catalog)}", does)
    if not kinds:
        yield Fact("", ["It has nothing to fire."])


def _changes(before: Ship, design: Design) -> Fact:
    was = {figure.id: figure for figure in _figures(before)}
    changes = [
        f"{now.label} {was[now.id].text} → {now.text}"
        for now in _figures(evaluate(design, before.catalog, before.rules.id))
        if now.id in was and now.value != was[now.id].value
    ]
    return Fact(f"On a {before.hull_name}", changes or ["no change"])


def _figures(ship: Ship) -> Iterator[Figure]:
    outfit = ship.known_outfit()
    yield from ship.stats.figures if ship.stats else ()
    places = (each for each in (outfit.open_slots, outfit.fixed_mounts) if each.value)
    yield from (outfit.cargo_capacity, *places, outfit.hands_needed, outfit.wages)
