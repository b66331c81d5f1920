"""Putting a fleet under other house rules, or under today's numbers, and what that changes."""

from collections.abc import Iterator

from shipwright.campaign.bill import bill_of, total_of
from shipwright.campaign.condition import summary, supplies
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.words import listed, quoted, shortened
from shipwright.design.catalog import Catalog
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.settings import settings
from shipwright.design.sources import Key

MOST_NUMBERS_LISTED = 200


def is_out_of_date(fleet: Fleet) -> bool:
    """Whether it keeps an earlier release's numbers that matter to it."""
    return any(_matters(fleet, key) for key in fleet.catalog.edition.changes)


def changes_under(fleet: Fleet, catalog: Catalog) -> list[str]:
    """All that would be lost or changed, ships first. Raises if a ship would have no hull."""
    after = fleet.under(catalog)
    changes = [
        f"{was.title}: {change}"
        for was, now in zip(fleet.ships, after.ships, strict=True)
        if not was.lost
        for change in _ship_changes(was, now)
    ]
    if (house := fleet.catalog.house) and house != catalog.house:
        changes.append(f"The fleet's copy of the custom rules {quoted(house.title)} is replaced.")
    return changes + _number_changes(fleet, catalog)


def put_under(fleet: Fleet, catalog: Catalog) -> Fleet:
    """The fleet under that catalog, with the changes in its ledger."""
    text = "The fleet's numbers are brought up to date"
    if catalog.house != fleet.catalog.house:
        rules = f"the custom rules {quoted(catalog.house.title)}"
        text = f"The fleet goes under {rules if catalog.house else 'the plain catalog'}"
    return fleet.under(catalog).with_entry(text, 0, tuple(changes_under(fleet, catalog)))


def _ship_changes(was: FleetShip, now: FleetShip) -> Iterator[str]:
    kept = {weapon.id for weapon, _ in now.outfit.batteries}
    for weapon, count in was.outfit.batteries:
        if weapon.id not in kept:
            yield f"{count} × {was.outfit.name_of(weapon)} can no longer be used."
    still_aboard = {meter.label for meter in supplies(now)}
    if gone := [meter.label for meter in supplies(was) if meter.label not in still_aboard]:
        yield f"her count of {listed(gone[:10])} is lost."
    for label, before, after in (
        ("condition", summary(was), summary(now)),
        ("repair bill", total_of(bill_of(was)), total_of(bill_of(now))),
        ("price", total_of(was.built.bill), total_of(now.built.bill)),
    ):
        if before != after:
            yield f"{label} {before} → {after}."


def _matters(fleet: Fleet, key: Key) -> bool:
    """Whether a number is shared, or of the fleet's own book."""
    return all(rules == fleet.rules_id or rules not in key for rules in fleet.catalog.rule_sets)


def _number_changes(fleet: Fleet, new: Catalog) -> list[str]:
    before = {setting.key: setting.value for setting in settings(fleet.catalog)}
    changes = [
        f"{', '.join([*each.headings, each.label])}: "
        f"{_worded(before[each.key])} → {_worded(each.value)}"
        for each in settings(new)
        if before.get(each.key, each.value) != each.value and _matters(fleet, each.key)
    ]
    if more := len(changes[MOST_NUMBERS_LISTED:]):
        changes[MOST_NUMBERS_LISTED:] = [f"And {more:,} more numbers."]
    return changes


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else shortened(str(value), LONGEST_NAME)
