import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.design import Design
from shipwright.design.ids import Position
from shipwright.design.ship import evaluate
from shipwright.storage.designs import (
    design_text,
    load_design,
    locate,
    parse_design,
    ready_made,
    save_design,
)
from tests.support import case_design, codes

COG = 'hull = "cog"\n'
MEGABYTE = 1024 * 1024


@pytest.fixture
def path(tmp_path):
    return tmp_path / "her.ship"


def weapons(count, kind="scorpion"):
    return f'[[weapons]]\ntype = "{kind}"\ncount = {count}\n'


def shots(count, kind="bolt"):
    return f'[[ammo]]\nweapon = "ballista"\ntype = "{kind}"\nshots = {count}\n'


def test_only_the_hull_is_required(catalog):
    ship = evaluate(parse_design('hull = "black-dragon"'), catalog)
    assert (ship.name, ship.rules.id) == ("Black Dragon", "cimmerian")
    assert (ship.outfit.helm.id, ship.outfit.crew.id) == ("major", "basic")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_as_people_type_and_save_it(path, line_end):
    text = 'hull = " Sailing Ship"\nrules = "REDMOON"\n' + weapons(1, "Light_Catapult")
    text += (
        weapons(2, "light catapult") + 'position = " Fore "\n' + shots(5) + shots(6, "\uff22olt")
    )
    path.write_bytes(text.replace("\n", line_end).encode("utf-8-sig"))
    design = load_design(path)
    assert (design.hull, design.rules) == ("sailing-ship", "redmoon")
    assert design.weapon_count("light-catapult", Position.FORE) == 3
    assert [each.shots for each in design.ammo] == [11]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", '"hull" is missing'),
        (COG + "armour = 1", '"armour". The nearest known key is "armor"'),
        (COG + weapons(1) + "positon = 1", '"weapons[1].positon". The nearest known key is "pos'),
        (COG + weapons(1) + "armor = 1", 'Move "armor" above the first [table]'),
        (COG + weapons(1) + 'position = "bow"', '"weapons[1].position" must be'),
        (COG + 'rules = "gurps"', '"rules" must be "redmoon" or "cimmerian"'),
        (COG + 'armor = "1"', '"armor" must be a whole number'),
        (COG + "armor = 1.0", '"armor" must be a whole number'),
        (COG + "armor = true", '"armor" must be a whole number'),
        (COG + "ram = 1", '"ram" must be true or false'),
        (COG + "cargo = -1", '"cargo" must not be less than 0'),
        (COG + weapons(-1), '"weapons[1].count" must not be less than 0'),
        (COG + "budget = 15,000", "Write budget = 15000"),
        (COG + "name = “Gull”", "Use straight quotes"),
        (COG + "armor =\N{NO-BREAK SPACE}1", "no-break space"),
        (COG + "skills.sailng = 1", '"skills.sailng". The nearest known key is "sailing"'),
        (COG + "skills.melee_pool = 0", '"skills.melee_pool" must be from 1'),
        (COG + "gunners.ballista.skills.craft = 1", '"gunners.ballista.skills.craft"'),
        ("format = 99\nsails = 3", "newer Shipwright"),
        ('format = "1"', '"format" must be a whole number'),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a." * 100_000 + "b = 1", "nested too deeply"),
        (COG + "cargo = " + "9" * 100_000, "too long a number"),
    ],
    ids=lambda text: text[-30:],
)
def test_an_unreadable_file_is_named_with_its_cause(path, text, words):
    path.write_text(text, "utf-8")
    with pytest.raises(ShipwrightError, match=f"{re.escape(str(path))}: .*{re.escape(words)}"):
        load_design(path)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(
    ("text", "limit", "words"),
    [
        (lambda n: f"armor = {n}", 100, '"armor" is over the limit of 100'),
        (lambda n: f"extra_slots = {n}", 100, '"extra_slots" is over the limit of 100'),
        (lambda n: f"cargo = {n}", 10**6, '"cargo" is over the limit of 1,000,000'),
        (lambda n: f"stores = {n}", 10**6, '"stores" is over the limit of 1,000,000'),
        (lambda n: f"soldiers = {n}", 10**6, '"soldiers" is over the limit of 1,000,000'),
        (lambda n: f"budget = {n}", 10**9, '"budget" is over the limit of 1,000,000,000'),
        (lambda n: f'name = "{"é" * n}"', 200, '"name" is over the limit of 200 characters'),
        (lambda n: f'notes = "{"é" * n}"', 20_000, '"notes" is over the limit of 20,000'),
        (lambda n: weapons(n - 1) + weapons(1, "x"), 200, "limit of 200 weapons"),
        (lambda n: shots(n - 1) + shots(1), 10**6, "limit of 1,000,000 shots"),
        (lambda n: "".join(shots(1, k) for k in range(n)), 1000, "limit of 1,000 kinds"),
        (lambda n: "#" * (n - len(COG)), MEGABYTE, "limit of 1 MB"),
    ],
)
def test_limits(catalog, path, text, limit, words):
    path.write_bytes((COG + text(limit)).encode())
    assert evaluate(load_design(path), catalog).as_json()["price"] >= 15_000
    path.write_bytes((COG + text(limit + 1)).encode())
    with pytest.raises(ShipwrightError, match=re.escape(words)):
        load_design(path)


