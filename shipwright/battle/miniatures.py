"""What a table that moves models by hand needs: distances in inches, and a way to meet goals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from shipwright.battle.display import Form, Status
from shipwright.battle.gm.weather import compass
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.orders import Order, ShipRuling
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V
from shipwright.core.figure import unmarked


class Run(NamedTuple):
    """How far a ship can go on one heading, in the board's unit, for each column of a table."""

    heading: str
    distances: tuple[int, ...]


class RunTable(NamedTuple):
    """How far a ship can move this turn, with one row for each heading."""

    columns: tuple[str, ...]
    runs: tuple[Run, ...]
    notes: tuple[str, ...] = ()  # the checks and limits that go with them

    def rows(self, scale: float) -> list[tuple[str, ...]]:
        """Return the table in inches, under a row of titles, or no rows if the ship cannot move."""
        runs = [
            (unmarked(run.heading), *(inches(each, scale) for each in run.distances))
            for run in self.runs
        ]
        return [("Can move", *self.columns), *runs] if runs else []


class Miniatures(Protocol[V]):
    """What a rule set adds for play with models on a table."""

    def defences(self, fight: Fight[V], vessel: V) -> Iterable[Status]:
        """List what an attacker must beat, if the ship's card does not already say."""

    def run_table(self, fight: Fight[V], vessel: V) -> RunTable:
        """Return how far a ship can move now."""

    def forms(self, fight: Fight[V]) -> Iterable[Form[V]]:
        """List the acting ship's orders that need measurements from the table."""

    def damage_form(self, fight: Fight[V], vessel: V) -> Form[V] | None:
        """Return the form for damage rolled at the table. Its first field is the amount."""

    def box_clicked(self, fight: Fight[V], vessel: V, box: int) -> Order[V] | None:
        """Return the order for a click on this box of a ship's health track."""


@dataclass(frozen=True)
class ReachMark(ShipRuling[V]):
    """The GM says that a model has come to the place that its side must reach."""

    def label(self, fight: Fight[V]) -> str:
        return f"{fight.vessels[self.ship].name} reaches the mark"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if fight.scene.goal(vessel.side).type != "reach" or not is_goal_ship(fight, vessel):
            return f"{vessel.name} has no mark to reach."
        return None if fight.round and not fight.finished else "The fight is not being played."

    def carry_out(self, fight: Fight[V]) -> None:
        board, vessel = fight.rules.board, fight.vessels[self.ship]
        x, y = fight.scene.goal(vessel.side).at
        board.place(vessel, board.pose(vessel)._replace(x=x, y=y))
        fight.log("reached", vessel)


class Mark(NamedTuple):
    """Where to put a side's mark on the table, measured from where one of its ships starts."""

    ship: str
    distance: int
    direction: str
    radius: int

    def words(self, scale: float) -> str:
        """Say where the mark is, in inches."""
        place = f"{inches(self.distance, scale)} {self.direction} of where {self.ship} starts"
        return f"within {inches(self.radius, scale)} of a point {place}"


def mark_for(fight: Fight[V], vessel: V) -> Mark | None:
    """Return the mark that a ship must reach, if it has one."""
    goal = fight.scene.goal(vessel.side)
    if goal.type != "reach" or not is_goal_ship(fight, vessel) or fight.finished:
        return None
    x, y, _, _ = fight.rules.board.pose(vessel)
    east, south = goal.at[0] - x, goal.at[1] - y
    direction = compass(math.degrees(math.atan2(east, -south)))
    return Mark(vessel.name, round(math.hypot(east, south)), direction, round(goal.radius))


def inches(distance: int, scale: float) -> str:
    """Write a distance to the nearest quarter inch. Any move is at least a quarter."""
    whole, quarters = divmod(max(round(4 * distance / scale), min(distance, 1)), 4)
    fraction = ("", "¼", "½", "¾")[quarters]
    return f"{whole if whole or not fraction else ''}{fraction}″"
