"""A fleet: named vessels with their conditions, and a ledger. Each edit returns a new fleet."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, Self

from shipwright.battle.dice import Roller, SeededDice
from shipwright.battle.fight import Fight
from shipwright.battle.records import condition_of
from shipwright.battle.setup import Entrant, muster
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import Vessel
from shipwright.campaign.rule_set import CampaignRules
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog import Catalog
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.pricing import PriceLine
from shipwright.design.ship import Ship, evaluate

MOST_FLEET_SHIPS = 200
MOST_ENTRIES = 10_000
MOST_ENTRY_MARKS = 10**18
UNNAMED = "Fleet"
SUNK = {"sinking": "sank", "wrecked": "was wrecked"}  # the ways out of a fight that end a ship


@dataclass(frozen=True)
class FleetShip:
    built: Ship  # her own copy of the design, so a later change to the plan leaves her alone
    rules: CampaignRules
    name: str
    tag: str = field(default_factory=lambda: secrets.token_hex(8))  # to know her in a fight
    condition: Mapping[str, Any] = field(default_factory=dict)
    lost: bool = False
    attempts: int = 0  # at crew work, so that the next has fresh dice and an undo does not

    @property
    def title(self) -> str:
        return self.name.strip() or self.built.name

    @property
    def is_damaged(self) -> bool:
        return any(self.rules.repairs.jobs(self.vessel))

    def entrant(self, side: int = 0) -> Entrant:
        return Entrant(self.built, side, self.title, self.condition, self.tag)

    @property
    def dice(self) -> Roller:
        return SeededDice(f"{self.tag}/{self.attempts}")

    def alone(self) -> tuple[Fight[Any], Vessel[Any]]:
        """A copy of her to work on, in a fight of one ship, so that the rules of battle apply."""
        fight: Fight[Any] = Fight()
        fight.rules, fight.dice, fight.vessels, fight.events = self.rules.battle, self.dice, [], []
        fight.vessels.append(muster(fight, self.entrant(), self._spec))
        return fight, fight.vessels[0]

    @cached_property
    def vessel(self) -> Vessel[Any]:
        """To read only."""
        return self.alone()[1]

    @cached_property
    def _spec(self) -> Spec:
        return self.rules.battle.spec(self.built)

    def as_she_is(self, vessel: Vessel[Any]) -> Self:
        """With the damage and losses of this vessel, as far as they fit her own design."""
        fight, new = replace(self, condition={}).alone()
        if isinstance(vessel, type(new)):
            self.rules.repairs.carry_over(vessel, new)
        fight.rules.turns.reassess(fight, new)
        spec = new.spec
        new.crew_lost = min(vessel.crew_lost, spec.total_crew)
        new.soldiers_lost = min(vessel.soldiers_lost, spec.soldiers)
        new.stores_used = min(vessel.stores_used, spec.stores)
        for load in (load for loads in spec.loads.values() for load in loads.values()):
            if spent := min(vessel.spent.get(load.key, 0), load.shots):
                new.spent[load.key] = spent
        return replace(self, condition=condition_of(new))

    def rebuilt(self, built: Ship) -> Self:
        return replace(self, built=built).as_she_is(self.vessel)


@dataclass(frozen=True)
class Entry:
    """A line of the ledger. Money coming in is above 0."""

    text: str
    marks: int = 0
    details: tuple[str, ...] = ()  # the bill, or the rolls


def spelt_out(line: PriceLine) -> str:
    return f"{line.label}: {f'{line.detail} = ' if line.detail else ''}{line.text}"


@dataclass(frozen=True)
class Fleet:
    """All its ships play under one rule set, since neither book can read the other's damage."""

    catalog: Catalog
    name: str = ""
    ships: tuple[FleetShip, ...] = ()
    ledger: tuple[Entry, ...] = ()
    fights: tuple[str, ...] = ()  # fingerprints of those that have been brought home

    @property
    def title(self) -> str:
        return self.name.strip() or UNNAMED

    @property
    def rules_id(self) -> str | None:
        return self.ships[0].built.rules.id if self.ships else None

    @property
    def treasury(self) -> int:
        return sum(entry.marks for entry in self.ledger)

    @property
    def afloat(self) -> list[FleetShip]:
        return [ship for ship in self.ships if not ship.lost]

    @property
    def value(self) -> int:
        """What the ships that are not lost would cost new."""
        return sum(ship.built.price for ship in self.afloat)

    def find(self, tag: str) -> FleetShip | None:
        return next((ship for ship in self.ships if ship.tag == tag), None)

    def free_name(self, wanted: str) -> str:
        taken = {ship.title for ship in self.ships}
        names = (f"{wanted[: LONGEST_NAME - 4]} {n}" if n > 1 else wanted for n in count(1))
        return next(name for name in names if name not in taken and len(name) <= LONGEST_NAME)

    def with_ship(self, ship: FleetShip) -> Self:
        """In place of the one with her tag, or else as a new one."""
        if self.find(ship.tag):
            ships = tuple(ship if each.tag == ship.tag else each for each in self.ships)
            return replace(self, ships=ships)
        if len(self.ships) >= MOST_FLEET_SHIPS:
            raise ShipwrightError(f"A fleet has a limit of {MOST_FLEET_SHIPS} ships.")
        ship.built.seaworthy()
        return replace(self, ships=(*self.ships, ship))

    def without(self, ship: FleetShip) -> Self:
        return replace(self, ships=tuple(each for each in self.ships if each.tag != ship.tag))

    def with_entry(self, text: str, marks: int = 0, details: tuple[str, ...] = ()) -> Self:
        if len(self.ledger) >= MOST_ENTRIES:
            raise ShipwrightError(
                f"The ledger is at its limit of {MOST_ENTRIES:,} entries. "
                "Carry its balance forward to start it afresh."
            )
        return replace(self, ledger=(*self.ledger, Entry(text, marks, details)))

    def carried_forward(self) -> Self:
        return replace(self, ledger=(Entry("Balance brought forward", self.treasury),))

    def bought(self, ship: FleetShip, paid: bool) -> Self:
        bill = ship.built.bill
        if not paid:
            return self.with_ship(ship).with_entry(f"{ship.title} joins the fleet")
        lines = tuple(map(spelt_out, bill.lines))
        return self.with_ship(ship).with_entry(f"{ship.title} is bought", -bill.total, lines)

    def under(self, catalog: Catalog) -> Self:
        """The same ships and damage, under other house rules."""
        ships = tuple(
            ship.rebuilt(evaluate(ship.built.design, catalog, self.rules_id)) for ship in self.ships
        )
        return replace(self, catalog=catalog, ships=ships)

    def played_by(self, rules_id: str, rules: CampaignRules) -> Self:
        """The same ships under another rule set."""
        ships = []
        for ship in self.ships:
            if ship.is_damaged and not ship.lost:
                raise ShipwrightError(
                    f"Repair {ship.title} first: one book's damage means nothing in the other."
                )
            built = evaluate(ship.built.design, self.catalog, rules_id)
            ships.append(replace(ship, built=built, rules=rules).as_she_is(ship.vessel))
        return replace(self, ships=tuple(ships))
