"""Who runs each ship, and how the table plays. It can change at any point of a fight."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Players:
    computer: frozenset[int] = frozenset()  # ships
    real_dice: frozenset[int] = frozenset()  # ships
    real_characters: frozenset[tuple[int, str]] = frozenset()  # a ship, and a name aboard her
    dull_dice: bool = False  # the table rolls even those that nobody minds about
    miniatures: bool = False  # ranges are typed, and the board is put away
