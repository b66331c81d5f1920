"""A fleet: named vessels, a ledger and a day. Each edit returns a new fleet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.ledger import MOST_ENTRIES, LedgerEntry
from shipwright.campaign.rule_set import CampaignRules
from shipwright.campaign.voyage import Voyage
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.ship import evaluate

MOST_FLEET_SHIPS = 200
MOST_NAMED = 3
UNNAMED = "Fleet"
SUNK = {"sinking": "sank", "wrecked": "was wrecked"}  # the ways out of a fight that end a ship


def name_a_few(names: Sequence[str]) -> str:
    """List the first few names, followed by "others" if there are more."""
    return listed([*names[:MOST_NAMED], "others"] if len(names) > MOST_NAMED else names)


@dataclass(frozen=True)
class Fleet:
    """Ships and their ledger, all under one rule set: neither book reads the other's damage."""

    catalog: Catalog
    name: str = ""
    ships: tuple[FleetShip, ...] = ()
    ledger: tuple[LedgerEntry, ...] = ()
    fights: tuple[str, ...] = ()  # the ids of those that have been brought home
    day: int = 1
    voyage: Voyage | None = None  # one that was broken off, and waits to be sailed on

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
        """The ships that are not lost."""
        return [ship for ship in self.ships if not ship.lost]

    @property
    def value(self) -> int:
        """The price, when new, of the ships that are not lost."""
        return sum(ship.built.price for ship in self.afloat)

    @property
    def no_room(self) -> str:
        """The reason that no other ship can join, or "" if one can."""
        is_full = len(self.ships) >= MOST_FLEET_SHIPS
        return f"the fleet is at its limit of {MOST_FLEET_SHIPS} ships" if is_full else ""

    def find(self, tag: str) -> FleetShip | None:
        return next((ship for ship in self.ships if ship.tag == tag), None)

    def free_name(self, wanted: str) -> str:
        """Return the wanted name, with a number after it if another ship has it."""
        taken = {ship.title for ship in self.ships}
        names = (f"{wanted[: LONGEST_NAME - 4]} {n}" if n > 1 else wanted for n in count(1))
        return next(name for name in names if name not in taken and len(name) <= LONGEST_NAME)

    def with_ship(self, ship: FleetShip) -> Self:
        """Replace the ship that has the same tag, or else add this one."""
        if self.find(ship.tag):
            ships = tuple(ship if each.tag == ship.tag else each for each in self.ships)
            return replace(self, ships=ships)
        if self.no_room:
            raise ShipwrightError(f"{ship.title} cannot join: {self.no_room}.")
        ship.built.known_outfit()
        if not ship.built.can.join_fleet:
            raise ShipwrightError(f"{ship.title} is not a ship, so it cannot join a fleet.")
        return replace(self, ships=(*self.ships, ship))

    def without(self, ship: FleetShip) -> Self:
        """Remove a ship."""
        return replace(self, ships=tuple(each for each in self.ships if each.tag != ship.tag))

    def with_entry(
        self,
        text: str,
        marks: int = 0,
        details: tuple[str, ...] = (),
        *,
        fight: str = "",
        story: str = "",
    ) -> Self:
        """Add a row to the ledger, dated today."""
        if len(self.ledger) >= MOST_ENTRIES:
            raise ShipwrightError(
                f"The ledger is at its limit of {MOST_ENTRIES:,} entries. "
                "Click “Shorten the ledger” to keep only its balance."
            )
        entry = LedgerEntry(text, marks, details, self.day, fight, story)
        return replace(self, ledger=(*self.ledger, entry))

    def with_entry_replaced(self, place: int, entry: LedgerEntry | None) -> Self:
        """Replace one row of the ledger, or delete it for None. The ships do not change."""
        rows = (*self.ledger[:place], *([entry] if entry else []), *self.ledger[place + 1 :])
        return replace(self, ledger=tuple(sorted(rows, key=lambda row: row.day)))

    def with_balance_only(self) -> Self:
        """Replace the whole ledger with one row for its balance."""
        return replace(self, ledger=()).with_entry("Earlier balance", self.treasury)

    def with_new_ship(self, ship: FleetShip, paid: bool) -> Self:
        """Add a ship and a ledger row, which charges its price if `paid`."""
        bill = ship.built.bill
        if not paid:
            return self.with_ship(ship).with_entry(f"{ship.title} joins the fleet")
        lines = tuple(line.spelt_out for line in bill.lines)
        return self.with_ship(ship).with_entry(f"{ship.title} is bought", -bill.total, lines)

    def under(self, catalog: Catalog) -> Self:
        """Return the same ships and damage under another catalog."""
        ships = tuple(ship.under(catalog) for ship in self.ships)
        return replace(self, catalog=catalog, ships=ships)

    def for_book(self, book: str | None) -> Self:
        """Return the same fleet, in the terms of a campaign that plays only this book."""
        return self if book == self.catalog.book else self.under(self.catalog.for_book(book))

    def with_rule_set(self, rules_id: str, rules: CampaignRules) -> Self:
        """Convert the ships to another rule set. Raises if any is damaged."""
        ships = []
        for ship in self.ships:
            if ship.is_damaged and not ship.lost:
                raise ShipwrightError(
                    f"Repair {ship.title} first: damage cannot be converted to the other book."
                )
            built = evaluate(ship.built.design, self.catalog, rules_id)
            ships.append(replace(ship, built=built, rules=rules).with_state_of(ship.vessel))
        return replace(self, ships=tuple(ships))
