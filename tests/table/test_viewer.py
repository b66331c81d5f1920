"""A side's view holds none of an enemy's numbers, and nothing of a hidden ship."""

import re
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from shipwright.battle.brief_log import entries
from shipwright.battle.captain import next_order
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.conduct import SetHidden, SetStance
from shipwright.battle.gm.discretion import Modify, Note
from shipwright.battle.gm.ships import Adjust
from shipwright.battle.players import Players
from shipwright.battle.stations import AttackCrew
from shipwright.battle.turns import EndTurn
from shipwright.battle.viewer import viewpoint
from shipwright.design.design import Design
from shipwright.rules.registry import RULE_SETS, start_battle
from shipwright.table.rolls import Rolling
from shipwright.ui.combat.screen.showing import showing
from shipwright.view.side import view_of
from tests.rules.bathtub import bathtub
from tests.support import case_design, house_catalog
from tests.table.seats import crewed, duel

ORDERS = 45
# For each book: the party's ship, the enemy's, and house rules that give the enemy odd numbers.
SECRETS = {
    "redmoon": (
        "gull",
        "wolf",
        "[hulls.longship]\ntotal_crew = {0}\nminimum_crew = 35\nredmoon = {{ av = {1}, ac = {2} }}",
    ),
    "cimmerian": (
        "kestrel",
        "merchant",
        "[hulls.cog]\ntotal_crew = {0}\ncimmerian = {{ extra_armour = {1} }}",
    ),
}


def numbers_in(text):
    return {int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)}


def all_that_is_shown(battle, pending):
    """Every word and fact that the players' screen is given, but for the places of things."""
    shown = showing(battle, 0, pending)
    plot, events = shown.plot, viewpoint(battle, 0).latest
    view = replace(shown.view, plot=None, ranges=())
    pieces = [(each.id, each.name, each.remark) for each in plot.pieces.values()]
    drawn = (pieces, plot.goals, plot.conditions, plot.flights, plot.blows)
    return repr(
        (replace(shown, plot=None, view=view), drawn, events, [each.text for each in events])
    ), plot


@pytest.mark.parametrize("rules", SECRETS)
@settings(max_examples=4, phases=[Phase.generate])
@given(st.integers(0, 10**6), st.integers(7000, 7900), st.integers(6000, 6900), st.integers(71, 89))
def test_an_enemys_secrets_are_nowhere_in_the_players_view(rules, seed, crew, hull, defence):
    ours, theirs, house = SECRETS[rules]
    hull = 3 * hull if rules == "redmoon" else hull  # a third for each section
    catalog = house_catalog(house.format(crew, hull, -defence))
    entrants = (
        Entrant(crewed(ours), 0),
        Entrant(case_design(theirs), 1),
        Entrant(Design(hull="rowboat"), 1, "Lurker", hidden=True, stance="hold", at=(0, 900)),
        Entrant(case_design(theirs), 1, "Latecomer", arrives=900),
    )
    battle = start_battle(Encounter(rules, entrants, close=True, house=catalog.house), seed)
    rulings = [
        Modify(1, 2, "cursed figurehead", rounds=9),
        Note("treasure", True),
        AttackCrew(1, 1),
    ]
    everyone = Players(real_dice=frozenset(range(4)), dull_dice=True)
    for _ in range(ORDERS):
        fight = battle.fight
        if fight.finished:
            break
        order = rulings.pop() if rulings and fight.round else next_order(fight)
        text, plot = all_that_is_shown(battle, Rolling(fight, order, seed, everyone))
        assert not re.search(f"Lurker|Latecomer|cursed|treasure|AC −{defence}", text)
        assert set(plot.pieces) == {0, 1}
        assert max(numbers_in(text)) < 2000
        battle.give(order)
    assert max(numbers_in(battle.log_text())) > 5000  # the GM does see them


@pytest.mark.parametrize("rules", SECRETS)
def test_two_enemies_who_differ_only_in_secret_look_the_same(rules):
    ours, theirs, house = SECRETS[rules]

    def seen(*numbers):
        battle = duel(rules, ours, theirs, house=house_catalog(house.format(*numbers)).house)
        battle.give(Adjust(1, "crew_lost", 3))
        battle.give(SetStance(1, "plunder"))
        battle.give(next_order(battle.fight))
        return view_of(battle, 0), [each.text for each in viewpoint(battle, 0).events]

    assert seen(700, 900, -40) == seen(800, 990, -50)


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
    assert showing(battle, 0).headline == battle.events[-1].text
    assert any("fires" in entry.text for entry in entries(events))


def test_a_side_sees_its_own_leak_and_not_the_enemys():
    battle = duel("cimmerian", case_design("kestrel"), "kestrel")
    for ship in (0, 1):
        battle.give(Adjust(ship, "leaks", 1))
    troubles = {each.id: each.troubles for each in view_of(battle, 0).ships}
    assert troubles == {0: ("1 leak",), 1: ()}
