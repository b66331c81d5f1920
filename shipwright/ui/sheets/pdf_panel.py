"""Preview, export and print a printout."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QPageSize, QShowEvent
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, listed, quoted
from shipwright.pdf.document import Pdf
from shipwright.pdf.options import PAPERS
from shipwright.pdf.sheets import printout_pdf
from shipwright.sheet.printout import Printout
from shipwright.storage.attachments import PDF_SUFFIX
from shipwright.storage.files import safe_file_name, write_atomically
from shipwright.ui.sheets.choices import SheetChoices
from shipwright.ui.sheets.exporting import (
    busy_cursor,
    folder_to_export,
    path_to_export,
    unused_path,
)
from shipwright.ui.sheets.preview import Preview
from shipwright.ui.sheets.printing import paper_that_fits, print_pdf
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, heading, label
from shipwright.ui.workspace import Workspace

MOST_PREVIEWED = 15
SETTLE_MILLISECONDS = 80
ZOOMS = {"Page width": QPdfView.ZoomMode.FitToWidth, "Whole page": QPdfView.ZoomMode.FitInView}
NOTHING = "Choose one or more ships on the left."
SHRUNK = (
    "Sent to the printer, but made smaller to fit its paper. Counters and rulers are at their true "
    "size only on upright Letter, A4 or larger paper."
)


class PdfPanel(QWidget):
    """The preview and its choices, with the tab's own controls `above` and `below` those."""

    def __init__(
        self, workspace: Workspace, above: Sequence[QWidget], below: Sequence[QWidget]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._printout: Printout | None = None
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self.shown: Pdf | None = None
        self.preview, self.choices = Preview(), SheetChoices(workspace.settings)
        self.zoom = ChoiceBox("Preview size")
        for name, mode in ZOOMS.items():
            self.zoom.addItem(name, mode)
        self.export_button = button("Export PDF…", self.export, "primary")
        self.print_button = button("Print…", self.send_to_printer)
        self.summary, self.warnings = label("", "muted", wrap=True), label("", "warning", wrap=True)
        self.why_not = label("", "muted", wrap=True)
        self.why_not.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.preview)
        self._pages.addWidget(self.why_not)
        self.warnings.setMargin(10)
        middle = column(self._pages, self.warnings, spacing=0)
        middle.setStretch(0, 1)
        self.setLayout(row(middle, self._side_panel(above, below), spacing=0))

        self._timer.timeout.connect(self.refresh)
        self.choices.changed.connect(self._timer.start)
        self.zoom.activated.connect(lambda: self.preview.setZoomMode(self.zoom.currentData()))

    def show_printout(self, printout: Printout) -> None:
        """Preview a printout. The PDF is made once changes settle, and only while in view."""
        self._printout = printout if printout.ships or printout.first else None
        self.choices.offer_for(printout)
        self.export_button.setEnabled(self._printout is not None)
        self.print_button.setEnabled(self._printout is not None)
        if self.isVisible():
            self._timer.start()

    def refresh(self) -> None:
        """Make the preview now, from at most `MOST_PREVIEWED` ships."""
        self._timer.stop()
        self.shown, summary, why_not = None, "", NOTHING
        if printout := self._printout:
            sample = replace(printout, ships=printout.ships[:MOST_PREVIEWED])
            try:
                self.shown = printout_pdf(sample, self.choices.options)
            except ShipwrightError as error:
                why_not = str(error)
            else:
                self.preview.show_pdf(self.shown.data)
                summary = counted(self.shown.pages, "page")
            if len(printout.ships) > MOST_PREVIEWED:
                ships = counted(len(printout.ships), "ship")
                summary = f"{ships}. The preview shows the first {MOST_PREVIEWED}."
        self.why_not.setText(why_not)
        self.summary.setText(summary)
        self._pages.setCurrentWidget(self.preview if self.shown else self.why_not)
        self.warnings.setText("\n".join(self.shown.warnings) if self.shown else "")
        self.warnings.setVisible(bool(self.warnings.text()))

    def hideEvent(self, event: QHideEvent) -> None:
        """Take down the news of an export, which would cover another tab's controls."""
        if not event.spontaneous():
            self._workspace.withdraw(self)

    def export(self) -> None:
        """Ask for a file, and write the whole PDF to it."""
        if not (printout := self._printout) or not self.choices.settle():
            return
        with self._workspace.reporting():
            pdf = self._make_pdf(printout, self.choices.options.paper)
            if path := path_to_export(self._workspace, self, printout.title, PDF_SUFFIX):
                write_atomically(path, pdf.data)
                url = QUrl.fromLocalFile(path)
                self._workspace.tell(
                    f"Exported {quoted(path.name)}.",
                    ("Open it", lambda: QDesktopServices.openUrl(url)),
                    topic=self,
                )

    def export_to_folder(self, printouts: Sequence[Printout]) -> None:
        """Ask for a folder, and write each printout there under its title. Replace no file."""
        if not self.choices.settle():
            return
        pdfs = [self._make_pdf(each, self.choices.options.paper) for each in printouts]
        if not (folder := folder_to_export(self._workspace, self)):
            return
        names = []
        for printout, pdf in zip(printouts, pdfs, strict=True):
            path = unused_path(folder, printout.title, PDF_SUFFIX)
            write_atomically(path, pdf.data)
            names.append(f"{quoted(path.name, 60)} ({counted(pdf.pages, 'page')})")
        url = QUrl.fromLocalFile(folder)
        self._workspace.tell(
            f"Exported {listed(names)}.",
            ("Open the folder", lambda: QDesktopServices.openUrl(url)),
            topic=self,
        )

    def send_to_printer(self) -> None:
        """Show the system's print dialog, and print on the paper that it reports."""
        if not (printout := self._printout) or not self.choices.settle():
            return
        if not QPrinterInfo.availablePrinterNames():  # on Windows the dialog would not even open
            self._workspace.warn(
                "No printer is set up on this computer. Add one, or export the PDF and print it "
                "elsewhere.",
                ("Export PDF…", self.export),
                topic=self,
            )
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(safe_file_name(printout.title, ""))
        chosen = self.choices.options.paper
        printer.setPageSize(QPageSize(QSizeF(*PAPERS[chosen].size), QPageSize.Unit.Point))
        if not QPrintDialog(printer, self).exec():
            return
        paper = paper_that_fits(printer, chosen)  # the dialog may have changed it
        with self._workspace.reporting():
            print_pdf(self._make_pdf(printout, paper or chosen).data, printer)
            if paper:
                self._workspace.tell("Sent to the printer.", topic=self)
            else:
                self._workspace.warn(SHRUNK, topic=self)

    def stop(self) -> None:
        """Stop previewing, before the window closes."""
        self._timer.stop()
        self.preview.close_document()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _side_panel(self, above: Sequence[QWidget], below: Sequence[QWidget]) -> QWidget:
        choices = column(
            *above, self.choices, heading("Preview"), self.zoom, *below, None, margin=14
        )
        area = scrolling(panel(choices, "panel"))
        area.setFrameShape(QFrame.Shape.NoFrame)
        buttons = column(self.summary, self.export_button, self.print_button, margin=14)
        side = panel(column(area, buttons, spacing=0), "panel")
        side.setFixedWidth(max(230, choices.sizeHint().width() + 16))
        return side

    def _make_pdf(self, printout: Printout, paper: str) -> Pdf:
        with busy_cursor():
            pdf = printout_pdf(printout, replace(self.choices.options, paper=paper))
        for warning in pdf.warnings:
            self._workspace.warn(warning)
        return pdf
