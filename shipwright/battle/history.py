"""A fight with its past: the log, undo and redo."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self, cast

from shipwright.battle.captain import Captain, next_order
from shipwright.battle.encounter import versus
from shipwright.battle.log.events import Event
from shipwright.battle.log.facts import as_data
from shipwright.battle.play.orders import Order, Refused, apply, refusal
from shipwright.battle.players import Players
from shipwright.battle.state.dice import Roll, Roller, SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.story import ship_fates, story


def new_seed() -> int:
    """Return a random seed that is short enough to read out and type again."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Step:
    """One order and all that came of it. The first step is the deployment."""

    label: str
    order: dict[str, Any]
    rolls: tuple[dict[str, Any], ...]
    events: tuple[Event, ...]
    fight: Fight  # afterwards; never changed again
    saved: list[str] = field(default_factory=list, compare=False, repr=False)  # its line in a file


class Battle:
    """A fight's steps, and a cursor at the present one."""

    def __init__(
        self,
        seed: int,
        steps: Sequence[Step],
        cursor: int | None = None,
        *,
        id: str = "",
        players: Players | None = None,
    ) -> None:
        self.seed = seed
        self.steps = list(steps)
        self.cursor = len(self.steps) - 1 if cursor is None else cursor  # later steps are undone
        self.id = id or secrets.token_hex(8)  # tells it from a rematch, however alike
        self.players = players or Players()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Battle) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.id)

    def copy(self) -> Self:
        """Return a battle that later orders to this one leave alone."""
        return type(self)(self.seed, self.steps, self.cursor, id=self.id, players=self.players)

    @property
    def title(self) -> str:
        """The encounter's name, or else the first ship of each side: "Gull v Wolf"."""
        if not self.steps:
            return ""
        start = self.steps[0].fight
        return start.scene.name or versus((each.side, each.name) for each in start.vessels)

    @classmethod
    def start(cls, fight: Fight, seed: int, players: Players | None = None) -> Self:
        """Start a battle from ships that are placed and have yet to roll initiative."""
        return cls(seed, [Step("Deploy", {"type": "Deploy"}, (), (), fight)], players=players)

    @property
    def fight(self) -> Fight:
        """The present state, to read only."""
        return self.steps[self.cursor].fight

    @property
    def events(self) -> list[Event]:
        """The events of every step up to the cursor."""
        return [event for step in self.steps[: self.cursor + 1] for event in step.events]

    def give(self, order: Order, dice: Roller | None = None) -> tuple[Event, ...]:
        """Carry out an order as a new step. After `Refused` or `RollNeeded` nothing has changed."""
        before = self.fight
        if reason := refusal(before, order):
            raise Refused(reason)
        recorder = _Recorder(dice or SeededDice(self.seed))
        events: list[Event] = []
        fight = before.fork(recorder, events)
        apply(fight, order)
        fight.dice, fight.events = before.dice, None
        # Steps share the vessels that did not change, so a long fight stays small.
        for index, vessel in enumerate(before.vessels):
            if vars(fight.vessels[index]) == vars(vessel):
                fight.vessels[index] = vessel
        step = Step(
            order.label(before), _record(order), tuple(recorder.rolls), tuple(events), fight
        )
        self.cursor += 1
        self.steps[self.cursor :] = [step]
        return step.events

    def computer_order(self) -> Order:
        """Choose the computer's next order, given which ships people run."""
        by_people = set(range(len(self.fight.vessels))) - self.players.computer
        return next_order(self.fight, by_people)

    def play_out(self, captain: Captain | None = None) -> None:
        """Let the computer, or this captain, play every ship to the end."""
        while not self.fight.finished:
            self.give(captain(self.fight) if captain else self.computer_order())

    def seek(self, cursor: int) -> None:
        """Move the cursor to a step, or to the nearest end if there is no such step."""
        self.cursor = max(0, min(cursor, len(self.steps) - 1))

    def undo(self) -> None:
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)

    def log_text(self) -> str:
        """Return the GM's full log as indented text."""
        indents = {"round": "\n", "end": "\n", "turn": "  ", "initiative": ""}
        return "\n".join(indents.get(event.type, "    ") + event.text for event in self.events)

    def as_json(self) -> dict[str, Any]:
        """Return the object that `shipwright battle --json` prints."""
        fight = self.fight
        return {
            "finished": fight.finished,
            "winner": fight.winner,
            "rounds": fight.round,
            "seed": self.seed,
            "story": story(fight, self.events),
            "ships": ship_fates(fight),
            "events": [{"type": event.type, "text": event.text} for event in self.events],
        }


class _Recorder:
    """Dice that keep a record of every roll."""

    def __init__(self, dice: Roller) -> None:
        self.dice = dice
        self.rolls: list[dict[str, Any]] = []

    def roll(self, roll: Roll) -> list[int]:
        faces = self.dice.roll(roll)
        self.rolls.append({"for": roll.id, "ship": roll.vessel.index, "faces": faces})
        return faces


def _record(order: Order) -> dict[str, Any]:
    """Return an order as data, for the record only: a saved fight resumes from its state."""
    record: dict[str, Any] = {"type": type(order).__name__}
    for each in fields(cast(Any, order)):
        if each.repr:
            value = getattr(order, each.name)
            record[each.name] = _record(value) if isinstance(value, Order) else as_data(value)
    return record
