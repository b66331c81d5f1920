"""A campaign: the book, the custom rules, the party's ships and the story so far."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from shipwright.campaign.other_rules import rule_differences
from shipwright.design.catalog.assembly import build_catalog
from shipwright.design.catalog.catalog import Catalog

if TYPE_CHECKING:  # a campaign with no fleet starts without the rules of battle
    from shipwright.campaign.fleet import Fleet
    from shipwright.campaign.fleet_ship import FleetShip
    from shipwright.campaign.ledger import LedgerEntry

UNNAMED = "My campaign"


@dataclass(frozen=True)
class Campaign:
    """The one owner of the facts that every tab shares. Each change returns a new campaign."""

    folder: Path  # holds its designs, encounters and fights
    catalog: Catalog  # under its custom rules, and for its book
    name: str = ""
    notes: str = ""  # the GM's, and so secret
    fleet: Fleet | None = None
    house_file: Path | None = None
    fleet_file: Path | None = None
    unfinished: Mapping[Path, str] = field(default_factory=dict)  # each saved fight's title
    fleet_before_new_rules: Fleet | None = None  # until something else changes the fleet

    @property
    def title(self) -> str:
        return self.name.strip() or UNNAMED

    @property
    def book(self) -> str | None:
        """The id of the one rule set that is played, or None for all of them."""
        return self.catalog.book

    @property
    def ships(self) -> list[FleetShip]:
        """The party's ships that are not lost, as they are now."""
        return self.fleet.afloat if self.fleet else []

    @property
    def party_ship(self) -> FleetShip | None:
        """The first ship that has characters aboard, or else the first ship."""
        with_characters = (ship for ship in self.ships if ship.outfit.characters)
        return next(with_characters, None) or next(iter(self.ships), None)

    @property
    def last_fight(self) -> LedgerEntry | None:
        """The ledger's row for the last fight that was brought home with its story."""
        ledger = self.fleet.ledger if self.fleet else ()
        return next((entry for entry in reversed(ledger) if entry.story), None)

    @property
    def last_story(self) -> str:
        """The last fight as the party saw it, which is safe to show to players."""
        return fight.story if (fight := self.last_fight) else ""

    @property
    def has_history(self) -> bool:
        """Whether there is a fleet, a note or an unfinished fight to come back to."""
        has_fleet = self.fleet and (self.fleet.ships or self.fleet.ledger)
        return bool(has_fleet or self.notes.strip() or self.unfinished)

    def has_brought_home(self, battle_id: str) -> bool:
        return self.fleet is not None and battle_id in self.fleet.fights

    def with_fleet(self, fleet: Fleet) -> Self:
        if fleet is self.fleet:
            return self
        return replace(self, fleet=fleet, fleet_before_new_rules=None)

    def with_book(self, book: str | None) -> Self:
        """Choose the one book that is played, or None for all of them."""
        fleet = self.fleet and self.fleet.for_book(book)
        catalog = self.catalog.for_book(book)
        return replace(self, catalog=catalog, fleet=fleet, fleet_before_new_rules=None)

    def with_rules(self, catalog: Catalog) -> Self:
        """Change the custom rules. The fleet follows, unless it keeps rules of its own.

        Several changes in a row count as one, so undoing a change restores the fleet exactly.
        """
        changed = replace(self, catalog=catalog.for_book(self.book))
        fleet = self.fleet
        if not fleet or not fleet.ships or catalog.house == self.catalog.house:
            return changed
        if rule_differences(fleet.catalog, self._rules_for(fleet), fleet.rules_id):
            return changed
        from shipwright.campaign.new_rules import change_fleet_rules

        before = self.fleet_before_new_rules or fleet
        is_undone = before.catalog.house == catalog.house
        after = before if is_undone else change_fleet_rules(before, changed._rules_for(before))
        return replace(changed, fleet=after, fleet_before_new_rules=before)

    def with_fight_saved(self, path: Path, title: str, *, finished: bool) -> Self:
        """Remember a saved fight for as long as it is unfinished."""
        others = {each: name for each, name in self.unfinished.items() if each != path}
        return replace(self, unfinished=others if finished else others | {path: title})

    def _rules_for(self, fleet: Fleet) -> Catalog:
        """Return the custom rules, applied to the numbers of the release that the fleet keeps."""
        catalog, edition = self.catalog, fleet.catalog.edition
        if edition == catalog.edition:
            return catalog
        rule_sets = list(catalog.rule_sets.values())
        return build_catalog(rule_sets, catalog.house, edition).for_book(self.book)
