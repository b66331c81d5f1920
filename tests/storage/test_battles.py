import json
import random
from functools import partial

import pytest

from shipwright.battle.captain import next_order
from shipwright.battle.gm.forms import gm_forms
from shipwright.battle.options import actions
from shipwright.core.errors import ShipwrightError
from shipwright.storage.battles import battle_text, load_battle, parse_battle
from tests.storage.mutating import document, survivors
from tests.support import FORMATS

parse = partial(parse_battle, source="a.battle")


def first_ship(file):
    return file["steps"][0]["ships"]["0"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file.update(format=99, steps=0), "A newer Shipwright wrote it"),
        (lambda file: file.update(sead=1), 'nearest known key is "seed"'),
        (lambda file: file.update(rules="chess"), '"rules" must be'),
        (lambda file: file.update(house={}), 'unknown hull, "sloop"'),
        (lambda file: file.update(designs=file["designs"] * 14), "over the limit of 40"),
        (lambda file: file.update(steps=[{}] * 100_001), "over the limit of 100,000 steps"),
        (lambda file: file.update(cursor=99), '"cursor" is past the last'),
        (lambda file: file["designs"].pop(), "Step 4: It names a ship that is not in the battle"),
        (lambda file: first_ship(file).update(damage={"8": 1}), "Step 0: .* does not fit"),
        (lambda file: first_ship(file).update(heading=8), 'Step 0: "heading"'),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, message):
    file = document("battle-1.battle")
    change(file)
    with pytest.raises(ShipwrightError, match=f"^a.battle: .*{message}"):
        parse(json.dumps(file))


def test_a_file_resaved_by_an_editor_reads_like_a_clean_one(tmp_path):
    path = tmp_path / "a.battle"
    text = json.dumps(document("battle-1.battle"), indent=4, ensure_ascii=False)
    path.write_text(text, "utf-8-sig", newline="\r\n")
    assert load_battle(path).steps == load_battle(FORMATS / "battle-1.battle").steps


def test_a_replay_shows_the_stored_events_whatever_the_rules_now_say():
    file = document("battle-1.battle")
    file["steps"][3]["events"][0]["text"] = "As an older release put it."
    assert "As an older release put it." in parse(json.dumps(file)).log_text()


def test_one_yet_to_act_one_burning_and_one_reloading_resume_to_the_same_log():
    battle = load_battle(FORMATS / "battle-1.battle")
    battle.give(next_order(battle.fight))
    gull, wolf, dabchick = battle.fight.vessels
    assert (gull.ready_round[2], len(wolf.fires), dabchick.moved) == (3, 1, False)
    resumed = parse(battle_text(battle))
    for each in (battle, resumed):
        each.play_out()
    assert resumed.log_text() == battle.log_text()


@pytest.mark.parametrize("name", ["battle-1.battle", "battle-1-cimmerian.battle"])
def test_a_damaged_file_loads_and_plays_or_gets_a_plain_message(name):
    for battle in survivors(parse, name, random.Random(3), runs=120):
        fight = battle.fight
        assert fight.finished or not fight.round or actions(fight)
        for vessel in fight.vessels:
            assert fight.rules.view.card(fight, vessel).summary
            assert list(gm_forms(fight, vessel))
        battle.play_out()
        assert parse(battle_text(battle)).log_text().encode() == battle.log_text().encode()
