"""Sailing a voyage day by day: the navigator's roll, repairs under way, and staying afloat."""

from dataclasses import replace

from shipwright.battle.events import Event
from shipwright.campaign.calendar import MOST_DAYS, later
from shipwright.campaign.condition import summary
from shipwright.campaign.fleet import SUNK, Fleet, a_few
from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY, FleetShip
from shipwright.campaign.helm import upkeep
from shipwright.campaign.rule_set import Task
from shipwright.campaign.table_dice import Answered, Answers
from shipwright.campaign.voyage import (
    Voyage,
    forecast,
    hindrance,
    lack_of_fuel,
    lack_of_pilots,
    pace,
)
from shipwright.core.arithmetic import divided_up, percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, number


def company(fleet: Fleet, voyage: Voyage) -> list[FleetShip]:
    """The ships that are on this voyage."""
    return [ship for ship in fleet.afloat if ship.tag in voyage.tags]


def sailing_refusal(fleet: Fleet, voyage: Voyage) -> str | None:
    ships = company(fleet, voyage)
    if not ships:
        return "No ship is sailing."
    for ship in ships:
        if why := hindrance(ship, voyage.hours_a_day):
            return f"{ship.title} cannot sail. {why}"
    ahead = forecast(voyage, ships)
    if ahead.days > MOST_DAYS:
        return f"That is {number(ahead.days)} days, over the limit of {MOST_DAYS} for a voyage."
    first_day = min(voyage.hours_a_day, voyage.hours_left(ahead.pace.miles))
    lacking = (
        lack_of_fuel(ship, upkeep(ship, first_day, 1))
        or lack_of_pilots(ship, ahead.prospects[ship.tag].upkeep)
        for ship in ships
    )
    return next(filter(None, lacking), None)


def sailed(
    fleet: Fleet, voyage: Voyage, *, encounter_day: int = 0, answers: Answers | None = None
) -> Fleet:
    """Sail to the voyage's end, or to the start of the day on which it meets an encounter.

    With `answers` the navigator rolls the table's dice, and `RollNeeded` asks for the next.
    A voyage that is not over stays in the fleet, to be sailed on.
    """
    if reason := sailing_refusal(fleet, voyage):
        raise ShipwrightError(reason)
    leg = _Leg(fleet, voyage, answers)
    while leg.voyage.left and leg.afloat and leg.days < MOST_DAYS:
        if leg.voyage.days_sailed + 1 == encounter_day:
            return leg.entered("broken off for an encounter")
        if lacking := leg.sail_a_day():
            leg.log.append(lacking)
            break
    if not leg.afloat:
        return leg.entered("all are lost")
    return leg.entered("halted" if leg.voyage.left else "arrived")


def given_up(fleet: Fleet) -> Fleet:
    """End the voyage where it was broken off."""
    return replace(fleet, voyage=None).with_entry("The voyage ends short of its goal")


class _AtSea:
    """One ship on a voyage, worked on in place."""

    def __init__(self, ship: FleetShip) -> None:
        self.ship = ship
        self.fight, self.vessel = ship.alone()
        self.hours_run = 0
        self.marks = 0  # that her repairs have cost the treasury
        self._hours_at_work = 0

    @property
    def is_lost(self) -> bool:
        return self.vessel.out in SUNK

    def pass_day(self, voyage: Voyage) -> str:
        """Her crew works the hours sailed, or round the clock in peril. Answers with any news."""
        repairs, title, before = self.ship.rules.repairs, self.ship.title, self._state()
        for hour in range(HOURS_IN_A_DAY):
            in_peril = repairs.peril(self.vessel)
            task = self._next_task() if voyage.mending else None
            if not in_peril and not (task and hour < voyage.hours_a_day):
                break
            if task:
                self._work_an_hour(task)
            events: list[Event] = []
            self.fight.events = events
            repairs.pass_hour(self.fight, self.vessel)
            if self.is_lost:
                return f"In hour {hour + 1}: {' '.join(event.text for event in events)}"
        if self._state() != before:
            return f"{title}'s crew makes repairs: {summary(self.as_she_is())}."
        return f"{title} stays afloat." if repairs.peril(self.vessel) else ""

    def as_she_is(self) -> FleetShip:
        ship = self.ship.as_she_is(self.vessel)
        return replace(ship, lost=self.is_lost, attempts=ship.attempts + 1)

    def _state(self) -> list[tuple[str, int]]:
        return [(job.id, job.count) for job in self.ship.rules.repairs.jobs(self.vessel)]

    def _next_task(self) -> Task | None:
        tasks = self.ship.rules.repairs.tasks(self.fight, self.vessel)
        return min((each for each in tasks if not each.refusal), key=_can_wait, default=None)

    def _work_an_hour(self, task: Task) -> None:
        self._hours_at_work += 1
        if self._hours_at_work >= task.hours:
            self._hours_at_work = 0
            self.marks += task.attempt()


