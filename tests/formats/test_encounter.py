"""An encounter file of each format opens whole."""

from shipwright.battle.state.scene import Goal, Terrain
from shipwright.rules.registry import start_battle
from shipwright.storage.encounters import load_encounter
from tests.support import FORMATS


def test_format_1():
    battle = start_battle(load_encounter(FORMATS / "encounter-1.encounter"), 1)
    fight, scene = battle.fight, battle.fight.scene
    tern, merchant, wolf, late = fight.vessels
    assert (scene.name, fight.weather, fight.wind) == ("The narrows", "gale", 90)
    assert scene.terrain[1] == Terrain("reef", ((0, 300), (40, 310.5)), 50, 2)
    assert (scene.goal(0), scene.goal(1)) == (Goal("reach", 1, (900, 0), 100), Goal("capture", 1))
    assert (scene.background.at, scene.background.width) == ((5, 6), 700)
    assert (tern.name, tern.av_left(0), tern.escorts) == ("Tern", 67 - 30, merchant.index)
    assert (wolf.hidden, wolf.surprised, wolf.loyalty) == (True, True, "low")
    assert wolf.av_left(0) == 150 // 3  # by its house rules
    assert (late.arrives, battle.players.computer) == (3, {3})


def test_format_2():
    assert load_encounter(FORMATS / "encounter-2.encounter").scene.goal(0) == Goal("defeat", 2)
