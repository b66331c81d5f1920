"""What a campaign needs from a rule set. A module with these names will do for each protocol."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol

from shipwright.battle.rule_set import BattleRules
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V
from shipwright.core.figure import CHOICE, HOUSE, Number, marked
from shipwright.core.words import counted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.evaluation.pricing import PriceLine
from shipwright.sheet.condition import SheetCondition


@dataclass(frozen=True)
class Job:
    """One line of a vessel's bill, which can be done in part."""

    id: str
    heading: str  # of the list that it is on
    label: str
    count: int
    price: Number | None  # of each
    do: Callable[[int], None]  # to her, this many times
    unit: tuple[str, str] | None = None  # for one and for several
    why: str = ""  # where the price comes from
    after: str = ""  # the id of a job that must be done first

    def line(self, count: int) -> PriceLine:
        if self.price is None:
            return PriceLine(self.label, 0, HOUSE, priced=not count)
        detail = f"{counted(count, *self.unit)} × {marked(self.price)}" if self.unit else ""
        return PriceLine(self.label, count * self.price, self.price.source, detail)


@dataclass(frozen=True)
class Task:
    """One roll that her own crew can make."""

    id: str
    label: str
    detail: str  # the roll, and what it uses
    attempt: Callable[[], int]  # rolls, and answers with the Marks that the treasury must pay
    hours: Number
    refusal: str | None = None
    is_urgent: bool = False  # it lessens her peril, so a crew under way does it first


class SpeedFraction(NamedTuple):
    """The share of her listed speed that damage leaves her."""

    share: Fraction
    why: str
    source: str = CHOICE


class RollResult(Protocol):
    """A roll and its result. As a string it shows the dice."""

    @property
    def success(self) -> bool: ...


class Voyages(Protocol[V]):
    def wreck(self, vessel: V) -> str:
        """What makes her a wreck, if she is one."""

    def speed_fraction(self, vessel: V) -> SpeedFraction: ...

    def navigator_skill(self, vessel: V) -> int:
        """A figure by which to pick the best navigator of several."""

    def navigate(self, fight: Fight[V], vessel: V) -> RollResult:
        """Make the day's navigation roll."""

    def boost_percent(self, catalog: Catalog) -> Number | None:
        """What an hour with a boost costs the helm; None if this book has no boosts."""


class Repairs(Protocol[V]):
    @property
    def voyages(self) -> Voyages[V]: ...

    def jobs(self, vessel: V) -> Iterable[Job]:
        """All that a yard would do to make her whole."""

    def tasks(self, fight: Fight[V], vessel: V) -> Iterable[Task]: ...

    def peril(self, vessel: V) -> str:
        """What threatens her each hour at sea, if anything."""

    def pass_hour(self, fight: Fight[V], vessel: V) -> None:
        """Face that peril."""

    def chance_afloat(self, vessel: V, hours: int, mending: bool) -> float:
        """Her chance of lasting so many hours at sea, with or without her crew's urgent work."""

    def sheet_condition(self, vessel: V) -> SheetCondition:
        """Her damage alone, for a sheet."""

    def carry_over(self, old: V, new: V) -> None:
        """Give her damage to a whole vessel whose design or house rules differ."""


class CampaignRules(Protocol):
    @property
    def battle(self) -> BattleRules: ...

    @property
    def repairs(self) -> Repairs: ...
