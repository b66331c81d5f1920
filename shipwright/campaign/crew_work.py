"""Repairs by a ship's own crew, roll by roll, from its own stores."""

from dataclasses import replace

from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.calendar import advance_days
from shipwright.campaign.fleet import SUNK, Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.rule_set import Task
from shipwright.campaign.table_dice import AnsweredDice, Answers
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number, derived
from shipwright.sheet.phrases import amount

MOST_ATTEMPTS = 48  # in a row, since a check may be beyond the crew
MOST_HOURS = 240  # of peril in one attempt, whatever house rules make it take
SAIL_ON = Task("sail_on", "Sail on for an hour", "No repairs are made.", lambda: 0, Number(1))


def tasks_for(ship: FleetShip, at_sea: bool) -> list[Task]:
    """List the repair rolls that a ship's crew could make now."""
    return [] if ship.lost else _tasks(ship, *ship.solo_fight(), at_sea)


def _tasks(ship: FleetShip, fight: Fight, vessel: Vessel, at_sea: bool) -> list[Task]:
    repairs = ship.rules.repairs
    return [*repairs.tasks(fight, vessel), *([SAIL_ON] if at_sea and repairs.peril(vessel) else [])]


def do_crew_work(
    fleet: Fleet,
    ship: FleetShip,
    task_id: str,
    *,
    at_sea: bool,
    attempts: int = 1,
    answers: Answers | None = None,
) -> Fleet:
    """Try a task until it is done or cannot go on, at most `attempts` times.

    With `answers` the table's dice are used, and `RollNeeded` asks for the next.
    """
    answered = None if answers is None else iter(answers)
    log: list[str] = []
    marks, hours, label = 0, Number(0), ""
    for attempt in range(attempts):
        fight, vessel = ship.solo_fight()
        if answered:
            fight.dice = AnsweredDice(answered, ship.dice)
        tasks = _tasks(ship, fight, vessel, at_sea)
        task = next((each for each in tasks if each.id == task_id), None)
        if ship.lost or not task or task.refusal:
            if attempt:
                break
            raise ShipwrightError((task and task.refusal) or f"{ship.title} has no such work.")
        marks, label = marks + task.attempt(), task.label
        hours = derived(hours + task.hours, task.hours)
        for _ in range(min(task.hours, MOST_HOURS) if at_sea else 0):
            if not vessel.out:
                ship.rules.repairs.pass_hour(fight, vessel)
        log += [event.text for event in fight.events or ()]
        ship = replace(
            ship.with_state_of(vessel), lost=vessel.out in SUNK, attempts=ship.attempts + 1
        )
    text = f"{ship.title}: {label[:1].lower()}{label[1:]}{'; she is lost' if ship.lost else ''}"
    log.append(f"That took {amount(hours, 'hour')}.")
    # Each crew counts its own hours, so that ships can be worked on side by side.
    days, spare = divmod(ship.hours_worked + hours, ship.working_day)
    fleet = advance_days(fleet.with_ship(ship).with_entry(text, -marks, tuple(log)), days)
    return fleet.with_ship(replace(fleet.find(ship.tag) or ship, hours_worked=spare))
