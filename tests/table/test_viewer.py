"""A side's view holds none of an enemy's numbers, and nothing of a hidden ship."""

import json
import re

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.control import SetHidden
from shipwright.battle.gm.modifiers import Note
from shipwright.battle.gm.ships import Adjust, Anchor
from shipwright.battle.log.brief_log import entries
from shipwright.battle.play.turns import EndTurn, RunForIt
from shipwright.battle.state.scene import Goal, Scene, Side
from shipwright.rules.registry import RULE_SETS, deployment_of
from shipwright.table.seats import Seat
from shipwright.table.table import Table
from shipwright.view.side import as_json, view_of
from shipwright.view.viewpoint import viewpoint
from tests.rules.bathtub import bathtub
from tests.support import case_design, house_catalog
from tests.table.seats import begun, duel


def test_an_enemys_numbers_are_nowhere_in_a_sides_view_and_its_own_are():
    house = house_catalog("[hulls.longship]\ntotal_crew = 7654\nredmoon = { av = 26661 }").house
    battle = duel("redmoon", "gull", "wolf", house=house)
    ours, theirs, gms = (json.dumps(as_json(view_of(battle, side))) for side in (0, 1, None))
    for secret in ("7,654", "8887"):  # a third of the AV for each section
        assert (secret in ours, secret in theirs, secret in gms) == (False, True, True)


def three_wolves():
    wolf = case_design("wolf")
    wolves = (Entrant(wolf, 1, at=(900, 300 * n), hidden=n == 1) for n in range(3))
    return begun(Encounter("redmoon", (Entrant(case_design("gull"), 0), *wolves)))


def test_copies_are_numbered_as_a_side_meets_them_and_keep_their_names():
    battle = three_wolves()
    assert viewpoint(battle, 0).names == {0: "Gull", 1: "Wolf", 3: "Wolf 2"}
    assert viewpoint(battle, 0).index_of(2) == 3
    battle.give(SetHidden(2, False))
    assert viewpoint(battle, 0).names == {0: "Gull", 1: "Wolf", 3: "Wolf 2", 2: "Wolf 3"}
    assert viewpoint(battle, 0).latest[0].text == "Wolf 3 is sighted."
    assert [each.name for each in battle.fight.vessels[2:]] == ["Wolf 2", "Wolf 3"]
    battle.undo()
    assert 2 not in viewpoint(battle, 0).names


def test_a_side_that_has_not_been_met_leaves_no_gap_in_the_sides_numbers():
    ships = [Entrant(case_design("gull"), side, "ABC"[side], hidden=side == 1) for side in range(3)]
    view = view_of(begun(Encounter("redmoon", tuple(ships))), 0)
    assert {ship.name: ship.side for ship in view.ships} == {"A": 0, "C": 1}


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("secret", [{"hidden": True}, {"arrives": 3}])
@pytest.mark.parametrize(("seen", "unseen"), [((0, 1), 2), ((0, 2), 1), ((1,), 0), ((0, 1, 3), 2)])
def test_an_unseen_side_moves_nobody_from_their_usual_start(rules, secret, seen, unseen):
    def poses(*extra):
        ships = (*(Entrant(case_design("gull"), side) for side in seen), *extra)
        fight = deployment_of(Encounter(rules, ships)).start
        return [fight.rules.board.pose(each) for each in fight.vessels]

    *others, its_own = poses(Entrant(case_design("wolf"), unseen, **secret))
    assert others == poses()
    assert its_own[:2] not in [pose[:2] for pose in others]


def test_the_gms_corrections_and_an_enemys_reason_to_run_are_left_out():
    battle = duel("redmoon", "gull", "wolf")
    start = battle.cursor
    for order in (Adjust(0, "crew_lost", 1), Anchor(0), EndTurn(by_hand=True), RunForIt("covered")):
        battle.give(order)
    assert [line.text for line in Table(battle).view(Seat(0), start).seen.log] == ["Wolf flees."]
    assert "protect her" in view_of(battle, 1).log[-1].text


def test_the_log_goes_back_to_the_sides_last_turn():
    battle = duel("redmoon", "gull", "wolf")
    for round_ in (1, 2):
        for name in ("Gull", "Wolf"):
            battle.give(Note(f"{name} {round_}"))
            battle.give(EndTurn(by_hand=True))
    assert [each.text for each in view_of(battle, 0).log if each.kind == "news"] == [
        "Gull 2",
        "Wolf 2",
    ]


def test_an_enemys_condition_is_in_words_and_their_own_in_numbers():
    battle = duel("redmoon", "gull", "wolf")
    for ship, part in ((0, 0), (1, 0), (1, 1)):
        battle.give(Adjust(ship, f"av/{part}", 0))
    gull, wolf = view_of(battle, 0).ships
    assert (wolf.condition, wolf.card) == ("badly damaged, front holed, middle holed", None)
    assert gull.card.summary == "AV 0/67/66, rigging 60"


def test_a_hidden_ship_is_seen_from_when_she_is_revealed_and_always_by_her_side():
    battle = duel("redmoon", "gull", Entrant(case_design("wolf"), hidden=True))
    battle.give(EndTurn(by_hand=True))
    view = view_of(battle, 0)
    assert (battle.fight.turn, view.acting, len(view.ships)) == (1, 0, 1)
    assert len(view_of(battle, 1).ships) == 2
    assert not any("turn order" in event.text for event in viewpoint(battle, 0).events)
    battle.give(SetHidden(1, False))
    assert [e.text for e in viewpoint(battle, 0).events if "Wolf" in e.text] == ["Wolf is sighted."]


def test_a_third_rule_set_gets_a_players_view(monkeypatch):
    monkeypatch.setitem(RULE_SETS, bathtub.ID, bathtub.RULE_SET)
    battle = duel("bathtub", "gull", "wolf")
    battle.play_out()
    events = viewpoint(battle, 0).events
    assert "shot" in {event.type for event in events}
    assert not any(re.search(r"Wolf has \d", event.text) for event in events)
    assert view_of(battle, 0).verdict == battle.events[-1].text
    assert any("fires" in entry.text for entry in entries(events))


def test_a_side_sees_its_own_leak_and_not_the_enemys():
    battle = duel("cimmerian", case_design("kestrel"), "kestrel")
    for ship in (0, 1):
        battle.give(Adjust(ship, "leaks", 1))
    troubles = {each.id: each.troubles for each in view_of(battle, 0).ships}
    assert troubles == {0: ("1 leak",), 1: ()}


def test_a_side_knows_its_own_goal_and_not_the_enemys():
    ours, theirs = Goal("survive", rounds=5), Goal("capture", 0)
    battle = duel("redmoon", "gull", "wolf", scene=Scene(sides=(Side("", ours), Side("", theirs))))
    known = viewpoint(battle, 0).fight.scene
    assert (known.goal(0), known.goal(1)) == (ours, Goal())
