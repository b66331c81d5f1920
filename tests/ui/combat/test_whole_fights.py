"""A whole fight under each rule set, in each of the three ways of playing."""

import json
from math import dist

import pytest

from shipwright.battle.history import Battle
from shipwright.battle.play.outcome import verdict
from shipwright.battle.play.turns import EndTurn
from shipwright.storage.encounters import save_encounter
from tests.support import run

DUELS = {"redmoon": ("Gull", "Wolf"), "cimmerian": ("Patient Margin", "Kestrel")}

either = pytest.mark.parametrize("rules", DUELS)


@either
def test_resolve_gives_what_the_command_gives(table, rules, tmp_path):
    table.start("Resolve", *DUELS[rules], seed=7)
    save_encounter(table.setup.document.value, path := tmp_path / "duel.encounter")
    expected = json.loads(run("battle", path, "--seed", 7, "--json").stdout)
    assert table.fight.vessels[0].spec.ship.rules.id == rules
    assert (table.fight.winner, table.fight.round) == (expected["winner"], expected["rounds"])
    lines = [line.strip() for line in table.log.splitlines()]
    assert lines == [event["text"] for event in expected["events"]]
    assert table.page.side.result.verdict.text() == lines[-1]


def test_from_two_designs_to_a_result_is_three_clicks(table):
    table.add("Gull", open_ship=True)
    table.add("Wolf")
    table.press("Resolve")
    table.wait()
    assert table.page.side.result.isVisible()
    assert [(each.name, each.side) for each in table.fight.vessels] == [("Gull", 0), ("Wolf", 1)]


@either
def test_turns_rounds_and_watching_play_the_same_fight(table, rules):
    table.start("Resolve", *DUELS[rules], seed=2)
    table.session.seek(1)
    first, second = table.fight.turn_order
    table.show_panel("Players")
    table.click(table.buttons(DUELS[rules][1])[0])  # nobody's ship plays on by itself
    whole = Battle(2, table.session.battle.steps[:2], players=table.session.players)
    whole.play_out()
    table.press("One turn")
    table.wait()
    assert (table.fight.round, table.fight.turn) == (1, second)
    table.press("One round")
    table.wait()
    assert (table.fight.round, table.fight.turn) == (2, first)
    table.press("Watch")
    table.wait()
    assert table.session.battle.log_text() == whole.log_text()


@either
def test_a_person_fights_the_computer_on_the_board(table, rules):
    table.start("Play on the board", *DUELS[rules], seed=3)
    while not table.fight.finished:
        assert table.fight.turn == 0
        for answer in (*table.buttons("Fight on"), *table.buttons("Use quick rolls")):
            table.click(answer)
        if table.board.courses and not table.page.orders.fire.isEnabled():
            course = min(table.board.courses, key=lambda c: dist(c.spot, table.pose(1)[:2]))
            table.click_board(course.spot)
        if table.page.orders.fire.isEnabled() and table.page.orders.isVisible():
            table.click_board(table.pose(1))
        if table.page.orders.isVisible():
            table.press("End turn")
        table.wait()
    own = [event.type for event in table.session.battle.events if event.ship == 0]
    assert "shot" in own
    assert table.log.endswith(verdict(table.fight))
    assert table.page.side.result.isVisible()


@either
def test_miniatures_and_real_dice(table, rules):
    """Side 1 rolls the best that its dice show, and Side 2 leaves its rolls to the app."""

    def roll_dice():
        while pending := table.session.table.pending:
            roll = pending.wanted[0]
            if roll.side:
                table.type(table.page.dice.box, "r")
            else:
                best = " ".join([str(roll.sides)] * roll.dice)
                table.call(f"d{best}" if roll.dice == 1 else best)

    table.start("Play with miniatures", *DUELS[rules])
    roll_dice()
    places = [table.pose(0), table.pose(1)]
    distance = {"redmoon": 123, "cimmerian": 2}[rules]
    assert not table.board.isVisible()
    while not table.fight.finished:
        for answer in table.buttons("Fight on"):
            table.click(answer)
        table.measure(distance)
        roll_dice()
        if not table.fight.finished:
            table.press("End turn")
            roll_dice()
    steps = table.session.battle.steps
    assert table.fight.winner == 0
    assert {step.order["distance"] for step in steps if "shots" in step.order} == {distance}
    assert all(step.order["by_hand"] for step in steps if step.order["type"] == EndTurn.__name__)
    shots = [each for each in table.session.battle.events if each.type == "shot" and each.ship == 0]
    assert all(shot.facts["hit"] for shot in shots)
    assert [table.pose(0)[:2], table.pose(1)[:2]] == [place[:2] for place in places]


@either
def test_the_way_of_playing_changes_in_mid_fight(table, rules):
    table.pick(table.setup.options.rules, rules.title())
    table.start("Play on the board", "Patient Margin", "Patient Margin")
    table.show_panel("Players")
    table.press("Play with miniatures")
    table.press("Everyone on Patient Margin")
    table.show_panel("Orders")
    table.measure({"redmoon": 150, "cimmerian": 2}[rules])
    assert table.page.dice.isVisible()
    table.press("Roll the rest")
    assert not table.page.dice.isVisible()
    assert table.session.battle.steps[-1].order["type"] == "Volley"
    table.press("Resolve")
    table.wait()
    assert table.fight.finished
