"""Ships' sheets as one PDF that carries their designs."""

from collections.abc import Iterator, Sequence

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted
from shipwright.design.ship import Ship
from shipwright.pdf.document import Pdf, write_pdf
from shipwright.pdf.options import PrintOptions
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.blocks import Page
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.pages import front_page, reference_page
from shipwright.storage.attachments import as_attachments


def sheets_pdf(
    ships: Sequence[Ship],
    options: PrintOptions,
    conditions: Sequence[SheetCondition] = (),
    first: Sequence[Page] = (),
) -> Pdf:
    """`conditions` has one for each ship, or none. `first` goes before them: a roster, say."""
    if not ships and not first:
        raise ShipwrightError("There is no ship to print.")
    attachments = as_attachments(ships)

    def pages() -> Iterator[Page]:
        yield from first
        for ship, condition in zip(ships, conditions or [AS_NEW] * len(ships), strict=True):
            yield front_page(ship, rule_set_of(ship).sheet, condition)
        for ship in {each.rules.id: each for each in ships if options.reference}.values():
            yield reference_page(ship.rules, rule_set_of(ship).sheet, ship.catalog)

    return write_pdf(pages(), first[0].title if first else title_for(ships), options, attachments)


def title_for(ships: Sequence[Ship]) -> str:
    return ships[0].name if len(ships) == 1 else counted(len(ships), "ship")
