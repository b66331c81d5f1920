"""Findings on the parts themselves: banned, from the other book, or without a price."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from shipwright.core.words import listed
from shipwright.design.catalog.parts import Ammo, Fitting, Part, Ram, Weapon
from shipwright.design.checks.findings import Finding, Fix, error, warning
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.outfit import Outfit


class _Aboard(NamedTuple):
    name: str
    part: Part
    weapon: str = ""  # that ammunition is for


def part_findings(outfit: Outfit) -> Iterator[Finding]:
    aboard = _aboard(outfit)
    for each in (*aboard, _Aboard(f"a {outfit.name_of(outfit.crew)} crew", outfit.crew)):
        if each.part.banned:
            without = _without(outfit.design, each)
            yield error(
                "banned-part",
                f"The GM has banned {each.name}.",
                "Remove it." if without else "Choose another.",
                *([Fix("Remove it", without)] if without else []),
            )
    yield from _crossover(outfit)
    for name, part, _ in aboard:
        if getattr(part, "price", None) is None and getattr(part, "royals", None) is None:
            yield warning(
                "unpriced",
                f"{name} has no price, so the total is incomplete.",
                "Give it one in the custom rules.",
            )


def _aboard(outfit: Outfit) -> list[_Aboard]:
    parts: list[Part] = [outfit.hull, outfit.helm, *(weapon for weapon, _ in outfit.batteries)]
    if outfit.design.ram:
        parts.append(outfit.catalog.ram)
    parts += [fitting for fitting, _ in outfit.fittings]
    name = outfit.name_of
    return [_Aboard(name(part), part) for part in parts] + [
        _Aboard(f"{name(load.ammo)} for the {name(load.weapon)}", load.ammo, load.weapon.id)
        for load in outfit.ammo
    ]


def _without(design: Design, aboard: _Aboard) -> Design | None:
    """Return the design without this part, or None if a ship cannot do without one."""
    match part := aboard.part:
        case Weapon():
            return design.without_weapon(part.id)
        case Ammo():
            return design.with_shots(aboard.weapon, part.id, 0)
        case Fitting():
            return design.with_fittings(part.id, 0)
        case Ram():
            return design.changed(ram=False)
    return None


def crossover_parts(outfit: Outfit) -> list[str]:
    """Name the parts aboard that come from another book."""
    return [each.name for each in _aboard(outfit) if each.part.under(outfit.rules.id).crossover]


def _crossover(outfit: Outfit) -> Iterator[Finding]:
    if not outfit.catalog.crossover and (parts := crossover_parts(outfit)):
        switches = [
            Fix(f"Switch her to {rules.name}", outfit.design.changed(rules=rules.id))
            for rules in outfit.catalog.rule_sets.values()
            if outfit.catalog.book is None and not crossover_parts(replace(outfit, rules=rules))
        ]
        yield error(
            "crossover-off",
            f"The GM allows only {outfit.rules.name} parts, and she has: {listed(parts)}.",
            "Replace them, or switch her to the other rulebook." if switches else "Replace them.",
            *switches,
        )
