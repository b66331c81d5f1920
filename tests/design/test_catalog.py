"""The catalog against the rulebooks. A dagger stands on just the numbers that no book prints."""

import pytest

from shipwright.core.figure import CHOICE, mark, marked
from shipwright.design.catalog.settings import settings
from shipwright.design.evaluation.pricing import hull_price
from shipwright.design.ids import Position

# Price, length, beam, cargo, berths, minimum and total crew, open slots; then light and heavy
# mounts as fore, aft, port, starboard; then stock helms.
HULLS = {
    "rowboat": "50 8–12 4† 0† 2–3 1† 1† 0 0000 0000 minor",
    "keelboat": "3,000 50–75 15–20 40–50 100 8 15 1 0000 0000 minor",
    "coastal-galley": "30,000 130 20 150 250 140† 200 0 0000 0000 minor",
    "longship": "10,000 75 20† 50 120 35† 50 2 0000 0000 minor",
    "sailing-ship": "10,000 75–90 20 150 250 14† 20 2 0000 0000 minor",
    "warship": "25,000 100 20† 70 160 60 80 4 0000 0000 minor",
    "skyrunner": "12,000† 31 14 5 5† 7 10 0 1100 0000 minor",
    "blackiron": "25,000† 45 21 10 15† 20 30 0 0022 1000 minor major",
    "black-dragon": "50,000† 75 36 15 30† 35 50 0 0033 1122 major",
    "knarr": "3,000† 54 15 24 30† 6 8 0 1000 0000 minor",
    "cog": "15,000† 82 26 120 150† 15 20 0 0044 2100 minor major",
    "tall-galley": "40,000† 150 56 250–350 400† 200 300 0 0044 1144 major",
}
# Price, hands, upkeep, and how much of it for how many hours.
HELMS = {
    "minor": "0† 1 rest 3 2",
    "chain": "1,000† 1 rest 3 2",
    "major": "3,000† 2 rest 3 2",
    "soul": "10,000† 2 souls 1 48",
    "minor-blood": "6,000† 2 blood 1 1",
    "major-blood": "12,000† 4 blood 2† 1",
    "minor-magic": "5,000† 1 magic 0 1",
    "major-magic": "15,000† 3 magic 0 1",
}
# Size, price, hands under Redmoon and Cimmerian; then each ammunition's price and pack.
WEAPONS = {
    "scorpion": "light 250† 1† 1 stone 5† 20† bolt 10† 20† fire 15† 10†",
    "light-catapult": "light 550 2 1 stone 10 20 fire 15 10 scatter 10 20 chain 15 10",
    "ballista": "heavy 500 1 2 bolt 15 20 fire 15 10 chain 17 20",
    "heavy-catapult": "heavy 800 4 2 stone 10 20 fire 15 10 scatter 10 20 chain 15 10",
}


def test_the_parts(catalog):
    assert list(catalog.hulls) == [*HULLS, "watchtower", "harbour-fort"]
    assert list(catalog.helms) == list(HELMS)
    assert list(catalog.weapons) == list(WEAPONS)
    assert list(catalog.crews) == ["experienced", "good", "basic", "new"]


@pytest.mark.parametrize(("hull", "row"), HULLS.items())
def test_hulls(catalog, hull, row):
    hull = catalog.hulls[hull]
    assert row.split() == [
        marked(hull_price(hull, catalog)),
        *map(hull.printed, ("length", "beam", "cargo", "berths")),
        *map(marked, (hull.minimum_crew, hull.total_crew, hull.open_slots)),
        *("".join(str(hull.mounts(size).at(at)) for at in Position) for size in ("light", "heavy")),
        *hull.stock_helms,
    ]


@pytest.mark.parametrize(("helm", "row"), HELMS.items())
def test_helms(catalog, helm, row):
    helm = catalog.helms[helm]
    upkeep = [helm.upkeep, marked(helm.upkeep_amount), marked(helm.upkeep_hours)]
    assert row.split() == [marked(helm.price), marked(helm.hands), *upkeep]


@pytest.mark.parametrize(("weapon", "row"), WEAPONS.items())
def test_weapons(catalog, weapon, row):
    weapon = catalog.weapons[weapon]
    hands = [marked(weapon.hands(rules)) for rules in ("redmoon", "cimmerian")]
    packs = [w for a in weapon.ammo.values() for w in (a.id, marked(a.price), marked(a.pack))]
    assert row.split() == [weapon.size, marked(weapon.price), *hands, *packs]


def test_construction(catalog):
    numbers = [marked(value) for _, value in catalog.construction]
    assert numbers == ["1,500", "5", "3", "500", "2", "200†", "6†"]
    assert (marked(catalog.ram.price), mark(catalog.marks_per_royal)) == ("1,000", "†")


def test_every_value_in_the_resources_names_its_source(catalog):
    assert [key for key, entry in catalog.entries.items() if entry.source == CHOICE] == []


def test_no_book_is_credited_with_the_other_books_rules(catalog):
    for setting in settings(catalog):
        for rules in set(catalog.rule_sets) & set(setting.key):
            assert setting.source not in set(catalog.rule_sets) - {rules}, setting.key
