"""One side in the set-up: its ships, how many of each, and who runs them."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from shipwright.battle.outcome import side_name
from shipwright.battle.vessel import MOST_SHIPS
from shipwright.core.words import counted, number
from shipwright.ui.combat.badges import badge_icon
from shipwright.ui.combat.setup.roster import Line, Roster
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import set_role, set_tooltip, tipped, wrapped


class SideCard(QFrame):
    edited = Signal()
    chosen = Signal(int)  # as the side that ships are added to

    def __init__(self, roster: Roster, side: int) -> None:
        super().__init__()
        self._roster, self._side = roster, side
        set_role(self, "card")
        self.title = tipped(side_name(side), "Add ships to this side", self._choose)
        self.title.setCheckable(True)
        self.computer = QCheckBox("Computer")
        self.computer.setAccessibleName(f"Computer runs {side_name(side)}")
        set_tooltip(self.computer, "On the board, the computer runs this side")
        self._lines = column(spacing=6)
        self._footer = wrapped("small")
        top = row(self.title, None, self.computer)
        self.setLayout(column(top, self._lines, self._footer, spacing=6, margin=8))
        self.computer.clicked.connect(self._set_player)

    def refresh(self, adding: bool) -> None:
        lines = self._roster.on(self._side)
        self.title.setChecked(adding)
        self.title.setIcon(badge_icon(self._side))
        self.computer.setChecked(self._side not in self._roster.by_person)
        rows = pooled(self._lines, len(lines), lambda: LineRow(self._set_copies))
        for each, line in zip(rows, lines, strict=True):
            each.show_line(line)
        ships = sum(line.copies for line in lines)
        price = sum(line.copies * line.entrant.ship.price for line in lines)
        total = f"{counted(ships, 'ship')}, {number(price)} Marks. " if lines else ""
        hint = "Adding ships here." if adding else ""
        self._footer.setText(total + hint or "Click here, then click a ship.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose()

    def _choose(self) -> None:
        self.chosen.emit(self._side)

    def _set_player(self) -> None:
        self._roster.by_person ^= {self._side}

    def _set_copies(self, line: Line, copies: int) -> None:
        line.copies = min(copies, MOST_SHIPS - self._roster.ships + line.copies)
        if not line.copies:
            self._roster.lines.remove(line)
        self.edited.emit()


class LineRow(QWidget):
    def __init__(self, set_copies: Callable[[Line, int], None]) -> None:
        super().__init__()
        self._line: Line
        self._name, self._detail = wrapped(), wrapped("small")
        self.copies = NumberBox("Copies", 1, MOST_SHIPS)
        self.copies.setPrefix("× ")
        self.remove = tipped("×", "Take her out", lambda: set_copies(self._line, 0), "quiet")
        line = row(column(self._name, self._detail, spacing=0), self.copies, self.remove, spacing=4)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.copies.valueChanged.connect(lambda copies: set_copies(self._line, copies))

    def show_line(self, line: Line) -> None:
        self._line, ship = line, line.entrant.ship
        self._name.setText(line.name)
        self.remove.setAccessibleName(f"Take {line.name} out")
        self.copies.setAccessibleName(f"Copies of {line.name}")
        notes = ["as she is"] * bool(line.entrant.condition) + ["not legal"] * (not ship.legal)
        self._detail.setText(", ".join([ship.hull_name, *notes]))
        self.copies.show_value(line.copies)
        self.copies.setVisible(not line.entrant.tag)  # there is only one of her
