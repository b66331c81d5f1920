"""A PDF on screen."""

from PySide6.QtCore import QBuffer, QByteArray, QEvent, QIODevice, QMargins, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtPdf import QPdfDocument, QPdfPageRenderer
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame

from shipwright.ui.theme import colours


class Preview(QPdfView):
    """A PDF's pages, one below another."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the PDF")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setDocumentMargins(QMargins(20, 16, 20, 16))
        self.setPageSpacing(16)
        # Not children of the view: some versions of Qt crash when those die with it.
        self._document, self._buffer = QPdfDocument(), QBuffer()
        self.setDocument(self._document)
        # On a thread, a page of the last PDF can arrive after the next is loaded, and stay.
        for renderer in self.findChildren(QPdfPageRenderer):
            renderer.setRenderMode(QPdfPageRenderer.RenderMode.SingleThreaded)
        self._match_theme()

    def show_pdf(self, data: bytes) -> None:
        """Show a PDF, scrolled as far as the last, so that the effect of a change can be seen."""
        place = self.verticalScrollBar().value()
        load_pdf(self.document(), self._buffer, data)
        self.verticalScrollBar().setValue(place)

    def close_document(self) -> None:
        """Close the document while the view still exists to be told of it."""
        self.document().close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._match_theme()

    def _match_theme(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, QColor(colours().line))  # round the pages
        self.setPalette(palette)


def load_pdf(document: QPdfDocument, buffer: QBuffer, data: bytes) -> None:
    """Load a PDF's bytes. The buffer must last as long as the document is open."""
    document.close()
    buffer.close()
    buffer.setData(QByteArray(data))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document.load(buffer)
