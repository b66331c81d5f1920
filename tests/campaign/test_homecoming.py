import pytest

from shipwright.battle.gm import SetFate
from shipwright.battle.records import condition_of
from shipwright.campaign.bill import repaired
from shipwright.campaign.condition import summary
from shipwright.campaign.homecoming import brought_home, changed_since
from shipwright.core.errors import ShipwrightError
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.fleets import fleet_text, parse_fleet
from tests.campaign.support import battle_of, decided, fleet_of, fleet_ship


@pytest.fixture
def fleet():
    return fleet_of(fleet_ship("gull", {"damage": {2: 6}}), fleet_ship("gull", name="Tern"))


def fight(fleet, *enemies, **how):
    return decided(battle_of([ship.entrant() for ship in fleet.ships], *enemies), **how)


def states(fleet):
    return {ship.title: summary(ship) for ship in fleet.ships}


def test_damage_losses_and_prizes_come_home(fleet):
    adjustables = [(0, "av/0", 9), (0, "crew_knocked_out", 4), (2, "av/2", 5)]
    fates = [(1, "sinking"), (3, "sinking"), (4, "escaped"), (2, "struck")]
    home = brought_home(
        fleet, fight(fleet, "wolf", "wolf", "wolf", adjustables=adjustables, fates=fates)
    )
    assert states(home) == {
        "Gull": "AV 9/67/60, rigging 60",
        "Tern": "lost",
        "Wolf": "AV 40/40/5, rigging 24",
    }
    assert home.ships[0].vessel.crew == 20  # those knocked out come round
    assert "Tern sank." in home.ledger[-1].details


@pytest.mark.parametrize(("other", "lost"), [((1, "escaped"), True), ((2, "sinking"), False)])
def test_a_ship_that_strikes_belongs_to_whoever_wins(fleet, other, lost):
    home = brought_home(fleet, fight(fleet, "wolf", fates=[(0, "struck"), other]))
    assert [ship.lost for ship in home.ships] == [lost, False]


def test_a_fight_comes_home_once_however_it_is_replayed(fleet):
    battle = fight(fleet, "wolf", fates=[(2, "struck")])
    home = brought_home(fleet, battle)
    battle.undo()
    battle.give(SetFate(2, "no crew"))
    with pytest.raises(ShipwrightError, match="already been brought home"):
        brought_home(home, battle)


def test_an_unfinished_fight_or_another_fleets_is_refused(fleet):
    battle = fight(fleet, "wolf")
    with pytest.raises(ShipwrightError, match="not over"):
        brought_home(fleet, battle)
    with pytest.raises(ShipwrightError, match="No ship of"):
        brought_home(fleet_of(fleet_ship("gull")), battle)


def test_repairs_made_since_the_fight_was_set_up_are_noticed(fleet):
    battle = fight(fleet, "wolf", adjustables=[(1, "av/0", 1)], fates=[(2, "struck")])
    assert changed_since(fleet, battle) == []
    mended = repaired(fleet, fleet.ships[0])
    assert changed_since(mended, battle) == [mended.ships[0]]


@pytest.mark.parametrize(("ours", "theirs"), [("gull", "wolf"), ("kestrel", "merchant")])
@pytest.mark.parametrize("seed", range(3))
def test_after_a_real_fight_she_is_as_she_ended_it_and_her_bill_makes_her_whole(ours, theirs, seed):
    fleet = fleet_of(fleet_ship(ours))
    battle = battle_of([fleet.ships[0].entrant()], theirs, seed=seed)
    battle.play_out()
    home = brought_home(fleet, battle)
    ended = battle.fight.vessels[0]
    assert home.ships[0].condition["spent"] == condition_of(ended)["spent"]
    assert repaired(home, home.ships[0]).ships[0].condition == {}


def test_nor_does_it_come_home_again_once_both_are_saved_and_reopened(fleet):
    battle = fight(fleet, "wolf", fates=[(2, "struck")])
    home = parse_fleet(fleet_text(brought_home(fleet, battle)))
    with pytest.raises(ShipwrightError, match="already been brought home"):
        brought_home(home, parse_battle(battle_text(battle), "a.battle"))
