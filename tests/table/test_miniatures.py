"""What each rule set tells a table with models."""

import pytest

from shipwright.battle.gm.weather import SetWind
from shipwright.battle.miniatures import inches
from shipwright.rules.redmoon.miniatures import StopOnTable
from tests.battle.staging import give
from tests.table.seats import duel


def test_redmoon_gives_her_distance_on_each_heading():
    battle = duel("redmoon", "gull", "wolf")
    battle.give(SetWind(90))
    table = battle.fight.rules.miniatures.run_table(battle.fight, battle.fight.acting)
    # 20 ft, by 1½, 1 or ½, less 2 ft for 45° and 4 ft for 90°.
    assert dict(table.runs) == {
        "With the wind (E)": (30, 28, 26),
        "45° off it (NE, SE)": (20, 18, 16),
        "Across it (N, S)": (20, 18, 16),
        "Across, failing DC 5": (10, 8, 6),
        "135° off it (NW, SW)": (10, 8, 6),
        "Into it (W)": (10, 8, 6),
    }
    assert [inches(feet, 20) for feet in (30, 20, 26, 2, 0)] == ["1½″", "1″", "1¼″", "¼″", "0″"]


@pytest.mark.parametrize("wind", range(0, 360, 90))
@pytest.mark.parametrize(("off", "dc", "feet"), [(0, 15, 7), (4, 10, 2)])
def test_a_sudden_stop_goes_by_how_she_lies_on_the_table(wind, off, dc, feet):
    battle = duel("redmoon", "gull", "wolf", wind=wind)
    fight = battle.fight.fork(None)
    before = fight.rules.board.pose(fight.acting)
    log = give(fight, StopOnTable(off, "sudden"), 20)
    assert (f"DC {dc}" in log, f"sails {feet} ft" in log) == (True, True)
    assert (fight.acting.motion, fight.rules.board.pose(fight.acting)) == ("still", before)


def test_cimmerian_boxes_are_filled_and_rubbed_out_by_clicks():
    battle = duel("cimmerian", "kestrel", "merchant")
    rules = battle.fight.rules.miniatures

    def click(box):
        battle.give(rules.box_clicked(battle.fight, battle.fight.vessels[0], box))
        return battle.fight.vessels[0].aggravated, battle.fight.vessels[0].normal

    battle.give(rules.damage_form(battle.fight, battle.fight.vessels[0]).order(2, True))
    assert [click(box) for box in (4, 3, 1)] == [(2, 3), (2, 1), (1, 1)]