def _can_wait(task: Task) -> bool:
    return not task.is_urgent


class _Leg:
    """The days of a voyage that are sailed in one step."""

    def __init__(self, fleet: Fleet, voyage: Voyage, answers: Answers | None) -> None:
        self.fleet, self.voyage, self.days = fleet, voyage, 0
        self.ships = [_AtSea(ship) for ship in company(fleet, voyage)]
        self.log: list[str] = []
        self._miles_before = voyage.miles_made
        self._table = None if answers is None else Answered(answers)

    @property
    def afloat(self) -> list[_AtSea]:
        return [each for each in self.ships if not each.is_lost]

    def sail_a_day(self) -> str | None:
        """Answers with what stops them from sailing, if anything does."""
        voyage, ships = self.voyage, self.afloat
        run = min(pace(each.ship, voyage.hours_a_day, each.vessel).miles for each in ships)
        hours = min(voyage.hours_a_day, voyage.hours_left(run))
        for each in ships:
            if lack_of_fuel(each.ship, upkeep(each.ship, each.hours_run + hours, self.days + 1)):
                return f"{each.ship.title}'s helm has too little left for another day."
        on_course, throw = self._navigate()
        miles = run
        if not on_course:
            miles = percent_down(run, self.fleet.catalog.campaign.astray_percent)
        if not voyage.in_days and miles >= voyage.left:
            hours, miles = divided_up(voyage.left * voyage.hours_a_day, miles), voyage.left
        else:
            hours = voyage.hours_a_day
        news = [each.pass_day(voyage) for each in ships]
        for each in ships:
            each.hours_run += hours
        day = f"Day {number(self.fleet.day + self.days)}: {counted(miles, 'mile')}."
        self.log += [f"{day} {throw}", *filter(None, news)]
        self.days += 1
        self.voyage = replace(
            voyage, days_sailed=voyage.days_sailed + 1, miles_made=voyage.miles_made + miles
        )
        return None

    def entered(self, ending: str) -> Fleet:
        """The fleet afterwards, with this leg's log in its ledger."""
        fleet, voyage = self.fleet, self.voyage
        for each in self.ships if self.days else ():
            fleet = fleet.with_ship(each.as_she_is())
            cost = upkeep(each.ship, each.hours_run, self.days)
            if each.ship.has_helm:
                self.log.append(f"{each.ship.title}'s helm took {cost.text}.")
            if each.marks:
                self.log.append(f"{each.ship.title}'s repairs cost {number(each.marks)}.")
        miles = counted(voyage.miles_made - self._miles_before, "mile")
        text = f"Voyage: {miles} in {counted(self.days, 'day')}" if self.days else "Voyage"
        names = f"{a_few([each.ship.title for each in self.ships])} sailed."
        marks = sum(each.marks for each in self.ships)
        if self.afloat and (lost := [each.ship.title for each in self.ships if each.is_lost]):
            ending += f", without {a_few(lost)}"
        fleet = fleet.with_entry(f"{text}; {ending}", -marks, (names, *self.log))
        fleet = later(fleet, self.days, {each.ship.tag: each.hours_run for each in self.ships})
        return replace(fleet, voyage=voyage if voyage.left and self.afloat else None)

    def _navigate(self) -> tuple[bool, str]:
        """One roll for them all, by their best navigator."""
        voyages = self.ships[0].ship.rules.repairs.voyages
        leader = max(self.afloat, key=lambda each: voyages.navigator_skill(each.vessel))
        fight, dice = leader.fight, leader.fight.dice
        if self._table:
            fight.dice = self._table.or_else(dice)
        throw = voyages.navigate(fight, leader.vessel)
        fight.dice = dice
        result = "on course" if throw.success else "astray"
        return throw.success, f"{leader.ship.title} is {result}: {throw}."
