"""How fast the battle engine is, on one core."""

import sys
from itertools import count, cycle, islice

import floors
from captain import ships

from shipwright.battle.captain import next_order, play_out
from shipwright.battle.encounter import Encounter
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.rules.registry import RULE_SETS, deployment_of, encounter_of, start_battle

DUELS = 1000


def duels(one: str, other: str, rules: str) -> floors.Cost:
    """Each batch has new dice, and a new set-up, so the captain remembers nothing."""
    seeds = count()

    def batch() -> None:
        fleet = ships(rules)
        deployment_of.cache_clear()
        setup = deployment_of(encounter_of([[fleet[one]], [fleet[other]]]))
        for seed in islice(seeds, DUELS):
            play_out(setup.deploy(SeededDice(seed)))

    return floors.measure(batch, runs=3)


def largest_fight(rules: str) -> Encounter:
    """Set up as many armed ships as a fight can hold, on open water."""
    armed = [ship for ship in ships(rules).values() if ship.design.weapons]
    fleet = list(islice(cycle(armed), MOST_SHIPS // 2))
    return encounter_of([fleet, fleet])


def slowest_round(encounter: Encounter) -> floors.Cost:
    """Time an encounter's slowest round, with the log and history that the Combat tab keeps."""
    battle = start_battle(encounter, seed=1)

    def play_round() -> None:
        round_ = max(1, battle.fight.round)
        while battle.fight.round <= round_ and not battle.fight.finished:
            battle.give(next_order(battle.fight))

    costs = []
    while not battle.fight.finished:
        costs.append(floors.timed(play_round))
    return max(costs)


def main() -> bool:
    megaroll, results = floors.megaroll(), []
    for one, other, rules in (("gull", "wolf", "redmoon"), ("kestrel", "merchant", "cimmerian")):
        work = f"{DUELS:,} duels, {one} v {other}"
        results.append(floors.report(work, duels(one, other, rules), megaroll, "megaroll", 5))
    for rules in RULE_SETS:
        work = f"The slowest round of {MOST_SHIPS} ships, {rules}"
        cost = slowest_round(largest_fight(rules))
        results.append(floors.report(work, cost, megaroll, "megaroll", 1))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
