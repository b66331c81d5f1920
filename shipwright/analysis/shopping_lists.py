"""Lists of changes to a ship that a sum of money can pay for, priced as a refit."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shipwright.analysis.alterations import Alteration, ChangeKind, alterations
from shipwright.campaign.refit import refit_cost
from shipwright.core.figure import Number, derived
from shipwright.design.checks.findings import Severity
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.pricing import Bill, PriceLine
from shipwright.design.ship import Ship, evaluate

LONGEST_LIST = 12
REPEAT_WORTH = 0.8  # the share of its gain that a change is expected to give when made again


@dataclass(frozen=True)
class Purchase:
    """One change to a ship, and what it costs."""

    alteration: Alteration
    cost: Number


@dataclass(frozen=True)
class ShoppingList:
    """Some purchases, and the ship that they make."""

    ship: Ship  # with everything on the list
    purchases: tuple[Purchase, ...] = ()

    @property
    def cost(self) -> Number:
        costs = [each.cost for each in self.purchases]
        return derived(sum(costs), *costs)

    @property
    def bill(self) -> Bill:
        """The list as a bill, with one line for a change that is made several times."""
        costs: dict[str, list[Number]] = {}
        for each in self.purchases:
            costs.setdefault(each.alteration.what, []).append(each.cost)
        lines = []
        for what, each_time in costs.items():
            total = derived(sum(each_time), *each_time)
            times = f" ({len(each_time)} times)" if len(each_time) > 1 else ""
            lines.append(PriceLine(what + times, total, total.source))
        return Bill(tuple(lines))

    @property
    def kinds(self) -> list[ChangeKind]:
        """What is bought, in an order that is the same for lists that hold the same."""
        return sorted(each.alteration.kind for each in self.purchases)

    def undoes(self, alteration: Alteration) -> bool:
        """Whether this change and one on the list would buy a thing only to give it up."""
        return any(
            one.buys and one.buys == other.gives_up
            for each in self.purchases
            for one, other in ((each.alteration, alteration), (alteration, each.alteration))
        )


@dataclass(frozen=True)
class Shop:
    """A maker of shopping lists for one ship. No list adds an error, except going over budget."""

    ship: Ship
    as_built: Ship  # what the refit starts from: `ship`, or the fleet's ship that it is a plan for
    money: int

    def single_changes(self) -> list[ShoppingList]:
        """Make a list for each change that the money can pay for by itself."""
        empty = ShoppingList(self.ship)
        lists = (self._with(empty, each, self.money) for each in alterations(self.ship).values())
        return list(filter(None, lists))

    def fill(
        self, worth: Mapping[ChangeKind, float], money: int, start: ShoppingList | None = None
    ) -> ShoppingList:
        """Add the change of most worth that can be paid for to a list, again and again."""
        shopping, worth = start or ShoppingList(self.ship), dict(worth)
        while len(shopping.purchases) < LONGEST_LIST:
            longer = next(self._longer(shopping, worth, money), None)
            if longer is None:
                break
            shopping = longer
            worth[shopping.purchases[-1].alteration.kind] *= REPEAT_WORTH
        return shopping

    def applied_to(self, design: Design, shopping: ShoppingList) -> Design:
        """Make the list's changes to a design, which keeps its own name, notes and looks."""
        before = self.ship.design
        return design.changed(
            **{key: new for key, new in shopping.ship.design if new != getattr(before, key)}
        )

    def _longer(
        self, shopping: ShoppingList, worth: Mapping[ChangeKind, float], money: int
    ) -> Iterator[ShoppingList]:
        """Yield the list with one more purchase, those of most worth first."""
        possible = alterations(shopping.ship)
        for kind in sorted(worth, key=lambda kind: -worth[kind]):
            if kind in possible and (longer := self._with(shopping, possible[kind], money)):
                yield longer

    def _with(self, shopping: ShoppingList, change: Alteration, money: int) -> ShoppingList | None:
        before = shopping.ship
        after = evaluate(change.design, before.catalog, before.rules.id)
        cost = refit_cost(self.as_built, after) - refit_cost(self.as_built, before)
        if shopping.cost + cost > money or shopping.undoes(change):
            return None
        if not _errors(after) <= _errors(self.ship):
            return None
        purchase = Purchase(change, derived(cost, after.bill.more_than(before.bill)))
        return ShoppingList(after, (*shopping.purchases, purchase))


def _errors(ship: Ship) -> set[str]:
    errors = (each for each in ship.findings if each.severity is Severity.ERROR)
    return {each.message for each in errors if each.code != "over-budget"}
