"""How often ships beat each ready-made fort and creature, on open water with no morale.

python benchmarks/foes.py [FIGHTS] [NAME...]
"""

import sys
from statistics import median

from shipwright.analysis.simulation import fight_seeds, fights
from shipwright.design.ship import evaluate
from shipwright.rules.registry import encounter_of, load_catalog
from shipwright.storage.designs import load_design, locate, ready_made_foes

FIGHTS = 100
# A starting ship, a strong one and a squadron.
PARTIES = {
    "redmoon": (["gull"], ["tidewarden"], ["gull"] * 3),
    "cimmerian": (["herring"], ["kestrel"], ["kestrel"] * 3),
}


def result(party, foe, rules, runs):
    sides = [
        [evaluate(load_design(locate(name)), load_catalog(), rules) for name in names]
        for names in (party, [foe])
    ]
    ends = [(each.winner, each.round) for each in fights(encounter_of(sides), fight_seeds(1, runs))]
    wins = sum(winner == 0 for winner, _ in ends) / runs
    return f"{wins:.0%} in {median(rounds for _, rounds in ends):.0f}"


def main(runs=FIGHTS, *names):
    parties = [(party, rules) for rules, each in PARTIES.items() for party in each]
    titles = (f"{len(party)} × {party[0].title()}".removeprefix("1 × ") for party, _ in parties)
    print(f"| Foe | {' | '.join(titles)} |\n|---|{'---|' * len(parties)}")
    for foe in names or ready_made_foes():
        cells = (result(party, foe, rules, int(runs)) for party, rules in parties)
        print(f"| `{foe}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
