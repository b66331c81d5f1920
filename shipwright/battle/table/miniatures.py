"""What a rule set tells a table that moves models by hand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from shipwright.battle.vessel import V
from shipwright.battle.view import Form, Status

if TYPE_CHECKING:
    from shipwright.battle.fight import Fight
    from shipwright.battle.orders import Order


class Run(NamedTuple):
    """How far she can go on one heading, in the board's unit, for each column of a table."""

    heading: str
    distances: tuple[int, ...]


class RunTable(NamedTuple):
    columns: tuple[str, ...]
    runs: tuple[Run, ...]
    notes: tuple[str, ...] = ()  # the checks and limits that go with them


class Miniatures(Protocol[V]):
    def defences(self, fight: Fight[V], vessel: V) -> Iterable[Status]:
        """What an attacker must beat, where her card does not already say."""

    def run_table(self, fight: Fight[V], vessel: V) -> RunTable:
        """How far she can go now."""

    def forms(self, fight: Fight[V]) -> Iterable[Form[V]]:
        """The acting ship's orders that need to be told how things lie on the table."""

    def damage_form(self, fight: Fight[V], vessel: V) -> Form[V] | None:
        """Damage that was rolled at the table: the amount first, then where or what kind."""

    def box_clicked(self, fight: Fight[V], vessel: V, box: int) -> Order[V] | None:
        """What a click on this box of her card's track does."""


def inches(distance: int, scale: float) -> str:
    """A distance on the board as it is measured on the table."""
    return f"{round(distance / scale, 2):g}″"
