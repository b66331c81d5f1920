import re

import tomli

from shipwright.design.catalog.settings import settings
from shipwright.design.custom_rules.embedded import embedded_catalog
from shipwright.design.ship import evaluate
from shipwright.storage.designs import design_text, load_design, parse_design
from shipwright.storage.house_rules import load_house_rules, parse_house_rules, save_house_rules
from tests.support import FORMATS, build


def table(path):
    return tomli.loads(path.read_text("utf-8"))


def test_design_format_1_opens_whole(catalog):
    path = FORMATS / "design-1.ship"
    ship = evaluate(load_design(path), catalog)
    assert ship.price == 10_000 + 1_000 + 1_500 + 500 + 1_000 + 2 * 550 + 20 + 5 * 200
    assert ship.legal
    assert tomli.loads(design_text(ship.design)) == table(path) | {"format": 3}


def test_house_rules_format_1_opens_whole(tmp_path):
    path = FORMATS / "house-rules-1.toml"
    catalog = load_house_rules(path)
    ship = build("sloop", catalog=catalog, helm="wind", weapons=[{"type": "cannon"}])
    assert ship.price == 4_000 + 800 + 900
    values = {setting.key: setting.value for setting in settings(catalog)}
    for key, value in catalog.house.values.items():
        assert key[-1] == "based_on" or values[key] == value
    save_house_rules(catalog.house, tmp_path / "again.toml")
    assert table(tmp_path / "again.toml") == table(path) | {"format": 3}


def examples(name):
    page = (FORMATS.parents[1] / "docs" / "formats" / f"{name}.md").read_text("utf-8")
    return re.findall(r"```toml\n(.*?)```", page, re.DOTALL)


def test_the_manuals_examples_load(catalog):
    design, attack, creature = examples("design")
    assert evaluate(parse_design(design), catalog).price == 10_000 + 1_500 + 2 * 550 + 20
    assert parse_design(design + attack).characters[0].attacks[0].name == "Fireball"
    assert parse_design(creature).creature.size == "huge"
    house, stat_block = examples("house-rules")
    assert parse_house_rules(house).title == "Friday game"
    assert parse_house_rules(stat_block).values[("hulls", "barge", "price")] == 3000


def test_design_format_2_opens_whole(catalog):
    path = FORMATS / "design-2.ship"
    ship = evaluate(load_design(path), catalog)
    assert ship.price == 15_000 + 1_500 + 6_000 + 15 + 800 - 1_000
    assert (ship.legal, ship.outfit.mounting.weapons[0].number) == (True, 2)
    assert [each.name for each in ship.design.company] == ["Ada", "Cy", "Bo"]
    assert tomli.loads(design_text(ship.design)) == table(path) | {"format": 3}


def test_house_rules_format_2_opens_whole(tmp_path):
    path = FORMATS / "house-rules-2.toml"
    catalog = load_house_rules(path)
    ship = build("sloop", catalog=catalog, fittings=[{"type": "figurehead"}])
    assert (catalog.money.amount(ship.price), ship.stats.sailing.value) == ("4,800 gp", 5 + 2 + 1)
    save_house_rules(catalog.house, tmp_path / "again.toml")
    assert table(tmp_path / "again.toml") == table(path) | {"format": 3}


def test_house_rules_format_3_opens_whole(tmp_path):
    path = FORMATS / "house-rules-3.toml"
    catalog = load_house_rules(path)
    ship = build("barge", catalog=catalog)
    assert (ship.stats.av.label, ship.stats.av.value, ship.outfit.cargo_free) == ("HP", 100, 0.5)
    assert (ship.stats.threshold.value, ship.stats.rigging.value) == (10, 320)
    save_house_rules(catalog.house, tmp_path / "again.toml")
    assert table(tmp_path / "again.toml") == table(path)


def test_design_format_3_opens_whole(catalog):
    path = FORMATS / "design-3.ship"
    ship = evaluate(load_design(path), catalog)
    assert (ship.price, ship.legal, ship.outfit.cargo_free) == (3_000, True, 0)
    assert (ship.stats.av.value, ship.stats.threshold.value) == (100, 10)
    assert embedded_catalog(ship.design, catalog).reword("AV") == "HP"
    fireball, longbow = ship.design.characters[0].attacks
    redmoon, cimmerian = (catalog.rule_sets[book] for book in ("redmoon", "cimmerian"))
    assert (fireball.uses, fireball.under(redmoon).range, fireball.under(cimmerian).pool) == (
        2,
        600,
        6,
    )
    assert (longbow.under(redmoon).attack, longbow.under(cimmerian)) == (7, None)
    assert tomli.loads(design_text(ship.design)) == table(path)


def test_a_creature_of_design_format_3_opens_whole(catalog):
    path = FORMATS / "design-3-creature.ship"
    design = load_design(path)
    redmoon, cimmerian = (evaluate(design, catalog, book) for book in ("redmoon", "cimmerian"))
    assert (redmoon.can.kind, redmoon.can.dive, redmoon.stats.av.value) == ("creature", True, 200)
    assert (cimmerian.stats.health.value, cimmerian.stats.threshold.value) == (30, 3)
    assert [weapon.name for weapon, _ in redmoon.outfit.weapons] == ["Breath", "Coils"]
    assert tomli.loads(design_text(design)) == table(path)
