"""The table's own dice, for a step between fights.

The step is taken again from its start, with one more answer, after each `RollNeeded`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from shipwright.battle.dice import Called, Roll, Roller, RollNeeded

Answer = Sequence[int] | None  # the faces of a roll; None is "roll for me"
Answers = Iterable[Answer]


@dataclass(frozen=True)
class AnsweredDice:
    """Hands out the table's answers in order, and asks for the first that is missing."""

    answers: Iterator[Answer]
    app_dice: Roller

    def roll(self, roll: Roll) -> list[int]:
        try:
            answer = next(self.answers)
        except StopIteration:
            raise RollNeeded(roll) from None
        if answer is None:
            return self.app_dice.roll(roll)
        return answer if isinstance(answer, Called) else roll.checked(answer)
