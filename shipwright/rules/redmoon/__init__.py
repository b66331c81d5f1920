"""Redmoon Sea Rules: d20, feet, wind and hull sections."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipwright.rules.redmoon.stats import RedmoonDesign
from shipwright.rules.rule_set import RuleSet

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules
    from shipwright.campaign.rule_set import Repairs
    from shipwright.rules.redmoon.vessel import RedmoonVessel
    from shipwright.sheet.rule_set import SheetRules


def _sheet() -> SheetRules:
    from shipwright.rules.redmoon.sheet import RedmoonSheet

    return RedmoonSheet()


def _battle() -> BattleRules[RedmoonVessel]:
    from shipwright.rules.redmoon.battle import BATTLE_RULES

    return BATTLE_RULES


def _repairs() -> Repairs[RedmoonVessel]:
    from shipwright.rules.redmoon import repairs

    return repairs


RULE_SET = RuleSet(RedmoonDesign(), _sheet, _battle, _repairs)
