"""How well the computer captain plays. The figures depend on the seeds, not on the machine.

python benchmarks/captain.py [FIGHTS] [TRIAL...]

The trials are habits, held-out, coasts, random, draws and plunder.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from random import Random

from coasts import sail, voyage
from random_captain import random_order
from rivals.habits import HABITS, TARGETING, habit_share

from shipwright.battle.captain import play_out
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_ship, with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Scene
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import RULE_SETS, deployment_of, encounter_of, load_catalog
from shipwright.storage.designs import load_design, ready_made

FIGHTS = 1000
MOST_LOST_TO_A_HABIT, LEAST_AGAINST_RANDOM, MOST_DRAWS, LEAST_TAKEN = 0.55, 0.8, 0.05, 2 / 3
# What each side sails, and its stance. The computer's weights were set on the first group only.
TUNED_ON = {
    "redmoon": (
        *("gull", "gull gull gull", "gull wolf kestrel"),
        *("wolf/plunder/morale", "resolute magpie/plunder/morale"),
    ),
    "cimmerian": (
        *("kestrel", "kestrel kestrel kestrel", "kestrel gull swift"),
        *("herring", "swift", "cutpurse", "merchant", "stormcrow", "vigilant/morale"),
        *("kestrel/plunder", "jackdaw/plunder"),
    ),
}
HELD_OUT = {
    "redmoon": ("otter", "red-tithe", "fair-return/morale", "tidewarden", "magpie/plunder"),
    "cimmerian": (
        *("goldfinch", "sovereign/morale", "otter", "ember"),
        *("magpie/plunder", "saffron magpie/plunder/morale"),
    ),
}
COASTS = 200
PIECES = {"island": 5, "reef": 2, "fog": 1}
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


def mirror(rules, match):
    """Both sides sail the same ships. "/plunder" is their stance, and "/morale" turns that on."""
    names, *options = match.split("/")
    stance = "plunder" if "plunder" in options else "fight"
    designs = [load_design(ready_made()[name]) for name in names.split()]
    entrants = (Entrant(each, side, stance=stance) for side in (0, 1) for each in designs)
    return Encounter(rules, tuple(entrants), Scene(morale="morale" in options))


def among_terrain(encounter, seed):
    deployment = deployment_of(encounter)
    view = deployment.rules.view
    clear = [(each.pose[:2], each.length / 2) for each in map(view.token, deployment.start.vessels)]
    return with_terrain(
        encounter, scatter_terrain(PIECES, seed, islet_width(view.BOARD) / 2, clear)
    )


def fought(encounter, seed):
    play_out(fight := deployment_of(encounter).deploy(SeededDice(seed)))
    return fight


def report(trial, share, least=None, most=None):
    is_met = (least is None or share >= least) and (most is None or share < most)
    target = f"; at least {least:.0%}" if least else f"; under {most:.0%}" if most else ""
    verdict = f": {'met' if is_met else 'MISSED'}" if target else ""
    print(f"{trial}: {share:.1%}{target}{verdict}", flush=True)
    return is_met


def against_habits(matches, rules, fights):
    for match in matches[rules]:
        encounter = mirror(rules, match)
        shares = {
            name: habit_share(habit, encounter, fights)
            for name, habit in HABITS[rules].items()
            if (" " in match or name not in TARGETING)
            and ("plunder" in match or name != "shoot to sink")
        }
        best = max(shares, key=shares.get)
        yield report(
            f"{rules}, {match}, best habit: {best}", shares[best], most=MOST_LOST_TO_A_HABIT
        )


def against_random(rules, fights):
    match, random = TUNED_ON[rules][0], Random(0)
    share = habit_share(lambda fight, _: random_order(fight, random), mirror(rules, match), fights)
    yield report(f"{rules}, {match}, against random orders", 1 - share, LEAST_AGAINST_RANDOM)


def coasts(rules, fights):
    ends = [sail(voyage(rules, seed), seed) for seed in range(COASTS)]
    arrived = sum(fight.ending == "goal" for fight in ends) / COASTS
    yield report(f"{rules}, marks reached on {COASTS} random coasts", arrived, least=1)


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
    "habits": partial(against_habits, TUNED_ON),
    "held-out": partial(against_habits, HELD_OUT),
    "coasts": coasts,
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
