"""How well the computer captain plays. The figures depend on the seeds, not on the machine."""

import sys
from itertools import combinations_with_replacement
from random import Random

from random_captain import random_order

from shipwright.battle.captain import next_order, play_out
from shipwright.battle.dice import SeededDice
from shipwright.battle.orders import apply
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import RULE_SETS, load_catalog, setup_of
from shipwright.storage.designs import load_design, ready_made

MIRRORS, LEAST_WINS = 500, 0.8
SEEDS_A_PAIR, MOST_DRAWS = 10, 0.05


def ships(rules: str) -> dict[str, Ship]:
    catalog = load_catalog()
    return {
        name: evaluate(load_design(path), catalog, rules) for name, path in ready_made().items()
    }


def beats_random(name: str, rules: str) -> bool:
    ship = ships(rules)[name]
    setup, wins = setup_of([[ship], [ship]]), 0
    for seed in range(MIRRORS):
        fight, random, side = setup.deploy(SeededDice(seed)), Random(seed), seed % 2
        while not fight.finished:
            is_hers = fight.acting.side == side
            apply(fight, next_order(fight) if is_hers else random_order(fight, random))
        wins += fight.winner == side
    is_met = wins >= LEAST_WINS * MIRRORS
    print(
        f"{name}, {rules}: the captain wins {wins} of {MIRRORS} against random orders = "
        f"{wins / MIRRORS:.1%}; at least {LEAST_WINS:.0%}: {'met' if is_met else 'MISSED'}"
    )
    return is_met


def seldom_draws(rules: str) -> bool:
    armed = [ship for ship in ships(rules).values() if ship.design.weapons]
    winners = []
    for one, other in combinations_with_replacement(armed, 2):
        setup = setup_of([[one], [other]])
        for seed in range(SEEDS_A_PAIR):
            play_out(fight := setup.deploy(SeededDice(seed)))
            winners.append(fight.winner)
    draws = winners.count(None)
    is_met = draws < MOST_DRAWS * len(winners)
    print(
        f"{rules}: {draws} draws in {len(winners)} fights between {len(armed)} armed ships = "
        f"{draws / len(winners):.1%}; under {MOST_DRAWS:.0%}: {'met' if is_met else 'MISSED'}"
    )
    return is_met


if __name__ == "__main__":
    results = [beats_random("gull", "redmoon"), beats_random("kestrel", "cimmerian")]
    sys.exit(not all([*results, *map(seldom_draws, RULE_SETS)]))
