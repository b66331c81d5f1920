import pytest

from shipwright.battle.state.dice import RollNeeded
from shipwright.campaign.bill import bill_of, pay_for_repairs
from shipwright.campaign.condition import card
from shipwright.campaign.crew_work import SAIL_ON, do_crew_work, tasks_for
from shipwright.core.errors import ShipwrightError
from tests.campaign.support import fleet_of, fleet_ship
from tests.support import house_catalog

RIGGING = -1
HOLED = {"damage": {0: 31, 1: 40, 2: 16}}  # the Wolf at 9/0/24


def av(ship):
    return [meter.left for meter in card(ship).meters]


def work(ship, task, *rolls, at_sea=True):
    fleet = do_crew_work(
        fleet_of(ship), ship, task, at_sea=at_sea, answers=[[each] for each in rolls]
    )
    return fleet, fleet.ships[0]


def test_the_bill_for_a_holed_longship():
    wolf = fleet_ship("wolf", HOLED)
    assert av(wolf) == [9, 0, 24, 24]
    assert [(line.label, line.detail, line.text) for line in bill_of(wolf).lines] == [
        ("Mend the front", "31 AV × 10", "310"),
        ("Stabilise the middle", "", "40"),
        ("Mend the middle", "40 AV × 10", "400"),
        ("Mend the back", "16 AV × 10", "160"),
    ]
    assert bill_of(wolf).total == 870 + 40


def test_destroyed_rigging_is_stabilised_too_and_only_once():
    assert bill_of(fleet_ship("wolf", {"damage": {RIGGING: 24}})).total == 24 + 240
    stabilised = fleet_ship("wolf", {"damage": {RIGGING: 24}, "stabilised": [RIGGING]})
    assert bill_of(stabilised).total == 240


def test_a_changed_rate_is_marked():
    catalog = house_catalog("redmoon.repairs.marks_per_av = 7")
    line = bill_of(fleet_ship("wolf", {"damage": {0: 3}}, catalog=catalog)).lines[0]
    assert (line.detail, line.text) == ("3 AV × 7∆", "21∆")


def test_mending_part_of_a_hole_pays_to_stabilise_it_first():
    wolf = fleet_ship("wolf", HOLED)
    fleet = pay_for_repairs(fleet_of(wolf, treasury=100), wolf, {"mend/1": 1})
    assert (av(fleet.ships[0]), fleet.treasury) == ([9, 1, 24, 24], 100 - 40 - 10)
    assert bill_of(fleet.ships[0]).total == 910 - 50


def test_an_hours_mending():
    gull = fleet_ship("gull", {"damage": {1: 27}})
    assert "stores for 100 AV" in tasks_for(gull, True)[0].detail
    fleet, gull = work(gull, "mend/1", 12, 5)
    assert av(gull)[:3] == [67, 63, 66]
    assert (gull.vessel.stores, fleet.treasury) == (770, 0)
    assert "23 restored: 40 → 63, with stores for 77 more" in fleet.ledger[-1].details[0]


@pytest.mark.parametrize(
    ("damage", "used", "left", "stores"),
    [(5, 0, 67, 950), (27, 965, 43, 5)],
    ids=["hull", "stores"],
)
def test_mending_stops_at_a_whole_section_or_the_end_of_the_stores(damage, used, left, stores):
    gull = fleet_ship("gull", {"damage": {1: damage}, "stores_used": used})
    _, gull = work(gull, "mend/1", 12, 5)
    assert (av(gull)[1], gull.vessel.stores) == (left, stores)


def test_rigging_is_mended_with_sailing_and_no_penalty_for_being_torn():
    _, gull = work(fleet_ship("gull", {"damage": {RIGGING: 50}}), "mend/-1", 10, 1)
    assert av(gull)[3] == 10 + 10 + 8 + 1


def test_nothing_is_mended_without_stores():
    with pytest.raises(ShipwrightError, match="no repair stores"):
        work(fleet_ship("wolf", HOLED), "mend/0", 20, 10)


def test_stabilising_is_paid_on_success_and_helps_her_stay_afloat():
    wolf = fleet_ship("wolf", HOLED)  # craft +4, and sailing +5 against DC 15
    fleet, failed = work(wolf, "stabilise/1", 15, 10)
    assert (fleet.treasury, failed.vessel.stabilised, failed.lost) == (0, (), False)
    fleet, held = work(wolf, "stabilise/1", 16, 5)
    assert (fleet.treasury, held.vessel.stabilised, held.lost) == (-40, (1,), False)
    assert work(wolf, "stabilise/1", 16, 4)[1].lost


def test_with_one_of_two_holes_stabilised_she_has_the_bonus_once():
    for stabilised in ([0], [0, 1]):
        wolf = fleet_ship("wolf", {"damage": {0: 40, 1: 40}, "stabilised": stabilised})
        assert [work(wolf, SAIL_ON.id, roll)[1].lost for roll in (8, 9)] == [True, False]  # DC 19


def test_the_last_of_her_stores_is_kept_to_close_her_other_hole():
    gull = fleet_ship("gull", {"damage": {0: 67, 1: 67}, "stabilised": [0], "stores_used": 950})
    _, gull = work(gull, "mend/0", 20, 10, at_sea=False)
    assert (av(gull)[0], gull.vessel.stores) == (4, 10)


def test_a_holed_ship_checks_each_hour_at_sea_but_not_in_dock():
    wolf = fleet_ship("wolf", HOLED)
    assert "45% chance" in wolf.rules.repairs.peril(wolf.vessel)
    assert [work(wolf, SAIL_ON.id, roll)[1].lost for roll in (9, 10)] == [True, False]
    assert not work(wolf, "stabilise/1", 1, at_sea=False)[1].lost
    with pytest.raises(RollNeeded, match="stay afloat"):
        work(wolf, "stabilise/1", 1)


def test_closing_the_hole_ends_the_sinking_checks():
    gull = fleet_ship("gull", {"damage": {1: 67}, "stabilised": [1]})
    _, gull = work(gull, "mend/1", 1, 1)
    assert (av(gull)[1], gull.lost, gull.vessel.stabilised) == (1 + 6 + 1, False, ())


def test_the_crew_can_work_until_it_is_done_and_an_undo_cannot_reroll():
    gull = fleet_ship("gull", {"damage": {0: 60}})
    first, again = (
        do_crew_work(fleet_of(gull), gull, "mend/0", at_sea=True, attempts=48) for _ in range(2)
    )
    assert first == again
    assert (av(first.ships[0])[0], first.ships[0].vessel.stores) == (67, 1000 - 600)
    *checks, time = first.ledger[-1].details
    assert len(checks) == first.ships[0].attempts >= 2  # 36 an hour at most
    assert time == f"That took {len(checks)}† hours."
