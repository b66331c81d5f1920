"""Whatever the GM sets up, each of her orders is legal. `SEEDS=500` tries more."""

import os
from random import Random
from typing import get_args

from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.state.scene import Goal
from shipwright.battle.state.vessel import Stance
from shipwright.storage.designs import ready_made
from tests.captain.scenes import BOTH, encounter, played, ship

SEEDS = int(os.environ.get("SEEDS", "12"))


def any_encounter(rules, seed):
    dice, entrants = Random(seed), []
    sides = sorted([0, 1, *dice.choices([0, 1], k=dice.randrange(4))])
    places = dice.sample(
        [(x, y) for x in range(-400, 401, 200) for y in (-200, 0, 200)], len(sides)
    )
    for side, at in zip(sides, places, strict=True):
        quirks = {each: dice.random() < 0.12 for each in ("hidden", "surprised", "anchored")}
        stance = dice.choice(("fight", "fight", *get_args(Stance)))
        name, arrives = dice.choice(list(ready_made())), dice.choice((1, 1, 1, 1, 3))
        entrants.append(ship(name, side, at=at, stance=stance, arrives=arrives, **quirks))
    goals = Goal(), Goal("reach", 0, (600, 0), 90), Goal("capture", len(sides) - 1)
    clear = [(at, 100) for at in (*places, (600, 0))]
    return encounter(
        rules,
        *entrants,
        goals=[dice.choice((*goals, Goal("survive", rounds=9)))],
        terrain=scatter_terrain({"island": 3, "reef": 2, "fog": 1}, seed, 90, clear),
        morale=dice.random() < 0.7,
        weather=dice.choice(("clear", "clear", "calm", "gale", "fog")),
    )


@BOTH
def test_it_plays_any_encounter_without_a_refused_order(rules):
    for seed in range(SEEDS):
        fight = played(any_encounter(rules, seed), seed, rounds=30)
        assert fight.ending or fight.round == 31
