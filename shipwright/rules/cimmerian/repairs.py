"""Cimmerian between fights: what can be mended under way, and what needs a drydock."""

from collections.abc import Iterator
from functools import partial

from shipwright.campaign.bill import reduce_count, tons_of_stores
from shipwright.campaign.rule_set import Job, Task
from shipwright.core.figure import HOUSE, Number, derived, marked
from shipwright.core.words import counted, sentence
from shipwright.rules.cimmerian import damage_control
from shipwright.rules.cimmerian import voyages as voyages
from shipwright.rules.cimmerian.damage_control import JOBS, can_do_job, level_price
from shipwright.rules.cimmerian.vessel import NO_WEAPON, CimmerianFight, CimmerianVessel
from shipwright.sheet.condition import SheetCondition

UNDER_WAY, DRYDOCK = "Under way or in port", "Drydock"
FREE = Number(0, HOUSE)
BOXES, POINTS = ("box", "boxes"), ("point", "points")
_FREE_WORK = {
    "leaks": ("Stop leaks", ("leak", "leaks")),
    "helm_damage": ("Clear helm damage", POINTS),
    "rigging_damage": ("Clear rigging damage", POINTS),
    "steering_damage": ("Clear steering damage", POINTS),
}


def jobs(vessel: CimmerianVessel) -> Iterator[Job]:
    """List the lines of a ship's repair bill."""
    spec = vessel.spec
    rules, ton = spec.rules.repairs, spec.outfit.catalog.construction.stores_price
    if levels := vessel.normal:
        price = derived(level_price(spec), ton, rules.levels_per_ton)
        why = f"{tons_of_stores(vessel, levels * price):,g} t of stores, at {marked(ton)} a ton"
        mend = partial(reduce_count, vessel, "normal")
        yield Job("normal", UNDER_WAY, "Mend normal damage", levels, price, mend, BOXES, why)
    for tally, (label, unit) in _FREE_WORK.items():
        if count := getattr(vessel, tally):
            yield Job(
                tally, UNDER_WAY, label, count, FREE, partial(reduce_count, vessel, tally), unit
            )
    for gun in vessel.disabled:
        restore = partial(_restore_weapon, vessel, "disabled", gun)
        label = f"Restore the {spec.guns[gun].name}"
        yield Job(f"disabled/{gun}", UNDER_WAY, label, 1, FREE, restore, why="disabled")
    if levels := vessel.aggravated:
        mend = partial(reduce_count, vessel, "aggravated")
        yield Job(
            "aggravated",
            DRYDOCK,
            "Mend aggravated damage",
            levels,
            rules.aggravated_price,
            mend,
            BOXES,
        )
    for gun in vessel.destroyed:
        label, cost = f"Replace the {spec.guns[gun].name}", spec.guns[gun].weapon.price
        rebuild = partial(_restore_weapon, vessel, "destroyed", gun)
        yield Job(
            f"destroyed/{gun}",
            DRYDOCK,
            label,
            1,
            cost,
            rebuild,
            why="destroyed: the price of a new one",
        )


def tasks(fight: CimmerianFight, vessel: CimmerianVessel) -> Iterator[Task]:
    """List the shipwright rolls that a ship's crew can make."""
    spec = vessel.spec
    roll = (
        f"{spec.stats.shipwright_pool.text} at difficulty {marked(vessel.repair_difficulty)}. "
        f"One job for each success, {marked(spec.repair_rating)} at most."
    )
    hours = spec.outfit.catalog.campaign.pool_repair_hours
    for job, words in JOBS.items():
        attempt = partial(_shipwright_roll, fight, vessel, job)
        if job == "level" and vessel.normal:
            levels = vessel.stores // level_price(spec)
            stores = f"She has stores for {counted(levels, *BOXES)}."
            refusal = None if levels else "She has too few repair stores to mend it with."
            yield Task(job, sentence(words), f"{roll} {stores}", attempt, hours, refusal)
        elif can_do_job(vessel, job):
            yield Task(job, sentence(words), roll, attempt, hours)


def peril(vessel: CimmerianVessel) -> str:
    """Return "": the book counts fire and flood only in turns, so nothing sinks a ship at sea."""
    return ""


def pass_hour(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Do nothing, as this book has no hourly check."""


def chance_afloat(vessel: CimmerianVessel, hours: int, mending: bool) -> float:
    return 1.0


def sheet_condition(vessel: CimmerianVessel) -> SheetCondition:
    """Return a ship's damage as a printed sheet shows it."""
    return SheetCondition(
        normal_damage=vessel.normal,
        aggravated_damage=vessel.aggravated,
        counters={
            "burning": vessel.burning,
            "leaks": vessel.leaks,
            "rigging": vessel.rigging_damage,
            "steering": vessel.steering_damage,
            "helm": vessel.helm_damage,
            "level": vessel.level,
        },
        disabled=frozenset(gun.index for gun in vessel.spec.guns if vessel.broken(gun)),
    )


def carry_over(old: CimmerianVessel, new: CimmerianVessel) -> None:
    """Copy damage to a refitted vessel, as far as it has the boxes and weapons."""
    new.aggravated = min(old.aggravated, new.spec.health)
    new.normal = min(old.normal, new.spec.health - new.aggravated)
    for tally in _FREE_WORK:
        setattr(new, tally, getattr(old, tally))
    places = _weapons_after_refit(old, new)
    new.disabled = tuple(places[gun] for gun in dict.fromkeys(old.disabled) if gun in places)
    new.destroyed = tuple(places[gun] for gun in dict.fromkeys(old.destroyed) if gun in places)
    places[NO_WEAPON] = NO_WEAPON
    new.box_weapons = tuple(places[gun] for gun in old.box_weapons if gun in places)


def _weapons_after_refit(old: CimmerianVessel, new: CimmerianVessel) -> dict[int, int]:
    """Map old weapon indexes to new. Of a type, broken ones are removed first."""
    if [gun.name for gun in old.spec.guns] == [gun.name for gun in new.spec.guns]:
        return {gun.index: gun.index for gun in old.spec.guns}
    places, free = {}, list(new.spec.guns)
    for gun in sorted(old.spec.guns, key=lambda each: bool(old.broken(each))):
        alike = [each for each in free if each.weapon.id == gun.weapon.id]
        if alike:
            place = next((each for each in alike if each.position == gun.position), alike[0])
            free.remove(place)
            places[gun.index] = place.index
    return places


def _restore_weapon(vessel: CimmerianVessel, state: str, gun: int, _times: int) -> None:
    setattr(vessel, state, tuple(each for each in getattr(vessel, state) if each != gun))


def _shipwright_roll(
    fight: CimmerianFight, vessel: CimmerianVessel, job: damage_control.Job
) -> int:
    damage_control.repair(fight, vessel, job)
    return 0
