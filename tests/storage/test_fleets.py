import json
import os
import random

import pytest

from shipwright.campaign import condition
from shipwright.campaign.adjusting import lasting_adjustables
from shipwright.campaign.bill import bill_of, pay_for_repairs
from shipwright.campaign.calendar import advance_days
from shipwright.campaign.crew_work import do_crew_work, tasks_for
from shipwright.campaign.roster import roster_page
from shipwright.core.errors import ShipwrightError
from shipwright.storage.fleets import fleet_text, load_fleet, parse_fleet, save_fleet
from tests.campaign.support import fleet_of, fleet_ship
from tests.storage.mutating import document, survivors
from tests.support import house_catalog

FIXTURES = ("fleet-1.fleet", "fleet-1-cimmerian.fleet", "fleet-2.fleet")


def test_a_fleet_of_homebrew_ships_opens_with_no_other_file(tmp_path):
    catalog = house_catalog('name = "Ours"\nhulls.sloop = { based_on = "keelboat", price = 4000 }')
    ship = fleet_ship("bare-keelboat", {"damage": {"0": 3}}, "海燕", hull="sloop", catalog=catalog)
    fleet = fleet_of(ship, treasury=9)
    save_fleet(fleet, tmp_path / "a.fleet")
    again = load_fleet(tmp_path / "a.fleet")
    assert again == fleet
    assert (again.value, bill_of(again.ships[0]).total) == (4_000, 30)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file.update(format=99, fleet=[]), "A newer Shipwright wrote it"),
        (lambda file: file.update(leger=[]), 'nearest known key is "ledger"'),
        (lambda file: file.update(rules="chess"), '"rules" must be'),
        (lambda file: file.update(rules="cimmerian"), 'not a key of a "condition" under Cimmerian'),
        (lambda file: file.update(house={}), 'unknown hull, "sloop"'),
        (lambda file: file.update(ships=file["ships"] * 2), 'the same "tag"'),
        (lambda file: file.update(ships=file["ships"] * 200), '"ships" is over the limit of 200'),
        (lambda file: file.update(ledger=[{"text": ""}] * 10_001), "over the limit of 10,000"),
        (lambda file: file["ledger"][0].update(marks="9"), "must be a whole number"),
        (lambda file: file["ships"][0].update(condition={"damage": {"8": 1}}), "does not fit"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, message):
    file = document(FIXTURES[0])
    change(file)
    with pytest.raises(ShipwrightError, match=message):
        parse_fleet(json.dumps(file))


def test_a_huge_or_truncated_file_is_named(tmp_path):
    path = tmp_path / "a.fleet"
    for data, message in (
        (b" " * (20 * 2**20 + 1), "limit of 20 MB"),
        (b'{"ships": [', "cut short"),
    ):
        path.write_bytes(data)
        with pytest.raises(ShipwrightError, match=f"a.fleet: .*{message}"):
            load_fleet(path)


def use(fleet):
    assert parse_fleet(fleet_text(fleet)) == fleet
    assert not fleet.ships or roster_page(fleet).title
    for ship in fleet.afloat:
        assert condition.sheet_condition(ship).crew >= 0
        assert all(
            0 <= adjustable.value <= adjustable.most for adjustable in lasting_adjustables(ship)
        )
        for task in tasks_for(ship, at_sea=True):
            assert task.refusal or do_crew_work(fleet, ship, task.id, at_sea=True) != fleet
        assert advance_days(fleet, 31).day == fleet.day + 31
        assert not ship.condition or pay_for_repairs(fleet, ship).find(ship.tag).condition == {}


@pytest.mark.parametrize("name", FIXTURES)
def test_a_damaged_file_loads_and_works_or_gets_a_plain_message(name):
    for fleet in survivors(
        parse_fleet, name, random.Random(5), 30 * int(os.environ.get("WALKS", 1))
    ):
        use(fleet)
