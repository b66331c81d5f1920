"""A PDF on screen, and on a printer."""

from PySide6.QtCore import QBuffer, QByteArray, QEvent, QIODevice, QMargins, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFrame

from shipwright.core.errors import ShipwrightError
from shipwright.ui.theme import colours

PRINT_DPI = 300
POINTS_PER_INCH = 72


class Preview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the PDF")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setDocumentMargins(QMargins(20, 16, 20, 16))
        self.setPageSpacing(16)
        self.setDocument(QPdfDocument(self))
        self._buffer = QBuffer(self)
        self._match_theme()

    def show_pdf(self, data: bytes) -> None:
        """Keeps its place, so that the effect of a change can be watched."""
        place = self.verticalScrollBar().value()
        _load(self.document(), self._buffer, data)
        self.verticalScrollBar().setValue(place)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._match_theme()

    def _match_theme(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, QColor(colours().line))  # round the pages
        self.setPalette(palette)


def print_pdf(data: bytes, printer: QPrinter) -> None:
    """Print the pages that the printer's dialog asked for, each as large as its paper."""
    document, buffer, painter = QPdfDocument(), QBuffer(), QPainter()
    _load(document, buffer, data)
    wanted = printer.pageRanges()
    pages = [n for n in range(document.pageCount()) if wanted.isEmpty() or wanted.contains(n + 1)]
    printer.setFullPage(True)  # a sheet has margins of its own
    if not pages or not painter.begin(printer):
        raise ShipwrightError("Nothing was printed. Check the printer and the pages chosen.")
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    for count, page in enumerate(pages * copies):
        if count:
            printer.newPage()
        points = document.pagePointSize(page)
        place = QRectF(
            paper.topLeft(), points.scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(paper.center())
        painter.drawImage(place, _on_white(document, page))
    painter.end()
    document.close()


def _on_white(document: QPdfDocument, page: int) -> QImage:
    """A page renders on a clear background, which printers fringe with grey."""
    size = (document.pagePointSize(page) * PRINT_DPI / POINTS_PER_INCH).toSize()
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, document.render(page, size))
    return image.convertToFormat(QImage.Format.Format_Grayscale8)


def _load(document: QPdfDocument, buffer: QBuffer, data: bytes) -> None:
    document.close()
    buffer.close()
    buffer.setData(QByteArray(data))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document.load(buffer)
