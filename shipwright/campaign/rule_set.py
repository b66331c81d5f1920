"""What a campaign needs from a rule set. A module with these names will do for `Repairs`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from shipwright.battle.fight import Fight
from shipwright.battle.rule_set import BattleRules
from shipwright.battle.vessel import V
from shipwright.core.figure import HOUSE, Number, marked
from shipwright.core.words import counted
from shipwright.design.catalog import Catalog
from shipwright.design.pricing import PriceLine
from shipwright.sheet.condition import SheetCondition

AT_ONCE = Number(0)


@dataclass(frozen=True)
class Job:
    """One line of a vessel's bill, which can be done in part."""

    heading: str  # of the list that it is on
    label: str
    count: int
    price: Number | None  # of each
    do: Callable[[int], None]  # to her, this many times
    unit: tuple[str, str] | None = None  # for one and for several
    why: str = ""  # where the price comes from
    after: str = ""  # the label of a job that must be done first

    def line(self, count: int) -> PriceLine:
        if self.price is None:
            return PriceLine(self.label, 0, HOUSE, priced=not count)
        detail = f"{counted(count, *self.unit)} × {marked(self.price)}" if self.unit else ""
        return PriceLine(self.label, count * self.price, self.price.source, detail)


@dataclass(frozen=True)
class Task:
    """One roll that her own crew can make."""

    label: str
    detail: str  # the roll, and what it uses
    attempt: Callable[[], int]  # rolls, and answers with the Marks that the treasury must pay
    hours: Number = AT_ONCE
    refusal: str | None = None


class Repairs(Protocol[V]):
    def jobs(self, vessel: V) -> Iterable[Job]:
        """All that a yard would do to make her whole."""

    def tasks(self, fight: Fight[V], vessel: V) -> Iterable[Task]: ...

    def peril(self, vessel: V) -> str:
        """What threatens her each hour at sea, if anything."""

    def pass_hour(self, fight: Fight[V], vessel: V) -> None:
        """Face that peril."""

    def sheet_condition(self, vessel: V) -> SheetCondition:
        """Her damage alone, for a sheet."""

    def carry_over(self, old: V, new: V) -> None:
        """Give her damage to a whole vessel whose design or house rules differ."""

    def boost_upkeep_percent(self, catalog: Catalog) -> Number | None:
        """What an hour with a boost costs the helm; None if this book has no boosts."""


class CampaignRules(Protocol):
    @property
    def battle(self) -> BattleRules: ...

    @property
    def repairs(self) -> Repairs: ...
