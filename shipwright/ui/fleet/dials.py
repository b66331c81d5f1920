"""What the GM can set by hand on a fleet's ship."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.vessel import Dial
from shipwright.campaign import condition
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, Page, scrolled
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading, label

LARGEST_DIAL = 2**31 - 1


class DialPanel(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._lost, self._dials = button("", self._toggle_lost), column(spacing=4)
        why = hint("For storms, theft, or a fight that was played on paper.")
        dials = scrolled(column(heading("Set by the GM"), why, self._dials, None, margin=MARGIN))
        fate = row(self._lost, button("Remove from the fleet", self._remove), margin=MARGIN)
        self.setLayout(column(dials, fate, spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        self._lost.setText("Bring her back" if ship.lost else "Mark as lost")
        dials = condition.lasting_dials(ship)
        rows = pooled(self._dials, len(dials), partial(DialRow, self.draft))
        for widget, dial in zip(rows, dials, strict=True):
            widget.show_dial(dial)

    def _toggle_lost(self) -> None:
        what = self._lost.text().lower()
        self.draft.edit_ship(what, lambda ship: replace(ship, lost=not ship.lost))

    def _remove(self) -> None:
        if ship := self.draft.ship:
            text = f"{ship.title} leaves the fleet"
            self.draft.edit("remove a ship", lambda fleet: fleet.without(ship).with_entry(text))


class DialRow(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.name = label(wrap=True)
        self.box = number_field("", self._set, digits=5)
        self.box.setKeyboardTracking(False)
        self.switch = QCheckBox()
        self.switch.clicked.connect(self._set)
        line = row(self.name, self.box, self.switch)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_dial(self, dial: Dial) -> None:
        self.name.setText(dial.label)
        for field in (self.box, self.switch):
            field.setAccessibleName(dial.label)
            field.setVisible((field is self.switch) == (dial.most == 1))
        self.switch.setChecked(bool(dial.value))
        self.box.show_value(min(dial.value, LARGEST_DIAL), most=min(dial.most, LARGEST_DIAL))

    def _set(self, value: int) -> None:
        dial = self.name.text()
        self._draft.edit_ship(
            f"set “{dial}”", lambda ship: condition.adjusted(ship, dial, int(value)), merge=True
        )
