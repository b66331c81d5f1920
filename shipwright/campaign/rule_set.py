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
    do: Callable[[int], None]  # does the job this many times
    unit: tuple[str, str] | None = None  # for one and for several
    why: str = ""  # where the price comes from
    after: str = ""  # the id of a job that must be done first

    def line(self, count: int) -> PriceLine:
        """Make the bill's line for doing this job `count` times."""
        if self.price is None:
            return PriceLine(self.label, 0, HOUSE, priced=not count)
        detail = f"{counted(count, *self.unit)} × {marked(self.price)}" if self.unit else ""
        return PriceLine(self.label, count * self.price, self.price.source, detail)


@dataclass(frozen=True)
class Task:
    """One repair roll that a ship's own crew can make."""

    id: str
    label: str
    detail: str  # the roll, and what it uses
    attempt: Callable[[], int]  # rolls, and returns the Marks that the treasury must pay
    hours: Number
    refusal: str | None = None
    is_urgent: bool = False  # it reduces the peril, so a crew at sea does it first


class SpeedFraction(NamedTuple):
    """The share of its listed speed that a damaged ship still has."""

    share: Fraction
    why: str
    source: str = CHOICE


class RollResult(Protocol):
    """A roll and its result. As a string it shows the dice."""

    @property
    def success(self) -> bool: ...


class Voyages(Protocol[V]):
    """A rule set's rules for long journeys."""

    def wreck(self, vessel: V) -> str:
        """Say what makes a vessel a wreck, or return "" if it is not one."""

    def speed_fraction(self, vessel: V) -> SpeedFraction: ...

    def navigator_skill(self, vessel: V) -> int:
        """Return a number by which to pick the best navigator of several."""

    def navigate(self, fight: Fight[V], vessel: V) -> RollResult:
        """Make the day's navigation roll."""

    def boost_percent(self, catalog: Catalog) -> Number | None:
        """Return the helm's cost for an hour with a boost, or None if there are no boosts."""


class Repairs(Protocol[V]):
    """A rule set's rules for damage between fights."""

    @property
    def voyages(self) -> Voyages[V]: ...

    def jobs(self, vessel: V) -> Iterable[Job]:
        """Yield every job that a shipyard would do to repair a vessel."""

    def tasks(self, fight: Fight[V], vessel: V) -> Iterable[Task]:
        """Yield the repair rolls that the vessel's own crew can make."""

    def peril(self, vessel: V) -> str:
        """Describe what threatens the vessel each hour at sea, or return ""."""

    def pass_hour(self, fight: Fight[V], vessel: V) -> None:
        """Play one hour of that peril."""

    def chance_afloat(self, vessel: V, hours: int, mending: bool) -> float:
        """Return the chance of lasting this long at sea, with or without urgent repairs."""

    def sheet_condition(self, vessel: V) -> SheetCondition:
        """Return the vessel's damage, without its supplies, for a sheet."""

    def carry_over(self, old: V, new: V) -> None:
        """Copy damage to an undamaged vessel whose design or custom rules differ."""


class CampaignRules(Protocol):
    """The parts of a rule set that a fleet uses."""

    @property
    def battle(self) -> BattleRules: ...

    @property
    def repairs(self) -> Repairs: ...
