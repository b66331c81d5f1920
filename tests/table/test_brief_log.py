"""A line for each order."""

from shipwright.battle.gm.modifiers import Note
from shipwright.battle.log.brief_log import entries
from shipwright.battle.play.boarding import lock
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.dice import ScriptedDice
from shipwright.rules.redmoon.miniatures import Slice
from shipwright.view.viewpoint import viewpoint
from tests.table.seats import crewed, duel


def test_a_volley_is_one_line_that_names_its_gunner_and_holds_every_roll():
    battle = duel("redmoon", crewed("gull"), "wolf")
    guns = sorted(battle.fight.acting.spec.guns, key=lambda gun: gun.weapon.id)
    shots = tuple(Shot(gun.index, next(iter(gun.loads))) for gun in guns)
    # The ballista misses; each catapult hits the front for 4d6 = 20, and Wolf stays afloat.
    hit = (10, 5, 5, 5, 5, 1)
    events = battle.give(Volley(1, shots, 110), ScriptedDice((1, *hit, *hit, 20)))
    [entry] = entries(events)
    said = "Gull fires 3 weapons at Wolf (Cy): 2 hits, 40 damage. Wolf's front is holed."
    assert (entry.text, entry.events, entry.has_more) == (said, events, True)


def test_a_check_says_who_made_it_and_how_it_went():
    [entry] = entries(duel("redmoon", crewed("gull"), "wolf").give(Slice(), ScriptedDice([20])))
    assert entry.text == "Gull tries to slice, and succeeds (Bo)."


def test_a_note_stands_as_it_was_written():
    [entry] = entries(duel("redmoon", "gull", "wolf").give(Note("A {whale} <b>blows</b>")))
    assert (entry.text, entry.has_more) == ("A {whale} <b>blows</b>", False)


def test_a_whole_fight_is_much_shorter_in_brief_and_loses_no_event():
    battle = duel("cimmerian", "kestrel", "merchant", seed=3)
    battle.play_out()
    brief = [entry for step in battle.steps for entry in entries(step.events)]
    assert [event for entry in brief for event in entry.events] == [
        event for event in battle.events if event.type != "turn"
    ]
    assert len(brief) < 0.7 * len(battle.events)


def test_a_round_of_boarding_gives_each_ships_losses_to_the_gm_and_to_a_side():
    battle = duel("redmoon", "gull", "wolf")
    gull, wolf = battle.fight.vessels
    lock(battle.fight, gull, wolf)
    events = battle.give(EndTurn(by_hand=True))
    ours, theirs = (
        before.strength - after.strength
        for before, after in zip((gull, wolf), battle.fight.vessels, strict=True)
    )
    said = f"In the boarding, Wolf loses {theirs} and Gull loses {ours}."
    assert entries(events)[0].text.startswith(said)
    assert entries(viewpoint(battle, 0).latest)[0].text.startswith(said)


def test_the_brief_log_has_no_marks_and_opens_to_them():
    battle = duel("cimmerian", "kestrel", "merchant", seed=3)
    battle.play_out()
    brief = [entry for step in battle.steps for entry in entries(step.events)]
    assert not any("†" in entry.text for entry in brief)
    assert any("†" in event.text for entry in brief for event in entry.events)
