"""The cost of repairing and restocking a ship, and paying for all or part of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from shipwright.battle.state.spec import Load
from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.calendar import MOST_DAYS, advance_days
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.rule_set import CampaignRules, Job
from shipwright.core.arithmetic import divided_up
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import HOUSE, Number, marked
from shipwright.core.words import counted
from shipwright.design.evaluation.pricing import Bill

RESTOCKING = "Restocking"

Counts = Mapping[str, int]  # how much of each job, by its id


def jobs_for(vessel: Vessel, rules: CampaignRules) -> list[Job]:
    """List every repair and restocking job that a vessel needs."""
    return [*rules.repairs.jobs(vessel), *_restocking(vessel)]


def bill_for(jobs: Sequence[Job]) -> Bill:
    """Make the bill for doing these jobs in full."""
    return Bill(tuple(job.line(job.count) for job in jobs))


def bill_of(ship: FleetShip) -> Bill:
    """Make the bill for repairing and restocking a ship in full."""
    return bill_for(jobs_for(ship.vessel, ship.rules))


def total_of(*bills: Bill) -> str:
    """Format the sum of these bills, with its mark, and a "+" if a part has no price."""
    whole = Bill.of_all(bills)
    return marked(whole.number) + ("" if whole.complete else "+")


def with_prerequisites(jobs: Sequence[Job], counts: Counts | None = None) -> dict[str, int]:
    """Return these counts (by default, all), plus any jobs that must be done first."""
    wanted = {job.id: job.count for job in jobs} if counts is None else counts
    needed = {job.after for job in jobs if wanted.get(job.id)}
    return {
        job.id: job.count if job.id in needed else min(wanted.get(job.id, 0), job.count)
        for job in jobs
    }


def change_count(jobs: Sequence[Job], counts: Counts, job: Job, count: int) -> dict[str, int]:
    """Change one job's count. Lowering it also drops the jobs that must follow it."""
    dropped = {each.id: 0 for each in jobs if each.after == job.id and count < job.count}
    return {**counts, **dropped, job.id: count}


def yard_days(ship: FleetShip, counts: Counts | None = None) -> int:
    """Return the days that a shipyard needs for the work. Restocking takes no time."""
    jobs = list(ship.rules.repairs.jobs(ship.vessel))
    wanted = with_prerequisites(jobs, counts)
    lines = [job.line(wanted[job.id]) for job in jobs if wanted[job.id]]
    days = divided_up(Bill(tuple(lines)).total, ship.catalog.campaign.yard_work_per_day)
    return min(max(1, days), MOST_DAYS) if lines else 0


def pay_for_repairs(
    fleet: Fleet, ship: FleetShip, counts: Counts | None = None, days: int | None = None
) -> Fleet:
    """Pay a shipyard for `counts` of a ship's jobs (by default, all), and let the days pass."""
    days = yard_days(ship, counts) if days is None else days
    return advance_days(_paid_for(fleet, ship, counts, days), days)


def pay_for_all_repairs(fleet: Fleet) -> Fleet:
    """Repair and restock every ship. The shipyard works on them all at once."""
    longest = 0
    for ship in fleet.afloat:
        if jobs_for(ship.vessel, ship.rules):
            days = yard_days(ship)
            fleet, longest = _paid_for(fleet, ship, None, days), max(longest, days)
    return advance_days(fleet, longest)


def _paid_for(fleet: Fleet, ship: FleetShip, counts: Counts | None, days: int) -> Fleet:
    vessel = ship.solo_fight()[1]
    jobs, lines = jobs_for(vessel, ship.rules), []
    counts = with_prerequisites(jobs, counts)
    for job in jobs:
        if count := counts[job.id]:
            job.do(count)
            lines.append(job.line(count))
    if not lines:
        raise ShipwrightError("No work is chosen.")
    details = [line.spelt_out for line in lines]
    if days:
        details.append(f"That took {counted(days, 'day')}.")
    return fleet.with_ship(ship.with_state_of(vessel)).with_entry(
        f"{ship.title}: repairs and supplies", -Bill(tuple(lines)).total, tuple(details)
    )


def tons_of_stores(vessel: Vessel, marks: int) -> float:
    """Convert repair stores from their value to tons."""
    return round(marks / int(vessel.spec.ship.catalog.construction.stores_price), 2)


def _restocking(vessel: Vessel) -> Iterator[Job]:
    spec = vessel.spec
    for weapon, _ in spec.outfit.batteries:
        for load in spec.loads[weapon.id].values():
            if spent := load.shots - vessel.shots_left(load):
                yield Job(
                    f"shots/{load.key}",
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
            "stores",
            RESTOCKING,
            "Repair stores",
            1,
            cost,
            lambda _: reduce_count(vessel, "stores_used", used),
            why=why,
        )
    for name, label in (("crew_lost", "Hire crew"), ("soldiers_lost", "Hire soldiers")):
        if lost := getattr(vessel, name):
            why = "no fee: they earn wages from today"
            hire = partial(reduce_count, vessel, name)
            yield Job(
                name, RESTOCKING, label, lost, Number(0, HOUSE), hire, ("sailor", "sailors"), why
            )


def reduce_count(vessel: Vessel, tally: str, by: int) -> None:
    """Lower one of a vessel's counts of losses, but not below 0."""
    setattr(vessel, tally, max(0, getattr(vessel, tally) - by))


def _reload(vessel: Vessel, load: Load, packs: int) -> None:
    vessel.spent[load.key] = max(0, vessel.spent[load.key] - packs * load.ammo.pack)
