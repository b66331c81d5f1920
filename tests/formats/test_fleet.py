import json
from fractions import Fraction

import pytest

from shipwright.campaign.bill import bill_of
from shipwright.campaign.condition import summary
from shipwright.campaign.wages import wages_owed
from shipwright.storage.fleets import fleet_text, load_fleet
from tests.support import FORMATS


def within(old, new):
    """Whether all that the old file holds is in the new, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("path", sorted(FORMATS.rglob("*.fleet")), ids=lambda path: path.name)
def test_each_opens_whole(path):
    old, new = (
        json.loads(path.read_text("utf-8")),
        json.loads(fleet_text(fleet := load_fleet(path))),
    )
    if old["format"] == 1:
        assert (fleet.day, wages_owed(fleet), fleet.voyage) == (1, 0, None)
    assert within({key: old[key] for key in old.keys() - {"format", "numbers"}}, new)


def test_a_redmoon_fleet_means_what_it_did():
    fleet = load_fleet(FORMATS / "fleet-1.fleet")
    assert [summary(ship) for ship in fleet.ships] == ["AV 45/0/66, rigging 26", "lost"]
    assert (fleet.treasury, fleet.value) == (20_000 - 14_665, 14_665)
    assert bill_of(fleet.ships[0]).total == (22 + 67 + 34) * 10 + 10 + 230


def test_a_cimmerian_fleet_means_what_it_did():
    (kestrel,) = load_fleet(FORMATS / "fleet-1-cimmerian.fleet").ships
    assert summary(kestrel) == "13 of 21 boxes filled, 1 aggravated"
    assert bill_of(kestrel).total == 12 * 100 + 250 + 500


def test_format_2_keeps_the_calendar_a_prize_and_a_voyage_that_was_broken_off():
    fleet = load_fleet(FORMATS / "fleet-2.fleet")
    gull, wolf = fleet.ships
    assert (fleet.day, wages_owed(fleet), gull.grievances) == (35, 34 * 180 // 30, 1)
    assert (gull.fuel, wolf.prisoners, wolf.vessel.crew) == (Fraction(30 - 17), 90, 6)
    assert (fleet.voyage.tags, fleet.voyage.left) == ((gull.tag, wolf.tag), 100 - 20 - 10)


def test_format_3_keeps_a_fights_name_and_story():
    fight = load_fleet(FORMATS / "fleet-3.fleet").ledger[-1]
    assert (fight.text, fight.fight) == ("Fight with Wolf", "The traitor's ambush")
    assert "Wolf" in fight.story
