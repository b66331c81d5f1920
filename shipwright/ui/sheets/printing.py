"""A PDF on a printer."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from shipwright.core.errors import ShipwrightError
from shipwright.pdf.options import INCH, PAPERS
from shipwright.ui.sheets.preview import load_pdf

PRINT_DPI = 300


def paper_that_fits(printer: QPrinter, chosen: str) -> str | None:
    """Return the paper to lay pages out for, so that this printer need not shrink them."""
    loaded = printer.paperRect(QPrinter.Unit.Point).size()
    for key in (chosen, *PAPERS):
        width, height = PAPERS[key].size
        if width <= loaded.width() + 1 and height <= loaded.height() + 1:  # drivers round
            return key
    return None


def print_pdf(data: bytes, printer: QPrinter) -> None:
    """Print the pages that the printer's dialog asked for."""
    document, buffer = QPdfDocument(), QBuffer()
    load_pdf(document, buffer, data)
    try:
        _print(document, printer)
    finally:
        document.close()


def _print(document: QPdfDocument, printer: QPrinter) -> None:
    wanted, painter = printer.pageRanges(), QPainter()
    pages = [n for n in range(document.pageCount()) if wanted.isEmpty() or wanted.contains(n + 1)]
    printer.setFullPage(True)  # a sheet has margins of its own
    if not pages or not painter.begin(printer):
        raise ShipwrightError("Nothing was printed. Check the printer and the pages chosen.")
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    fed = True
    for count, page in enumerate(pages * copies):
        if count and not printer.newPage():
            fed = False
            break
        painter.drawImage(_place(document, page, printer), _on_white(document, page))
    ended = painter.end()
    failed = (QPrinter.PrinterState.Error, QPrinter.PrinterState.Aborted)
    if not (fed and ended) or printer.printerState() in failed:
        raise ShipwrightError(
            "The print job failed, and pages may be missing. Check the printer, or export the PDF "
            "and print that."
        )


def _place(document: QPdfDocument, page: int, printer: QPrinter) -> QRectF:
    """Place a page at its true size, which counters need, unless the paper is smaller."""
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    size = document.pagePointSize(page) * printer.resolution() / INCH
    size.scale(size.boundedTo(paper.size()), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(paper.topLeft(), size)
    place.moveCenter(paper.center())
    return place


def _on_white(document: QPdfDocument, page: int) -> QImage:
    """Render a page on white, since printers put grey edges on a transparent background."""
    size = (document.pagePointSize(page) * PRINT_DPI / INCH).toSize()
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    is_grey = image.allGray()  # and then a quarter of the size to spool
    return image.convertToFormat(QImage.Format.Format_Grayscale8) if is_grey else image
