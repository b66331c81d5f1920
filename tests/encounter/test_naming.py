"""Real names for the copies of a ship."""

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.encounter.naming import copies_on, with_copies_named
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.rules.registry import deployment_of
from shipwright.storage.designs import load_design, locate
from tests.support import case_design


def entrant(design, side, **more):
    return Entrant(load_design(locate(design)), side, **more)


def names_after_naming(*entrants):
    named = with_copies_named(Encounter("redmoon", entrants=entrants), 1)
    assert copies_on(named, 1) == []
    return [each.name for each in named.entrants]


def test_a_copy_gets_a_free_name_of_its_kind_and_no_other_ship_changes():
    party = entrant("wolf", 0), entrant("wolf", 0), entrant("gull", 0, name="Bad Penny")
    foes = entrant("wolf", 1), *[entrant("magpie", 1)] * 2, *[entrant("dabchick", 1)] * 2
    assert names_after_naming(*party, *foes) == [
        *("", "", "Bad Penny", "Valiant", "", "Widowmaker", "", "Good Fortune")
    ]


def test_a_ship_of_a_fleet_keeps_its_name():
    assert names_after_naming(entrant("wolf", 0), entrant("wolf", 1, tag="ours")) == ["", ""]


def test_there_are_names_for_the_largest_fight():
    assert len(set(names_after_naming(*[entrant("magpie", 1)] * MOST_SHIPS))) == MOST_SHIPS


def test_hiding_a_copy_gives_it_the_last_number():
    wolves = Encounter("redmoon", (Entrant(case_design("wolf"), 1),) * 3)
    encounter = with_ship(with_ship(wolves, 0, hidden=True), 1, arrives=4)
    names = [each.name for each in deployment_of(encounter).start.vessels]
    assert names == ["Wolf 3", "Wolf 2", "Wolf"]
