"""What the designer's words mean."""

from collections.abc import Mapping
from functools import cache

import tomli

from shipwright.design.assembly import read_resource


@cache
def terms(rules: str = "") -> Mapping[str, str]:
    """By label: those of building a ship, and those of one rule set."""
    tables = tomli.loads(read_resource("terms.toml"))
    return {**tables["building"], **tables.get(rules, {})}


def with_meaning(text: str, term: str, rules: str = "") -> str:
    """For a tooltip: the text, then what the term means."""
    return f"{text}\n{terms(rules).get(term, '')}".strip()
