"""The construction limits, which are the same under every rule set."""

from collections.abc import Iterator

from shipwright.core.money import in_marks
from shipwright.core.words import counted, listed, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.design import MOST_UPGRADES, Design
from shipwright.design.findings import Finding, Fix, error, note, warning
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Part
from shipwright.design.pricing import Bill
from shipwright.design.table import MOST, MOST_MARKS


def outfit_findings(outfit: Outfit) -> Iterator[Finding]:
    for check in (_upgrades, _mounts, _hold, _crew, _crossover, _ammunition, _unpriced):
        yield from check(outfit)
    if outfit.hull.erratum:
        yield note("erratum", outfit.hull.erratum)


def paperwork_findings(design: Design, bill: Bill, catalog: Catalog) -> Iterator[Finding]:
    """What can be said even when the hull is unknown."""
    if design.budget is not None and bill.total > design.budget:
        raised = design.changed(budget=min(bill.total, MOST_MARKS))
        yield error(
            "over-budget",
            f"She costs {in_marks(bill.total)}: {bill.total - design.budget:,} over the budget "
            f"of {design.budget:,}.",
            "Take something off, or raise the budget.",
            Fix(f"Raise the budget to {raised.budget:,}", raised),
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
    design, mounting = outfit.design, outfit.mounting
    loose = [each for each in mounting.weapons if each.mount == "none"]
    if not loose:
        return
    fixes = []
    for size, position in dict.fromkeys(mounting.empty_mounts):
        if fits := next((each for each in loose if size in ("heavy", each.weapon.size)), None):
            moved = design.with_weapon_added(fits.weapon.id, fits.position, -1)
            label = f"Move a {outfit.name_of(fits.weapon)} to the empty {position} mount"
            fixes = [Fix(label, moved.with_weapon_added(fits.weapon.id, position))]
            break
    slots = design.extra_slots + len(loose)
    if slots <= min(outfit.slot_limit, MOST_UPGRADES):
        label = f"Buy {counted(len(loose), 'extra slot')}"
        fixes.append(Fix(label, design.changed(extra_slots=slots)))
    lighter = design
    for each in loose:
        lighter = lighter.with_weapon_added(each.weapon.id, each.position, -1)
    yield error(
        "no-mount",
        f"Her weapons need {counted(mounting.slots_needed, 'open slot')} and she has "
        f"{outfit.open_slots.value}.",
        "Buy a slot, move a weapon to a fixed mount that fits it, or remove one.",
        *fixes,
        Fix(f"Remove {counted(len(loose), 'weapon')}", lighter),
    )


def _hold(outfit: Outfit) -> Iterator[Finding]:
    design, excess = outfit.design, -outfit.cargo_free
    if excess <= 0:
        return
    unloads = [
        Fix(f"Unload {counted(excess, 'ton')} of {key}", design.changed(**{key: aboard - excess}))
        for key, aboard in (("cargo", design.cargo), ("stores", design.stores))
        if aboard >= excess
    ]
    if not unloads and design.armor:
        unloads = [Fix("Remove an armor upgrade", design.changed(armor=design.armor - 1))]
    yield error(
        "overloaded",
        f"She is {counted(excess, 'ton')} overloaded: {outfit.cargo_used.text} in a hold of "
        f"{outfit.cargo_capacity.text}.",
        "Carry less cargo, stores or armor, or fewer soldiers.",
        *unloads,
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
        yield error(
            "crossover-off",
            f"The GM allows only {outfit.rules.name} parts, and she has: {listed(parts)}.",
            "Replace them, or switch her to the other rule set.",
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
