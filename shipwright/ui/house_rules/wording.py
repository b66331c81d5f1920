"""Settings as the GM reads and types them."""

import re

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import GM, HOUSE, mark_of
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.settings import NOTHING
from shipwright.ui.widgets.typed import read_number

_A_HALF = re.compile(r" ?(½|\b1/2)$")  # as stat blocks print tons


def typed_number(text: str, places: int = 0) -> float | str:
    """Read a number with up to so many decimal places. The catalog refuses other text."""
    try:
        typed = read_number(_A_HALF.sub(".5", text), places)
    except ShipwrightError:
        return text
    return float(typed) if typed % 1 else int(typed)


def source_name(source: str, catalog: Catalog) -> str:
    """Name the source of a value: a book, a house rule or the GM."""
    if source in catalog.rule_sets:
        is_played = catalog.book in (None, source)
        return f"{catalog.rule_sets[source].name} book" if is_played else "Other book"
    names = {HOUSE: "House rule", GM: "Yours"}
    return f"{mark_of(source)} {names.get(source, NOTHING)}".strip()


def refusal(error: ShipwrightError) -> str:
    """Reword a message about a file for someone who has typed in a field."""
    return str(error).replace(", without quotes", "")
