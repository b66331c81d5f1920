from itertools import combinations
from math import dist

import pytest

from shipwright.design.ids import Position
from shipwright.sheet.deck_plan import deck_plan
from shipwright.sheet.hull_shape import hull_outline
from tests.support import build, case_ship


def armed(hull, **counts):
    weapons = [{"type": "ballista", "position": at, "count": n} for at, n in counts.items()]
    return build(hull, weapons=weapons)


def test_the_outline_fills_its_length_and_beam_bow_up():
    outline = hull_outline(90, 20)
    xs, ys = zip(*outline, strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (-10, 10, -45, 45)
    assert outline[0] == (0, -45)


@pytest.mark.parametrize(
    ("ship", "spots"),
    [
        (case_ship("leviathan"), 20),
        (case_ship("bare-black-dragon"), 12),
        (armed("rowboat", fore=1), 1),
        (armed("rowboat", fore=200), 200),
        (armed("coastal-galley", port=200), 200),
        (armed("warship", fore=50, aft=50, port=50, starboard=50), 200),
    ],
)
def test_every_spot_is_on_deck_and_none_overlap(ship, spots):
    plan = deck_plan(ship)
    assert len(plan.spots) == spots
    for spot in plan.spots:
        x, y = spot.centre
        assert abs(x) + spot.radius <= plan.frame.side(y)
        assert abs(y) + spot.radius <= plan.length / 2
    for one, other in combinations(plan.spots + plan.add_spots, 2):
        assert dist(one.centre, other.centre) >= one.radius + other.radius


def test_weapons_stand_on_their_own_side():
    plan = deck_plan(armed("warship", fore=1, aft=1, port=1, starboard=1))
    at = {spot.position: spot.centre for spot in plan.spots}
    assert at[Position.PORT].x < 0 < at[Position.STARBOARD].x
    assert at[Position.FORE].y < 0 < at[Position.AFT].y


def test_each_rule_set_gets_its_own_features():
    redmoon, cimmerian = (deck_plan(case_ship("gull", rules)) for rules in ("redmoon", "cimmerian"))
    assert [section.strength for section in redmoon.sections] == [67, 67, 66]
    assert (len(redmoon.dividers), redmoon.frame.masts, redmoon.arcs) == (2, 2, ())
    assert {arc.bearing: arc.width for arc in cimmerian.arcs} == {
        0: 180,
        90: 120,
        180: 180,
        270: 120,
    }


def test_an_unknown_hull_has_no_plan():
    assert deck_plan(build("zeppelin")) is None
