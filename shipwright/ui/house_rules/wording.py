"""Settings as the GM reads and types them."""

import re

from shipwright.core.figure import GM, HOUSE, MARKS
from shipwright.core.words import number, sentence
from shipwright.design.catalog import Catalog

NOTHING = "–"
# "15,000" and "15.000" can only mean 15000; "1.5" stays text, for the catalog to refuse.
_WHOLE_NUMBER = re.compile(r"[-+]?([0-9]{1,18}|[0-9]{1,3}([,.'’\s][0-9]{3}){1,5})")


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    if isinstance(value, int):
        return number(value)
    if isinstance(value, list):
        return ", ".join(map(choice_name, value))
    return str(value or NOTHING)


def typed_number(text: str) -> int | str:
    text = text.strip().replace("−", "-")
    return int(re.sub(r"[^-0-9]", "", text)) if _WHOLE_NUMBER.fullmatch(text) else text


def choice_name(word: str) -> str:
    return sentence(word.replace("-", " "))


def source_name(source: str, catalog: Catalog) -> str:
    if source in catalog.rule_sets:
        return f"{catalog.rule_sets[source].name} book"
    names = {HOUSE: f"{MARKS[HOUSE]} House rule", GM: f"{MARKS[GM]} Yours"}
    return names.get(source, NOTHING)
