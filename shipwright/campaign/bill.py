"""What it costs to make a vessel whole, and paying for all or part of that."""

from collections.abc import Iterator, Sequence
from functools import partial

from shipwright.battle.spec import Load
from shipwright.battle.vessel import Vessel
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.rule_set import CampaignRules, Job
from shipwright.core.arithmetic import divided_up
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, Number, marked
from shipwright.core.words import counted, number
from shipwright.design.pricing import Bill

RESTOCKING = "Restocking"


def jobs_for(vessel: Vessel, rules: CampaignRules) -> list[Job]:
    return [*rules.repairs.jobs(vessel), *_restocking(vessel)]


def bill_for(jobs: Sequence[Job]) -> Bill:
    return Bill(tuple(job.line(job.count) for job in jobs))


def bill_of(ship: FleetShip) -> Bill:
    return bill_for(jobs_for(ship.vessel, ship.rules))


def total_of(*bills: Bill) -> str:
    """With a "+" while a part has no price."""
    incomplete = "" if all(bill.complete for bill in bills) else "+"
    return number(sum(bill.total for bill in bills)) + incomplete


def workable(jobs: Sequence[Job], counts: Sequence[int]) -> list[int]:
    """These counts, with whatever must be done first."""
    needed = {job.after for job, count in zip(jobs, counts, strict=True) if count}
    return [
        job.count if job.label in needed else min(count, job.count)
        for job, count in zip(jobs, counts, strict=True)
    ]


def recounted(jobs: Sequence[Job], counts: Sequence[int], at: int, count: int) -> list[int]:
    """Change one count. Doing without a job also drops those that must follow it."""
    dropped = jobs[at].label if count < jobs[at].count else None
    new = [0 if job.after == dropped else each for job, each in zip(jobs, counts, strict=True)]
    new[at] = count
    return new


def repaired(fleet: Fleet, ship: FleetShip, counts: Sequence[int] | None = None) -> Fleet:
    """Pay a yard for `counts` of each of her jobs: by default, all."""
    vessel = ship.alone()[1]
    jobs, lines = jobs_for(vessel, ship.rules), []
    counts = [job.count for job in jobs] if counts is None else workable(jobs, counts)
    for job, count in zip(jobs, counts, strict=True):
        if count:
            job.do(count)
            lines.append(job.line(count))
    if not lines:
        raise ShipwrightError("No work is chosen.")
    bill = Bill(tuple(lines))
    return fleet.with_ship(ship.as_she_is(vessel)).with_entry(
        f"{ship.title}: repairs and supplies", -bill.total, tuple(line.spelt_out for line in lines)
    )


def all_repaired(fleet: Fleet) -> Fleet:
    for ship in fleet.afloat:
        if jobs_for(ship.vessel, ship.rules):
            fleet = repaired(fleet, ship)
    return fleet


def tons_of_stores(vessel: Vessel, marks: int) -> float:
    return round(marks / int(vessel.spec.ship.catalog.construction.stores_price), 2)


def _restocking(vessel: Vessel) -> Iterator[Job]:
    spec = vessel.spec
    for weapon, _ in spec.outfit.batteries:
        for load in spec.loads[weapon.id].values():
            if spent := load.shots - vessel.shots_left(load):
                yield Job(
                    RESTOCKING,
                    f"{spec.outfit.name_of(weapon)}: {load.name}",
                    divided_up(spent, load.ammo.pack),
                    load.ammo.price,
                    partial(_reload, vessel, load),
                    ("pack", "packs"),
                    f"{counted(spent, 'shot')} spent; sold in packs of {marked(load.ammo.pack)}",
                )
    if used := vessel.stores_used:
        price = spec.ship.catalog.construction.stores_price
        why = f"{tons_of_stores(vessel, used):,g} t used, at {marked(price)} a ton"
        cost = Number(used, price.source)
        yield Job(
            RESTOCKING,
            "Repair stores",
            1,
            cost,
            lambda _: lessen(vessel, "stores_used", used),
            why=why,
        )
    for name, label in (("crew_lost", "Sign on crew"), ("soldiers_lost", "Sign on soldiers")):
        if lost := getattr(vessel, name):
            why = "hired, not bought: enter any wages in the ledger"
            hire = partial(lessen, vessel, name)
            yield Job(RESTOCKING, label, lost, Number(0, HOUSE), hire, ("hand", "hands"), why)


def lessen(vessel: Vessel, tally: str, by: int) -> None:
    setattr(vessel, tally, max(0, getattr(vessel, tally) - by))


def _reload(vessel: Vessel, load: Load, packs: int) -> None:
    vessel.spent[load.key] = max(0, vessel.spent[load.key] - packs * load.ammo.pack)
