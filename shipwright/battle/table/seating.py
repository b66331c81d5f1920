"""Which ships people run, and when the fight must stop to ask them."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order
from shipwright.battle.players import Players
from shipwright.battle.turns import EndTurn

T = TypeVar("T")


class BoardingKey(NamedTuple):
    """One boarding, told from any other between the same ships by how it began."""

    boarder: int
    defender: int
    strengths: tuple[int, int]


def with_member(members: frozenset[T], member: T, present: bool) -> frozenset[T]:
    return members | {member} if present else members - {member}


def with_newcomer(players: Players, fight: Fight) -> Players:
    """The last ship to join is run, and rolled for, like the rest of her side."""
    *others, newcomer = fight.vessels
    friends = {each.index for each in others if each.side == newcomer.side}
    by_computer = friends <= players.computer and bool(players.computer)
    has_real_dice = bool(friends) and friends <= players.real_dice
    return replace(
        players,
        computer=with_member(players.computer, newcomer.index, by_computer),
        real_dice=with_member(players.real_dice, newcomer.index, has_real_dice),
    )


def has_real_dice(players: Players) -> bool:
    return bool(players.real_dice or players.real_characters)


def party_side(fight: Fight, players: Players) -> int:
    """The players' side: the first with a ship that a person runs."""
    sides = (each.side for each in fight.vessels if each.index not in players.computer)
    return min(sides, default=fight.vessels[0].side)


def boarding_at_stake(fight: Fight, order: Order, players: Players) -> BoardingKey | None:
    """The boarding that this order would fight by quick rolls, if a person's ship is in it."""
    if not isinstance(order, EndTurn):
        return None
    ours = fight.acting
    if not ours.is_boarder or ours.characters_fight or ours.locked_with is None:
        return None
    theirs = fight.vessels[ours.locked_with]
    if {ours.index, theirs.index} <= players.computer:
        return None
    return BoardingKey(ours.index, theirs.index, (ours.boarding_strength, theirs.boarding_strength))
