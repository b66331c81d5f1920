"""Cimmerian, as the battle engine needs it."""

from shipwright.battle.log.wording import Phrasebook
from shipwright.battle.rule_set import BattleRules
from shipwright.design.catalog.assembly import read_resource
from shipwright.rules.cimmerian import board, captain, characters, gunnery, miniatures, turns, view
from shipwright.rules.cimmerian.vessel import CimmerianSpec, CimmerianVessel

BATTLE_RULES = BattleRules(
    CimmerianSpec,
    CimmerianVessel,
    board,
    gunnery,
    turns,
    captain,
    view,
    Phrasebook.read(read_resource("cimmerian/log.toml")),
    miniatures,
    characters,
)
