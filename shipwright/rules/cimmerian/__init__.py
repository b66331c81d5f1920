"""Cimmerian Shade Naval Combat: d10 pools, hexes, elevation and a health track."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipwright.rules.cimmerian.stats import CimmerianDesign
from shipwright.rules.rule_set import RuleSet

if TYPE_CHECKING:
    from shipwright.battle.rule_set import BattleRules
    from shipwright.campaign.rule_set import Repairs
    from shipwright.rules.cimmerian.vessel import CimmerianVessel
    from shipwright.sheet.rule_set import SheetRules


def _sheet() -> SheetRules:
    from shipwright.rules.cimmerian.sheet import CimmerianSheet

    return CimmerianSheet()


def _battle() -> BattleRules[CimmerianVessel]:
    from shipwright.rules.cimmerian.battle import BATTLE_RULES

    return BATTLE_RULES


def _repairs() -> Repairs[CimmerianVessel]:
    from shipwright.rules.cimmerian import repairs

    return repairs


RULE_SET = RuleSet(CimmerianDesign(), _sheet, _battle, _repairs)
