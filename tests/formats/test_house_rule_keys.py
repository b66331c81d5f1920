from pathlib import Path

from scripts.house_rule_keys import page, pattern
from shipwright.design.catalog.editions import first_edition
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.settings import settings
from shipwright.design.catalog.sources import read_entries
from shipwright.rules.registry import load_catalog
from tests.support import FORMATS


def test_every_released_key_is_still_a_setting_or_is_said_to_be_idle(catalog):
    released = set((FORMATS / "house-rule-keys-1.txt").read_text("utf-8").split())
    entries = read_entries(first_edition(), {"choice", "house", *catalog.rule_sets})
    restated = load_catalog(HouseRules("Old", {key: each.value for key, each in entries.items()}))
    settable = {pattern(setting.key) for setting in settings(catalog)}
    assert released - settable == {pattern(key) for key in restated.obsolete_keys}


def test_the_page_of_keys_is_current():
    path = Path(__file__).parents[2] / "docs" / "house-rule-keys.md"
    assert path.read_text("utf-8") == page(), "Write it again with scripts/house_rule_keys.py"
