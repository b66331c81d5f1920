import pytest

from shipwright.core.figure import marked
from shipwright.rules.cimmerian.profiles import HullProfile
from shipwright.rules.cimmerian.stats import gunnery_pool
from tests.support import build

# With a Minor Helm: health, Movement, the hull's Maneuverability, threshold, and mishap at.
HULLS = {
    "skyrunner": "11 5 4 2† 4†",
    "blackiron": "21 3 2 3† 6†",
    "black-dragon": "36 2 0 4† 8†",
    "knarr": "16 5 4 2† 4†",
    "cog": "31 3 2 3† 6†",
    "tall-galley": "46 2 0 4† 8†",
    "rowboat": "11 2† 4† 1† 2†",
    "keelboat": "16† 2† 3† 2† 4†",
    "coastal-galley": "46† 6† 0† 4† 8†",
    "longship": "19† 5† 3† 2† 4†",
    "sailing-ship": "26† 4† 2† 3† 6†",
    "warship": "46† 4† 1† 4† 8†",
}
# Difficulty, range, damage, burning, availability and storage.
SHOTS = {
    "scorpion stone": "8 8 1 0 easy safe",
    "scorpion bolt": "8 10 1 0 moderate safe",
    "scorpion fire": "8 10 1 1 difficult dangerous",
    "light-catapult stone": "8 8 4 0 easy safe",
    "light-catapult scatter": "8 5 2 0 easy safe",
    "light-catapult chain": "9 4 1 0 moderate heavy",
    "light-catapult fire": "10 8 2 2 rare dangerous",
    "ballista bolt": "8 12 7 0 easy safe",
    "ballista chain": "9 6 2 0 moderate heavy",
    "ballista fire": "9 6 2 2 difficult dangerous",
    "heavy-catapult stone": "9 12 8 0 easy safe",
    "heavy-catapult fire": "10 5 4 4 rare dangerous",
    "heavy-catapult scatter": "9† 5† 4† 0 easy safe",
    "heavy-catapult chain": "9† 6† 2† 0 moderate heavy",
}


@pytest.mark.parametrize(("hull", "row"), HULLS.items())
def test_hulls(hull, row):
    ship = build(hull, "cimmerian", helm="minor")
    stats, agility = ship.stats, marked(ship.outfit.hull.profile(HullProfile).maneuverability)
    shown = [stats.health.text, stats.movement.text, agility]
    assert [*shown, stats.threshold.text, stats.mishap_at.text] == row.split()


@pytest.mark.parametrize(("shot", "row"), SHOTS.items())
def test_shots(catalog, shot, row):
    weapon, kind = shot.split()
    ammo = catalog.weapons[weapon].ammo[kind]
    book = ammo.under("cimmerian")
    numbers = map(marked, (book.difficulty, book.range, book.damage, book.burning))
    assert [*numbers, ammo.availability, ammo.storage] == row.split()


@pytest.mark.parametrize(
    ("helm", "difficulty", "movement"),
    [
        ("minor", 8, 1),
        ("chain", 8, 2),
        ("major", 7, 4),
        ("soul", 6, 5),
        ("minor-blood", 7, 3),
        ("major-blood", 6, 5),
        ("minor-magic", 7, 2),
        ("major-magic", 6, 5),
    ],
)
def test_helms(helm, difficulty, movement):
    stats = build("cog", helm=helm).stats
    assert stats.maneuver_difficulty.text == f"{difficulty - 2}†"
    assert stats.movement.text == str(movement + 2)


@pytest.mark.parametrize(
    ("crew", "pool", "fire", "repair"),
    [("experienced", 8, 3, 2), ("good", 6, 2, 1), ("basic", 5, 1, 1), ("new", 4, 1, 1)],
)
def test_crews(catalog, crew, pool, fire, repair):
    ship = build("cog", crew=crew)
    stats, gunnery = ship.stats, gunnery_pool(ship.outfit, catalog.weapons["ballista"])
    pools = (stats.piloting_pool, stats.navigation_pool, stats.shipwright_pool, stats.melee_pool)
    assert {each.text for each in (*pools, gunnery)} == {f"{pool}† dice"}
    assert (stats.fire_rating.text, stats.repair_rating.text) == (f"{fire}†", f"{repair}†")


def test_armor_adds_boxes_and_leaves_the_threshold():
    stats = build("cog", armor=2).stats
    assert stats.health.explain() == "Health 41† = 11 every ship has + 20 hull + 10† armor"
    assert (stats.extra_armour, stats.threshold.value) == (30, 3)


def test_the_boost_cap_is_a_quarter_of_movement_rounded_down():
    assert marked(build("cog", helm="chain").stats.boost_cap) == "1"
    assert build("knarr").stats.boost_cap == 1  # of 5
    assert build("knarr", helm="major").stats.boost_cap == 2  # of 8


def test_travel_speed_is_redmoons():
    assert build("longship", "cimmerian").travel[0].value == 24
