"""Sailing a voyage day by day: the navigator's roll, the miles made, and the log."""

from dataclasses import replace

from shipwright.campaign.at_sea import AtSea
from shipwright.campaign.calendar import MOST_DAYS, advance_days
from shipwright.campaign.fleet import Fleet, name_a_few
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.helm import upkeep
from shipwright.campaign.table_dice import AnsweredDice, Answers
from shipwright.campaign.voyage import (
    Voyage,
    forecast,
    lack_of_fuel,
    lack_of_pilots,
    why_cannot_sail,
)
from shipwright.core.arithmetic import divided_up, percent_down
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, number


def ships_on_voyage(fleet: Fleet, voyage: Voyage) -> list[FleetShip]:
    """List the ships that are on this voyage and not lost."""
    return [ship for ship in fleet.afloat if ship.tag in voyage.tags]


def sailing_refusal(fleet: Fleet, voyage: Voyage) -> str | None:
    """Say why a voyage cannot start or continue, if it cannot."""
    ships = ships_on_voyage(fleet, voyage)
    if not ships:
        return "No ship is sailing."
    for ship in ships:
        if why := why_cannot_sail(ship, voyage.hours_a_day):
            return f"{ship.title} cannot sail. {why}"
    ahead = forecast(voyage, ships)
    if ahead.days > MOST_DAYS:
        return f"That is {number(ahead.days)} days, over the limit of {MOST_DAYS} for a voyage."
    first_day = min(voyage.hours_a_day, voyage.hours_left(ahead.pace.miles))
    lacking = (
        lack_of_fuel(ship, upkeep(ship, first_day, 1), "for a day")
        or lack_of_pilots(ship, ahead.prospects[ship.tag].upkeep)
        for ship in ships
    )
    return next(filter(None, lacking), None)


def sail(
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
            return leg.finish("paused for an encounter")
        if lacking := leg.sail_a_day():
            leg.log.append(lacking)
            break
    if not leg.afloat:
        return leg.finish("all are lost")
    return leg.finish("halted" if leg.voyage.left else "arrived")


def abandon_voyage(fleet: Fleet) -> Fleet:
    """End the voyage where it was broken off."""
    return replace(fleet, voyage=None).with_entry("The voyage is ended early")


class _Leg:
    """The days of a voyage that are sailed in one step."""

    def __init__(self, fleet: Fleet, voyage: Voyage, answers: Answers | None) -> None:
        self.fleet, self.voyage, self.days = fleet, voyage, 0
        self.ships = [AtSea(ship, voyage) for ship in ships_on_voyage(fleet, voyage)]
        self.log: list[str] = []
        self._miles_before = voyage.miles_made
        self._answers = None if answers is None else iter(answers)

    @property
    def afloat(self) -> list[AtSea]:
        return [each for each in self.ships if not each.is_lost]

    def sail_a_day(self) -> str | None:
        """Sail one day and log it, or else return the reason that the ships must stop."""
        voyage, ships = self.voyage, self.afloat
        run = min(each.miles_a_day for each in ships)
        hours = min(voyage.hours_a_day, voyage.hours_left(run))
        for each in (each for each in ships if each.burns_fuel):
            if lack_of_fuel(each.ship, upkeep(each.ship, each.hours_run + hours, self.days + 1)):
                return f"{each.ship.title}'s helm has too little left for another day."
        on_course, roll = self._navigate()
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
        self.log += [f"{day} {roll}", *filter(None, news)]
        self.days += 1
        self.voyage = replace(
            voyage, days_sailed=voyage.days_sailed + 1, miles_made=voyage.miles_made + miles
        )
        return None

    def finish(self, ending: str) -> Fleet:
        """Return the fleet afterwards, with this leg's log in its ledger."""
        fleet, voyage = self.fleet, self.voyage
        for each in self.ships if self.days else ():
            fleet = fleet.with_ship(each.current_ship())
            cost = upkeep(each.ship, each.hours_run, self.days)
            if each.ship.has_helm:
                self.log.append(f"{each.ship.title}'s helm took {cost.text}.")
            if each.marks:
                self.log.append(f"{each.ship.title}'s repairs cost {number(each.marks)}.")
        miles = counted(voyage.miles_made - self._miles_before, "mile")
        text = f"Voyage: {miles} in {counted(self.days, 'day')}" if self.days else "Voyage"
        names = f"{name_a_few([each.ship.title for each in self.ships])} sailed."
        before = ships_on_voyage(self.fleet, self.fleet.voyage) if self.fleet.voyage else []
        if behind := [ship.title for ship in before if ship.tag not in voyage.tags]:
            names += f" {name_a_few(behind)} stayed behind, with all aboard."
        marks = sum(each.marks for each in self.ships)
        if self.afloat and (lost := [each.ship.title for each in self.ships if each.is_lost]):
            ending += f", without {name_a_few(lost)}"
        fleet = fleet.with_entry(f"{text}; {ending}", -marks, (names, *self.log))
        fleet = advance_days(
            fleet, self.days, {each.ship.tag: each.hours_run for each in self.ships}
        )
        return replace(fleet, voyage=voyage if voyage.left and self.afloat else None)

    def _navigate(self) -> tuple[bool, str]:
        """Make the day's roll with the best navigator. Return its success and its text."""
        voyages = self.ships[0].ship.rules.repairs.voyages
        leader = max(self.afloat, key=lambda each: voyages.navigator_skill(each.vessel))
        fight, dice = leader.fight, leader.fight.dice
        if self._answers:
            fight.dice = AnsweredDice(self._answers, dice)
        roll = voyages.navigate(fight, leader.vessel)
        fight.dice = dice
        result = "on course" if roll.success else "off course"
        return roll.success, f"{leader.ship.title} is {result}: {roll}."
