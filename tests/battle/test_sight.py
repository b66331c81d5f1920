"""When a hidden ship is seen, and which fog counts."""

import pytest

from shipwright.battle.gm.control import SetHidden
from shipwright.battle.play.sight import poor_visibility
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.state.scene import Terrain
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.rules.cimmerian.movement import Move as HexMove
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.registry import load_catalog
from tests.battle.staging import give, scened


def lurking(feet, **scene):
    """A hidden Wolf, whose turn it is, so many feet of water abeam of another."""
    fight, wolf, other = scened("wolf", "wolf", at=[(0, 0, 0)], **scene)
    other.x, other.y, other.heading, wolf.hidden = feet + wolf.spec.beam, 0, 0, True
    return fight, wolf


@pytest.mark.parametrize(
    ("feet", "scene", "is_seen"),
    [
        (600, {}, True),
        (601, {}, False),
        (300, {"weather": "night"}, False),
        (300, {"terrain": (Terrain("fog", ((150, 0),), 60),)}, False),
        (300, {"terrain": (Terrain("island", ((150, 0),), 60),)}, False),
        (60, {"weather": "fog"}, True),
        (61, {"weather": "fog"}, False),
    ],
)
def test_a_hidden_ship_is_seen_when_she_moves_in_plain_sight_or_close_by(feet, scene, is_seen):
    fight, wolf = lurking(feet, **scene)
    log = give(fight, Move(0, 30, oars=True))
    assert ("Wolf is sighted." in log, wolf.hidden) == (is_seen, not is_seen)


@pytest.mark.parametrize(("hexes", "is_seen"), [(15, True), (16, False)])
def test_plain_sight_is_15_hexes(hexes, is_seen):
    at = [(0, 0, 270), (hexes, 0, 90)]
    fight, ship, _ = scened("gull", "gull", rules="cimmerian", at=at)
    ship.hidden = True
    give(fight, HexMove("F"))
    assert ship.hidden != is_seen


def test_a_hidden_ship_is_seen_by_one_that_passes_close_by():
    at = [(0, 0, 90), (3, 1.73, 90)]  # two rows off the middle of the move
    fight, _, lurker = scened("kestrel", "gull", rules="cimmerian", weather="fog", at=at)
    lurker.hidden = True
    give(fight, HexMove("FFFFFF"))
    assert not lurker.hidden


def test_a_hidden_ship_may_lie_still():
    fight, wolf = lurking(100)
    give(fight, EndTurn())
    assert (wolf.x, wolf.y, wolf.hidden) == (0, 0, True)


def test_the_gm_can_hide_a_ship_anywhere():
    fight, wolf = lurking(10)
    wolf.hidden = False
    give(fight, SetHidden(0, True))
    assert wolf.hidden


def test_two_hidden_ships_are_no_stalemate():
    fight, *ships = scened("gull", "wolf")
    for ship in ships:
        ship.hidden = True
    for _ in ships:
        give(fight, EndTurn())
    assert (fight.round, fight.ending) == (2, None)


@pytest.mark.parametrize(("night", "worst"), [(1, "Fog"), (9, "Night")])
def test_of_a_fog_bank_and_the_night_only_the_worse_counts(night, worst):
    house = HouseRules("Dark", {("redmoon", "weather", "night", "sight_penalty"): night})
    bank = Terrain("fog", ((0, 0),), 60)
    fight, gull, wolf = scened(
        "gull", "wolf", catalog=load_catalog(house), weather="night", terrain=(bank,)
    )
    assert poor_visibility(fight, gull, wolf).name == worst
