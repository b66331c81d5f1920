"""One ship's days at sea: its crew's repairs, and each hour in which it may sink."""

from dataclasses import replace

from shipwright.battle.log.events import Event
from shipwright.campaign.condition import lost_with, summary
from shipwright.campaign.fleet import SUNK
from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY, FleetShip
from shipwright.campaign.helm import fuel_name
from shipwright.campaign.rule_set import Task
from shipwright.campaign.voyage import Voyage, pace


class AtSea:
    """One ship on a voyage. Unlike `FleetShip`, it is changed in place."""

    def __init__(self, ship: FleetShip, voyage: Voyage) -> None:
        self.ship = ship
        self.fight, self.vessel = ship.solo_fight()
        self.miles_a_day = pace(ship, voyage.hours_a_day).miles
        self.burns_fuel = bool(fuel_name(ship))
        self.hours_run = 0
        self.marks = 0  # that the repairs have cost the treasury
        self._hours_at_work = 0
        self._is_idle = False  # the ship is safe, and the crew has nothing to repair

    @property
    def is_lost(self) -> bool:
        return self.vessel.out in SUNK

    def pass_day(self, voyage: Voyage) -> str:
        """Play one day, and return any news.

        The crew works for the hours sailed, or for all 24 while the ship is in peril.
        """
        if self._is_idle:
            return ""
        repairs, title = self.ship.rules.repairs, self.ship.title
        work_before, stores_before = self._work_left(), self.vessel.stores
        for hour in range(HOURS_IN_A_DAY):
            in_peril = repairs.peril(self.vessel)
            task = self._next_task() if voyage.mending else None
            if not in_peril and not (task and hour < voyage.hours_a_day):
                self._is_idle = not task
                break
            if task:
                self._work_an_hour(task)
            events: list[Event] = []
            self.fight.events = events
            repairs.pass_hour(self.fight, self.vessel)
            if self.is_lost:
                end = " ".join(event.text for event in events)
                return f"In hour {hour + 1}: {end}{lost_with(self.ship)}"
        if self._work_left() != work_before:
            self.miles_a_day = pace(self.ship, voyage.hours_a_day, self.vessel).miles
            return self._repairs_report(stores_before)
        return f"{title} stays afloat." if repairs.peril(self.vessel) else ""

    def current_ship(self) -> FleetShip:
        """Return the fleet's ship with the damage and repairs of the voyage so far."""
        ship = self.ship.with_state_of(self.vessel)
        return replace(ship, lost=self.is_lost, attempts=ship.attempts + 1)

    def _repairs_report(self, stores_before: int) -> str:
        ship, left = self.current_ship(), self.vessel.stores
        state = f"Now {summary(ship)}" if ship.is_damaged else "She is fully repaired"
        stores = ""
        if used := stores_before - left:
            worth = ship.catalog.money.amount(used)
            stores = f", using {'' if left else 'the last '}{worth} of her stores"
        return f"{ship.title}'s crew makes repairs{stores}. {state}."

    def _work_left(self) -> list[tuple[str, int]]:
        return [(job.id, job.count) for job in self.ship.rules.repairs.jobs(self.vessel)]

    def _next_task(self) -> Task | None:
        tasks = self.ship.rules.repairs.tasks(self.fight, self.vessel)
        possible = (task for task in tasks if not task.refusal)
        return max(possible, key=lambda task: task.is_urgent, default=None)

    def _work_an_hour(self, task: Task) -> None:
        self._hours_at_work += 1
        if self._hours_at_work >= task.hours:
            self._hours_at_work = 0
            self.marks += task.attempt()
