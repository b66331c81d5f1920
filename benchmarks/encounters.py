"""How encounters play, whether an idle habit beats the computer in them, and a crowded one's speed.

python benchmarks/encounters.py [FIGHTS] [ENCOUNTER...]

An encounter is a ready-made one's name, or a file. With none, it measures all the ready-made ones.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from statistics import mean, median, stdev

import floors
from rivals.habits import IDLE_HABITS, play_with_habit

from shipwright.analysis.simulation import fight_seeds
from shipwright.battle.captain import next_order, play_out
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.rules.registry import RULE_SETS, deployment_of, start_battle
from shipwright.storage import designs
from shipwright.storage.encounters import encounter_path, load_encounter, ready_made

FIGHTS = 400
MOST_AT_THE_LIMIT = 0.05
MOST_GAINED_BY_A_HABIT = 0.05
FIRST_LOOK = 40  # fights, after which a habit that is plainly worse is played no further
PIECES = {"island": 18, "reef": 8, "fog": 4}


def played(encounter, fights, play=play_out):
    """Each seed's fight, played to its end. The seeds are the same however they are played."""
    deployment = deployment_of(encounter)
    for seed in fight_seeds(1, fights):
        play(fight := deployment.deploy(SeededDice(seed)), by_people=encounter.ships_run_by_people)
        yield fight


def gain_by_habit(encounter, usual_winners, side, habit):
    """How much more often a side wins with a habit, over paired seeds, and the 95% margin."""
    play = partial(play_with_habit, habit=habit, side=side)
    ends, gains = played(encounter, len(usual_winners), play), []
    for usual, fight in zip(usual_winners, ends, strict=True):
        gains.append((fight.winner == side) - (usual == side))
        if len(gains) == FIRST_LOOK and mean(gains) + 2 * _margin(gains) < 0:
            break
    return mean(gains), _margin(gains)


def _margin(samples):
    return 1.96 * stdev(samples) / len(samples) ** 0.5


def measure(name, fights):
    """Print an encounter's figures, and say whether they meet the targets."""
    encounter = load_encounter(encounter_path(name))
    ends = list(played(encounter, fights))
    winners = [fight.winner for fight in ends]
    at_the_limit = mean(fight.ending == "round limit" for fight in ends)
    print(
        f"{name}: the party wins {winners.count(0) / fights:.0%} of {fights} fights;"
        f" median {median(fight.round for fight in ends):g} rounds;"
        f" {at_the_limit:.1%} reach the round limit"
    )
    is_met = at_the_limit < MOST_AT_THE_LIMIT
    for side in range(encounter.sides):
        results = []
        for habit_name, habit in IDLE_HABITS.items():
            gain, margin = gain_by_habit(encounter, winners, side, habit)
            is_better = gain >= MOST_GAINED_BY_A_HABIT
            is_met &= not is_better
            points = f"{100 * gain:+.0f} ±{100 * margin:.0f}"
            results.append(f"{habit_name} {points}{' MISSED' if is_better else ''}")
        print(f"  {encounter.scene.side_name(side)}: {'; '.join(results)}", flush=True)
    return is_met


def crowded(rules):
    """Forty armed ships among thirty pieces of terrain."""
    fleet = [designs.load_design(path) for path in designs.ready_made().values()]
    line = list(islice(cycle(each for each in fleet if each.weapons), MOST_SHIPS // 2))
    encounter = Encounter(rules, tuple(Entrant(each, side) for side in (0, 1) for each in line))
    deployment = deployment_of(encounter)
    tokens = map(deployment.rules.view.token, deployment.start.vessels)
    ships = [(token.pose[:2], token.length / 2) for token in tokens]
    terrain = scatter_terrain(PIECES, 1, islet_width(deployment.rules.view.BOARD) / 2, ships)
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
    results += [measure(name, int(fights)) for name in names or ready_made()]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
