import re

import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import GM, marked
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.settings import settings
from shipwright.rules.registry import load_catalog
from tests.support import build, codes, house_catalog

SLOOP = '[hulls.sloop]\nbased_on = "keelboat"\ncargo = 30\n'


def test_the_rate_reprices_only_hulls_priced_in_royals():
    catalog = house_catalog("marks_per_royal = 20")
    lines = [build(hull, catalog=catalog).bill.lines[0] for hull in ("warship", "rowboat", "cog")]
    assert [line.text for line in lines] == ["50,000∆", "50", "15,000†"]


def test_a_price_in_marks_or_royals_replaces_the_other():
    catalog = house_catalog("hulls.warship.price = 7\nhulls.cog.royals = 100")
    assert [build(hull, catalog=catalog).price for hull in ("warship", "cog")] == [7, 1000]
    assert build("warship", catalog=catalog).as_json()["price_lines"][0]["source"] == "house"


def test_only_changed_values_are_marked():
    catalog = house_catalog("[hulls.Sailing_Ship.redmoon]\nav = 300\nac = -3")
    stats = build("sailing-ship", catalog=catalog).stats
    assert (stats.av.text, stats.rigging.text, stats.ac.text) == ("300∆", "120∆", "−3")
    assert build("sailing-ship").stats.av.text == "150"


def test_a_homebrew_part_copies_everything_but_the_price():
    ship = build("sloop", catalog=house_catalog(SLOOP))
    hull = ship.outfit.hull
    assert (hull.name, hull.printed("cargo"), marked(hull.berths)) == ("Sloop", "30∆", "100†")
    assert (codes(ship, "warning"), ship.bill.complete, ship.legal) == (["unpriced"], False, True)
    priced = build("sloop", catalog=house_catalog(SLOOP + "price = 4000"))
    assert (priced.price, priced.bill.complete) == (4000, True)


def test_a_copy_of_the_free_helm_is_not_free():
    ship = build("cog", catalog=house_catalog('helms.oar.based_on = "minor"'), helm="oar")
    assert (codes(ship, "warning"), ship.bill.complete) == (["unpriced"], False)


def test_copies_of_copies_in_any_order():
    catalog = house_catalog(f'hulls.yawl.based_on = "Sloop"\nhulls.keelboat.berths = 9\n{SLOOP}')
    assert (catalog.hulls["yawl"].cargo, catalog.hulls["yawl"].berths) == (30, 9)


def test_homebrew_wins_over_a_catalog_part_of_the_same_id():
    assert house_catalog('hulls.cog.based_on = "knarr"').hulls["cog"].cargo == 24


def test_a_homebrew_weapon_with_homebrew_shot():
    catalog = house_catalog("""
        [weapons.cannon]
        based_on = "ballista"
        name = "Storm Cannon"
        price = 900
        ammo.grape = { based_on = "bolt", price = 40, redmoon = { damage = "5d6" } }
    """)
    ammo = [{"weapon": "cannon", "type": kind, "shots": 20} for kind in ("bolt", "grape")]
    ship = build("cog", catalog=catalog, weapons=[{"type": "cannon"}], ammo=ammo)
    assert [(line.label, line.marks) for line in ship.bill.lines[1:]] == [
        ("Storm Cannon", 900),
        ("Storm Cannon: Large Bolt", 15),
        ("Storm Cannon: Grape", 40),
    ]
    assert "grape" not in catalog.weapons["ballista"].ammo


def test_a_design_under_its_own_house_rules_gets_no_note():
    catalog = house_catalog('name = "Friday game"')
    assert codes(build("knarr", catalog=catalog, house="Friday game"), "note") == []
    assert codes(build("knarr", catalog=catalog, house="Sunday"), "note") == ["other-house-rules"]


def copies(table, base, count):
    return "".join(f'{table}.n{n}.based_on = "{base}"\n' for n in range(count))


LONG_KEY = "weapons.heavy-catapult.ammo.scatter.cimmerian.anti_personnel"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('hulls.a.based_on = "b"\nhulls.b.based_on = "a"', 'based_on" makes a loop'),
        ('hulls.a.based_on = "a"', '"hulls.a.based_on" makes a loop: a → a'),
        ('hulls.a.based_on = "cogg"', 'names no hull: "cogg". The nearest is "cog"'),
        ("hulls.a.based_on = 3", '"hulls.a.based_on" must be an id'),
        ("hulls.cogg.price = 3", '"hulls.cogg" names no hull; the nearest is "cog"'),
        ("hulls.cog.prize = 3", '"hulls.cog.prize". The nearest known key is "price"'),
        ("hulls.cog.price = -1", '"hulls.cog.price" must be from 0'),
        ("hulls.cog.price = 1.5", '"hulls.cog.price" must be a whole number'),
        ("hulls.cog.price = true", '"hulls.cog.price" must be a whole number'),
        ("hulls.cog.price.marks = 1", '"hulls.cog.price" must be a value'),
        ("hulls.cog = 1", '"hulls.cog" must be a [table]'),
        ("hulls.cog.cargo = 1\nhulls.Cog.cargo = 2", '"hulls.cog.cargo" is set twice'),
        ('hulls.cog.book = "gurps"', '"hulls.cog.book" must be "redmoon" or "cimmerian"'),
        ('hulls.cog.stock_helms = ["mayor"]', '"hulls.cog.stock_helms"; the nearest is "major"'),
        ("hulls.cog.stock_helms = []", '"hulls.cog.stock_helms" has too few entries'),
        ("hulls.cog.redmoon.av = 2", '"hulls.cog.redmoon" needs at least 1 AV'),
        ("[hulls.cog]\nmarks_per_royal = 20", 'Move "marks_per_royal" above the first [table]'),
        ("marks_per_royal = 0", '"marks_per_royal" must be from 1'),
        ('crossover = "no"', '"crossover" must be true or false'),
        ('ram.redmoon.damage = "lots"', '"ram.redmoon.damage" must be dice'),
        ("name.first = 1", '"name" must be text'),
        (f"{LONG_KEY}_x = 1", f'"{LONG_KEY}_x"'),
        (copies("hulls", "cog", 501), "limit of 500 homebrew parts"),
        (copies("weapons.ballista.ammo", "bolt", 18), '"weapons.ballista.ammo" is over the limit'),
    ],
    ids=lambda text: text[:40],
)
def test_bad_rules_get_a_message_that_names_the_key(text, words):
    with pytest.raises(ShipwrightError, match=re.escape(words)):
        house_catalog(text)


def test_every_setting_can_be_set_and_reads_back(catalog):
    def other(setting):
        if isinstance(setting.value, bool):
            return not setting.value
        if setting.bounds:
            value = setting.value or 0
            return value + 1 if value < setting.bounds.high else value - 1
        if isinstance(setting.value, list):
            return [setting.choices[1]] * len(setting.value)
        return next((word for word in setting.choices if word != setting.value), "7d7")

    values = {setting.key: other(setting) for setting in settings(catalog)}
    changed = list(settings(load_catalog(HouseRules("All", values))))
    assert {setting.key: setting.value for setting in changed} == values
    assert {setting.source for setting in changed} == {GM}
