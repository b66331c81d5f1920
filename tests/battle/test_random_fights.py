"""Random designs, played by random legal orders, with a GM who meddles."""

from dataclasses import fields
from random import Random

import pytest

from benchmarks.random_captain import random_order
from shipwright.battle.captain import next_order
from shipwright.battle.gm import Adjust
from shipwright.battle.history import Battle
from shipwright.battle.options import gm_forms
from shipwright.battle.orders import refusal
from shipwright.design.ids import Position
from shipwright.rules.registry import setup_of
from shipwright.storage.battles import battle_text, parse_battle
from tests.support import build, house_catalog

CATALOG = house_catalog("[battles]\nround_limit = 12")
SIGNED = {"x", "y", "q", "r", "initiative"}


def random_ship(random, rules):
    weapons = random.choices(list(CATALOG.weapons), k=random.randrange(5))
    return build(
        random.choice(list(CATALOG.hulls)),
        rules,
        CATALOG,
        helm=random.choice(list(CATALOG.helms)),
        crew=random.choice(list(CATALOG.crews)),
        armor=random.randrange(3),
        ram=random.random() < 0.5,
        stores=random.randrange(3),
        soldiers=random.choice((0, 0, 5, 60)),
        weapons=[{"type": each, "position": random.choice(list(Position))} for each in weapons],
        ammo=[
            {"weapon": weapon, "type": kind, "shots": random.randrange(1, 8)}
            for weapon in sorted(set(weapons))
            for kind in CATALOG.weapons[weapon].ammo
            if random.random() < 0.7
        ],
    )


def meddling(fight, random):
    vessel = random.choice(fight.vessels)
    if random.random() < 0.5:
        adjustable = random.choice(list(vessel.adjustables()))
        return Adjust(vessel.index, adjustable.id, random.randint(0, min(adjustable.most, 12)))
    form = random.choice(list(gm_forms(fight, vessel)))
    answers = [
        random.choice(list(each.choices)) if each.choices else random.randint(0, min(each.most, 20))
        for each in form.questions
    ]
    return form.order(*answers)


def check_state(fight):
    for vessel in fight.vessels:
        assert vessel.out or not fight.rules.board.obstruction(fight, vessel)
        assert vessel.crew_lost + vessel.crew_knocked_out >= 0
        for name in {each.name for each in fields(vessel)} - SIGNED:
            value = getattr(vessel, name)
            counts = value.values() if isinstance(value, dict) else [value]
            assert all(count >= 0 for count in counts if isinstance(count, int)), name
        for load in (load for gun in vessel.spec.guns for load in gun.loads.values()):
            assert vessel.spent.get(load.key, 0) <= load.shots


def random_battle(random, rules):
    sides = [
        [random_ship(random, rules) for _ in range(random.randint(1, 2))]
        for _ in range(random.randint(2, 3))
    ]
    battle = Battle.start(setup_of(sides, close=random.random() < 0.8), random.randrange(10**6))
    while not battle.fight.finished:
        fight, luck = battle.fight, random.random()
        if luck < 0.02:
            if refusal(fight, order := meddling(fight, random)):
                continue
        else:
            order = next_order(fight) if luck < 0.3 else random_order(fight, random)
        battle.give(order)
        check_state(battle.fight)
        assert len(battle.steps) < 5000
    return battle


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("seed", range(12))
def test_every_fight_ends_soundly_and_resumes_from_any_point(rules, seed):
    random = Random(seed)
    battle = random_battle(random, rules)
    for vessel in battle.fight.vessels:
        assert battle.fight.rules.view.card(battle.fight, vessel).summary
    battle.seek(random.randrange(len(battle.steps)))
    resumed = parse_battle(battle_text(battle), "saved")
    assert resumed.steps == battle.steps
    for each in (battle, resumed):
        each.play_out()
    assert resumed.log_text() == battle.log_text()
