"""The construction limits, which are the same under every rule set."""

from collections.abc import Iterator

from shipwright.core.words import counted, number
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.checks.findings import Finding, Fix, error, warning
from shipwright.design.checks.fixes import mount_fixes, overload_fixes
from shipwright.design.checks.part_findings import part_findings
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.evaluation.pricing import Bill
from shipwright.design.rule_set import Topic
from shipwright.design.schema import MOST, MOST_MARKS

IMPOSSIBLE_HULL = "impossible-hull"


def outfit_findings(outfit: Outfit) -> Iterator[Finding]:
    """Check a ship against every construction limit."""
    for check in (_hull, _upgrades, _mounts, _hold, _crew, _ammunition, _fittings, part_findings):
        yield from check(outfit)


def budget_findings(design: Design, bill: Bill, catalog: Catalog) -> Iterator[Finding]:
    if design.budget is not None and bill.total > design.budget:
        budget = bill.total if bill.total <= MOST_MARKS else None
        label = f"Raise the budget to {budget:,}" if budget else "Remove the budget"
        yield error(
            "over-budget",
            f"She costs {catalog.money.amount(bill.total)}: {bill.total - design.budget:,} over "
            f"the budget of {design.budget:,}.",
            "Remove something, or raise the budget.",
            Fix(label, design.changed(budget=budget)),
        )


def impossible_hull(problem: str) -> Finding:
    """Make a warning about a hull whose own numbers contradict each other."""
    return warning(IMPOSSIBLE_HULL, problem, "Change the hull in the custom rules.")


def _hull(outfit: Outfit) -> Iterator[Finding]:
    hull = outfit.hull
    if hull.minimum_crew > hull.total_crew:
        yield impossible_hull(
            f"The {hull.name} has a crew of {hull.total_crew:,} and needs at least "
            f"{hull.minimum_crew:,}, so she is always short of crew."
        )
    if hull.beam > hull.length:
        yield impossible_hull(
            f"The {hull.name} is wider ({hull.beam:,} ft) than she is long ({hull.length:,} ft)."
        )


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
            f"Buy a slot, move a weapon to a free {outfit.offer.words.mount} that fits it, or "
            "remove one.",
            *mount_fixes(outfit),
        )


def _hold(outfit: Outfit) -> Iterator[Finding]:
    if outfit.cargo_free < 0:
        used, capacity = outfit.cargo_used, outfit.cargo_capacity
        why = f"{used.text} in a hold of {capacity.text}"
        if capacity.value < 0:
            armor = outfit.hull.cargo - capacity.exact
            bears = outfit.hull.cargo
            why = f"her armor alone weighs {number(armor)} t, and her hull can carry {bears:,} t"
            if used.exact:
                why += f"; she also carries {used.text}"
        yield error(
            "overloaded",
            f"She is {counted(-outfit.cargo_free, 'ton')} overloaded: {why}.",
            "Carry less cargo, stores or armor, or fewer soldiers.",
            *overload_fixes(outfit),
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
        steering = "helm" if outfit.shows(Topic.HELMS) else "steering"
        yield warning(
            "short-handed",
            f"Her {steering} and weapons need {counted(outfit.hands_needed.value, 'hand')}; her "
            f"crew is {hull.total_crew:,}, so not everything can be used at once.",
            "Carry fewer weapons, or ones that need fewer hands.",
        )


def _ammunition(outfit: Outfit) -> Iterator[Finding]:
    design = outfit.design
    for weapon, count in outfit.batteries:
        if not outfit.ammo_for(weapon):
            packs = [(ammo, min(ammo.pack * count, MOST)) for ammo in outfit.offer.ammo(weapon)[:1]]
            yield warning(
                "no-ammo",
                f"She has no shots for the {outfit.name_of(weapon)}.",
                "Buy a pack of shots.",
                *(
                    Fix(
                        f"Buy {shots:,} × {outfit.name_of(ammo)}",
                        design.with_shots(weapon.id, ammo.id, shots),
                    )
                    for ammo, shots in packs
                ),
            )
    for weapon in {load.weapon.id: load.weapon for load in outfit.ammo}.values():
        if not design.weapon_count(weapon.id):
            shots = sum(load.shots for load in outfit.ammo_for(weapon))
            others = [each for each in design.ammo if each.weapon != weapon.id]
            yield warning(
                "ammo-without-weapon",
                f"She carries {counted(shots, 'shot')} for a {outfit.name_of(weapon)}, "
                "but does not have that weapon.",
                "Add the weapon, or sell the shots.",
                Fix("Sell the shots", design.changed(ammo=others)),
            )


def _fittings(outfit: Outfit) -> Iterator[Finding]:
    for fitting, count in outfit.fittings:
        if 0 < fitting.limit < count:
            extra = count - fitting.limit
            yield error(
                "fitting-limit",
                f"She has {count} × {outfit.name_of(fitting)}; the limit is {fitting.limit}.",
                f"Remove {extra}.",
                Fix(f"Remove {extra}", outfit.design.with_fittings(fitting.id, int(fitting.limit))),
            )
