"""How some lopsided match-ups go, with the plain catalog and with the evening house rules.

python benchmarks/balance.py [FIGHTS] [HOUSE RULES]
"""

import sys
from collections import deque
from pathlib import Path

from shipwright.analysis.simulation import tallies
from shipwright.analysis.workers import Workers, cores
from shipwright.design.choices.design import Design
from shipwright.design.ids import Position
from shipwright.design.ship import evaluate
from shipwright.rules.registry import encounter_of, load_catalog
from shipwright.storage.designs import load_design, locate
from shipwright.storage.house_rules import load_house_rules

SEED = 1


def armed(hull: str, weapon: str, places: dict[str, int], shot: str, **choices: object) -> Design:
    """With one type of weapon, and forty shots for each."""
    weapons = [{"type": weapon, "position": at, "count": count} for at, count in places.items()]
    ammo = [{"weapon": weapon, "type": shot, "shots": 40 * sum(places.values())}]
    return Design.model_validate({"hull": hull, "weapons": weapons, "ammo": ammo, **choices})


THREE, SIX = {"fore": 1, "port": 1, "starboard": 1}, {"fore": 2, "port": 2, "starboard": 2}
KEELBOAT = armed("keelboat", "light-catapult", THREE, "stone", extra_slots=2)
CATAPULT_WARSHIP = armed("warship", "light-catapult", SIX, "stone", extra_slots=2, armor=3)
BALLISTA_WARSHIP = armed("warship", "ballista", SIX, "bolt", extra_slots=2, armor=1, crew="good")
COG = (
    armed("cog", "ballista", THREE | {"fore": 2, "aft": 1}, "bolt", extra_slots=2, armor=3)
    .changed(helm="major", crew="good")
    .with_weapons("light-catapult", Position.PORT, 4)
    .with_weapons("light-catapult", Position.STARBOARD, 4)
    .with_shots("light-catapult", "stone", 320)
)
TROOPSHIP = Design(hull="longship", soldiers=120)
KESTREL, EMBER = (load_design(locate(name)) for name in ("kestrel", "ember"))

MATCHES = (
    ("Six Keelboats v a Warship", "redmoon", [KEELBOAT] * 6, [CATAPULT_WARSHIP]),
    ("A Longship of soldiers v Kestrel", "cimmerian", [TROOPSHIP], [KESTREL]),
    ("A Warship v Ember", "cimmerian", [BALLISTA_WARSHIP], [EMBER]),
    ("A Cog v Ember", "cimmerian", [COG], [EMBER]),
    ("A Warship v a Cog", "cimmerian", [BALLISTA_WARSHIP], [COG]),
)


def report(fights: int = 200, house: str = "even-crossover") -> None:
    catalogs = {"plain": load_catalog(), house: load_house_rules(Path(house))}
    with Workers.up_to(cores()) as workers:
        for title, rules, *designs in MATCHES:
            print(f"{title}, under {rules}:")
            for name, catalog in catalogs.items():
                sides = [[evaluate(each, catalog, rules) for each in side] for side in designs]
                (tally,) = deque(tallies(encounter_of(sides), fights, SEED, workers), maxlen=1)
                prices = " v ".join(f"{sum(ship.price for ship in side):,}" for side in sides)
                wins, draws = tally.wins(0), tally.wins(None).percent
                print(f"  {name}: {prices}; the first wins {wins} of {fights}, draws {draws}")


if __name__ == "__main__":
    report(*map(int, sys.argv[1:2]), *sys.argv[2:3])
