from math import dist

import pytest

from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from shipwright.sheet.art.drawing import drawing_of
from shipwright.sheet.art.shapes import Paint
from tests.support import build, case_design, case_ship

HULLS = [hull.id for hull in load_catalog().hulls.values() if not hull.fort]


def paints(shapes):
    return {shape.paint for shape in shapes}


def homebrew(**hull):
    catalog = load_catalog(HouseRules.from_table({"hulls": {"mine": hull}}))
    return drawing_of(evaluate(case_design("gull", hull="mine", ram=True), catalog))


@pytest.mark.parametrize("hull", HULLS)
def test_she_looks_the_same_under_either_book(hull):
    redmoon, cimmerian = (
        drawing_of(evaluate(case_design(f"bare-{hull}"), load_catalog(), rules)).shapes
        for rules in ("redmoon", "cimmerian")
    )
    assert redmoon == cimmerian


def test_each_hull_is_drawn_as_what_she_is():
    rowboat, cog, longship, skyrunner = (
        drawing_of(build(hull)).body for hull in ("rowboat", "cog", "longship", "skyrunner")
    )
    assert not rowboat.aloft
    assert rowboat.bounds.width > 2 * rowboat.frame.beam  # her oars
    assert Paint.SAIL in paints(cog.aloft)
    assert Paint.CASTLE in paints(cog.hull)
    assert Paint.TRIM in paints(longship.aloft)  # stripes
    assert skyrunner.bounds.height > 1.3 * skyrunner.frame.length  # her envelope


def test_homebrew_takes_after_what_it_was_copied_from_and_may_fly():
    longship = drawing_of(build("longship")).body
    serpent = homebrew(based_on="longship", airship=True, redmoon={"masts": 3}).body
    assert serpent.frame.style is longship.frame.style
    assert len(serpent.frame.mast_places) == 3
    assert serpent.bounds.height > 1.3 * serpent.frame.length


@pytest.mark.parametrize("look", ["longship", "warship", "knarr", "tall-galley", "blackiron"])
@pytest.mark.parametrize(("length", "beam"), [(1, 1), (2000, 1), (1, 2000), (20, 20)])
def test_a_hull_of_any_proportions_stays_within_her_bounds(look, length, beam):
    drawing = homebrew(based_on=look, length=length, beam=beam)
    left, top, width, height = drawing.body.bounds
    xs, ys = zip(*(point for shape in drawing.shapes for point in shape.points), strict=True)
    assert left <= min(xs) < max(xs) <= left + width
    assert top <= min(ys) < max(ys) <= top + height
    assert len(drawing.shapes) < 1000


def test_each_weapon_is_an_icon_where_it_stands_and_aimed_outboard():
    ship = case_ship("leviathan")
    icons = drawing_of(ship).weapons
    assert sorted(icon.number for icon in icons) == list(range(20))
    assert len({icon.parts[1:] for icon in icons}) == 4  # one for each type
    for icon in icons:
        assert icon.bearing == ship.outfit.mounting.weapons[icon.number].position.bearing
        reach = max(dist(point, icon.centre) for each in icon.shapes for point in each.points)
        assert reach < 1.25 * icon.radius


def test_an_emblem_shows_even_when_her_two_colours_are_one():
    black = {"sails": "#000000", "trim": "#000000", "flag": "skull"}
    colours = drawing_of(build("cog", looks=black)).body.colours
    assert colours.paints[colours.emblem_paint] == "#ffffff"
