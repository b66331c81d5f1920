"""Cimmerian Shade Naval Combat: d10 pools, hexes, elevation and a health track."""

from shipwright.rules.cimmerian.sheet import CimmerianSheet
from shipwright.rules.cimmerian.stats import CimmerianDesign
from shipwright.rules.rule_set import RuleSet

RULE_SET = RuleSet(design=CimmerianDesign(), sheet=CimmerianSheet())
