"""One rulebook, as the layers below need it."""

from dataclasses import dataclass

from shipwright.design.rule_set import DesignRules
from shipwright.sheet.rule_set import SheetRules


@dataclass(frozen=True)
class RuleSet:
    design: DesignRules
    sheet: SheetRules
