"""Putting a fleet under other custom rules, or under today's numbers, and what that changes."""

from collections.abc import Iterator

from shipwright.campaign.bill import bill_of, total_of
from shipwright.campaign.condition import summary, supplies
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.other_rules import rule_differences
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog

MOST_LISTED = 200


def ship_changes(before: Fleet, after: Fleet) -> list[str]:
    """List what a change of rules has done to each ship that is not lost."""
    return [
        f"{was.title}: {change}"
        for was, now in zip(before.ships, after.ships, strict=True)
        if not was.lost
        for change in _ship_changes(was, now)
    ]


def change_fleet_rules(fleet: Fleet, catalog: Catalog) -> Fleet:
    """Put the fleet under a catalog. The ledger lists the changes, if it loses or alters any."""
    after = fleet.under(catalog)
    changes = ship_changes(fleet, after) + rule_differences(fleet.catalog, catalog, fleet.rules_id)
    if not changes:
        return after
    if len(changes) > MOST_LISTED:
        changes = [*changes[:MOST_LISTED], f"And {len(changes) - MOST_LISTED:,} more."]
    text = "The fleet's numbers are brought up to date"
    if catalog.house != fleet.catalog.house:
        rules = f"the custom rules {quoted(catalog.house.title)}"
        text = f"The fleet now uses {rules if catalog.house else 'the plain catalog'}"
    return after.with_entry(text, 0, tuple(changes))


def _ship_changes(was: FleetShip, now: FleetShip) -> Iterator[str]:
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
    figures = {each.id: each.text for each in now.built.stats.figures} if now.built.stats else {}
    for figure in was.built.stats.figures if was.built.stats else ():
        if (after := figures.get(figure.id, figure.text)) != figure.text:
            yield f"{figure.label} {figure.text} → {after}."
