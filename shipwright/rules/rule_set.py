"""One rulebook, as the layers below need it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from shipwright.design.rule_set import DesignRules
from shipwright.sheet.rule_set import SheetRules

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules
    from shipwright.campaign.rule_set import Repairs


def on_first_use(target: str) -> Callable[[], Any]:
    """Pricing and printing a ship should not wait for the battle engine to be imported."""
    return lambda: resolve_name(target)


@dataclass(frozen=True)
class RuleSet:
    design: DesignRules
    sheet: SheetRules
    load_battle: Callable[[], "BattleRules"]
    load_repairs: Callable[[], "Repairs"]

    @cached_property
    def battle(self) -> "BattleRules":
        return self.load_battle()

    @cached_property
    def repairs(self) -> "Repairs":
        return self.load_repairs()
