"""Redmoon, as the battle engine needs it."""

from shipwright.battle.log.wording import Phrasebook
from shipwright.battle.rule_set import BattleRules
from shipwright.design.catalog.assembly import read_resource
from shipwright.rules.redmoon import board, captain, characters, gunnery, miniatures, turns, view
from shipwright.rules.redmoon.vessel import RedmoonSpec, RedmoonVessel

BATTLE_RULES = BattleRules(
    RedmoonSpec,
    RedmoonVessel,
    board,
    gunnery,
    turns,
    captain,
    view,
    Phrasebook.read(read_resource("redmoon/log.toml")),
    miniatures,
    characters,
)
