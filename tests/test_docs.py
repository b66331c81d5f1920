import re
from pathlib import Path

import pytest

from shipwright.cli import COMMANDS
from shipwright.core.figure import HOUSE
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.settings import settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_house_number_of_the_rules_is_given_its_reason(catalog):
    for setting in settings(catalog):
        if (
            setting.source == HOUSE
            and setting.key[0] not in CATEGORIES
            and setting.key[-1] != "name"
        ):
            book = next((step for step in setting.key if step in catalog.rule_sets), "both-books")
            if {"creatures", "storm_reach"} & {*setting.key}:  # one reason serves all the sizes
                key = ".".join(setting.key).removeprefix(f"{book}.")
                assert f"`{re.sub(r'(?<=sizes).*', '', key)}`" in manual("foes")
                continue
            page = "campaigns" if setting.key[0] == "campaign" else book
            assert f"`{'.'.join(setting.key).removeprefix(f'{book}.')}`" in manual(page)


def test_every_command_is_listed():
    assert all(f"`shipwright {name} " in manual("commands") for name in {*COMMANDS} - {"open"})


def test_every_name_in_bold_is_in_the_product():
    """The manual uses bold only for what is on the screen, so a renamed button shows up here."""

    def plain(text):
        return " ".join(text.replace("&", "").replace("’", "'").replace("…", "").split())

    folders = (ROOT / "shipwright", ROOT / "resources")
    kinds = ("*.py", "*.toml", "*.js", "*.html")
    files = (file for folder in folders for kind in kinds for file in folder.rglob(kind))
    product = plain(" ".join(file.read_text("utf-8") for file in files))
    missing = [
        (page.name, name)
        for page in PAGES
        if page.stem not in ("architecture", "performance")
        for bold in re.findall(r"\*\*(.+?)\*\*", page.read_text("utf-8"), re.DOTALL)
        for name in plain(bold).split(" ▸ ")
        if name not in product
    ]
    assert not missing
