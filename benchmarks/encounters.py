"""How the ready-made encounters play, and how fast a crowded one is.

python benchmarks/encounters.py [FIGHTS] [NAME...]
"""

import sys
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

import floors

from shipwright.analysis.simulation import fight_seeds
from shipwright.battle.captain import next_order, play_out
from shipwright.battle.dice import SeededDice
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.scatter import scattered
from shipwright.battle.orders import refusal
from shipwright.battle.turns import EndTurn
from shipwright.battle.vessel import MOST_SHIPS
from shipwright.rules.redmoon.movement import Move
from shipwright.rules.redmoon.sailing import leg
from shipwright.rules.registry import RULE_SETS, deployment_of, start_battle
from shipwright.storage import designs
from shipwright.storage.encounters import load_encounter, ready_made

FIGHTS = 300
MOST_AT_THE_LIMIT = 0.05
STEERING_IS_WORTH, IN_AT_LEAST = 0.2, 3
PIECES = {"island": 18, "reef": 8, "fog": 4}


def holding_course(fight):
    """The computer's order, except that the party's ship runs straight on as far as she can."""
    order, ship = next_order(fight), fight.acting
    if not fight.round or ship.index or ship.moved or not isinstance(order, Move | EndTurn):
        return order
    runs = [Move(0, leg(fight, ship, 0, oars).available, oars) for oars in ship.spec.drives]
    legal = [run for run in runs if not refusal(fight, run)]
    return max(legal, key=lambda run: run.distance, default=EndTurn())


def played(encounter, fights, captain=next_order):
    deployment = deployment_of(encounter)
    for seed in fight_seeds(1, fights):
        play_out(fight := deployment.deploy(SeededDice(seed)), captain)
        yield fight


def ready_made_figures(fights, names):
    print(f"{'Of ' + str(fights) + ' fights':24}Party wins  Holding course  At the limit  Rounds")
    at_the_limit, steered = [], 0
    for name in names or ready_made():
        encounter = load_encounter(ready_made()[name])
        ends = list(played(encounter, fights))
        wins = sum(fight.winner == 0 for fight in ends) / fights
        at_the_limit.append(Counter(fight.ending for fight in ends)["round limit"] / fights)
        holding = ""
        if encounter.rules == "redmoon":
            held = sum(each.winner == 0 for each in played(encounter, fights, holding_course))
            steered += wins - held / fights >= STEERING_IS_WORTH
            holding = f"{held / fights:.0%}"
        median = sorted(fight.round for fight in ends)[fights // 2]
        print(f"{name:24}{wins:10.0%}{holding:>16}{at_the_limit[-1]:14.1%}{median:8}")
    print(f"Steering is worth {STEERING_IS_WORTH:.0%} in {steered}; at least {IN_AT_LEAST} wanted.")
    return max(at_the_limit) < MOST_AT_THE_LIMIT and steered >= IN_AT_LEAST


def crowded(rules):
    """Forty armed ships among thirty pieces of terrain."""
    fleet = [designs.load_design(path) for path in designs.ready_made().values()]
    line = list(islice(cycle(each for each in fleet if each.weapons), MOST_SHIPS // 2))
    encounter = Encounter(rules, tuple(Entrant(each, side) for side in (0, 1) for each in line))
    deployment = deployment_of(encounter)
    tokens = map(deployment.rules.view.token, deployment.start.vessels)
    ships = [(token.pose[:2], token.length / 2) for token in tokens]
    terrain = scattered(PIECES, 1, islet_width(deployment.rules.view.BOARD) / 2, ships)
    assert len(terrain) == sum(PIECES.values())
    return replace(with_terrain(encounter, terrain), wind=0)


def slowest_round(rules):
    """With the log and the history that the Combat tab keeps."""
    battle = start_battle(crowded(rules), seed=1)

    def play_round():
        round_ = max(1, battle.fight.round)
        while battle.fight.round <= round_ and not battle.fight.finished:
            battle.give(next_order(battle.fight))

    costs = []
    while not battle.fight.finished:
        costs.append(floors.timed(play_round))
    return max(costs)


def main(fights=FIGHTS, *names):
    results = []
    if not names:  # timed first, before thousands of fights have filled the caches
        megaroll = floors.megaroll()
        for rules in RULE_SETS:
            work = f"The slowest round of {MOST_SHIPS} ships among 30 pieces of terrain, {rules}"
            results.append(floors.report(work, slowest_round(rules), megaroll, "megaroll", 1))
    return all([*results, ready_made_figures(int(fights), names)])


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
