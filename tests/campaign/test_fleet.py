from dataclasses import replace

import pytest

from shipwright.campaign.adjusting import lasting_adjustables, set_adjustable
from shipwright.campaign.bill import bill_of, pay_for_repairs
from shipwright.campaign.condition import summary
from shipwright.campaign.fleet import MOST_FLEET_SHIPS, Fleet
from shipwright.campaign.ledger import MOST_ENTRIES, LedgerEntry
from shipwright.campaign.new_rules import change_fleet_rules, ship_changes
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import RULE_SETS
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import house_catalog

SPENT = {"spent": {"light-catapult/stone": 21}, "stores_used": 230, "crew_lost": 3}


def test_the_treasury_is_the_sum_of_the_ledger_and_lost_ships_have_no_value(catalog):
    fleet = Fleet(catalog).with_entry("Loan", 20_000).with_new_ship(fleet_ship("gull"), paid=True)
    fleet = fleet.with_new_ship(replace(fleet_ship("wolf"), lost=True), paid=False)
    assert (fleet.treasury, fleet.value) == (20_000 - 14_665, 14_665)
    assert "Sailing Ship: 1,000 Royals × 10† = 10,000" in fleet.ledger[1].details


def test_restocking_buys_whole_packs_and_signs_on_crew_for_nothing():
    gull = fleet_ship("gull", SPENT)
    assert [(line.detail, line.text) for line in bill_of(gull).lines] == [
        ("2 packs × 10", "20"),
        ("", "230†"),
        ("3 sailors × 0†", "0†"),
    ]
    fleet = pay_for_repairs(fleet_of(gull), gull)
    assert (fleet.treasury, fleet.ships[0].condition) == (-250, {})
    part = pay_for_repairs(
        fleet_of(gull), gull, {"shots/light-catapult/stone": 1, "crew_lost": 2}
    ).ships[0]
    assert part.condition == SPENT | {"spent": {"light-catapult/stone": 1}, "crew_lost": 1}


def test_the_gm_sets_only_what_lasts():
    gull = fleet_ship("gull")
    labels = [adjustable.label for adjustable in lasting_adjustables(gull)]
    assert {"Front AV left", "Crew lost", "Ballista: Bolt left"} <= set(labels)
    assert not [each for each in labels if "round" in each or "knocked" in each or "way" in each]
    assert summary(set_adjustable(gull, "av/0", 7)) == "AV 7/67/66, rigging 60"


def test_other_house_rules_reprice_the_fleet_and_keep_its_damage():
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 7}}))
    fleet = fleet.under(house_catalog("marks_per_royal = 20"))
    assert (fleet.value, summary(fleet.ships[0])) == (24_665, "AV 60/67/66, rigging 60")


def test_a_hole_that_other_rules_would_lose_is_said_beforehand_and_in_the_ledger():
    fleet = fleet_of(fleet_ship("gull", {"damage": {0: 30, 1: 20, 2: 66}}))
    two = house_catalog("hulls.sailing-ship.redmoon.sections = 2")
    said = ship_changes(fleet, fleet.under(two))
    assert said[:2] == [
        "Gull: condition AV 37/47/0, rigging 60 → AV 70/80, rigging 60.",
        f"Gull: repair bill {116 * 10 + 66:,} → 500.",
    ]
    assert list(change_fleet_rules(fleet, two).ledger[-1].details[: len(said)]) == said


def test_homebrew_that_other_rules_lack_stays_with_the_ship(catalog):
    ours = house_catalog(
        'name = "Ours"\nweapons.cannon = { based_on = "ballista", name = "Cannon" }'
    )
    arms = {
        "weapons": [{"type": "cannon"}],
        "ammo": [{"weapon": "cannon", "type": "bolt", "shots": 9}],
    }
    before = fleet_of(fleet_ship("wolf", catalog=ours, **arms))
    after = change_fleet_rules(before, catalog)
    assert [weapon.name for weapon, _ in after.ships[0].outfit.batteries] == ["Cannon"]
    assert after.value == before.value
    assert after.ledger[-1].details[-1] == '"Cannon" is not in the campaign’s rules.'


def test_a_corrected_row_takes_its_place_by_its_day(catalog):
    fleet = replace(Fleet(catalog).with_entry("Loan", 100), day=9).with_entry("Dues", -7)
    fleet = fleet.with_entry("Gift", 1).with_entry_replaced(2, LedgerEntry("Gift", 10, day=3))
    assert [(row.day, row.text) for row in fleet.ledger] == [(1, "Loan"), (3, "Gift"), (9, "Dues")]
    assert (fleet.treasury, fleet.with_entry_replaced(0, None).treasury) == (103, 3)


def test_a_ship_keeps_a_hull_that_the_new_rules_lack(catalog):
    homebrew = house_catalog('hulls.sloop.based_on = "keelboat"')
    before = fleet_of(fleet_ship("gull", hull="sloop", catalog=homebrew))
    after = before.under(catalog)
    assert (after.ships[0].outfit.hull.id, after.value) == ("sloop", before.value)


def test_only_whole_ships_change_rule_set():
    other = ("cimmerian", RULE_SETS["cimmerian"])
    fleet = fleet_of(fleet_ship("gull", SPENT)).with_rule_set(*other)
    assert (fleet.rules_id, fleet.ships[0].condition) == ("cimmerian", SPENT)
    with pytest.raises(ShipwrightError, match="Repair Gull first"):
        fleet_of(fleet_ship("gull", {"damage": {0: 1}})).with_rule_set(*other)


def test_names_stay_apart_and_within_their_limit():
    fleet = fleet_of(fleet_ship("gull"), fleet_ship("gull", name="x" * 200))
    assert fleet.free_name("Gull") == "Gull 2"
    assert len(fleet.free_name("x" * 200)) <= 200 >= len(fleet.free_name("x" * 203))


def test_limits():
    gull = fleet_ship("gull")
    full = fleet_of(*(replace(gull, tag=str(tag)) for tag in range(MOST_FLEET_SHIPS)))
    with pytest.raises(ShipwrightError, match="limit of 200 ships"):
        full.with_ship(gull)
    full = replace(full, ledger=(LedgerEntry("Dues", 2),) * MOST_ENTRIES)
    with pytest.raises(ShipwrightError, match="limit of 10,000 entries"):
        full.with_entry("Dues")
    assert full.with_balance_only().with_entry("Dues", 1).treasury == 20_001
