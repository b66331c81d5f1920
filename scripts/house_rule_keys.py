"""Print docs/house-rule-keys.md from the catalog's schema."""

from collections import defaultdict
from itertools import pairwise

from shipwright.core.figure import MARKS
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.settings import settings
from shipwright.rules.registry import load_catalog

INTRODUCTION = """\
# House-rule keys

Every key that a [custom-rules file](house-rules.md) can set. `ID` stands for a part's id, so
`hulls.ID.price` is `price` under `[hulls.cog]`. The Custom rules tab shows each part's own values.
A default marked † is a house rule: neither book prints it.

A file also has `format` and `name`, and any table with an `ID` may have `based_on`.
`python scripts/house_rule_keys.py` prints this page, and a test holds it to the code.
"""


def pattern(key):
    return ".".join("ID" if before in CATEGORIES else step for before, step in pairwise(("", *key)))


def takes(setting):
    choices = ", ".join(f"`{choice}`" for choice in setting.choices)
    if setting.bounds:
        return f"{setting.bounds.low:,} to {setting.bounds.high:,}"
    if isinstance(setting.value, bool):
        return "`true`, `false`"
    if isinstance(setting.value, list):
        return f"a list of {choices}"
    return choices or ("dice" if setting.is_dice else "text")


def default(setting):
    value = ", ".join(setting.value) if isinstance(setting.value, list) else setting.value
    return str(value).lower() + MARKS.get(setting.source, "")


def page():
    sections = defaultdict(dict)
    for setting in settings(load_catalog()):
        key = pattern(setting.key)
        cells = [f"`{key}`", setting.label, takes(setting)]
        if ".ID." not in key:
            cells.append(default(setting))
        sections[setting.headings[0] if setting.headings else "General"][key] = cells
    lines = [INTRODUCTION]
    for title, rows in sections.items():
        columns = ["Key", "Meaning", "Takes", "Default"][: len(next(iter(rows.values())))]
        table = [columns, ["---"] * len(columns), *rows.values()]
        lines += [f"## {title}", "", *(f"| {' | '.join(cells)} |" for cells in table), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    print(page(), end="")
