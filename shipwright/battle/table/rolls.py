"""An order played with the dice on the table: which rolls it still needs, asked for together."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from shipwright.battle.dice import Roll, RollNeeded, SeededDice
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.orders import Order, apply
from shipwright.battle.players import Players
from shipwright.battle.table.seating import has_real_dice


class Answer(NamedTuple):
    roll: Roll
    faces: list[int] | None = None  # None is "roll for me"
    call: str = ""  # as it was typed


def is_real(players: Players, roll: Roll) -> bool:
    """Whether somebody at the table makes this roll."""
    cannot_fail = roll.needs is not None and roll.needs <= 1
    if (roll.purpose.is_dull or cannot_fail) and not players.dull_dice:
        return False
    ship = roll.vessel.index
    return ship in players.real_dice or (ship, roll.character) in players.real_characters


@dataclass(frozen=True)
class Rolling:
    """A legal order, and what the table has rolled for it so far."""

    fight: Fight
    order: Order
    seed: int
    players: Players
    answers: Mapping[str, Answer] = field(default_factory=dict)  # by occasion, oldest first
    retracted: Answer | None = None  # the one just taken back, to offer again

    @property
    def wanted(self) -> list[Roll]:
        """The rolls to ask for now: all of one kind, such as a volley's attacks."""
        if not (has_real_dice(self.players) and (lacking := self._trial.lacking)):
            return []
        first = lacking[0]
        if first.gun:  # how much damage to roll can hang on another weapon's second d20
            first = next((each for each in lacking if each.gun and each.needs), first)
        return [each for each in lacking if each.id == first.id]

    @property
    def given(self) -> list[Answer]:
        """The answers that count, kind by kind. A hit that is made a miss needs no damage."""
        used = list(self._trial.used.values())
        kinds = [answer.roll.id for answer in used]
        return sorted(used, key=lambda answer: kinds.index(answer.roll.id))

    @property
    def events(self) -> list[Event]:
        """What the order comes to before the first roll that it lacks."""
        return self._trial.events[: self._trial.certain]

    def dice(self) -> "TableDice":
        """The dice to carry the order out with, once nothing is wanted."""
        return TableDice(self)

    def answered(self, answers: Iterable[Answer]) -> Self:
        """A copy with these answers too. One for a roll that was answered before corrects it."""
        new = {answer.roll.occasion: answer for answer in answers}
        kept = {key: answer for key, answer in self.answers.items() if key not in new}
        return replace(self, answers=kept | new, retracted=None)

    def left_to_the_app(self) -> Self:
        """A copy in which the app has made every roll that was still wanted."""
        rolling = self
        while wanted := rolling.wanted:
            rolling = rolling.answered(map(Answer, wanted))
        return rolling

    def taken_back(self) -> Self | None:
        """A copy without the last roll that was typed, or any after it. None if none was."""
        given = [each for key, each in self.answers.items() if key in self._trial.used]
        while given:
            if (last := given.pop()).faces is not None:
                answers = {each.roll.occasion: each for each in given}
                return replace(self, answers=answers, retracted=last)
        return None

    def comes_to_the_same(self, one: Answer, other: Answer) -> bool:
        """Whether it makes no difference to the fight which of two answers is true."""
        return self.answered([one])._trial.upshot == self.answered([other])._trial.upshot

    @cached_property
    def _trial(self) -> "_Trial":
        trial = _Trial(self)
        with suppress(RollNeeded):
            apply(trial.fight, self.order)
        return trial


class TableDice:
    """The table's answers where it has given them, and the app's dice for all else."""

    def __init__(self, rolling: Rolling) -> None:
        self._rolling, self._apps = rolling, SeededDice(rolling.seed)
        self.used: dict[str, Answer] = {}

    def roll(self, roll: Roll) -> list[int]:
        answer = self._rolling.answers.get(roll.occasion)
        if answer and (answer.roll.dice, answer.roll.sides) == (roll.dice, roll.sides):
            self.used[roll.occasion] = answer._replace(roll=roll)
            return self._apps.roll(roll) if answer.faces is None else answer.faces
        return self.lacks(roll) if is_real(self._rolling.players, roll) else self._apps.roll(roll)

    def lacks(self, roll: Roll) -> list[int]:
        raise RollNeeded(roll)


class _Trial(TableDice):
    """Plays on past each roll that is lacking, as if it were the worst, to find the others."""

    def __init__(self, rolling: Rolling) -> None:
        super().__init__(rolling)
        self.events: list[Event] = []
        self.fight = rolling.fight.fork(self, self.events)
        self.lacking: list[Roll] = []
        self.certain: int | None = None  # how many events came before the first of them

    @property
    def upshot(self) -> object:
        return self.fight, [(each.occasion, each.dice, each.against) for each in self.lacking]

    def lacks(self, roll: Roll) -> list[int]:
        if not self.lacking:
            self.certain = len(self.events)
        # A roll that comes round again hangs on the last: tied initiative would never end.
        if any(_maker(each) == _maker(roll) for each in self.lacking):
            raise RollNeeded(roll)
        self.lacking.append(roll)
        return [1] * roll.dice


def _maker(roll: Roll) -> object:
    return roll.vessel.index, roll.id, roll.gun and roll.gun.index
