"""A surrender is called one wherever players read of it."""

from shipwright.battle.encounter import Entrant
from shipwright.view.cards import control_text
from shipwright.view.side import view_of
from tests.campaign.support import battle_of, decided
from tests.support import case_design


def test_a_ship_that_gave_up_is_shown_as_surrendered():
    battle = decided(battle_of([Entrant(case_design("gull"), 0)], "wolf"), fates=[(1, "struck")])
    assert control_text(battle.fight, battle.fight.vessels[1], computer=True) == "Surrendered"
    assert [ship.condition for ship in view_of(battle, 0).ships if ship.out] == ["surrendered"]
