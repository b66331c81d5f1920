import json

import pytest

from shipwright.campaign.bill import bill_of
from shipwright.campaign.condition import summary
from shipwright.storage.fleets import fleet_text, load_fleet
from tests.support import FORMATS


@pytest.mark.parametrize("name", ["fleet-1.fleet", "fleet-1-cimmerian.fleet"])
def test_fleet_format_1_opens_whole(name):
    path = FORMATS / name
    assert json.loads(fleet_text(load_fleet(path))) == json.loads(path.read_text("utf-8"))


def test_a_redmoon_fleet_means_what_it_did():
    fleet = load_fleet(FORMATS / "fleet-1.fleet")
    assert [summary(ship) for ship in fleet.ships] == ["AV 45/0/66, rigging 26", "lost"]
    assert (fleet.treasury, fleet.value) == (20_000 - 14_665, 14_665)
    assert bill_of(fleet.ships[0]).total == (22 + 67 + 34) * 10 + 10 + 230


def test_a_cimmerian_fleet_means_what_it_did():
    (kestrel,) = load_fleet(FORMATS / "fleet-1-cimmerian.fleet").ships
    assert summary(kestrel) == "13 of 21 boxes filled, 1 aggravated"
    assert bill_of(kestrel).total == 12 * 100 + 250 + 500
