"""What the player asks of the optimiser."""

from collections.abc import Mapping
from dataclasses import dataclass

from shipwright.analysis.trials import Rivals
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Part
from shipwright.design.choices.design import DEFAULT_CREW
from shipwright.design.rule_set import DesignRules


@dataclass(frozen=True)
class Requirements:
    """A budget, the rivals to beat, and any parts that the ship must have."""

    budget: int
    rivals: Rivals
    crew: str = DEFAULT_CREW
    hull: str | None = None
    helm: str | None = None
    free_cargo: int = 0  # tons, at least
    book: str | None = None  # the only one whose parts may be used
    lopsided: bool = False  # the two sides may differ, and any number of weapons stand at an end

    def __post_init__(self) -> None:
        _check("crew", self.crew, self.catalog.crews)
        _check("hull", self.hull, self.catalog.hulls)
        if self.hull and self.catalog.hulls[self.hull].fort:
            raise ShipwrightError(f"The search is for ships, and {quoted(self.hull)} is a fort.")
        _check("helm", self.helm, self.catalog.helms)

    @property
    def catalog(self) -> Catalog:
        """The catalog in force. A part that only a rival's file holds is not for sale."""
        return self.rivals.main[0].catalog.in_force

    @property
    def rules(self) -> DesignRules:
        return self.rivals.main[0].rules

    @property
    def nothing_fits(self) -> str:
        """The message for when no design meets the requirements."""
        catalog = self.catalog
        wishes = [
            self.hull and f"the {catalog.hulls[self.hull].name} hull",
            self.helm and f"the {catalog.helms[self.helm].name}",
            self.free_cargo and f"{counted(self.free_cargo, 'ton')} of room for cargo",
            self.book and f"only {catalog.rule_sets[self.book].name} parts",
        ]
        terms = listed(map(str, filter(None, wishes)))
        ship = f"ship with {terms}" if terms else "ship"
        return f"No legal {ship} can be built for {catalog.money.amount(self.budget)}."


def _check(kind: str, part: str | None, category: Mapping[str, Part]) -> None:
    if part is None:
        return
    allowed = [key for key, each in category.items() if not each.banned]
    if part not in allowed:
        fault = "The GM has banned the" if part in category else "There is no"
        raise ShipwrightError(f"{fault} {kind} {quoted(part)}. Choose {listed(allowed, 'or')}.")
