"""Preview, export and print any PDF of ours, with the choices that they all share."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLocale, QSizeF, QStandardPaths, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QPageSize, QShowEvent
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QCheckBox, QStackedWidget, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted
from shipwright.pdf.document import Pdf
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.storage.attachments import PDF_SUFFIX
from shipwright.storage.files import safe_file_name, write_atomically
from shipwright.ui import prompts
from shipwright.ui.sheets.exporting import path_to_export
from shipwright.ui.sheets.preview import Preview, print_pdf
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, heading, label, set_tooltip
from shipwright.ui.workspace import Workspace

PAPER, REFERENCE, FONT = "sheets/paper", "sheets/reference", "sheets/font"
SETTLE_MILLISECONDS = 80
ZOOMS = {"Page width": QPdfView.ZoomMode.FitToWidth, "Whole page": QPdfView.ZoomMode.FitInView}


@dataclass(frozen=True)
class PrintJob:
    title: str  # names the file
    make: Callable[[PrintOptions], Pdf]
    sample: Callable[[PrintOptions], Pdf] | None = None  # previewed instead, if `make` is slow
    note: str = ""


class PdfPanel(QWidget):
    """`controls` are the owner's own, and go above the shared ones."""

    def __init__(self, workspace: Workspace, nothing: str, *controls: QWidget) -> None:
        super().__init__()
        self._workspace, self._nothing = workspace, nothing
        self._job: PrintJob | None = None
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self.shown: Pdf | None = None
        self.preview = Preview()
        self.paper, self.zoom = ChoiceBox("Paper"), ChoiceBox("Preview size")
        for key, paper in PAPERS.items():
            self.paper.addItem(paper.name, key)
        self.zoom.addItems(list(ZOOMS))
        self.reference = QCheckBox("Add a reference page")
        set_tooltip(self.reference, "One page of the rules of play for each rule set in the PDF.")
        self.font_button = button("", self._change_font)
        set_tooltip(self.font_button, "For letters that the sheet's own font lacks, such as 海.")
        self.export_button = button("Export PDF…", self.export, "primary")
        self.print_button = button("Print…", self.send_to_printer)
        self.summary, self.warnings = label("", "muted", wrap=True), label("", "warning", wrap=True)
        self._font_name, self._empty = label("", "muted", wrap=True), label("", "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.preview)
        self._pages.addWidget(self._empty)
        self.setLayout(row(self._pages, self._side(controls), spacing=0))

        self._timer.timeout.connect(self.refresh)
        self.paper.activated.connect(lambda: self._choose(PAPER, self.paper.currentData()))
        self.reference.clicked.connect(lambda checked: self._choose(REFERENCE, checked))
        self.zoom.currentTextChanged.connect(lambda name: self.preview.setZoomMode(ZOOMS[name]))

    @property
    def options(self) -> PrintOptions:
        """Remembered, and the same in every panel."""
        settings = self._workspace.settings
        inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        paper, font = str(settings.value(PAPER)), settings.value(FONT)
        return PrintOptions(
            paper=paper if paper in PAPERS else "letter" if inches else "a4",
            reference=bool(settings.value(REFERENCE, True, bool)),
            font=Path(str(font)) if font else None,
        )

    def set_job(self, job: PrintJob | None) -> None:
        """Cheap: the PDF is made once changes settle, and only while the panel is in view."""
        self._job = job
        self.export_button.setEnabled(job is not None)
        self.print_button.setEnabled(job is not None)
        if self.isVisible():
            self._timer.start()

    def refresh(self) -> None:
        self._timer.stop()
        options, job, why_not = self.options, self._job, self._nothing
        self.paper.show_value(options.paper)
        self.reference.setChecked(options.reference)
        self.font_button.setText("Stop using it" if options.font else "Choose a font…")
        self._font_name.setText(quoted(options.font.name, 24) if options.font else "None")
        try:
            self.shown = (job.sample or job.make)(options) if job else None
        except ShipwrightError as error:
            self.shown, why_not = None, str(error)
        self._empty.setText(why_not)
        self._pages.setCurrentWidget(self.preview if self.shown else self._empty)
        self.warnings.setText("\n".join(self.shown.warnings) if self.shown else "")
        self.summary.setText(
            (job.note or counted(self.shown.pages, "page")) if job and self.shown else ""
        )
        if self.shown:
            self.preview.show_pdf(self.shown.data)

    def export(self) -> None:
        if self._job and (
            path := path_to_export(self._workspace, self, self._job.title, PDF_SUFFIX)
        ):
            with self._workspace.reporting():
                write_atomically(path, self._whole(self._job).data)
                url = QUrl.fromLocalFile(path)
                self._workspace.tell(
                    f"Exported {quoted(path.name)}.",
                    ("Open it", lambda: QDesktopServices.openUrl(url)),
                )

    def send_to_printer(self) -> None:
        if not self._job:
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(safe_file_name(self._job.title, ""))
        printer.setPageSize(
            QPageSize(QSizeF(*PAPERS[self.options.paper].size), QPageSize.Unit.Point)
        )
        if QPrintDialog(printer, self).exec():
            with self._workspace.reporting():
                print_pdf(self._whole(self._job).data, printer)
                self._workspace.tell("Sent to the printer.")

    def stop(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _side(self, controls: tuple[QWidget, ...]) -> QWidget:
        choices = column(
            *controls,
            *(heading("Paper"), self.paper, self.reference),
            *(heading("Extra font"), self._font_name, self.font_button),
            *(heading("Preview"), self.zoom),
            None,
            *(self.warnings, self.summary, self.export_button, self.print_button),
            margin=14,
        )
        side = panel(choices, "panel")
        side.setFixedWidth(max(230, choices.sizeHint().width()))
        return side

    def _whole(self, job: PrintJob) -> Pdf:
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            pdf = job.make(self.options)
        finally:
            QApplication.restoreOverrideCursor()
        for warning in pdf.warnings:
            self._workspace.warn(warning)
        return pdf

    def _choose(self, setting: str, value: object) -> None:
        self._workspace.settings.setValue(setting, value)
        self.refresh()

    def _change_font(self) -> None:
        folder = Path(
            QStandardPaths.standardLocations(QStandardPaths.StandardLocation.FontsLocation)[-1]
        )
        if self.options.font:
            self._choose(FONT, "")
        elif path := prompts.path_to_open(self, folder, "TrueType fonts", (".ttf", ".ttc")):
            self._choose(FONT, str(path))
