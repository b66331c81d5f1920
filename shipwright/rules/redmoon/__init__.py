"""Redmoon Sea Rules: d20, feet, wind and hull sections."""

from shipwright.rules.redmoon.sheet import RedmoonSheet
from shipwright.rules.redmoon.stats import RedmoonDesign
from shipwright.rules.rule_set import RuleSet, on_first_use

RULE_SET = RuleSet(
    design=RedmoonDesign(),
    sheet=RedmoonSheet(),
    load_battle=on_first_use(f"{__name__}.battle:BATTLE_RULES"),
    load_repairs=on_first_use(f"{__name__}.repairs"),
)
