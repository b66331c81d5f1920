"""What a part would do aboard a ship, in a few lines, for the form that makes it."""

from collections.abc import Iterator

from shipwright.core.figure import Figure, marked
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.firepower import firepower
from shipwright.design.offer import Offer
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Ammo, Crew, Fitting, Helm, Hull, Part, Weapon
from shipwright.design.pricing import hull_price
from shipwright.design.ship import Ship, evaluate
from shipwright.design.skills import effects_of, skills_of
from shipwright.design.sources import Key


def cost(part: Part, catalog: Catalog) -> str:
    money = catalog.money
    if isinstance(part, Crew):
        return f"{money.amount(part.wage)} a month for each hand"
    price = hull_price(part, catalog) if isinstance(part, Hull) else getattr(part, "price", None)
    if price is None:
        return "No price yet"
    return money.amount(price) + (f" for {marked(part.pack)}" if isinstance(part, Ammo) else "")


def sample(design: Design, catalog: Catalog) -> Design:
    """A bare ship like this one, to try parts on."""
    hull = design.hull if design.hull in catalog.hulls else next(iter(catalog.hulls))
    return Design(hull=hull)


def facts(key: Key, catalog: Catalog, bare: Design, rules: str) -> list[str]:
    """What the part with this key does under one rule set, tried on the ship `bare`."""
    part, before = catalog.part_at(key), evaluate(bare, catalog, rules)
    outfit = before.known_outfit()
    match part:
        case Hull():
            return _hull_facts(evaluate(Design(hull=part.id), catalog, rules))
        case Weapon():
            kinds = Offer.of(catalog).ammo(part)
            return [_shot(outfit, part, ammo) for ammo in kinds] or ["It has nothing to fire."]
        case Ammo():
            return [_shot(outfit, catalog.weapons[key[1]], part)]
        case Helm():
            return _changes(before, bare.changed(helm=part.id))
        case Crew():
            return _changes(before, bare.changed(crew=part.id))
        case Fitting():
            effects = effects_of(part, before.rules)
            lines = [f"{label} {marked(amount, sign=True)}" for amount, label in effects]
            return lines or ["It changes no number."]
    return []


def _hull_facts(ship: Ship) -> list[str]:
    skills = skills_of(ship.rules)
    own = (each for each in _figures(ship) if each.id not in skills or len(each.terms) > 1)
    return [f"{figure.label} {figure.text}" for figure in own]


def _shot(outfit: Outfit, weapon: Weapon, ammo: Ammo) -> str:
    lines = [f"{outfit.name_of(ammo)}, {cost(ammo, outfit.catalog)}"]
    if shot := firepower(outfit, weapon, ammo):
        lines += [f"{shot.effect}; out to {shot.reach}", shot.summary]
    return "\n".join(lines)


def _changes(before: Ship, design: Design) -> list[str]:
    was = {figure.id: figure for figure in _figures(before)}
    changes = [
        f"{now.label} {was[now.id].text} → {now.text}"
        for now in _figures(evaluate(design, before.catalog, before.rules.id))
        if now.id in was and now.value != was[now.id].value
    ]
    return [f"On a {before.hull_name}:", *(changes or ["no change"])]


def _figures(ship: Ship) -> Iterator[Figure]:
    outfit = ship.known_outfit()
    yield from ship.stats.figures if ship.stats else ()
    yield from (outfit.cargo_capacity, outfit.open_slots, outfit.hands_needed, outfit.wages)
