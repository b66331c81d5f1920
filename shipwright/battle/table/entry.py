"""One entry at the dice prompt: several calls at once, with any doubt about what they mean."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from shipwright.battle.dice import Roll
from shipwright.battle.table.asking import purpose_text, roller
from shipwright.battle.table.calls import FOR_ME, Meaning, readings, share_out
from shipwright.battle.table.rolls import Answer, Rolling
from shipwright.core.errors import ShipwrightError

Habits = Mapping[str, Meaning]  # what each roller means by a bare number


class Doubt(NamedTuple):
    """A number that could be the die or the total, where it matters which."""

    roll: Roll
    call: str


class DiceEntry(NamedTuple):
    answers: list[Answer]
    doubts: list[Doubt]


def read_entry(rolling: Rolling, typed: Mapping[str, str], habits: Habits) -> DiceEntry:
    """Read what is typed in each roll's box, by occasion: new calls and corrections alike."""
    entry, calls = DiceEntry([], []), list(_calls(rolling, typed))
    for roll, call in calls:
        if call.lower() == FOR_ME:
            entry.answers.append(Answer(roll))
            continue
        try:
            meant = readings(roll, call)
        except ShipwrightError as error:
            is_alone = len(rolling.wanted) + len(rolling.given) == 1
            raise ShipwrightError(
                f"{error}" if is_alone else f"{purpose_text(roll)}: {error}"
            ) from None
        first, *others = (Answer(roll, faces, call) for faces in meant.values())
        if others and (habit := habits.get(roller(roll))):
            entry.answers.append(Answer(roll, meant[habit], call))
        elif others and not rolling.comes_to_the_same(first, others[0]):
            entry.doubts.append(Doubt(roll, call))
        else:
            entry.answers.append(first)
    return entry


def _calls(rolling: Rolling, typed: Mapping[str, str]) -> Iterator[tuple[Roll, str]]:
    def text(roll: Roll) -> str:
        return typed.get(roll.occasion, "").strip()

    for answer in rolling.given:
        if text(answer.roll) not in ("", answer.call):
            yield answer.roll, text(answer.roll)
    wanted = rolling.wanted
    for place, roll in enumerate(wanted):
        if text(roll):
            rolls = [roll, *takewhile(lambda each: not text(each), wanted[place + 1 :])]
            yield from zip(rolls, share_out(rolls, text(roll)), strict=False)
