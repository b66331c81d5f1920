"""A printout as one PDF that carries its ships' designs."""

from collections.abc import Iterator

from shipwright.core.errors import ShipwrightError
from shipwright.pdf.document import Part, Pdf, write_pdf
from shipwright.pdf.options import PrintOptions
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.cards import ship_card
from shipwright.sheet.counters import counters
from shipwright.sheet.cutouts import Card, Cards
from shipwright.sheet.pages import front_page, reference_page, shared_footer
from shipwright.sheet.printout import Layout, Printout, ShipToPrint
from shipwright.sheet.stations import station_cards
from shipwright.storage.attachments import as_attachments


def printout_pdf(printout: Printout, options: PrintOptions) -> Pdf:
    """Write a printout as a PDF, with the designs of the ships on its pages attached."""
    if not printout.ships and not printout.first:
        raise ShipwrightError("There is no ship to print.")
    printout = printout.as_printed()
    attachments = as_attachments([each.ship for each in printout.ships])
    return write_pdf(_parts(printout, options), printout.title, options, attachments)


def _parts(printout: Printout, options: PrintOptions) -> Iterator[Part]:
    yield from printout.first
    if not printout.ships:
        return
    sheets = [(each, rule_set_of(each.ship).sheet) for each in printout.ships]
    footer = shared_footer([each.ship for each in printout.ships])
    books: dict[str, list[ShipToPrint]] = {}
    for each in printout.ships:
        books.setdefault(each.ship.rules.id, []).append(each)
    match printout.layout:
        case Layout.SHEET:
            for (ship, condition), rules in sheets:
                yield front_page(ship, rules, condition, bill=options.bill)
        case Layout.CARDS:
            cards = [ship_card(ship, rules, condition) for (ship, condition), rules in sheets]
            yield Cards("Cards", cards, footer)
        case Layout.STATIONS:
            cards = [card for each, rules in sheets for card in station_cards(each, rules)]
            yield Cards("Station cards", cards, footer)
        case Layout.PARTY:
            yield from _party_pages(printout, options, footer)
        case Layout.COUNTERS:
            yield from (
                counters(ships, rule_set_of(ships[0].ship).sheet) for ships in books.values()
            )
            return
    if not (options.reference and printout.wants_reference):
        return
    for ships in books.values():
        ship = ships[0].ship
        yield reference_page(ship.rules, rule_set_of(ship).sheet, ship.catalog)


def _party_pages(printout: Printout, options: PrintOptions, footer: str) -> Iterator[Part]:
    """Yield the main ships' sheets, then station cards that share pages with the others' cards."""
    main = printout.main_ships
    cards: list[Card] = []
    for each in printout.ships:
        rules = rule_set_of(each.ship).sheet
        if each not in main:
            cards.append(ship_card(each.ship, rules, each.condition))
            continue
        yield front_page(each.ship, rules, each.condition, bill=options.bill)
        if each.ship.design.company and each.ship.outfit:
            cards += station_cards(each, rules)
    if cards:
        yield Cards("Cards", cards, footer)
