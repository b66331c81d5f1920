"""Encounter files, as the app saves them and as people type them."""

import json
import pickle
import random
from dataclasses import replace

import pytest
import tomli
from PIL import Image

from shipwright.battle.display import Pose
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.state.scene import Background, Goal, Terrain
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import deployment_of, start_battle
from shipwright.storage import encounters
from shipwright.storage.encounters import load_encounter, parse_encounter, save_encounter
from tests.encounter.support import NARROWS, narrows
from tests.storage.test_mutations import mutated
from tests.support import house_catalog

LEAST = '[[sides]]\n[[sides.ships]]\ndesign = "{}"\n[[sides]]\n[[sides.ships]]\ndesign = "wolf"\n'
ISLAND = '[[terrain]]\ntype = "island"\nat = [0, 5000]\nradius = 9\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.encounter"


def test_every_key_reaches_the_fight():
    battle = start_battle(narrows(), 1)
    fight, scene = battle.fight, battle.fight.scene
    gull, merchant, wolf, late = fight.vessels
    assert (scene.name, scene.notes, scene.morale) == ("The narrows", "Read this aloud.", True)
    assert (fight.weather, fight.wind) == ("gale", 90)
    assert scene.terrain == (Terrain("island", ((0, -200),), 80),)
    assert (scene.goal(0), scene.goal(1)) == (Goal("reach", 1, (900, 0), 100), Goal("capture", 1))
    assert fight.rules.board.pose(merchant) == Pose(-300, 120, 90)
    assert (gull.stance, gull.escorts, wolf.hidden) == ("escort", 1, True)
    assert (late.name, late.arrives, battle.players.computer) == ("Wolf 2", 3, {2, 3})


@pytest.mark.parametrize(("ship", "rules"), [("gull", "redmoon"), ("kestrel", "cimmerian")])
def test_only_sides_and_designs_are_needed(ship, rules):
    encounter = parse_encounter(LEAST.format(ship))
    assert (encounter.rules, encounter.scene.morale, encounter.weather) == (rules, True, "clear")
    assert not deployment_of(encounter).faults


def test_on_hexes_a_place_means_the_nearest_hex():
    text = LEAST.format("kestrel") + ISLAND.replace("[0, 5000]", "[3.4, 1]")
    (spot,) = parse_encounter(text).scene.terrain[0].spots
    assert spot == pytest.approx((3.5, 3**0.5 / 2))


def test_a_saved_one_is_the_same_and_needs_no_other_file(path, tmp_path):
    catalog = house_catalog('name = "Ours"\n[hulls.longship.redmoon]\nav = 999')
    Image.new("RGB", (3000, 1500), "teal").save(tmp_path / "map.png")
    picture = Background(encounters.read_background(tmp_path / "map.png"), (5, 6), 700)
    encounter = replace(narrows(), house=catalog.house, close=True, by_people=frozenset({1}))
    encounter = encounter.with_scene(background=picture, morale=False)
    encounter = with_ship(encounter, 0, condition={"damage": {"0": 30}}, tag="t", name='R&D "II"')
    encounter = with_ship(
        encounter, 2, anchored=True, surprised=True, loyalty="low", by_computer=True
    )
    save_encounter(encounter, path)
    assert load_encounter(path) == encounter == pickle.loads(pickle.dumps(encounter))
    table = tomli.loads(path.read_text("utf-8"))
    assert table["sides"][1]["ships"][0]["design"]["hull"] == "longship"
    assert deployment_of(load_encounter(path)).ships[2].stats.as_json()["av"] == 999


def test_damage_keeps_the_numbers_that_it_was_taken_under(path):
    save_encounter(with_ship(narrows(), 0, condition={"damage": {"0": 30}}), path)
    kept = tomli.loads(text := path.read_text("utf-8"))["kept"]["numbers"]
    numbers = json.loads(kept)
    numbers["hulls"]["sailing-ship"]["redmoon"]["av"] = {"redmoon": 250}
    older = text[: text.index("[kept]")] + f"[kept]\nnumbers = {json.dumps(json.dumps(numbers))}"
    assert deployment_of(parse_encounter(older)).ships[0].stats.as_json()["av"] == 250 + 50


def test_comments_outlast_a_save(path):
    path.write_text(NARROWS.replace("wind = 90", "wind = 90  # off the land"), "utf-8")
    save_encounter(encounter := replace(load_encounter(path), weather="calm"), path)
    assert "# off the land" in path.read_text("utf-8")
    assert load_encounter(path) == encounter


