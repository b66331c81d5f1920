"""How well the computer captain plays. The figures depend on the seeds, not on the machine.

python benchmarks/captain.py [FIGHTS] [TRIAL...]

The trials are habits, random, draws and plunder. Together they take about 15 minutes.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from random import Random

from random_captain import random_order
from rivals.habits import HABITS

from shipwright.battle.captain import next_order, play_out
from shipwright.battle.dice import SeededDice
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship, with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.scatter import scattered
from shipwright.design.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import RULE_SETS, deployment_of, encounter_of, load_catalog
from shipwright.storage.designs import load_design, ready_made

FIGHTS = 1000
MOST_LOST_TO_A_HABIT, LEAST_AGAINST_RANDOM, MOST_DRAWS, LEAST_TAKEN = 0.55, 0.8, 0.05, 2 / 3
# What each side sails: one ship, three alike, and three unlike.
MATCHES = {
    "redmoon": ("gull", "gull gull gull", "gull wolf kestrel"),
    "cimmerian": ("kestrel", "kestrel kestrel kestrel", "kestrel gull swift"),
}
PIECES, CHARTS = {"island": 5, "reef": 2, "fog": 1}, 10
WEAK_MERCHANT = Design.model_validate(
    {
        "hull": "sailing-ship",
        "weapons": [{"type": "light-catapult", "position": "aft"}],
        "ammo": [{"weapon": "light-catapult", "type": "stone", "shots": 20}],
    }
)


def ships(rules: str) -> dict[str, Ship]:
    catalog = load_catalog()
    return {
        name: evaluate(load_design(path), catalog, rules) for name, path in ready_made().items()
    }


def mirror(rules, names):
    fleet = ships(rules)
    return encounter_of(2 * [[fleet[name] for name in names.split()]])


def among_terrain(encounter, seed):
    deployment = deployment_of(encounter)
    view = deployment.rules.view
    clear = [(each.pose[:2], each.length / 2) for each in map(view.token, deployment.start.vessels)]
    return with_terrain(encounter, scattered(PIECES, seed, islet_width(view.BOARD) / 2, clear))


def fought(encounter, seed, captain=next_order):
    play_out(fight := deployment_of(encounter).deploy(SeededDice(seed)), captain)
    return fight


def her_share(rival, encounter, fights):
    """Of the wins against a rival. Each seed is fought from both sides, and a draw is half."""
    wins = 0
    for number in range(fights):
        seed, hers = divmod(number, 2)
        winner = fought(encounter, seed, partial(_either, hers, rival)).winner
        wins += 0.5 if winner is None else winner == hers
    return wins / fights


def _either(hers, rival, fight):
    return next_order(fight) if not fight.round or fight.acting.side == hers else rival(fight)


def report(trial, share, least=None, most=None):
    is_met = (least is None or share >= least) and (most is None or share < most)
    target = f"; at least {least:.0%}" if least else f"; under {most:.0%}" if most else ""
    verdict = f": {'met' if is_met else 'MISSED'}" if target else ""
    print(f"{trial}: {share:.1%}{target}{verdict}", flush=True)
    return is_met


def against_habits(rules, fights):
    for names in MATCHES[rules]:
        for habit, rival in HABITS[rules].items():
            if " " in names or not habit.startswith("shoot"):  # a duel has only one target
                share = her_share(rival, mirror(rules, names), fights)
                yield report(f"{rules}, {names}, against {habit}", share, 1 - MOST_LOST_TO_A_HABIT)


def against_random(rules, fights):
    names = MATCHES[rules][0]
    share = her_share(partial(random_order, random=Random(0)), mirror(rules, names), fights)
    yield report(f"{rules}, {names}, against random orders", share, LEAST_AGAINST_RANDOM)


def draws(rules, fights):
    armed = [ship for ship in ships(rules).values() if ship.design.weapons]
    duels = [
        encounter_of([[one], [other]]) for one, other in combinations_with_replacement(armed, 2)
    ]
    seeds = range(max(1, fights // 100))
    rough = [replace(duel, scene=replace(duel.scene, morale=True)) for duel in duels]
    rough = [among_terrain(duel, seed) for seed, duel in enumerate(rough)]
    for where, encounters in (("on open water", duels), ("among terrain, with morale", rough)):
        winners = [fought(each, seed).winner for each in encounters for seed in seeds]
        trial = f"{rules}, draws in {len(winners)} duels of {len(armed)} armed ships {where}"
        yield report(trial, winners.count(None) / len(winners), most=MOST_DRAWS)


def plunder(rules, fights):
    for name in ("wolf", "stormcrow", "kestrel"):
        pirate = Entrant(ships(rules)[name].design, 0, stance="plunder")
        raid = Encounter(rules, (pirate, pirate, Entrant(WEAK_MERCHANT, 1)))
        for stance in ("fight", "flee"):
            seeds, encounter = range(fights // 5), with_ship(raid, 2, stance=stance)
            fates = [fought(encounter, seed).vessels[2].fate for seed in seeds]
            trial = f"{rules}, two of {name} take a weak merchant who would {stance}"
            yield report(trial, fates.count("taken") / len(fates), LEAST_TAKEN)


TRIALS = {
    "habits": against_habits,
    "random": against_random,
    "draws": draws,
    "plunder": plunder,
}


def main(fights=FIGHTS, *names):
    results = []
    for name in names or TRIALS:
        for rules in RULE_SETS:
            results += TRIALS[name](rules, int(fights))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
