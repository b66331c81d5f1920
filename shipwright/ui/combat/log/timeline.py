"""A slider that steps back through the fight and forward again."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from shipwright.core.figure import unmarked
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import tipped


class Timeline(QWidget):
    """The slider, its Back and Forward buttons, and the name of the step."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Timeline")
        self._step = OneLine("small")
        self._back = tipped("Back", "One order back", lambda: self._move(-1), "quiet")
        self._forward = tipped("Forward", "One order forward", lambda: self._move(1), "quiet")
        line = row(self._back, self.slider, self._forward, self._step, spacing=4)
        line.setStretch(1, 4)
        line.setStretch(3, 5)
        self.setLayout(line)
        self.slider.valueChanged.connect(session.seek)

    def refresh(self) -> None:
        battle, last = self._session.battle, len(self._session.battle.steps) - 1
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, last)
            self.slider.setValue(battle.cursor)
        self._back.setEnabled(battle.cursor > 0)
        self._forward.setEnabled(battle.cursor < last)
        label = unmarked(battle.steps[battle.cursor].label)
        self._step.setText(f"{battle.cursor} of {last}: {label}")

    def _move(self, steps: int) -> None:
        self._session.seek(self._session.battle.cursor + steps)
