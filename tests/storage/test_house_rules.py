import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.storage.house_rules import load_house_rules, save_house_rules


@pytest.fixture
def path(tmp_path):
    return tmp_path / "friday.toml"


def test_unnamed_rules_take_the_files_name(path):
    path.write_text("crossover = false", "utf-8-sig")
    assert load_house_rules(path).house.title == "friday"


def test_a_save_keeps_comments(path):
    path.write_text("# Ours\n[hulls.cog]\nprice = 1 # a bargain\ncargo = 5\n", "utf-8")
    house = load_house_rules(path).house.without(("hulls", "cog", "cargo"))
    house = house.with_value(("hulls", "cog", "price"), 2).with_value(("crossover",), False)
    house = house.with_value(("weapons", "ballista", "ammo", "harpoon", "based_on"), "bolt")
    save_house_rules(house, path)
    assert load_house_rules(path).house == house
    lines = set(path.read_text("utf-8").splitlines())
    assert {"format = 3", "# Ours", "price = 2 # a bargain"} <= lines


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 99\nmagic = 1", "A newer Shipwright"),
        ("#" * (1024 * 1024 + 1), "It is over the limit of 1 MB"),
        (f'name = "{"x" * 201}"', '"name" must be text of at most 200'),
        ("[hulls.cog", "Line 1"),
        ('hull = "cog"', 'Unknown key "hull"'),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_named(path, text, words):
    path.write_text(text, "utf-8")
    with pytest.raises(ShipwrightError, match=f"friday.toml: {words}"):
        load_house_rules(path)


def test_comments_are_kept_however_an_id_is_spelt(path):
    path.write_text(
        '[hulls.Cog]\n# Dear\nprice = 1\n[hulls."Sailing Ship"]\ncargo = 5 # small\n'
        "[hulls.sailing_ship.redmoon]\nav = 9 # frail\n"
        "[weapons.Ballista.ammo.BOLT]\nprice = 1 # cheap\n",
        "utf-8",
    )
    house = load_house_rules(path).house.with_value(("hulls", "cog", "cargo"), 2)
    save_house_rules(house, path)
    assert load_house_rules(path).house == house
    for comment in ("# Dear", "# small", "# frail", "# cheap"):
        assert comment in path.read_text("utf-8")
