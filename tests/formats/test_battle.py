import json
from dataclasses import fields

import pytest

from shipwright.battle.records import read_vessel, record_of
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import FightRecord
from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import RULE_SETS
from shipwright.storage.battles import battle_text, load_battle
from tests.storage.mutating import document
from tests.support import FORMATS

BOTH = pytest.mark.parametrize("name", ["battle-1.battle", "battle-1-cimmerian.battle"])


@BOTH
def test_battle_format_1_opens_whole(name):
    """Saved again, every step still leads to the same state, with the same rolls and sentences."""
    old, new = document(name), json.loads(battle_text(load_battle(FORMATS / name)))
    assert all(new[key] == old[key] for key in ("rules", "house", "seed", "designs", "cursor"))
    for was, now in zip(old["steps"], new["steps"], strict=True):
        assert (now["label"], now["order"], now.get("rolls", [])) == tuple(
            was[key] for key in ("label", "order", "rolls")
        )
        texts = [[event["text"] for event in step.get("events", [])] for step in (was, now)]
        assert texts[0] == texts[1]
        assert now.get("fight", {}).items() >= was["fight"].items()
        for index, changes in was["ships"].items():
            assert now["ships"][index].keys() >= changes.keys()


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_a_record_has_a_key_for_all_of_a_vessels_state_and_nothing_else(rules):
    kind = rules.battle.vessel
    assert {each.name for each in fields(kind)} - {"spec", "index"} == set(
        kind.RECORD.__annotations__
    )


def test_a_record_has_a_key_for_all_of_a_fights_state():
    attached = {"rules", "vessels", "dice", "scene", "events"}
    assert {each.name for each in fields(Fight)} - attached == set(FightRecord.__annotations__)


@BOTH
def test_it_can_be_fought_to_the_end(name):
    battle = load_battle(FORMATS / name)
    so_far = battle.log_text()
    battle.play_out()
    assert battle.fight.finished
    assert battle.log_text().startswith(so_far)


def test_a_redmoon_battle_means_what_it_did():
    battle = load_battle(FORMATS / "battle-1.battle")
    gull, wolf, dabchick = battle.fight.vessels
    assert (wolf.av_left(1), len(wolf.fires), gull.chains) == (40 - 13, 1, ((wolf.index, 115),))
    assert [gun.name for gun in gull.ready_guns(2)] == [gun.name for gun in gull.spec.guns[:2]]
    assert dabchick.spec.ship.price == 4000  # homebrew, from the file's own house rules
    battle.redo()
    assert battle.fight.acting.name == "Dabchick"


def test_a_cimmerian_battle_means_what_it_did():
    cog = load_battle(FORMATS / "battle-1-cimmerian.battle").fight.acting
    assert (cog.normal, cog.aggravated, cog.burning) == (6, 1, 1)
    assert cog.ready_round == {0: 1 + 1 + 2}  # a misfire costs her next two turns


@pytest.mark.parametrize("name", ["battle-2.battle", "battle-2-cimmerian.battle"])
def test_battle_format_2_opens_whole(name):
    battle = load_battle(FORMATS / name)
    again = json.loads(battle_text(battle))
    old = {key: value for key, value in document(name).items() if key not in ("format", "numbers")}
    for index, ship in old["steps"][0]["ships"].items():  # later formats add keys to a ship
        added = again["steps"][0]["ships"][index]
        again["steps"][0]["ships"][index] = {key: added[key] for key in ship}
    assert all(again[key] == value for key, value in old.items())
    party, enemy, late = battle.fight.vessels
    assert (battle.fight.weather, battle.fight.scene.goal(0).rounds) == ("gale", 10)
    assert (battle.players.computer, len(battle.fight.scene.terrain)) == ({1, 2}, 3)
    assert [each.name for each in party.spec.company.values()] == ["Ada"]  # Cy is out of action
    assert (party.modifiers[0].reason, enemy.stance, late.out) == (
        "spray",
        "plunder",
        "not arrived",
    )
    battle.play_out()
    assert battle.fight.finished


def test_battle_format_3_opens_whole():
    battle = load_battle(FORMATS / "battle-3.battle")
    herring = battle.fight.vessels[2]
    assert battle.seed == 2**127 + 5
    assert (herring.fate, herring.taken_by, battle.fight.ending) == ("taken", 1, "stopped")


def test_battle_format_3_keeps_a_creature_and_what_the_characters_did():
    battle = load_battle(FORMATS / "battle-3-creature.battle")
    wolf, kraken, gull = battle.fight.vessels
    assert (battle.players.party, battle.fight.ending, wolf.out) == (1, "stopped", "escaped")
    assert (kraken.can.kind, kraken.grip, gull.is_held) == ("creature", gull.index, True)
    assert (kraken.av_left(0), kraken.known_to) == (900 - 3 - 4, (1,))  # a fireball, a lookout
    assert (gull.attacks_used, gull.actions_used) == ({"3/0": 1}, (3, 0, 1))
    assert [each.roller for each in gull.modifiers] == ["light-catapult"]
    assert "Zed, aboard Gull, uses Fireball on Kraken's body." in battle.log_text()


def test_a_renamed_field_keeps_its_saved_key():
    gull = load_battle(FORMATS / "battle-3.battle").fight.vessels[0]
    record = record_of(gull) | {"way": "drifting"}
    assert read_vessel(type(gull), record, gull.spec, 0, 3).motion == "drifting"
    with pytest.raises(ShipwrightError, match='"wy"'):
        read_vessel(type(gull), record | {"wy": 1}, gull.spec, 0, 3)
