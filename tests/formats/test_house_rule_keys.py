from pathlib import Path

from scripts.house_rule_keys import page, pattern
from shipwright.design.settings import settings
from tests.support import FORMATS


def test_no_key_is_lost_or_added_unawares(catalog):
    """GMs' files use these keys, so a released one stays, and a new one needs a new format."""
    pinned = (FORMATS / "house-rule-keys-1.txt").read_text("utf-8").split()
    assert sorted({pattern(setting.key) for setting in settings(catalog)}) == pinned


def test_the_page_of_keys_is_current():
    path = Path(__file__).parents[2] / "docs" / "house-rule-keys.md"
    assert path.read_text("utf-8") == page(), "Write it again with scripts/house_rule_keys.py"
