"""The ready-made encounters. `benchmarks/encounters.py` measures how they play."""

from collections import Counter

import pytest

from shipwright.battle.encounter import Entrant
from shipwright.battle.encounter.edits import with_stand_in
from shipwright.design.catalog.offer import Offer
from shipwright.rules.registry import deployment_of, start_battle
from shipwright.storage import designs
from shipwright.storage.encounters import load_encounter, ready_made

each_one = pytest.mark.parametrize("path", ready_made().values(), ids=ready_made().keys())


def test_there_are_six_for_each_book():
    books = Counter(load_encounter(path).rules for path in ready_made().values())
    assert books == {"redmoon": 6, "cimmerian": 6}


@each_one
def test_its_ships_are_legal_and_of_its_own_book_and_its_fight_is_decided(path, catalog):
    encounter = load_encounter(path)
    offer = Offer.of(catalog.for_book(encounter.rules))
    assert all(ship.legal and ship.suits(offer) for ship in deployment_of(encounter).ships)
    (battle := start_battle(encounter, 1)).play_out()
    assert battle.fight.ending != "round limit"


@each_one
def test_the_smallest_and_the_largest_ship_can_take_the_partys_place(path):
    for name in ("minnow", "leviathan"):
        hers = Entrant(designs.load_design(designs.locate(name)))
        assert deployment_of(with_stand_in(load_encounter(path), 0, hers)).faults == ()
