"""Random coasts, each with a mark that a ship can reach, and whether the computer gets there."""

import math
from dataclasses import replace
from random import Random

from shipwright.battle.captain import next_order
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.play.orders import apply
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Goal, Scene, Side, Terrain
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.rules.registry import deployment_of
from shipwright.storage.designs import load_design, ready_made

SHIPS = {
    "redmoon": ("gull", "wolf", "otter", "red-tithe", "tidewarden", "merchant", "minnow"),
    "cimmerian": ("kestrel", "merchant", "herring", "swift", "ember", "leviathan", "gull"),
}
FEET = {"redmoon": 1, "cimmerian": 40}  # in a unit of the board
WIDTH, SQUARE, MARK = 450, 20, 60  # feet: half the chart, the flood fill's step, a mark's radius
SPARE_ROOM = {"redmoon": 20, "cimmerian": 30}  # feet beside the hull, for a channel to count
NO_HURRY = HouseRules("No hurry", {("battles", "round_limit"): 1000})


def random_land(dice):
    """Round islands, and bending walls that make bays, capes and channels. In feet."""
    for _ in range(dice.randint(2, 6)):
        x, y = dice.uniform(-WIDTH, WIDTH), dice.uniform(-WIDTH, WIDTH)
        if dice.random() < 0.3:
            yield Terrain("island", ((x, y),), dice.uniform(60, 300), height=5)
            continue
        radius, angle, bend = (
            dice.uniform(35, 80),
            dice.uniform(0, math.tau),
            dice.uniform(-0.4, 0.4),
        )
        spots = []
        for _ in range(dice.randint(4, 16)):
            spots.append((x, y))
            angle += bend + dice.uniform(-0.3, 0.3)
            x, y = x + radius * math.cos(angle), y + radius * math.sin(angle)
        yield Terrain("island", tuple(spots), radius, height=5)


def connected_water(land, room):
    """Places that are joined to the open sea by channels with `room` on each side."""
    edge = 3 * WIDTH // SQUARE
    found, queue = {(edge, edge)}, [(edge, edge)]
    for x, y in queue:
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in found and max(map(abs, cell)) <= edge:
                found.add(cell)
                point = cell[0] * SQUARE, cell[1] * SQUARE
                if not any(piece.is_near(point, point, room) for piece in land):
                    queue.append(cell)
    return [(x * SQUARE, y * SQUARE) for x, y in queue if max(abs(x), abs(y)) * SQUARE <= WIDTH]


def voyage(rules, seed):
    """An unopposed ship on a random coast, with land between it and its mark."""
    dice, feet = Random(seed), FEET[rules]
    name = dice.choice(SHIPS[rules])
    design = load_design(ready_made()[name])
    hull = deployment_of(Encounter(rules, (Entrant(design),))).specs[0].hull
    room = SPARE_ROOM[rules] + (hull.length / 2 if rules == "redmoon" else 0)
    while True:
        land = list(random_land(dice))
        water = connected_water(land, room)
        pairs = (dice.sample(water, 2) for _ in range(50 * (len(water) > 1)))
        cut_off = (pair for pair in pairs if any(piece.is_near(*pair) for piece in land))
        if pair := next(cut_off, None):
            break
    start, mark = (_scaled(point, feet) for point in pair)
    terrain = tuple(
        replace(each, spots=tuple(_scaled(s, feet) for s in each.spots), radius=each.radius / feet)
        for each in land
    )
    entrants = (
        Entrant(design, 0, at=start, heading=dice.randrange(360)),
        Entrant(design, 1, at=(0, 90_000), stance="hold", anchored=True),
    )
    sides = (Side(goal=Goal("reach", 0, mark, MARK / feet)),)
    scene = Scene(sides=sides, terrain=terrain)
    return Encounter(rules, entrants, scene, wind=45 * dice.randrange(8), house=NO_HURRY)


def _scaled(point, feet):
    return point[0] / feet, point[1] / feet


def sail(encounter, seed, most_rounds=400):
    """Play a voyage until the ship arrives, or plainly never will."""
    fight = deployment_of(encounter).deploy(SeededDice(seed))
    while not fight.ending and fight.round <= most_rounds:
        apply(fight, next_order(fight))
    return fight