def test_a_huge_count_is_refused_without_being_counted_out():
    with pytest.raises(ShipwrightError, match="limit of 200 weapons"):
        parse_design(COG + weapons(10**18))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(path, encoding):
    path.write_bytes(f'{COG}name = "Möwe"'.encode(encoding))
    with pytest.raises(ShipwrightError, match="not UTF-8"):
        load_design(path)


@given(st.text(max_size=200), st.text())
def test_any_name_and_notes_survive(name, notes):
    design = Design(hull="cog", name=name, notes=notes)
    assert parse_design(design_text(design)) == design


def test_an_illegal_draft_and_unknown_parts_survive_a_save(catalog, path):
    design = parse_design(
        'hull = "rowboat"\n' + weapons(1, "ballista") + weapons(2, "storm_cannon")
    )
    save_design(design, path)
    assert path.read_text("utf-8").startswith("format = 3\n")
    assert load_design(path).weapon_count("storm-cannon") == 2
    assert codes(evaluate(load_design(path), catalog), "error") == ["no-mount", "unknown-part"]


def test_a_save_keeps_comments_with_their_lines(path):
    path.write_text(
        f"# Won at cards\n{COG}armor = 1 # patched\nram = false # too dear\n"
        f'{weapons(1, "ballista")}[[weapons]]\ntype = "Scorpion" # old Betsy\n',
        "utf-8",
    )
    design = load_design(path).changed(armor=2, name="Ace")
    design = design.with_weapons("ballista", Position.FORE, 0)
    design = design.with_weapon_added("scorpion", Position.FORE).with_shots("scorpion", "bolt", 9)
    save_design(design, path)
    assert load_design(path) == design
    lines = {"# Won at cards", "armor = 2 # patched", "ram = false # too dear"}
    assert {*lines, 'type = "scorpion" # old Betsy'} <= set(path.read_text("utf-8").splitlines())


@pytest.mark.parametrize(
    "old",
    [
        "# cut short\nhull = ",
        "# wrong types\nhull = 1\nram = 1\narmor = true\nstores = 5.0\nweapons = [1]\nskills = 2",
        '# inline\nweapons = [{ type = "ballista" }]\nammo = []\nofficers.pilot = "Al"',
    ],
)
def test_a_save_over_any_old_file_reads_back(path, old):
    path.write_text(old, "utf-8")
    save_design(case_design("gull", ram=True), path)
    assert load_design(path) == case_design("gull", ram=True)


def test_the_ready_made_ships_are_legal_and_cover_every_hull(catalog):
    ships = [evaluate(load_design(path), catalog) for path in ready_made().values()]
    assert {ship.design.hull for ship in ships} == {
        hull.id for hull in catalog.hulls.values() if not hull.fort
    }
    for ship in ships:
        assert (codes(ship, "error"), codes(ship, "warning")) == ([], []), ship.name
        assert ship.design.weapons or ship.design.hull == "rowboat"


@pytest.mark.parametrize("name", ["gull", "wolf", "kestrel", "merchant"])
def test_the_ready_made_ships_match_the_cases(catalog, name):
    ready = evaluate(load_design(locate(name)), catalog)
    assert ready.as_json() == evaluate(case_design(name), catalog).as_json()


def test_a_ready_made_ship_is_never_overwritten():
    with pytest.raises(ShipwrightError, match="ready-made"):
        save_design(load_design(locate("gull")), locate("gull"))


def test_a_ship_is_a_path_only_with_a_suffix_or_a_separator():
    assert locate("Red Tithe") == ready_made()["red-tithe"]
    assert [locate(name).name for name in ("gull.ship", "./gull")] == ["gull.ship", "gull"]
    with pytest.raises(ShipwrightError, match="Did you mean gull"):
        locate("gul")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"```toml\n{COG}```", "Remove the lines of backticks"),
        ("hull = cog", 'Write hull = "cog"'),
        ('hull = "cog', 'Write hull = "cog"'),
        ("hull: Sailing Ship # ours", 'Write hull = "Sailing Ship"'),
        (COG + "budget = 15 000 Marks", "Write budget = 15000"),
        (COG + "ram = yes", "Write ram = true"),
        (COG + "ram = False", "Write ram = false"),
        (COG + "extra slots = 1", "Write extra_slots = 1"),
        (COG + "armor =", 'Give "armor" a value'),
        (COG + COG, '"hull" is set twice'),
        (COG + '[weapons]\ntype = "ballista"', "Write [[weapons]]"),
        (COG + '[weapons]\ntype = "ballista"\n[weapons]\n', "under [[weapons]]"),
        (COG + '[[manifest]]\nname = "Rum"\ntons = 2,5', "Write tons = 2.5"),
        (COG + '[[characters]]\npost = "gunner"', 'weapon = "ballista"'),
        (COG + "[[characters]]\nskills.atack = 1", 'nearest known key is "attack"'),
        (COG + 'looks.sails = "red"', 'such as "#a02020"'),
        (COG + 'looks.picture = "AAAA"', "not a PNG or JPEG"),
    ],
)
def test_a_slip_is_shown_how_to_write(text, words):
    with pytest.raises(ShipwrightError, match=re.escape(words)):
        parse_design(text)


def test_a_design_with_the_most_kinds_of_shot_opens_again():
    ammo = [{"weapon": "ballista", "type": f"n{n}", "shots": 1} for n in range(1000)]
    design = parse_design(COG).changed(ammo=ammo)
    assert parse_design(design_text(design)) == design
