"""Redmoon Sea Rules: d20, feet, wind and hull sections."""

from shipwright.rules.redmoon.sheet import RedmoonSheet
from shipwright.rules.redmoon.stats import RedmoonDesign
from shipwright.rules.rule_set import RuleSet

RULE_SET = RuleSet(design=RedmoonDesign(), sheet=RedmoonSheet())
