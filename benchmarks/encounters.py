"""How encounters play, against their targets and their notes' promises, and a crowded one's speed.

python benchmarks/encounters.py [FIGHTS] [ENCOUNTER...]

An encounter is a ready-made one's name, or a file. With none, it measures all the ready-made ones.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from statistics import mean, median, stdev

import floors
from battle import slowest_round
from rivals.habits import IDLE_HABITS, play_with_habit

from shipwright.analysis.simulation import fight_seeds
from shipwright.battle.captain import play_out
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.encounter.edits import with_terrain
from shipwright.battle.encounter.grid import islet_width
from shipwright.battle.encounter.scatter import scatter_terrain
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.rules.registry import RULE_SETS, deployment_of
from shipwright.storage import designs
from shipwright.storage.encounters import encounter_path, load_encounter, ready_made

FIGHTS = 400
WINS = 0.45, 0.90  # the party's share
FEWEST_ROUNDS, MOST_ROUNDS, MOST_ROUNDS_OF_A_CHASE = 4, 8, 12
CHASES = ("the-blockade", "the-smugglers-maze", "the-rocs-egg")
LEAST_KEPT = 0.5  # the share of fights in which a promise comes true
MOST_AT_THE_LIMIT = 0.05
MOST_GAINED_BY_A_HABIT = 0.05
FIRST_LOOK = 40  # fights, after which a habit that is plainly worse is played no further
PIECES = {"island": 18, "reef": 8, "fog": 4}


def happens(kind, ship=None, target=None, rounds=range(1, 101)):
    """A check that a fight has an event of this type, by and to the ships with these names."""
    return lambda fight: any(
        event.type == kind
        and ship in (None, event.names[0])
        and target in (None, event.names[1])
        and event.round in rounds
        for event in fight.events
    )


def never(check):
    return lambda fight: not check(fight)


def both_change_level(fight):
    moves = (each for each in fight.events if each.id == "move")
    return len({each.ship for each in moves if each.facts["level"] is not None}) == 2


def one_goes_home(fight):
    return sum(each.fate in ("sunk", "taken") for each in fight.vessels) == 1


def party_fires_first(fight):
    return next((each.ship for each in fight.events if each.type == "shot"), None) == 0


# What each ready-made encounter's notes say will happen.
PROMISES = {
    "bait-for-the-serpent": {
        "the serpent dives": happens("dive"),
        "it grips the bait": happens("grip", target="Otter"),
    },
    "cutting-out": {
        "the party is not fired on in round 1": never(happens("shot", target="Gull", rounds=[1])),
        "they board": happens("boarded", "Gull", "Paymaster"),
        "the consort fires on them": happens("shot", "Watchdog"),
    },
    "duel-in-the-clouds": {
        "both ships climb or dive": both_change_level,
        "one ship goes home": one_goes_home,
    },
    "gallows-harbour": {
        "a wall is breached": happens("holed", "Gallows Fort"),
        "Magpie attacks": happens("shot", "Magpie"),
        "a ship of the party is lost": lambda fight: any(each.out for each in fight.vessels[:2]),
    },
    "stop-the-courier": {
        "the ambush has the first shot": party_fires_first,
        "there are three broadsides": lambda fight: (
            len({each.round for each in fight.events if each.type == "shot" and each.ship == 0})
            >= 3
        ),
    },
    "the-blockade": {
        "the warship never fires": never(happens("shot", "Iron Tithe")),
        "the picket does": happens("shot", "Picket"),
    },
    "the-dragons-shadow": {
        "Cinder gets a shot": happens("shot", "Cinder"),
        "so does her scout": happens("shot", "Harrier"),
        "Cinder is not beaten": never(happens("out", "Cinder")),
    },
    "the-grain-ship": {
        "Gannet comes out of the fog": happens("revealed", "Gannet"),
        "Skua comes": happens("arrival", "Skua"),
        "the grain ship is boarded": happens("boarded", target="Barleycorn"),
    },
    "the-rocs-egg": {"the roc snatches sailors": happens("snatch")},
    "the-smugglers-maze": {
        "islands hide Eel for three rounds": never(happens("shot", "Gull", rounds=range(4))),
        "she is fired on in the channel": happens("shot", "Gull"),
        "she shoots back": happens("shot", "Eel"),
    },
    "the-wreckers-light": {
        "the party storms the tower": happens("boarded", "Kestrel", "Widow's Lamp"),
        "the wreckers' boat attacks": happens("shot", "Gleaner"),
    },
    "wolves-at-the-reef": {
        "the island hides Wolf at first": never(happens("shot", "Gull", rounds=[1])),
        "the merchant is boarded": happens("boarded", target="Good Intent"),
        "Vixen comes": happens("arrival", "Vixen"),
    },
}


def played(encounter, fights, play=play_out, with_log=False):
    """Each seed's fight, played to its end. The seeds are the same however they are played."""
    deployment = deployment_of(encounter)
    for seed in fight_seeds(1, fights):
        fight = deployment.deploy(SeededDice(seed))
        fight.events = [] if with_log else None
        play(fight, by_people=encounter.ships_run_by_people)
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
    ends = list(played(encounter, fights, with_log=True))
    winners = [fight.winner for fight in ends]
    wins, rounds = winners.count(0) / fights, median(fight.round for fight in ends)
    most_rounds = MOST_ROUNDS_OF_A_CHASE if name in CHASES else MOST_ROUNDS
    at_the_limit = mean(fight.ending == "round limit" for fight in ends)
    figures = {
        f"the party wins {wins:.0%} of {fights} fights": WINS[0] <= wins <= WINS[1],
        f"median {rounds:g} rounds": FEWEST_ROUNDS <= rounds <= most_rounds,
        f"{at_the_limit:.1%} reach the round limit": at_the_limit < MOST_AT_THE_LIMIT,
    }
    is_met = report(name, figures)
    if name in PROMISES:
        shares = {words: mean(map(check, ends)) for words, check in PROMISES[name].items()}
        kept = {f"{words} {share:.0%}": share >= LEAST_KEPT for words, share in shares.items()}
        is_met &= report("  Promises", kept)
    for side in range(encounter.sides):
        gains = {}
        for words, habit in IDLE_HABITS.items():
            gain, margin = gain_by_habit(encounter, winners, side, habit)
            gains[f"{words} {100 * gain:+.0f} ±{100 * margin:.0f}"] = gain < MOST_GAINED_BY_A_HABIT
        is_met &= report(f"  {encounter.scene.side_name(side)}", gains)
    return is_met


def report(title, figures):
    """Print a line of figures, each given with whether it meets its target. True if all do."""
    marked = (words if is_met else f"{words} MISSED" for words, is_met in figures.items())
    print(f"{title}: {'; '.join(marked)}", flush=True)
    return all(figures.values())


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


def main(fights=FIGHTS, *names):
    results = []
    if not names:  # timed first, before thousands of fights have filled the caches
        megaroll = floors.megaroll()
        for rules in RULE_SETS:
            work = f"The slowest round of {MOST_SHIPS} ships among 30 pieces of terrain, {rules}"
            cost = slowest_round(crowded(rules))
            results.append(floors.report(work, cost, megaroll, "megaroll", 1))
    results += [measure(name, int(fights)) for name in names or ready_made()]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
