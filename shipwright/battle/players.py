"""Who runs each ship, and how the table plays. It can change at any point of a fight."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from shipwright.battle.state.fight import Fight

T = TypeVar("T")


@dataclass(frozen=True)
class Players:
    """Which ships the computer runs, which use real dice, and whether models are used."""

    computer: frozenset[int] = frozenset()  # ships
    real_dice: frozenset[int] = frozenset()  # ships
    real_characters: frozenset[tuple[int, str]] = frozenset()  # a ship, and a name aboard it
    dull_dice: bool = False  # the table rolls even those that nobody minds about
    miniatures: bool = False  # ranges are typed, and the board is put away
    party: int | None = None  # the side whose view the players get; see `party_side`

    @property
    def has_real_dice(self) -> bool:
        return bool(self.real_dice or self.real_characters)

    def with_newcomer(self, fight: Fight) -> Self:
        """Return a copy in which the last ship to join is run and rolled for as its side is."""
        *others, newcomer = fight.vessels
        friends = {each.index for each in others if each.side == newcomer.side}
        by_computer = friends <= self.computer and bool(self.computer)
        has_real_dice = bool(friends) and friends <= self.real_dice
        return replace(
            self,
            computer=with_member(self.computer, newcomer.index, by_computer),
            real_dice=with_member(self.real_dice, newcomer.index, has_real_dice),
        )


def with_member(members: frozenset[T], member: T, present: bool) -> frozenset[T]:
    """Return the set with this member added or taken out."""
    return members | {member} if present else members - {member}


def party_side(fight: Fight, players: Players) -> int:
    """Return the players' side: the one chosen, or else the first with a person's ship."""
    if players.party is not None:
        return players.party
    sides = (each.side for each in fight.vessels if each.index not in players.computer)
    return min(sides, default=fight.vessels[0].side)
