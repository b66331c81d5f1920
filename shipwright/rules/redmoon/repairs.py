"""Redmoon between fights: the bill, hourly repair checks, stabilising and staying afloat."""

from collections.abc import Iterator
from functools import partial

from shipwright.campaign.rule_set import Job, Task
from shipwright.core.figure import Number, mark, marked, times
from shipwright.design.catalog import Catalog
from shipwright.rules.redmoon import damage
from shipwright.rules.redmoon.checks import D20, Check, chance, check
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.particulars import amount

HEADING = "Hull and rigging"
AV = ("AV", "AV")


def jobs(vessel: RedmoonVessel) -> Iterator[Job]:
    rules = vessel.spec.rules.repairs
    for part, full in vessel.spec.av.items():
        first = _label("Stabilise", vessel, part) if _needs_stabilising(vessel, part) else ""
        if first:
            why = f"destroyed: its full {full:,} AV × {marked(rules.stabilise_marks_per_av)}"
            price = _stabilising_price(vessel, part)
            yield Job(HEADING, first, 1, price, partial(_stabilise, vessel, part), why=why)
        if missing := full - vessel.av_left(part):
            label, why = _label("Mend", vessel, part), f"at {full - missing:,} of {full:,}"
            mend = partial(_mend, vessel, part)
            yield Job(HEADING, label, missing, rules.marks_per_av, mend, AV, why, after=first)


def tasks(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Task]:
    rules = vessel.spec.rules.repairs
    hours = rules.hours_per_check
    for part, full in vessel.spec.av.items():
        skill, name = _skill(vessel, part)
        roll = f"d20 {marked(skill, sign=True)} {name}"
        if _needs_stabilising(vessel, part):
            yield Task(
                _label("Stabilise", vessel, part),
                f"{amount(hours, 'hour')}: {roll} against DC {marked(rules.stabilise_dc)}. "
                f"A success costs the treasury {amount(_stabilising_price(vessel, part), 'Mark')}.",
                partial(_try_to_stabilise, fight, vessel, part),
                hours,
            )
        elif vessel.av_left(part) < full:
            stores = _av_in_stores(vessel)
            yield Task(
                _label("Mend", vessel, part),
                f"{amount(hours, 'hour')}: restores {rules.dice}{mark(rules.dice)} + {roll}. "
                f"She has stores for {stores:,} AV.",
                partial(_try_to_mend, fight, vessel, part),
                hours,
                None if stores else "She has no repair stores to mend it with.",
            )


def pass_hour(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    if vessel.holes:
        damage.sinking_check(fight, vessel)


def peril(vessel: RedmoonVessel) -> str:
    if not vessel.holes:
        return ""
    dc = damage.sinking_dc(vessel)
    sinks = 1 - chance(damage.sinking_terms(vessel), dc)
    return f"She is holed. Each hour at sea she has a {sinks:.0%} chance of sinking."


def sheet_condition(vessel: RedmoonVessel) -> SheetCondition:
    spec = vessel.spec
    return SheetCondition(
        section_damage=[vessel.damage.get(part, 0) for part in spec.sections],
        rigging_damage=vessel.damage.get(RIGGING, 0),
        counters={"fires": len(vessel.fires)},
        remarks=[f"Her {spec.part_name(part)} is stabilised." for part in vessel.stabilised],
    )


def carry_over(old: RedmoonVessel, new: RedmoonVessel) -> None:
    """More armor closes no hole, and less opens none."""
    for part, full in new.spec.av.items():
        if taken := old.damage.get(part, 0):
            new.damage[part] = min(taken, full - 1) if old.av_left(part) else full
    new.damage = {part: taken for part, taken in new.damage.items() if taken}
    new.stabilised = tuple(
        part for part in new.damage if part in old.stabilised and not new.av_left(part)
    )


def boost_upkeep_percent(catalog: Catalog) -> None:
    """This book has no boosts."""


def _label(verb: str, vessel: RedmoonVessel, part: int) -> str:
    return f"{verb} the {vessel.spec.part_name(part)}"


def _skill(vessel: RedmoonVessel, part: int) -> tuple[Number, str]:
    """Damage takes nothing off it."""
    stats = vessel.spec.stats
    return (stats.sailing.number, "sailing") if part == RIGGING else (stats.craft.number, "craft")


def _needs_stabilising(vessel: RedmoonVessel, part: int) -> bool:
    return not vessel.av_left(part) and part not in vessel.stabilised


def _stabilising_price(vessel: RedmoonVessel, part: int) -> Number:
    return times(vessel.spec.rules.repairs.stabilise_marks_per_av, vessel.spec.av[part])


def _av_in_stores(vessel: RedmoonVessel) -> int:
    return vessel.stores // vessel.spec.rules.repairs.marks_per_av


def _stabilise(vessel: RedmoonVessel, part: int, _times: int = 1) -> None:
    vessel.stabilised += (part,)


def _mend(vessel: RedmoonVessel, part: int, av: int) -> None:
    vessel.damage[part] = vessel.spec.av[part] - vessel.av_left(part) - av


def _try_to_stabilise(fight: RedmoonFight, vessel: RedmoonVessel, part: int) -> int:
    to, dc = _label("stabilise", vessel, part), vessel.spec.rules.repairs.stabilise_dc
    if not check(fight, vessel, to, (_skill(vessel, part),), dc):
        return 0
    _stabilise(vessel, part)
    price = _stabilising_price(vessel, part)
    fight.log("repair", "That costs {price}.", vessel, price=amount(price, "Mark"))
    return int(price)


def _try_to_mend(fight: RedmoonFight, vessel: RedmoonVessel, part: int) -> int:
    rules, name = vessel.spec.rules.repairs, vessel.spec.part_name(part)
    before = vessel.av_left(part)
    die = fight.die(vessel, f"check to mend the {name}", D20)
    extra = fight.total(vessel, "added to the repair", rules.dice)
    throw = Check(die, (_skill(vessel, part), (extra, f"on {rules.dice}")))
    av = max(0, min(throw.total, vessel.spec.av[part] - before, _av_in_stores(vessel)))
    _mend(vessel, part, av)
    vessel.stores_used += av * rules.marks_per_av
    damage.reassess(fight, vessel)
    fight.log(
        "repair",
        "{ship} mends her {part}: {throw}. {av} AV restored: "
        "{before} → {after}, with stores for {left} AV left.",
        vessel,
        part=name,
        throw=throw,
        av=av,
        before=before,
        after=before + av,
        left=_av_in_stores(vessel),
    )
    return 0
