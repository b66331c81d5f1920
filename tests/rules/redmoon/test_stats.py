import pytest

from shipwright.core.figure import marked
from shipwright.design.evaluation.firepower import firepower
from shipwright.rules.redmoon.profiles import HullProfile, WeaponProfile
from shipwright.rules.redmoon.stats import attack_bonus, section_names, split
from tests.support import build, case_ship

# AV, sections, masts, AC, speed, rigging, miles a day, and whether she has oars.
HULLS = {
    "rowboat": "10 1 0 8 15 0 12 oars",
    "keelboat": "100 3 1 −2 10 20 8",
    "coastal-galley": "500 4 3 −5 40 300 32 oars",
    "longship": "120 3 1 −3 30 24 24 oars",
    "sailing-ship": "150 3 2 −3 20 60 16",
    "warship": "500 4 1 −4 25 100 20 oars",
    "skyrunner": "60† 3† 1† 2† 40† 12† 32†",
    "blackiron": "120† 3† 1† 0† 30† 24† 24†",
    "black-dragon": "210† 3† 2† −3† 20† 84† 16†",
    "knarr": "100† 3† 1† −2† 15† 20† 12†",
    "cog": "180† 3† 1† −3† 15† 36† 12†",
    "tall-galley": "500† 4† 3† −5† 25† 300† 20† oars",
}
SHOTS = {
    "scorpion stone": "2d6†; increment 120† ft",
    "scorpion bolt": "2d6†; increment 120† ft",
    "scorpion fire": "2d6†, burns 1d6† a round; increment 120† ft",
    "light-catapult stone": "4d6; increment 150 ft",
    "light-catapult fire": "burns 2d6 a round; increment 150 ft",
    "light-catapult scatter": "2d6 to the crew; increment 150 ft",
    "light-catapult chain": "3d6, critical 17–20; increment 150 ft",
    "ballista bolt": "3d8, critical 19–20; increment 120 ft",
    "ballista fire": "3d8, critical 19–20, burns 1d6 a round; increment 120 ft",
    "ballista chain": "chains the ships together; reach 120† ft",
    "heavy-catapult stone": "6d6; increment 200 ft",
    "heavy-catapult fire": "burns 3d6 a round; increment 200 ft",
    "heavy-catapult scatter": "2d6 to the crew; increment 200 ft",
    "heavy-catapult chain": "4d6, critical 17–20; increment 200 ft",
}


@pytest.mark.parametrize(("hull", "row"), HULLS.items())
def test_hulls(hull, row):
    ship = build(hull, "redmoon", helm="minor")
    stats, profile = ship.stats, ship.outfit.hull.profile(HullProfile)
    figures = (stats.ac, stats.speed, stats.rigging, ship.travel[0])
    numbers = (stats.av.number, profile.sections, profile.masts, *(f.number for f in figures))
    assert [*map(marked, numbers), *["oars"] * stats.oars] == row.split()


@pytest.mark.parametrize(("shot", "words"), SHOTS.items())
def test_shots(catalog, shot, words):
    weapon = catalog.weapons[shot.split()[0]]
    fire = firepower(build("warship").outfit, weapon, weapon.ammo[shot.split()[1]])
    reach = weapon.profile(WeaponProfile).increment
    assert words in (
        f"{fire.effect}; increment {marked(reach)} ft",
        f"{fire.effect}; reach {fire.reach}",
    )


def test_a_helm_adds_speed_by_its_movement_and_sailing_by_its_difficulty(catalog):
    for helm in catalog.helms.values():
        book, stats = helm.under("cimmerian"), build("warship", helm=helm.id).stats
        assert stats.speed.value == 25 + {1: 0, 2: 5, 3: 5, 4: 10, 5: 10}[book.movement]
        assert stats.sailing.value == 5 + 8 - book.difficulty


@pytest.mark.parametrize(
    ("crew", "row"),
    [
        ("experienced", "+10 +10 +6† +8† +2†"),
        ("good", "+8 +8 +4† +6† +0†"),
        ("basic", "+5 +5 +2† +4† −2†"),
        ("new", "+5 +0† +0† +2† −4†"),
    ],
)
def test_crews_and_their_attack_with_a_ballista(catalog, crew, row):
    ship = build("warship", crew=crew)
    stats, attack = ship.stats, attack_bonus(ship.outfit, catalog.weapons["ballista"])
    figures = (stats.sailing, stats.navigation, stats.command, stats.craft, attack)
    assert [figure.text for figure in figures] == row.split()


@pytest.mark.parametrize(
    "sections",
    [
        (10,),
        (33, 34, 33),
        (67, 67, 66),
        (125, 126, 125, 125),
        (137, 138, 138, 137),
        (126, 126, 126, 125),
    ],
)
def test_spare_av_goes_to_the_middle_then_the_front(sections):
    assert split(sum(sections), len(sections)) == sections


def test_every_section_has_its_own_name():
    assert section_names(3) == ("Front", "Middle", "Back")
    assert [len(set(section_names(n))) for n in range(1, 9)] == list(range(1, 9))


def test_armor_changes_neither_rigging_nor_ac():
    stats = case_ship("gull").stats
    assert stats.av.explain() == "AV 200 = 150 hull + 50 armor"
    assert (stats.rigging.value, stats.torn_rigging) == (60, 30)
    assert (stats.ac.value, stats.rigging_ac.value) == (-3, 1)
