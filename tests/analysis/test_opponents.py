from dataclasses import replace

import pytest

from shipwright.analysis import difficulty
from shipwright.analysis.difficulty import Difficulty, measure_difficulty
from shipwright.analysis.enemies import likely_enemies, ships_near_price
from shipwright.analysis.opponents import search
from shipwright.analysis.opponents.groups import Group, Variant, families, variants
from shipwright.analysis.simulation import simulate
from shipwright.analysis.workers import Workers
from shipwright.cli.long_work import ready_made_designs
from shipwright.design.choices.characters import Character
from shipwright.rules.registry import encounter_of
from shipwright.storage.encounters import load_encounter, ready_made
from tests.analysis.ready_made import ready_design, ready_ship
from tests.support import house_catalog


@pytest.mark.parametrize(
    ("share", "word"),
    [(1, "easy"), (0.9, "easy"), (0.89, "fair"), (0.7, "fair"), (0.45, "hard"), (0.44, "deadly")],
)
def test_the_words_for_a_win_rate(share, word):
    assert Difficulty.of(share) == word


def test_a_reading_gives_each_of_the_partys_ships_her_chance_of_being_lost(monkeypatch):
    monkeypatch.setattr(difficulty, "MOST_FIGHTS", 12)
    encounter = encounter_of([[ready_ship("otter"), ready_ship("wolf")], [ready_ship("red-tithe")]])
    first, *_, last = measure_difficulty(encounter, Workers())
    assert first.wins.runs < last.wins.runs == 12
    assert last.difficulty == "deadly"
    ships = simulate(encounter, 12, difficulty.SEED).ships[:2]
    assert [rate.times for rate in last.losses.values()] == [s["sunk"] + s["taken"] for s in ships]


@pytest.mark.parametrize("name", ["gull", "kestrel"])
def test_a_reading_counts_the_partys_wizard(monkeypatch, name):
    monkeypatch.setattr(difficulty, "MOST_FIGHTS", 16)
    meteors = {
        "name": "Meteor swarm",
        "redmoon": {"kind": "fire", "level": 9, "damage": "24d6"},
        "cimmerian": {"kind": "fire", "damage": 20},
    }

    def reading(*attacks):
        ours = ready_ship(name, characters=[Character(name="Zed", attacks=attacks)])
        encounter = encounter_of([[ours], [ready_ship(name), ready_ship(name)]])
        return [*measure_difficulty(encounter, Workers())][-1]

    without, with_spell = reading(), reading(meteors)
    assert without.difficulty == "deadly"
    assert with_spell.wins.share > without.wins.share + 0.3


def test_a_group_that_is_found_is_as_hard_on_other_dice(monkeypatch):
    monkeypatch.setattr(search, "GROUPS_WANTED", 1)
    alone = encounter_of([[ready_ship("gull")]])
    designs = [ready_design("wolf"), ready_design("otter")]
    *_, found = search.find_opponents(alone, Difficulty.DEADLY, designs, 1, Workers())
    encounter = found.proposals[0].group.put_into(alone)
    assert encounter.entrants[0].design.name == "Gull"
    assert 0 < simulate(encounter, 60, seed=99).wins[0] < 0.45 * 60


def enemies_of(ship):
    return {each.name for each in likely_enemies([ship], ready_made_designs())}


def test_enemies_are_armed_of_the_partys_book_and_have_no_banned_part():
    assert enemies_of(ready_ship("gull")) == {
        *("Dabchick", "Fair Return", "Gull", "Magpie", "Otter", "Resolute", "Tidewarden", "Wolf")
    }
    assert "Red Tithe" in enemies_of(ready_ship("gull", helm="major"))  # both mix the books
    catalog = house_catalog("weapons.ballista.banned = true")
    assert enemies_of(ready_ship("wolf", catalog=catalog)) == {"Wolf"}


def test_peers_are_the_nearest_in_price_but_for_the_rival():
    ships = [ready_ship(name) for name in ("red-tithe", "otter", "gull", "wolf")]
    assert [each.name for each in ships_near_price(12_000, ships, [ships[2]])] == ["Wolf", "Otter"]


def test_a_leader_is_the_dearer_ship_and_flies_only_with_others_that_do():
    ships = [ready_ship(name) for name in ("swift", "kestrel", "merchant")]
    led = [(member.name, leader.name) for member, leader in families(ships) if leader]
    assert led == [("Swift", "Kestrel")]


def test_each_variant_says_how_she_differs():
    plain, *others = variants(ready_ship("wolf"))
    assert str(plain) == "Wolf"
    named = {str(each): each.design for each in others}
    veteran = named["Wolf (Good crew, 1 armor upgrade)"]
    assert veteran == plain.design.changed(crew="good", armor=1)


def test_newcomers_take_over_the_places_of_the_old_enemies():
    before = load_encounter(ready_made()["wolves-at-the-reef"])
    otter = Variant(ready_design("otter"), "Otter")
    after = Group((otter,)).put_into(before)
    (place,) = after.on(1)
    assert after.entrants[place] == replace(before.entrants[place], design=otter.design)
    assert after.scene.terrain == before.scene.terrain
