"""The construction limits, which are the same under every rule set."""

from collections.abc import Iterator
from dataclasses import replace

from shipwright.core.words import counted, listed, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.design import Design
from shipwright.design.findings import Finding, Fix, error, note, warning
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Part
from shipwright.design.pricing import Bill
from shipwright.design.remedies import ways_to_lighten, ways_to_mount
from shipwright.design.table import MOST, MOST_MARKS


def outfit_findings(outfit: Outfit) -> Iterator[Finding]:
    for check in (_upgrades, _mounts, _hold, _crew, _crossover, _ammunition, _unpriced):
        yield from check(outfit)
    if outfit.hull.erratum:
        yield note("erratum", outfit.hull.erratum)


def paperwork_findings(design: Design, bill: Bill, catalog: Catalog) -> Iterator[Finding]:
    """What can be said even when the hull is unknown."""
    if design.budget is not None and bill.total > design.budget:
        budget = bill.total if bill.total <= MOST_MARKS else None
        label = f"Raise the budget to {budget:,}" if budget else "Do without a budget"
        yield error(
            "over-budget",
            f"She costs {catalog.money.amount(bill.total)}: {bill.total - design.budget:,} over "
            f"the budget of {design.budget:,}.",
            "Take something off, or raise the budget.",
            Fix(label, design.changed(budget=budget)),
        )
    if design.house.strip() != (in_force := catalog.house.title):
        yield note(
            "other-house-rules",
            f"She was built under {_house_rules(design.house)}, and is shown under "
            f"{_house_rules(in_force)}.",
            "Her price and stats may differ.",
            Fix("Accept these rules", design.changed(house=in_force)),
        )


def _house_rules(name: str) -> str:
    return f"the house rules {quoted(name)}" if name else "the plain catalog"


def _upgrades(outfit: Outfit) -> Iterator[Finding]:
    design, hull = outfit.design, outfit.hull
    for code, key, noun, count, limit in (
        ("armor-limit", "armor", "armor upgrade", design.armor, outfit.armor_limit),
        ("slot-limit", "extra_slots", "extra slot", design.extra_slots, outfit.slot_limit),
    ):
        if count > limit:
            allowed = f"at most {limit}" if limit else "none"
            yield error(
                code,
                f"She has {counted(count, noun)}; the {hull.name} takes {allowed}.",
                f"Remove {count - limit}.",
                Fix(f"Remove {counted(count - limit, noun)}", design.changed(**{key: int(limit)})),
            )
    if design.ram and not hull.takes_ram:
        yield error(
            "ram-not-allowed",
            f"The {hull.name} cannot carry a ram.",
            "Remove it, or choose another hull.",
            Fix("Remove the ram", design.changed(ram=False)),
        )


def _mounts(outfit: Outfit) -> Iterator[Finding]:
    needed, slots = outfit.mounting.slots_needed, outfit.open_slots.value
    if needed > slots:
        yield error(
            "no-mount",
            f"Her weapons need {counted(needed, 'open slot')} and she has {slots}.",
            "Buy a slot, move a weapon to a fixed mount that fits it, or remove one.",
            *ways_to_mount(outfit),
        )


def _hold(outfit: Outfit) -> Iterator[Finding]:
    if outfit.cargo_free < 0:
        yield error(
            "overloaded",
            f"She is {counted(-outfit.cargo_free, 'ton')} overloaded: {outfit.cargo_used.text} "
            f"in a hold of {outfit.cargo_capacity.text}.",
            "Carry less cargo, stores or armor, or fewer soldiers.",
            *ways_to_lighten(outfit),
        )


def _crew(outfit: Outfit) -> Iterator[Finding]:
    design, hull = outfit.design, outfit.hull
    if design.soldiers > hull.berths:
        ashore = design.soldiers - hull.berths
        yield error(
            "too-many-soldiers",
            f"She has {counted(design.soldiers, 'soldier')} and {counted(hull.berths, 'berth')}.",
            f"Leave {ashore:,} ashore.",
            Fix(f"Leave {ashore:,} ashore", design.changed(soldiers=int(hull.berths))),
        )
    if outfit.hands_needed.value > hull.total_crew:
        yield warning(
            "short-handed",
            f"Her helm and weapons need {counted(outfit.hands_needed.value, 'hand')}; her crew "
            f"is {hull.total_crew:,}, so not everything can be worked at once.",
            "Carry fewer weapons, or ones that need fewer hands.",
        )


def _parts(outfit: Outfit) -> list[tuple[str, Part]]:
    """Every part that is paid for, with its name."""
    parts: list[Part] = [outfit.hull, outfit.helm, *(weapon for weapon, _ in outfit.batteries)]
    if outfit.design.ram:
        parts.append(outfit.catalog.ram)
    return [(outfit.name_of(part), part) for part in parts] + [
        (f"{outfit.name_of(load.ammo)} for the {outfit.name_of(load.weapon)}", load.ammo)
        for load in outfit.ammo
    ]


def crossover_parts(outfit: Outfit) -> list[str]:
    return [name for name, part in _parts(outfit) if part.under(outfit.rules.id).crossover]


def _crossover(outfit: Outfit) -> Iterator[Finding]:
    if not outfit.catalog.crossover and (parts := crossover_parts(outfit)):
        switches = [
            Fix(f"Switch her to {rules.name}", outfit.design.changed(rules=rules.id))
            for rules in outfit.catalog.rule_sets.values()
            if not crossover_parts(replace(outfit, rules=rules))
        ]
        yield error(
            "crossover-off",
            f"The GM allows only {outfit.rules.name} parts, and she has: {listed(parts)}.",
            "Replace them, or switch her to the other rule set.",
            *switches,
        )


def _ammunition(outfit: Outfit) -> Iterator[Finding]:
    design = outfit.design
    for weapon, count in outfit.batteries:
        if not outfit.ammo_for(weapon):
            ammo = next(iter(weapon.ammo.values()))
            shots = min(ammo.pack * count, MOST)
            yield warning(
                "no-ammo",
                f"She has no shots for the {outfit.name_of(weapon)}.",
                "Buy a pack.",
                Fix(
                    f"Buy {shots:,} × {outfit.name_of(ammo)}",
                    design.with_shots(weapon.id, ammo.id, shots),
                ),
            )
    for weapon in {load.weapon.id: load.weapon for load in outfit.ammo}.values():
        if not design.weapon_count(weapon.id):
            shots = sum(load.shots for load in outfit.ammo_for(weapon))
            others = [each for each in design.ammo if each.weapon != weapon.id]
            yield warning(
                "ammo-without-weapon",
                f"She carries {counted(shots, 'shot')} for a {outfit.name_of(weapon)}, "
                "and has none.",
                "Mount one, or sell the shots.",
                Fix("Sell the shots", design.changed(ammo=others)),
            )


def _unpriced(outfit: Outfit) -> Iterator[Finding]:
    for name, part in _parts(outfit):
        if getattr(part, "price", None) is None and getattr(part, "royals", None) is None:
            yield warning(
                "unpriced",
                f"{name} has no price, so the total is incomplete.",
                "Give it one in the house rules.",
            )
