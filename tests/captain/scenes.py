"""Encounters for the captain's tests, laid out in feet under either rule set."""

from dataclasses import replace

import pytest

from shipwright.battle.captain import next_order
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.play.orders import apply
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Goal, Scene, Side, Terrain
from shipwright.rules.registry import deployment_of
from shipwright.storage.designs import load_design, ready_made

BOTH = pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
FEET = {"redmoon": 1, "cimmerian": 30}  # in the board's unit


def ship(name, side, **choices):
    design = load_design(ready_made()[name]) if isinstance(name, str) else name
    return Entrant(design, side, **choices)


def encounter(rules, *entrants, goals=(), terrain=(), morale=False, **options):
    feet = FEET[rules]

    def scaled(point):
        return point and (point[0] / feet, point[1] / feet)

    sides = [
        Side("", replace(each, at=scaled(each.at), radius=each.radius / feet)) for each in goals
    ]
    pieces = [
        replace(each, spots=tuple(map(scaled, each.spots)), radius=each.radius / feet)
        for each in terrain
    ]
    scene = Scene(sides=tuple(sides), terrain=tuple(pieces), morale=morale)
    entrants = tuple(replace(each, at=scaled(each.at)) for each in entrants)
    return Encounter(rules, entrants, scene, **options)


def reach(x, y):
    """The first ship must get here."""
    return Goal("reach", 0, (x, y), 60)


def wall(kind, half_length):
    """From north to south through the centre."""
    return Terrain(kind, tuple((0, y) for y in range(-half_length, half_length + 1, 50)), 60)


def bystander():
    """An enemy too far off to matter, since a fight needs two sides."""
    return ship("minnow", 1, at=(-5000, 0), stance="hold", anchored=True)


def deployed(encounter, seed=0):
    fight = deployment_of(encounter).deploy(SeededDice(seed))
    fight.events = []
    return fight


def orders(fight, rounds=100):
    """Play on, giving each ship and her order just before it is carried out."""
    while not fight.ending and fight.round <= rounds:
        yield fight.acting, (order := next_order(fight))
        apply(fight, order)


def played(encounter, seed=0, rounds=100):
    for _ in orders(fight := deployed(encounter, seed), rounds):
        pass
    return fight


def feet_between(fight, rules, one, other):
    ours, theirs = (fight.rules.board.pose(fight.vessels[each]) for each in (one, other))
    return abs(complex(*ours[:2]) - complex(*theirs[:2])) * FEET[rules]


def log(fight):
    return " ".join(event.text for event in fight.events)
