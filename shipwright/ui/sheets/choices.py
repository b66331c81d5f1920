"""The controls for a `PrintOptions`, remembered from one evening to the next."""

from pathlib import Path

from PySide6.QtCore import QLocale, QSettings, QStandardPaths, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.words import quoted
from shipwright.pdf.options import FEET_TO_INCH, HEX_INCHES, PAPERS, PrintOptions
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.printout import Layout, Printout
from shipwright.ui import prompts
from shipwright.ui.widgets.inputs import ChoiceBox, DecimalBox, NumberBox
from shipwright.ui.widgets.layout import column, panel
from shipwright.ui.widgets.text import button, heading, label, set_tooltip

PAPER, REFERENCE, FONT = "sheets/paper", "sheets/reference", "sheets/font"
BILL, SCALE, HEX = "sheets/bill", "sheets/feet_to_inch", "sheets/hex_hundredths"
COLOUR = "sheets/colour"


class SheetChoices(QWidget):
    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.paper = ChoiceBox("Paper")
        for key, paper in PAPERS.items():
            self.paper.addItem(paper.name, key)
        inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        paper_id = str(settings.value(PAPER))
        self.paper.show_value(paper_id if paper_id in PAPERS else "letter" if inches else "a4")
        self.paper.activated.connect(lambda: self._choose(PAPER, self.paper.currentData()))
        self.reference = self._switch("Add a reference page", REFERENCE, PrintOptions.reference)
        set_tooltip(self.reference, "One page of the rules of play for each rule set in the PDF.")
        self.bill = self._switch("The bill and findings", BILL, PrintOptions.bill)
        self.colour = self._switch("Pictures in colour", COLOUR, PrintOptions.colour)
        self.scale = NumberBox("Feet to an inch", *FEET_TO_INCH, " ft to an inch")
        self._remember(self.scale, SCALE, PrintOptions.feet_to_inch)
        self.hex = DecimalBox("Inches across a hex", suffix=" in across a hex")
        self.hex.setRange(*(round(100 * inches) for inches in HEX_INCHES))
        self.hex.setSingleStep(25)
        self._remember(self.hex, HEX, round(100 * PrintOptions.hex_inches))
        self.font_button = button("", self._change_font)
        set_tooltip(self.font_button, "For letters that the sheet's own font lacks, such as 海.")
        self._font_name = label("", "muted", wrap=True)
        self._font = panel(column(heading("Extra font"), self._font_name, self.font_button))
        self._font.hide()
        self.setLayout(
            column(
                *(self.scale, self.hex, self.reference, self.bill, self.colour),
                *(heading("Paper"), self.paper, self._font),
            )
        )
        self._show_font()

    @property
    def options(self) -> PrintOptions:
        font = self._settings.value(FONT)
        return PrintOptions(
            paper=self.paper.currentData(),
            reference=self.reference.isChecked(),
            font=Path(str(font)) if font else None,
            bill=self.bill.isChecked(),
            colour=self.colour.isChecked(),
            feet_to_inch=self.scale.value(),
            hex_inches=self.hex.amount,
        )

    def settle(self) -> bool:
        """Take what is being typed, or refuse it."""
        return self.scale.settle() and self.hex.settle()

    def offer_for(self, printout: Printout) -> None:
        """Show only the choices that would change it."""
        counters = printout.layout is Layout.COUNTERS
        hexes = {rule_set_of(ship).sheet.hexes for ship, _ in printout.ships}
        self.scale.setVisible(counters and False in hexes)
        self.hex.setVisible(counters and True in hexes)
        self.reference.setVisible(not counters)
        self.bill.setVisible(printout.layout is Layout.SHEET)
        self.colour.setVisible(counters or printout.layout is Layout.SHEET or bool(printout.first))

    def offer_a_font(self, is_wanted: bool) -> None:
        """Show the choice of font only where one would help, or is in use."""
        self._font.setVisible(is_wanted or self.options.font is not None)

    def _switch(self, text: str, setting: str, usual: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(bool(self._settings.value(setting, usual, bool)))
        box.clicked.connect(lambda checked: self._choose(setting, checked))
        return box

    def _remember(self, box: NumberBox, setting: str, usual: int) -> None:
        saved = str(self._settings.value(setting))
        box.show_value(int(saved) if saved.isdecimal() and len(saved) < 7 else usual)
        box.valueChanged.connect(lambda value: self._choose(setting, value))

    def _choose(self, setting: str, value: object) -> None:
        self._settings.setValue(setting, value)
        self._show_font()
        self.changed.emit()

    def _show_font(self) -> None:
        font = self.options.font
        self.font_button.setText("Stop using it" if font else "Choose a font…")
        self._font_name.setText(quoted(font.name, 24) if font else "")
        self._font_name.setVisible(font is not None)

    def _change_font(self) -> None:
        folders = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.FontsLocation)
        if self.options.font:
            self._choose(FONT, "")
        elif path := prompts.path_to_open(
            self, Path(folders[-1]), "TrueType fonts", (".ttf", ".ttc")
        ):
            self._choose(FONT, str(path))
