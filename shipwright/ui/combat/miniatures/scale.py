"""The scale of the models on the table. Printed counters are made to the same."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from shipwright.pdf.options import FEET_TO_INCH, HEX_INCHES, PrintOptions
from shipwright.ui.combat.session import Session
from shipwright.ui.fight_keys import leave_keys_to_the_fight
from shipwright.ui.sheets.choices import HEX, SCALE
from shipwright.ui.widgets.inputs import DecimalBox, NumberBox
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import label

HEX_HUNDREDTHS = round(100 * HEX_INCHES[0]), round(100 * HEX_INCHES[1])


def chosen_scale(session: Session) -> float:
    """Return the board's units to an inch."""
    return 100 / _hundredths(session) if session.fight.rules.view.BOARD.hexes else _feet(session)


def _feet(session: Session) -> int:
    return _setting(session, SCALE, PrintOptions.feet_to_inch, FEET_TO_INCH)


def _hundredths(session: Session) -> int:
    return _setting(session, HEX, round(100 * PrintOptions.hex_inches), HEX_HUNDREDTHS)


def _setting(session: Session, key: str, usual: int, bounds: tuple[int, int]) -> int:
    with suppress(ValueError):
        return max(bounds[0], min(int(str(session.workspace.settings.value(key))), bounds[1]))
    return usual


class ScaleBox(QWidget):
    """The control for the scale: feet to an inch, or inches to a hex."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._feet = NumberBox("Scale", *FEET_TO_INCH)
        self._hex = DecimalBox("Scale", suffix="″ per hex")
        self._hex.setRange(*HEX_HUNDREDTHS)
        self._hex.setSingleStep(25)
        self.setLayout(row(label("Scale"), self._feet, self._hex))
        for box, key in ((self._feet, SCALE), (self._hex, HEX)):
            box.setKeyboardTracking(False)
            leave_keys_to_the_fight(box)
            box.valueChanged.connect(lambda value, key=key: self._choose(key, value))

    def refresh(self) -> None:
        board = self._session.fight.rules.view.BOARD
        self._feet.setSuffix(f" {board.unit} per inch")
        self._feet.show_value(_feet(self._session))
        self._hex.show_value(_hundredths(self._session))
        self._feet.setVisible(not board.hexes)
        self._hex.setVisible(board.hexes)

    def _choose(self, key: str, value: int) -> None:
        self._session.workspace.settings.setValue(key, value)
        self._session.changed.emit()
