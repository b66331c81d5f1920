"""The table's own dice, for a step between fights.

The step is taken again from its start, with one more answer, after each `RollNeeded`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from shipwright.battle.state.dice import CalledFaces, Roll, Roller, RollNeeded
from shipwright.table.entry import Answer, DiceEntry, Trial

Faces = Sequence[int] | None  # None is "roll for me"
Answers = Iterable[Faces]


@dataclass(frozen=True)
class AnsweredDice:
    """Dice that give the typed answers in order, and ask for the first missing one."""

    answers: Iterator[Faces]
    app_dice: Roller

    def roll(self, roll: Roll) -> list[int]:
        try:
            answer = next(self.answers)
        except StopIteration:
            raise RollNeeded(roll) from None
        if answer is None:
            return self.app_dice.roll(roll)
        return answer if isinstance(answer, CalledFaces) else roll.checked(answer)


@dataclass(frozen=True)
class StepDice(DiceEntry):
    """The real dice for a repair or a voyage, which are asked for one at a time."""

    name: Callable[[int], str]  # the step's title, by how many rolls have been made
    step: Callable[[Answers], object]  # plays it, and returns what came of it

    @property
    def title(self) -> str:
        return self.name(len(self.answers))

    @property
    def faces(self) -> list[Faces]:
        """The answers, in the order that the step asks for them."""
        return [self.answers[key].faces for key in sorted(self.answers, key=int)]

    def play_trial(self) -> Trial:
        used = {key: self.answers[key] for key in sorted(self.answers, key=int)}
        try:
            return Trial(used, (), self.step(self.faces))
        except RollNeeded as needed:
            # Each attempt is a small fight of its own, so the rolls' own occasions repeat.
            roll = needed.roll._replace(occasion=str(len(used)))
            return Trial(used, (roll,), (roll.vessel, roll.id, roll.against))

    def answered(self, answers: Iterable[Answer]) -> Self:
        """Return a copy with these answers. A correction drops the rolls that followed it."""
        answers = list(answers)
        last = min(int(each.roll.occasion) for each in answers)
        earlier = {key: each for key, each in self.answers.items() if int(key) < last}
        corrected = next(each for each in answers if int(each.roll.occasion) == last)
        return replace(self, answers={**earlier, str(last): corrected}, retracted=None)
