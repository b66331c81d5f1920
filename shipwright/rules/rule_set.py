"""One rulebook, as the layers below need it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from shipwright.design.rule_set import DesignRules

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules
    from shipwright.campaign.rule_set import Repairs
    from shipwright.sheet.rule_set import SheetRules


@dataclass(frozen=True)
class RuleSet:
    """One rulebook's design, sheet, battle and repair rules.

    All but the design rules are loaded on first use, so that pricing a ship waits for nothing. The
    rule set's own kind of vessel is forgotten here: shared code sees the base one.
    """

    design: DesignRules
    load_sheet: Callable[[], SheetRules]
    load_battle: Callable[[], BattleRules[Any]]
    load_repairs: Callable[[], Repairs[Any]]

    @cached_property
    def sheet(self) -> SheetRules:
        return self.load_sheet()

    @cached_property
    def battle(self) -> BattleRules:
        return self.load_battle()

    @cached_property
    def repairs(self) -> Repairs:
        return self.load_repairs()
