"""Fights for tests of the table, with four characters aboard the first ship."""

from dataclasses import replace

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.control import Reorder
from shipwright.battle.play.turns import Begin, EndTurn
from shipwright.battle.players import Players
from shipwright.design.choices.characters import Character
from shipwright.rules.registry import start_battle
from shipwright.table.rolls import Rolling
from tests.support import case_design

FIRST_SHIP = Players(real_dice=frozenset({0}))


def crewed(name, weapon="ballista", **skills):
    """Ada commands, Bo steers, Cy leads one type of weapon and Di is free."""
    company = [
        Character(name="Ada", post="captain"),
        Character(name="Bo", post="helm"),
        Character(name="Cy", post="gunner", weapon=weapon, skills=skills),
        Character(name="Di", post="free-hand"),
    ]
    return case_design(name).with_company(company)


def duel(rules, ours, theirs, seed=1, **changes):
    """The first ship is to act. Each is a design, an `Entrant` or the name of a case."""

    def entrant(ship, side):
        ship = case_design(ship) if isinstance(ship, str) else ship
        return replace(ship, side=side) if isinstance(ship, Entrant) else Entrant(ship, side)

    return begun(Encounter(rules, (entrant(ours, 0), entrant(theirs, 1)), **changes), seed)


def begun(encounter, seed=1, book=None):
    """Its fight, at the first ship's turn."""
    battle = start_battle(encounter, seed, book)
    battle.give(Begin())
    battle.give(Reorder(0, 1))
    while battle.fight.turn:
        battle.give(EndTurn(by_hand=True))
    return battle


def rolling(battle, order, players=FIRST_SHIP):
    return Rolling(battle.fight, order, battle.seed, players)


def enter(waiting, text, habits=None):
    """One entry, typed in the first box, which must leave no doubt."""
    waiting = waiting.entered({waiting.wanted[0].occasion: text}, habits or {})
    assert not waiting.doubts
    return waiting


def carry_out(battle, waiting):
    assert not waiting.wanted
    return " ".join(event.text for event in battle.give(waiting.order, waiting.dice()))
