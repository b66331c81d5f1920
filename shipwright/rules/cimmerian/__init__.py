"""Cimmerian Shade Naval Combat: d10 pools, hexes, elevation and a health track."""

from shipwright.rules.cimmerian.sheet import CimmerianSheet
from shipwright.rules.cimmerian.stats import CimmerianDesign
from shipwright.rules.rule_set import RuleSet, on_first_use

RULE_SET = RuleSet(
    design=CimmerianDesign(),
    sheet=CimmerianSheet(),
    load_battle=on_first_use(f"{__name__}.battle:BATTLE_RULES"),
    load_repairs=on_first_use(f"{__name__}.repairs"),
)
