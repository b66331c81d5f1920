"""The controls for a `PrintOptions`, remembered in the settings."""

from PySide6.QtCore import QLocale, QSettings, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.pdf.options import FEET_TO_INCH, HEX_INCHES, PAPERS, PrintOptions
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.printout import Layout, Printout
from shipwright.ui.widgets.inputs import ChoiceBox, DecimalBox, NumberBox
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.text import heading, set_tooltip

PAPER, REFERENCE = "sheets/paper", "sheets/reference"
BILL, SCALE, HEX = "sheets/bill", "sheets/feet_to_inch", "sheets/hex_hundredths"
COLOUR = "sheets/colour"


def usual_paper(settings: QSettings) -> str:
    """Return the paper that was last chosen, or else the one that this country uses."""
    inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    paper = str(settings.value(PAPER))
    if paper in PAPERS:
        return paper
    return "letter" if inches else "a4"


class SheetChoices(QWidget):
    """The paper, scale and extras to print with."""

    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.paper = ChoiceBox("Paper")
        for key, paper in PAPERS.items():
            self.paper.addItem(paper.name, key)
        self.paper.show_value(usual_paper(settings))
        self.paper.activated.connect(lambda: self._choose(PAPER, self.paper.currentData()))
        self.reference = self._switch("Add a reference page", REFERENCE, PrintOptions.reference)
        set_tooltip(self.reference, "One page of the rules of play for each rule set in the PDF.")
        self.bill = self._switch("Add the bill and warnings", BILL, PrintOptions.bill)
        self.colour = self._switch("Pictures in colour", COLOUR, PrintOptions.colour)
        self.scale = NumberBox("Feet per inch", *FEET_TO_INCH, " ft per inch")
        self._remember(self.scale, SCALE, PrintOptions.feet_to_inch)
        self.hex = DecimalBox("Inches across a hex", suffix=" in across a hex")
        self.hex.setRange(*(round(100 * inches) for inches in HEX_INCHES))
        self.hex.setSingleStep(25)
        self._remember(self.hex, HEX, round(100 * PrintOptions.hex_inches))
        self.setLayout(
            column(
                *(self.scale, self.hex, self.reference, self.bill, self.colour),
                *(heading("Paper"), self.paper),
            )
        )

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(
            paper=self.paper.currentData(),
            reference=self.reference.isChecked(),
            bill=self.bill.isChecked(),
            colour=self.colour.isChecked(),
            feet_to_inch=self.scale.value(),
            hex_inches=self.hex.amount,
        )

    def settle(self) -> bool:
        """Accept a number that is still being typed. Return False if it is refused."""
        return self.scale.settle() and self.hex.settle()

    def offer_for(self, printout: Printout) -> None:
        """Show only the choices that would change this printout."""
        counters = printout.layout is Layout.COUNTERS
        hexes = {rule_set_of(ship).sheet.hexes for ship, _ in printout.ships}
        self.scale.setVisible(counters and False in hexes)
        self.hex.setVisible(counters and True in hexes)
        self.reference.setVisible(not counters)
        sheets = printout.layout in (Layout.SHEET, Layout.PARTY)
        self.bill.setVisible(sheets)
        self.colour.setVisible(counters or sheets or bool(printout.first))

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
        self.changed.emit()
