"""Redmoon between fights: the bill, hourly repair checks, stabilising and staying afloat."""

import math
from collections.abc import Iterator
from functools import partial

from shipwright.battle.state.fight import copy_state
from shipwright.campaign.rule_set import Job, Task
from shipwright.core.figure import Number, mark, marked, times
from shipwright.rules.redmoon import damage
from shipwright.rules.redmoon import voyages as voyages
from shipwright.rules.redmoon.checks import D20, Check, chance, check
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.phrases import amount

HEADING = "Hull and rigging"
SETTLED = 1e-15  # a change in the chances that is too small to matter


def jobs(vessel: RedmoonVessel) -> Iterator[Job]:
    """List the lines of a ship's repair bill."""
    rules, av = vessel.spec.rules.repairs, vessel.spec.stats.av.label
    for part, full in vessel.spec.av.items():
        first = f"stabilise/{part}" if _needs_stabilising(vessel, part) else ""
        if first:
            why = f"destroyed: its full {full:,} {av} × {marked(rules.stabilise_marks_per_av)}"
            label, price = _label("Stabilise", vessel, part), _stabilising_price(vessel, part)
            yield Job(first, HEADING, label, 1, price, partial(_stabilise, vessel, part), why=why)
        if missing := full - vessel.av_left(part):
            label, why = _label("Mend", vessel, part), f"at {full - missing:,} of {full:,}"
            price, mend = rules.marks_per_av, partial(_mend, vessel, part)
            yield Job(
                f"mend/{part}", HEADING, label, missing, price, mend, (av, av), why, after=first
            )


def tasks(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Task]:
    """List the repair checks that a ship's crew can roll."""
    rules = vessel.spec.rules.repairs
    hours = rules.hours_per_check
    for part, full in vessel.spec.av.items():
        skill, name = _skill(vessel, part)
        roll = f"d20 {marked(skill, sign=True)} {name}"
        is_hole = part != RIGGING and not vessel.av_left(part)
        if _needs_stabilising(vessel, part):
            yield Task(
                f"stabilise/{part}",
                _label("Stabilise", vessel, part),
                f"{amount(hours, 'hour')}: {roll} against DC {marked(rules.stabilise_dc)}. "
                f"A success costs the treasury {_stabilising_cost(vessel, part)}.",
                partial(_try_to_stabilise, fight, vessel, part),
                hours,
                is_urgent=is_hole,
            )
        elif vessel.av_left(part) < full:
            stores = _av_in_stores(vessel)
            yield Task(
                f"mend/{part}",
                _label("Mend", vessel, part),
                f"{amount(hours, 'hour')}: restores {rules.dice}{mark(rules.dice)} + {roll}. "
                f"She has stores for {stores:,} {vessel.spec.stats.av.label}.",
                partial(_try_to_mend, fight, vessel, part),
                hours,
                None if stores else "She has no repair stores to mend it with.",
                is_urgent=is_hole,
            )


