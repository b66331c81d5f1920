"""The table's own dice, for a step between fights."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Self

from shipwright.battle.dice import Called, Roll, Roller, RollNeeded

Answers = Iterable[Sequence[int] | None]  # the faces of each roll so far; None is "roll for me"


class Answered:
    """Take the step again with one more answer at each `RollNeeded`."""

    _others: Roller

    def __init__(self, answers: Answers) -> None:
        self._answers = deque(answers)

    def or_else(self, others: Roller) -> Self:
        """With these dice for any roll that the table leaves to the app."""
        self._others = others
        return self

    def roll(self, roll: Roll) -> list[int]:
        if not self._answers:
            raise RollNeeded(roll)
        answer = self._answers.popleft()
        if answer is None:
            return self._others.roll(roll)
        return answer if isinstance(answer, Called) else roll.checked(answer)
