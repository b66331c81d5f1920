"""Export ships as tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.printout import ShipToPrint
from shipwright.ui.sheets.picture_dialog import PictureDialog
from shipwright.ui.sheets.token import TabletopToken
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.workspace import Workspace

USUAL_FEET = 5


def export_token(workspace: Workspace, parent: QWidget) -> None:
    """Offer to export a token of the ship that is open in the designer."""
    export_tokens(workspace, parent, [ShipToPrint(workspace.ship)])


def export_tokens(workspace: Workspace, parent: QWidget, ships: Sequence[ShipToPrint]) -> None:
    """Offer to export a token of each ship, under the name that it is printed with."""
    if not ships:
        raise ShipwrightError("Choose the ships to make tokens of.")
    for each in ships:
        each.ship.known_outfit()
    TokenDialog(workspace, parent, ships).open()


def bow_choice() -> ChoiceBox:
    """Make the control for which way tokens face. Its data says whether that is down."""
    bow = ChoiceBox("Tokens point")
    bow.addItem("Up", False)
    bow.addItem("Down, for Foundry", True)
    return bow


class TokenDialog(PictureDialog):
    """Chooses the scale and facing of tokens, and exports them."""

    def __init__(self, workspace: Workspace, parent: QWidget, ships: Sequence[ShipToPrint]) -> None:
        title = "Export tokens" if len(ships) > 1 else "Export a token"
        super().__init__(workspace, parent, title, QSize(200, 300))
        self._ships = ships
        self.feet.show_value(USUAL_FEET)
        self.one_cell = QCheckBox("Fill one cell, whatever her size")
        self.one_cell.setChecked(all(rule_set_of(ship).sheet.hexes for ship, _ in ships))
        self.bow = bow_choice()
        self.form.addRow("", self.one_cell)
        self.form.addRow("Tokens point", self.bow)
        self.one_cell.toggled.connect(self.refresh)
        self.bow.currentIndexChanged.connect(self.refresh)
        self.refresh()

    def pictures(self) -> list[TabletopToken]:
        feet = None if self.one_cell.isChecked() else self.feet.value()
        bow_down = self.bow.currentData()
        return [TabletopToken(each.ship, each.name, feet, bow_down) for each in self._ships]

    def refresh(self) -> None:
        self.feet.setEnabled(not self.one_cell.isChecked())
        super().refresh()
