"""What a rule set gives a window to show: data and shapes, never widgets.

Board coordinates are in the rule set's own unit, with x to the east and y to the south.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from shipwright.battle.state.scene import Point as Point
from shipwright.battle.state.vessel import V, Vessel
from shipwright.core.words import counted

if TYPE_CHECKING:
    from shipwright.battle.play.orders import Order


class Pose(NamedTuple):
    """A place on the board, with a heading and a height."""

    x: float
    y: float
    heading: float  # degrees clockwise from north
    level: int = 0


class Odds(NamedTuple):
    """The chances of one shot, each from 0 to 1, and its mean damage."""

    hit: float = 0.0  # criticals included
    critical: float = 0.0
    misfire: float = 0.0
    mean_damage: float = 0.0  # on impact, for each shot fired


class AttackWords(NamedTuple):
    """The words for a combatant's attacks. A ship fires weapons, but a creature bites or claws."""

    weapon: str = "weapon"
    fire: str = "fire"
    fire_at: str = "fire at"
    use: str = "fire"  # before a count of weapons
    can_fire_at: str = "can fire at"  # after one


def attack_words(vessel: Vessel) -> AttackWords:
    """Choose the words that suit a ship, a fort or a creature."""
    if vessel.can.kind == "creature":
        return AttackWords("attack", "attack", "attack", "make", "can reach")
    return AttackWords()


@dataclass(frozen=True)
class BoardKind:
    """What sort of board a rule set plays on, and the unit that it measures in."""

    unit: str  # after a number: "ft"
    hexes: bool  # points up, one unit from centre to centre, one centred on the origin
    turn_degrees: int  # between headings
    longest_range: int  # worth charting
    arcs: bool = False  # where a weapon is mounted decides what it can fire at
    one_unit: str = ""  # after a 1, if that differs: "hex"
    crossing: Literal["plank", "lines"] = "plank"  # what joins two ships in a boarding
    range_step: int = 1  # between the ranges that are charted

    @property
    def ranges(self) -> range:
        """The ranges at which a chart of odds has a point."""
        return range(self.range_step, self.longest_range + 1, self.range_step)

    def length(self, distance: int) -> str:
        """Write a distance with its unit: "1 hex"."""
        return counted(distance, self.one_unit or self.unit, self.unit)


@dataclass(frozen=True)
class Token:
    """A ship as the board draws it."""

    pose: Pose
    length: float  # as drawn on the board
    beam: float
    burning: bool = False
    tied_to: tuple[int, ...] = ()  # by a chain or grappling lines


@dataclass(frozen=True)
class Ring:
    """A range ring, at this distance from a ship's hull all round."""

    radius: float
    label: str


@dataclass(frozen=True)
class Zone:
    """The hexes that one arc covers, by their centres."""

    cells: tuple[Point, ...]
    label: str


@dataclass(frozen=True)
class Course(Generic[V]):
    """One place that a ship can move to.

    A click takes the course, of the chosen mode, whose `spot` is nearest.
    """

    order: Order[V]
    mode: str  # "Sail", "Row", "Level 2"
    spot: Point
    pose: Pose  # if every check succeeds
    # There can be a thousand courses, so these two are worked out only for one that is shown.
    trace: Callable[[], tuple[Point, ...]] = field(compare=False)
    describe: Callable[[], str] = field(compare=False)
    rams: int | None = None  # the index of the ship that this move rams

    @property
    def path(self) -> tuple[Point, ...]:
        return self.trace()

    @property
    def label(self) -> str:
        return self.describe()


class Meter(NamedTuple):
    """A bar on a ship's card: how much of one part is left."""

    label: str
    left: int
    full: int
    note: str = ""  # "holed", "burning"


class HealthBox(NamedTuple):
    """One box of a health track."""

    label: str
    fill: Literal["", "normal", "aggravated"]


class Status(NamedTuple):
    """One line of a ship's card. `why` is its tooltip."""

    label: str
    text: str
    why: str = ""
    is_bad: bool = False


@dataclass(frozen=True)
class Card:
    """A ship's present state, ready to show."""

    summary: str  # the ship's damage in a few words
    meters: tuple[Meter, ...] = ()
    boxes: tuple[HealthBox, ...] = ()
    statuses: tuple[Status, ...] = ()
    private_damage: tuple[str, ...] = ()  # known to its own side, and not in the summary


@dataclass(frozen=True)
class Question:
    """One field of a form. It asks for a choice, a text or a whole number.

    It is a choice if `choices` (value to label) is given, and else a text if `default` is one.
    """

    label: str
    choices: Mapping[Any, str] | None = None
    most: int = 10_000
    default: Any = 0
    least: int = 0


@dataclass(frozen=True)
class Form(Generic[V]):
    """A GM's order that needs a few answers first; `order` takes them in the same sequence."""

    id: str
    title: str
    questions: tuple[Question, ...]
    order: Callable[..., Order[V]]
