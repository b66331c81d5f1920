"""One rulebook, as the layers below need it."""

from dataclasses import dataclass

from shipwright.design.rule_set import DesignRules


@dataclass(frozen=True)
class RuleSet:
    design: DesignRules
