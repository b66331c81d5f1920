"""Forts and creatures in files, on paper and in the commands."""

import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import evaluate
from shipwright.storage.designs import design_text, load_design, parse_design, ready_made_foes
from shipwright.storage.encounters import load_encounter
from tests.support import run


def grey(top="", body="", bite=""):
    creature = f'[creature]\nsize = "huge"\n{body}'
    return f'name = "Old Grey"\n{top}\n{creature}\n[[creature.attacks]]\nname = "Bite"\n{bite}'


@pytest.mark.parametrize("path", ready_made_foes().values(), ids=list(ready_made_foes()))
def test_a_ready_made_foe_is_legal_under_both_books_and_saves_unchanged(path, catalog):
    design = load_design(path)
    assert all(evaluate(design, catalog, rules).legal for rules in catalog.rule_sets)
    assert parse_design(design_text(design)) == design


def test_a_number_that_is_left_out_is_usual_for_the_size(catalog):
    design = parse_design(grey(body="redmoon = { ac = 17 }"))
    stats = evaluate(design, catalog, "redmoon").stats
    assert (stats.ac.text, stats.av.value) == ("17†", catalog.redmoon.creatures.sizes.huge.health)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (grey(body='moves = "walks"'), '"creature.moves" must be'),
        (grey(body="redmoon = { health = 0 }"), '"creature.redmoon.health" must be from 1'),
        (grey(body="redmoon = { helth = 9 }"), 'nearest known key is "health"'),
        (grey(body="redmoon = 5"), '"creature.redmoon" must be a table'),
        (grey(body='sise = "huge"'), 'Unknown key "creature.sise"'),
        (grey(bite='redmoon = { damage = "lots" }'), '"creature.attacks[1].redmoon.damage" must'),
        (grey(bite='redmoon = { burn = "1d6+1d4" }'), '"creature.attacks[1].redmoon.burn" must'),
        (grey(bite="cimmerian = { reach = 99 }"), '"creature.attacks[1].cimmerian.reach" must'),
        (grey(top="armor = 1"), 'cannot have "armor"'),
        ('name = "Old Grey"\nhull = "watchtower"\narmor = -1', '"armor" must not be less than 0'),
    ],
)
def test_a_bad_foe_is_named_with_its_key(text, words):
    with pytest.raises(ShipwrightError) as error:
        parse_design(text)
    assert str(error.value).startswith('"Old Grey": ')
    assert words in str(error.value)


def test_a_creature_in_an_encounter_is_named_once_with_its_key(tmp_path):
    path = tmp_path / "bad.encounter"
    path.write_text('[[sides]]\n[[sides.ships]]\ndesign = { name = "Old Grey", creature = {} }')
    with pytest.raises(ShipwrightError, match=r'"creature\.size" is missing') as error:
        load_encounter(path)
    assert str(error.value).count("Old Grey") == 1


def test_a_foe_named_first_fights_under_the_ships_book():
    assert "rolls initiative: d10" in run("battle", "kraken", "--against", "herring").output


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("layout", ["sheet", "cards", "counters", "stations"])
def test_foes_are_printed(layout, rules, tmp_path):
    options = "--layout", layout, "--rules", rules, "-o", tmp_path / "foes.pdf"
    assert run("sheet", "dragon", "kraken", "harbour-fort", *options).exit_code == 0


def test_opponents_are_found_among_creatures_when_asked(tmp_path):
    options = "--difficulty", "hard", "--seed", 1, "--jobs", 1, "-o", tmp_path / "a.encounter"
    assert run("encounter", "herring", "--from", "giant-shark", *options).exit_code == 0
    assert all(each.design.creature for each in load_encounter(options[-1]).entrants[1:])