def pass_hour(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """Roll a holed ship's hourly check to stay afloat."""
    if vessel.holes:
        damage.sinking_check(fight, vessel)


def peril(vessel: RedmoonVessel) -> str:
    """Say how likely a holed ship is to sink in an hour, or return ""."""
    if not vessel.holes:
        return ""
    sinks = 1 - _chance_to_stay_afloat(vessel)
    return f"She is holed. Each hour at sea she has a {sinks:.0%} chance of sinking."


def chance_afloat(vessel: RedmoonVessel, hours: int, mending: bool) -> float:
    """Work out the exact chance that a ship stays afloat for so many hours.

    If it is `mending`, its crew closes the holes stage by stage on the way.
    """
    stages = list(_stages(copy_state(vessel), mending))
    shares = [1.0] + [0.0] * (len(stages) - 1)  # the chance of being afloat, at each stage
    for hour in range(1, hours + 1):
        before = list(shares)
        has_a_check = hour % vessel.spec.rules.repairs.hours_per_check == 0
        if has_a_check:
            for at in reversed(range(len(stages) - 1)):
                advancing = shares[at] * stages[at][0]
                shares[at] -= advancing
                shares[at + 1] += advancing
        shares = [share * holds for share, (_, holds) in zip(shares, stages, strict=True)]
        if has_a_check and math.dist(before, shares) < SETTLED:
            break  # or a voyage of years would be worked out hour by hour
    return sum(shares)


def _stages(vessel: RedmoonVessel, mending: bool) -> Iterator[tuple[float, float]]:
    """Yield, for each stage of repair, the chances that a check ends it and of an hour afloat."""
    rules = vessel.spec.rules.repairs
    to_mend = vessel.spec.sections if mending else ()
    for part in to_mend:
        if _needs_stabilising(vessel, part):
            yield (
                chance((_skill(vessel, part),), rules.stabilise_dc),
                _chance_to_stay_afloat(vessel),
            )
            _stabilise(vessel, part)
        if not vessel.av_left(part) and _av_in_stores(vessel):
            yield 1.0, _chance_to_stay_afloat(vessel)
            _mend(vessel, part, 1)
            vessel.stores_used += rules.marks_per_av
            vessel.stabilised = tuple(each for each in vessel.stabilised if each != part)
    yield 0.0, _chance_to_stay_afloat(vessel)


def _chance_to_stay_afloat(vessel: RedmoonVessel) -> float:
    return chance(damage.sinking_terms(vessel), damage.sinking_dc(vessel)) if vessel.holes else 1.0


def sheet_condition(vessel: RedmoonVessel) -> SheetCondition:
    """Return a ship's damage as a printed sheet shows it."""
    spec = vessel.spec
    return SheetCondition(
        section_damage=[vessel.damage.get(part, 0) for part in spec.sections],
        rigging_damage=vessel.damage.get(RIGGING, 0),
        counters={"fires": len(vessel.fires)},
        remarks=[f"Her {spec.part_name(part)} is stabilised." for part in vessel.stabilised],
    )


def carry_over(old: RedmoonVessel, new: RedmoonVessel) -> None:
    """Copy damage to a refitted vessel. More armor closes no hole, and less opens none."""
    for part, full in new.spec.av.items():
        if taken := old.damage.get(part, 0):
            new.damage[part] = min(taken, full - 1) if old.av_left(part) else full
    new.damage = {part: taken for part, taken in new.damage.items() if taken}
    new.stabilised = tuple(
        part for part in new.damage if part in old.stabilised and not new.av_left(part)
    )


def _label(verb: str, vessel: RedmoonVessel, part: int) -> str:
    return f"{verb} the {vessel.spec.part_name(part)}"


def _skill(vessel: RedmoonVessel, part: int) -> tuple[Number, str]:
    """Return the skill that mends this part, and its id. Damage takes nothing off it."""
    stats = vessel.spec.stats
    return (stats.sailing.number, "sailing") if part == RIGGING else (stats.craft.number, "craft")


def _needs_stabilising(vessel: RedmoonVessel, part: int) -> bool:
    return not vessel.av_left(part) and part not in vessel.stabilised


def _stabilising_price(vessel: RedmoonVessel, part: int) -> Number:
    return times(vessel.spec.rules.repairs.stabilise_marks_per_av, vessel.spec.av[part])


def _stabilising_cost(vessel: RedmoonVessel, part: int) -> str:
    return vessel.spec.outfit.catalog.money.amount(_stabilising_price(vessel, part))


def _av_to_spare(vessel: RedmoonVessel, part: int) -> int:
    """Return the AV in the stores, less the 1 AV that it takes to close each other hole."""
    stores, is_hole = _av_in_stores(vessel), part != RIGGING and not vessel.av_left(part)
    return min(stores, max(1, stores - (vessel.holes - is_hole)))


def _av_in_stores(vessel: RedmoonVessel) -> int:
    return vessel.stores // vessel.spec.rules.repairs.marks_per_av


def _stabilise(vessel: RedmoonVessel, part: int, _times: int = 1) -> None:
    vessel.stabilised += (part,)


def _mend(vessel: RedmoonVessel, part: int, av: int) -> None:
    vessel.damage[part] = vessel.spec.av[part] - vessel.av_left(part) - av


def _try_to_stabilise(fight: RedmoonFight, vessel: RedmoonVessel, part: int) -> int:
    term, dc = _skill(vessel, part), vessel.spec.rules.repairs.stabilise_dc
    if not check(fight, vessel, "stabilise", (term,), dc, term[1]):
        return 0
    _stabilise(vessel, part)
    fight.log("repair.cost", vessel, price=_stabilising_cost(vessel, part))
    return int(_stabilising_price(vessel, part))


def _try_to_mend(fight: RedmoonFight, vessel: RedmoonVessel, part: int) -> int:
    rules, name = vessel.spec.rules.repairs, vessel.spec.part_name(part)
    before = vessel.av_left(part)
    term = _skill(vessel, part)
    [die] = fight.roll(vessel, "mend", 1, D20, skill=term[1], terms=(term,))
    extra = fight.total(vessel, "mend_dice", rules.dice)
    throw = Check(
        die, (term, (extra, f"on {rules.dice}")), by=vessel.spec.name_of_roller(term[1], None)
    )
    av = max(0, min(throw.total, vessel.spec.av[part] - before, _av_to_spare(vessel, part)))
    _mend(vessel, part, av)
    vessel.stores_used += av * rules.marks_per_av
    damage.reassess(fight, vessel)
    fight.log(
        "repair.mend",
        vessel,
        part=name,
        throw=throw,
        av=av,
        before=before,
        after=before + av,
        left=_av_in_stores(vessel),
    )
    return 0
