"""Entering real dice: the rolls that a step still needs, and what has been typed for them.

This is the one way to enter dice. `rolls.Rolling` applies it to an order in a fight, and
`campaign.table_dice` to a repair or a voyage.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, Self

from shipwright.battle.log.events import Event
from shipwright.battle.play.roll_text import purpose_text, roller
from shipwright.battle.state.dice import CalledFaces, Roll
from shipwright.battle.state.fight import Fight
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.table.calls import FOR_ME, Meaning, readings, share_out

Habits = dict[str, Meaning]  # what each roller means by a bare number


class Answer(NamedTuple):
    """What the table gave for one roll."""

    roll: Roll
    faces: list[int] | None = None  # None is "roll for me"
    call: str = ""  # as it was typed
    if_total: list[int] | None = None  # the faces instead, while the call may have been a total
    by_player: bool = False  # typed by someone who may not learn whether the difference matters

    def meaning(self, meant: Meaning) -> Self:
        """Return this answer, now that it is known whether it was the die or the total."""
        return self._replace(faces=self.faces if meant == "die" else self.if_total, if_total=None)


class Trial(NamedTuple):
    """What comes of playing a step with the answers so far."""

    used: Mapping[str, Answer]  # by occasion
    lacking: Sequence[Roll]
    result: object  # equal for two trials if it makes no difference which is true
    events: Sequence[Event] = ()  # up to the first roll that is lacking
    fight_so_far: Fight | None = None  # as it stands at that roll


@dataclass(frozen=True, kw_only=True)
class DiceEntry(ABC):
    """A step that needs real dice, and those that have been entered. Each change is a copy."""

    answers: Mapping[str, Answer] = field(default_factory=dict)  # by occasion, oldest first
    retracted: Answer | None = None  # the one just taken back, to offer again

    @property
    @abstractmethod
    def title(self) -> str:
        """What the dice are for, as a heading."""

    @abstractmethod
    def play_trial(self) -> Trial:
        """Play the step with the answers so far, changing nothing."""

    @cached_property
    def trial(self) -> Trial:
        return self.play_trial()

    @property
    def is_complete(self) -> bool:
        """Whether the step can be carried out: no roll is wanted, and none is in doubt."""
        return not (self.wanted or self.doubts)

    @property
    def wanted(self) -> list[Roll]:
        """The rolls to ask for now: all of one kind, such as a volley's attacks."""
        if self.doubts or not (lacking := self.trial.lacking):
            return []
        first = lacking[0]
        if first.gun:  # how much damage to roll can hang on another weapon's second d20
            first = next((each for each in lacking if each.gun and each.needs), first)
        return [each for each in lacking if each.id.partition(".")[0] == first.id.partition(".")[0]]

    @property
    def given(self) -> list[Answer]:
        """The answers that count, kind by kind. A hit that is made a miss needs no damage."""
        used = list(self.trial.used.values())
        kinds = [answer.roll.id for answer in used]
        return sorted(used, key=lambda answer: kinds.index(answer.roll.id))

    @cached_property
    def doubts(self) -> list[Answer]:
        """The calls that could be the die or the total, where it matters which.

        They are weighed again after each entry, since a later roll can make an earlier one matter.
        """
        unsure = [answer for answer in self.given if answer.if_total is not None]
        doubts = [each for each in unsure if each.by_player or self._totals_would_differ([each])]
        if not doubts and len(unsure) > 1 and self._totals_would_differ(unsure):
            return unsure
        return doubts

    def _totals_would_differ(self, answers: Iterable[Answer]) -> bool:
        as_totals = self._corrected(answer.meaning("total") for answer in answers)
        return as_totals.trial.result != self.trial.result

    def answered(self, answers: Iterable[Answer]) -> Self:
        """Return a copy with these answers too. One for a roll already answered corrects it."""
        new = {answer.roll.occasion: answer for answer in answers}
        for roll, faces, _, _, by_player in new.values():
            if (
                by_player
                and roll.is_pool
                and roll.reveals_target_number
                and isinstance(faces, CalledFaces)
            ):
                raise ShipwrightError("Only the GM knows the difficulty, so type every die.")
        kept = {key: answer for key, answer in self.answers.items() if key not in new}
        return replace(self, answers=kept | new, retracted=None)

    def entered(self, typed: Mapping[str, str], habits: Habits) -> Self:
        """Return a copy with what is typed in each roll's box, by occasion: new or corrected."""
        is_alone = len(self.wanted) + len(self.given) == 1
        answers = [read_call(roll, call, habits, is_alone) for roll, call in self._calls(typed)]
        return self.answered(answers) if answers else self

    def settled(self, who: str, meant: Meaning) -> Self:
        """Return a copy in which this roller's doubtful calls have this meaning."""
        return self._corrected(
            answer.meaning(meant)
            for answer in self.given
            if answer.if_total is not None and roller(answer.roll) == who
        )

    def left_to_the_app(self) -> Self:
        """Return a copy in which the app has made every roll that was still wanted."""
        entry = self
        while wanted := entry.wanted:
            entry = entry.answered(map(Answer, wanted))
        return entry

    def taken_back(self) -> Self | None:
        """Return a copy without the last typed roll or any after it, or None if none was typed."""
        given = [each for key, each in self.answers.items() if key in self.trial.used]
        while given:
            if (last := given.pop()).faces is not None:
                answers = {each.roll.occasion: each for each in given}
                return replace(self, answers=answers, retracted=last)
        return None

    def _corrected(self, answers: Iterable[Answer]) -> Self:
        corrections = {answer.roll.occasion: answer for answer in answers}
        return replace(self, answers={**self.answers, **corrections})

    def _calls(self, typed: Mapping[str, str]) -> Iterator[tuple[Roll, str]]:
        def text(roll: Roll) -> str:
            return typed.get(roll.occasion, "").strip()

        for answer in self.given:
            if text(answer.roll) not in ("", answer.call):
                yield answer.roll, text(answer.roll)
        wanted = self.wanted
        for place, roll in enumerate(wanted):
            if text(roll):
                rolls = [roll, *takewhile(lambda each: not text(each), wanted[place + 1 :])]
                yield from zip(rolls, share_out(rolls, text(roll)), strict=False)


def read_call(roll: Roll, call: str, habits: Habits, is_alone: bool = True) -> Answer:
    """Read what was called for one roll. Unless it is alone, an error names the roll."""
    if call.lower() == FOR_ME:
        return Answer(roll)
    try:
        meant = readings(roll, call)
    except ShipwrightError as error:
        if is_alone:
            raise
        raise ShipwrightError(f"{purpose_text(roll)}: {error}") from None
    answer = Answer(roll, meant.get("die") or meant["total"], call)
    if len(meant) == 1:
        return answer
    answer = answer._replace(if_total=meant["total"])
    habit = habits.get(roller(roll))
    return answer.meaning(habit) if habit else answer


def meaning_names(roll: Roll) -> dict[Meaning, str]:
    """Name the two things that a bare number could be."""
    return {"die": "the die", "total": "the successes" if roll.is_pool else "the total"}


def doubt_question(doubts: Sequence[Answer]) -> str:
    """Ask about all of the first roller's doubtful calls at once."""
    who, names = roller(doubts[0].roll), meaning_names(doubts[0].roll)
    calls = listed(each.call for each in doubts if roller(each.roll) == who)
    return f"{who}’s {calls}: {names['die']}, or {names['total']}?"
