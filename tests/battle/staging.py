"""Fights set up for a test."""

from dataclasses import fields, replace

from shipwright.battle.display import Pose
from shipwright.battle.history import Battle
from shipwright.battle.play.orders import apply
from shipwright.battle.play.turns import EndTurn
from shipwright.battle.play.volley import Volley
from shipwright.battle.rule_set import Shot
from shipwright.battle.state.dice import ScriptedDice, SeededDice
from shipwright.battle.state.scene import Scene
from shipwright.rules.registry import deployment_of, encounter_of
from tests.support import case_ship


def setup(*sides, rules=None, catalog=None, close=False):
    """Each side is a ship, the name of a case, or a list of those."""
    sides = [side if isinstance(side, list) else [side] for side in sides]
    ships = [
        [case_ship(each, rules, catalog) if isinstance(each, str) else each for each in side]
        for side in sides
    ]
    return deployment_of(encounter_of(ships, close))


def battle_of(*sides, seed=1, **options):
    """Placed, and yet to roll initiative."""
    return Battle.start(setup(*sides, **options).deploy(SeededDice(seed)), seed)


def staged(*sides, **options):
    """Round 1, with the ships acting in the order given: the fight, then each vessel."""
    fight = setup(*sides, **options).deploy(SeededDice(0))
    fight.round, fight.turn_order, fight.events = 1, tuple(range(len(fight.vessels))), []
    return fight, *fight.vessels


def scened(*ships, weather="clear", at=(), **options):
    """As `staged`, with the scene's fields among the options, and the ships at these poses."""
    names = {each.name for each in fields(Scene)} & options.keys()
    scene = Scene(**{name: options.pop(name) for name in names})
    fight, *vessels = staged(*ships, **options)
    for vessel, pose in zip(vessels, at, strict=False):
        fight.rules.board.place(vessel, Pose(*pose))
    return replace(fight, scene=scene, weather=weather), *vessels


def give(fight, order, *faces):
    """Carry out an order that must use exactly these dice, and return its log."""
    fight.dice, fight.events = ScriptedDice(faces), []
    apply(fight, order)
    assert not fight.dice.left, "the order did not roll every die"
    return " ".join(event.text for event in fight.events)


def shoot(fight, weapon, ammo, *faces, aim="hull", declared="", distance=None, target=None):
    ready = fight.acting.ready_guns(fight.round)
    gun = next(gun for gun in ready if gun.weapon.id == weapon)
    target = fight.enemies(fight.acting)[0].index if target is None else target
    return give(fight, Volley(target, (Shot(gun.index, ammo, aim, declared),), distance), *faces)


def end_turn(fight, *faces):
    return give(fight, EndTurn(by_hand=True), *faces)


def skip_to(fight, round_):
    while fight.round < round_:
        end_turn(fight)
