"""An order played with the dice on the table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from shipwright.battle.log.events import Event
from shipwright.battle.play.orders import Order, apply
from shipwright.battle.players import Players
from shipwright.battle.state.dice import Roll, RollNeeded, SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.table.entry import Answer, DiceEntry, Trial


def is_real(players: Players, roll: Roll) -> bool:
    """Whether somebody at the table makes this roll."""
    cannot_fail = roll.needs is not None and roll.needs <= 1 and not roll.reveals_target_number
    # Players who have characters have rolls enough without the crew's.
    is_crews = roll.purpose.is_quick and bool(roll.vessel.spec.company) and not roll.character
    if (roll.purpose.is_minor or cannot_fail or is_crews) and not players.dull_dice:
        return False
    ship = roll.vessel.index
    return ship in players.real_dice or (ship, roll.character) in players.real_characters


@dataclass(frozen=True)
class Rolling(DiceEntry):
    """A legal order, and what the table has rolled for it so far."""

    fight: Fight
    order: Order
    seed: int
    players: Players

    @property
    def title(self) -> str:
        return self.order.label(self.fight)

    @property
    def events(self) -> Sequence[Event]:
        """What the order is sure to come to, before the first roll that it lacks."""
        return () if self.doubts else self.trial.events

    @property
    def fight_so_far(self) -> Fight | None:
        """The fight after those events, if there is a roll that the order lacks."""
        return None if self.doubts else self.trial.fight_so_far

    def dice(self) -> "TableDice":
        """Return the dice to carry the order out with, once it is complete."""
        return TableDice(self)

    def play_trial(self) -> Trial:
        if not (self.players.has_real_dice or self.answers):
            return Trial({}, (), None)
        dice = _TrialDice(self)
        with suppress(RollNeeded):
            apply(dice.fight, self.order)
        lacking = [(each.occasion, each.dice, each.against) for each in dice.lacking]
        events = dice.events[: dice.certain]
        return Trial(dice.used, dice.lacking, (dice.fight, lacking), events, dice.fight_so_far)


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
        """Handle a roll that the table must make, and has not."""
        raise RollNeeded(roll)


class _TrialDice(TableDice):
    """Plays on past each roll that is lacking, as if it were the worst, to find the others."""

    def __init__(self, rolling: Rolling) -> None:
        super().__init__(rolling)
        self.events: list[Event] = []
        self.fight = rolling.fight.fork(self, self.events)
        self.fight_so_far: Fight | None = None
        self.lacking: list[Roll] = []
        self.certain: int | None = None  # how many events came before the first of them

    def lacks(self, roll: Roll) -> list[int]:
        if not self.lacking:
            self.certain, self.fight_so_far = len(self.events), self.fight.fork(self)
        # A roll that comes round again hangs on the last: tied initiative would never end.
        if any(_maker(each) == _maker(roll) for each in self.lacking):
            raise RollNeeded(roll)
        self.lacking.append(roll)
        return [1] * roll.dice


def _maker(roll: Roll) -> object:
    return roll.vessel.index, roll.id, roll.gun and roll.gun.index
