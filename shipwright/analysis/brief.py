"""What the player asks of the optimiser."""

from collections.abc import Mapping
from dataclasses import dataclass

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, listed, quoted
from shipwright.design.catalog import Catalog
from shipwright.design.design import DEFAULT_CREW
from shipwright.design.ship import Ship


@dataclass(frozen=True)
class Brief:
    """The fights are under the first rival's rule set and house rules."""

    budget: int
    rivals: tuple[Ship, ...]
    crew: str = DEFAULT_CREW
    hull: str | None = None
    helm: str | None = None
    free_cargo: int = 0  # tons, at least
    book: str | None = None  # the only one whose parts she may have
    close: bool = False

    def __post_init__(self) -> None:
        _check("crew", self.crew, self.catalog.crews)
        _check("hull", self.hull, self.catalog.hulls)
        _check("helm", self.helm, self.catalog.helms)

    @property
    def catalog(self) -> Catalog:
        return self.rivals[0].catalog

    @property
    def rules(self) -> str:
        return self.rivals[0].rules.id

    @property
    def nothing_fits(self) -> str:
        """What to say when no design meets it."""
        catalog = self.catalog
        wishes = [
            self.hull and f"the {catalog.hulls[self.hull].name} hull",
            self.helm and f"the {catalog.helms[self.helm].name}",
            self.free_cargo and f"{counted(self.free_cargo, 'ton')} of free hold",
            self.book and f"only {catalog.rule_sets[self.book].name} parts",
        ]
        terms = listed(map(str, filter(None, wishes)))
        budget = self.catalog.money.amount(self.budget)
        return f"No legal ship{terms and ' with '}{terms} can be had for {budget}."


def _check(kind: str, part: str | None, shelf: Mapping[str, object]) -> None:
    if part is not None and part not in shelf:
        raise ShipwrightError(f"There is no {kind} {quoted(part)}. Choose {listed(shelf, 'or')}.")