def test_words_are_read_however_they_are_capitalised():
    text = NARROWS.replace('"flee"', '"Flee"').replace('"gale"', '" Gale"')
    assert (
        parse_encounter(text.replace('ship = "Patient Margin"', 'ship = "patient margin"'))
        == narrows()
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"flee"', '"run"', ['"merchant"', "stance", "'flee'"]),
        ('design = "gull"', 'design = "gul"', ['"design" of "gul"', 'nearest is "gull"']),
        (
            'design = "gull"',
            'design = { name = "Tern", hull = "cog", armor = -1 }',
            ['"Tern"', '"armor"'],
        ),
        ('design = "gull"', 'design = { name = "Tern", hull = "ark" }', ['"Tern"', '"ark"']),
        ('design = "gull"', 'name = "Tern"', ['"Tern"', "design", "missing"]),
        ("hidden = true", "hiden = true", ['"wolf"', 'nearest known key is "hidden"']),
        ("arrives = 3", "arrives = 3\nmorale = false", ['Move "morale" above']),
        ("arrives = 3", "arrives = 0", ['"wolf"', "arrives"]),
        ("arrives = 3", "condition = { x = 5 }", ['"condition" of "Wolf"', '"x"']),
        ("[-300, 120]", '"west"', ['"merchant"', ".at", "two numbers"]),
        ("[-300, 120]", "[nan, 1e9]", ['"merchant"', "limit of 100,000"]),
        ('"island"', '"isle"', ['"terrain[1].type"', '"island"', '"isle"']),
        ("radius = 80", "radius = 0", ['"terrain[1].radius"']),
        ('"gale"', '"storm"', ['"weather"', '"gale"', '"storm"']),
        ("wind = 90", "wind = 100", ['"wind"', "45"]),
        ('"redmoon"', '"chess"', ['"rules"', '"chess"']),
        (", radius = 100", "", ['"sides[1].goal.radius" is missing']),
        (
            '"capture", ship',
            '"capture", rounds = 3, ship',
            ['"sides[2].goal.rounds" means nothing'],
        ),
        ('"reach", ship = "Patient Margin"', '"reach", ship = "Margin"', ["goal.ship", '"Margin"']),
        ('escorts = "Patient Margin"', 'escorts = "Tern"', ['"escorts" of "Gull"', '"Tern"']),
        ("format = 1", "format = 99", ["newer Shipwright"]),
        (
            "[[terrain]]",
            '[background]\nwidth = 9\npicture = "x"\n[[terrain]]',
            ["background.picture"],
        ),
        ("[[terrain]]", "[house]\nmarks_per_royl = 3\n[[terrain]]", ['"house"', "marks_per_royal"]),
    ],
)
def test_a_fault_names_the_ship_or_the_key(old, new, said):
    with pytest.raises(ShipwrightError) as error:
        narrows(old, new)
    assert [words for words in said if words not in str(error.value)] == []


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (NARROWS + ISLAND * 100, "100"),
        (NARROWS + '[[sides.ships]]\ndesign = "wolf"\n' * 37, "40"),
        (NARROWS + ISLAND + f"spots = {[[1, 1]] * 200}", "199"),
        (NARROWS + (ISLAND + f"spots = {[[1, 1]] * 149}\n") * 10, "1,500"),
        (NARROWS + "#" * 6_000_000, "5 MB"),
    ],
    ids=["terrain", "ships", "spots", "all spots", "size"],
)
def test_past_a_limit_it_is_refused(path, text, limit):
    path.write_text(text, "utf-8")
    with pytest.raises(ShipwrightError, match=f"a.encounter.*limit of {limit}"):
        load_encounter(path)


def test_a_ready_made_one_is_never_saved_over():
    with pytest.raises(ShipwrightError, match="ready-made"):
        save_encounter(narrows(), encounters.ready_made()["the-blockade"])


def test_a_damaged_file_gets_plain_words_or_can_be_saved_again(path):
    dice, loaded = random.Random(1), 0
    for _ in range(120):
        path.write_bytes(mutated(NARROWS.encode(), dice))
        try:
            encounter = load_encounter(path)
        except ShipwrightError as error:
            message = str(error)
            assert len(message) < 1500
            assert "is wrong:" not in message
        else:
            loaded += 1
            assert (
                parse_encounter(encounters.encounter_text(encounter)).entrants == encounter.entrants
            )
    assert 0 < loaded < 120
