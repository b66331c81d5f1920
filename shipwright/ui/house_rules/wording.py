"""Settings as the GM reads and types them."""

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import GM, HOUSE, mark_of
from shipwright.design.catalog import Catalog
from shipwright.design.settings import NOTHING
from shipwright.ui.widgets.typed import read_number


def typed_number(text: str) -> int | str:
    """What is no whole number stays text, for the catalog to refuse by its key."""
    try:
        return int(read_number(text))
    except ShipwrightError:
        return text


def source_name(source: str, catalog: Catalog) -> str:
    if source in catalog.rule_sets:
        is_played = catalog.book in (None, source)
        return f"{catalog.rule_sets[source].name} book" if is_played else "Other book"
    names = {HOUSE: "House rule", GM: "Yours"}
    return f"{mark_of(source)} {names.get(source, NOTHING)}".strip()


def refusal(error: ShipwrightError) -> str:
    """A message about a file, for someone who has typed in a field."""
    return str(error).replace(", without quotes", "")
