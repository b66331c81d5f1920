"""Random designs, played by random legal orders, among random terrain, with a GM who meddles."""

import math
import os
from dataclasses import fields, replace
from random import Random
from typing import get_args

import pytest

from benchmarks.random_captain import random_order
from shipwright.battle.captain import next_order
from shipwright.battle.gm.forms import gm_forms
from shipwright.battle.gm.ships import Adjust
from shipwright.battle.history import Battle
from shipwright.battle.play.orders import refusal
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.record_types import Stance
from shipwright.battle.state.scene import Goal, Scene, Side, Terrain
from shipwright.design.ids import Position
from shipwright.design.ship import evaluate
from shipwright.storage.battles import battle_text, parse_battle
from shipwright.storage.designs import load_design, ready_made_foes
from tests.battle.staging import setup
from tests.support import build, house_catalog

CATALOG = house_catalog("[battles]\nround_limit = 12")
WEATHER = ("clear", "clear", "calm", "gale", "fog", "night")
SIGNED = {"x", "y", "q", "r", "initiative"}


def random_ship(random, rules):
    if random.random() < 0.15:
        return evaluate(load_design(random.choice([*ready_made_foes().values()])), CATALOG, rules)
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
        officers={"captain": "Ada", "pilot": "Bo"} if random.random() < 0.3 else {},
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
    return form.order(*(answer(each, random) for each in form.questions))


def answer(question, random):
    if question.choices:
        return random.choice(list(question.choices))
    if isinstance(question.default, str):
        return "a {reason}"
    return random.randint(question.least, min(question.most, 20))


def random_scene(fight, random):
    """Terrain that leaves the ships clear, and any goals."""
    unit = 1 if fight.rules.view.BOARD.hexes else 30

    def spot():
        return random.uniform(-8, 8) * unit, random.uniform(-6, 6) * unit

    terrain = ()
    for kind in random.choices(["island", "island", "reef", "fog"], k=random.randrange(14)):
        (x, y), radius = spot(), random.uniform(0.5, 2) * unit
        spots = tuple(
            (x + step * radius, y + step * radius / 2) for step in range(random.randint(1, 3))
        )
        trial = replace(fight, scene=Scene(terrain=(*terrain, Terrain(kind, spots, radius))))
        if not any(fight.rules.board.obstruction(trial, each) for each in fight.vessels):
            terrain = trial.scene.terrain
    reach, survive = Goal("reach", None, spot(), unit), Goal("survive", rounds=8)
    goals = (
        random.choice((Goal(), Goal(), reach, survive)),
        random.choice((Goal(), Goal("capture", 0))),
    )
    return Scene(
        sides=tuple(Side("", goal) for goal in goals), terrain=terrain, morale=random.random() < 0.5
    )


def check_shots(before, events):
    """No shot goes through an island: the line between the ships is walked, not worked out."""
    pose, hexes = before.rules.board.pose, before.rules.view.BOARD.hexes
    for event in (each for each in events if each.type == "shot"):
        start, end = pose(before.vessels[event.ship]), pose(before.vessels[event.target])
        islands = [each for each in before.scene.terrain if each.type == "island"]
        islands = [
            each for each in islands if not any(each.contains(at[:2]) for at in (start, end))
        ]
        for island in islands if max(start.level, end.level) <= 1 else ():
            depth = island.radius - (0.6 if hexes else 0)  # a hex is land only if its centre is
            for share in (step / 50 for step in range(51)):
                point = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
                assert all(math.dist(point, each) >= depth for each in island.spots)


def check_state(fight):
    for vessel in fight.vessels:
        assert vessel.out or not fight.rules.board.obstruction(fight, vessel)
        assert vessel.crew_lost + vessel.crew_knocked_out >= 0
        for name in {each.name for each in fields(vessel)} - SIGNED:
            value = getattr(vessel, name)
            assert not isinstance(value, list | set), name  # a fork would share it
            counts = value.values() if isinstance(value, dict) else [value]
            assert all(count >= 0 for count in counts if isinstance(count, int)), name
        for load in (load for gun in vessel.spec.guns for load in gun.loads.values()):
            assert vessel.spent.get(load.key, 0) <= load.shots


def random_battle(random, rules):
    sides = [
        [random_ship(random, rules) for _ in range(random.randint(1, 2))]
        for _ in range(random.randint(2, 3))
    ]
    fight = setup(*sides, close=random.random() < 0.8).deploy(SeededDice(random.random()))
    if random.random() < 0.7:
        fight = replace(fight, scene=random_scene(fight, random), weather=random.choice(WEATHER))
        for vessel in fight.vessels:
            vessel.hidden, vessel.surprised = random.random() < 0.1, random.random() < 0.1
            vessel.arrives, vessel.stance = (
                random.choice((1, 1, 1, 1, 3)),
                random.choice(get_args(Stance)),
            )
    battle = Battle.start(fight, random.randrange(10**6))
    while not battle.fight.finished:
        fight, luck = battle.fight, random.random()
        if luck < 0.02:
            if refusal(fight, order := meddling(fight, random)):
                continue
        else:
            order = next_order(fight) if luck < 0.3 else random_order(fight, random)
        events = battle.give(order)
        check_shots(fight, events)
        assert all(event.text for event in events)
        check_state(battle.fight)
        assert len(battle.steps) < 5000
    return battle


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("FIGHTS", 12))))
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
