"""What the GM can set by hand on a fleet's ship."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.vessel import Adjustable
from shipwright.campaign.adjusting import adjusted, lasting_adjustables
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading, wrapped

LARGEST = 2**31 - 1


class AdjustablePanel(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self._lost, self._adjustables = button("", self._toggle_lost), column(spacing=4)
        why = hint("For storms, theft, or a fight that was played on paper.")
        adjustables = scrolled(
            column(heading("Set by the GM"), why, self._adjustables, None, margin=MARGIN)
        )
        fate = row(self._lost, button("Remove her", self._remove), margin=MARGIN)
        self.setLayout(column(adjustables, fate, spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        self._lost.setText("Bring her back" if ship.lost else "Mark as lost")
        adjustables = lasting_adjustables(ship)
        rows = pooled(self._adjustables, len(adjustables), partial(AdjustableRow, self.draft))
        for widget, adjustable in zip(rows, adjustables, strict=True):
            widget.show_adjustable(adjustable)

    def _toggle_lost(self) -> None:
        self.draft.edit_ship("her fate", lambda ship: replace(ship, lost=not ship.lost))

    def _remove(self) -> None:
        if ship := self.draft.ship:
            text = f"{ship.title} leaves the fleet"
            self.draft.record("remove a ship", lambda fleet: fleet.without(ship).with_entry(text))


class AdjustableRow(QWidget):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__()
        self._draft, self._id = draft, ""
        self.name = wrapped()
        self.box = number_field("", self._set, digits=5)
        self.box.setKeyboardTracking(False)
        self.switch = QCheckBox()
        self.switch.clicked.connect(self._set)
        line = row(self.name, self.box, self.switch)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_adjustable(self, adjustable: Adjustable) -> None:
        self._id = adjustable.id
        self.name.setText(self._draft.money.reword(adjustable.label))
        for field in (self.box, self.switch):
            field.setAccessibleName(self.name.text())
            field.setVisible((field is self.switch) == adjustable.is_switch)
        self.switch.setChecked(bool(adjustable.value))
        self.box.show_value(min(adjustable.value, LARGEST), most=min(adjustable.most, LARGEST))

    def _set(self, value: int) -> None:
        adjustable_id, what = self._id, f"set “{self.name.text()}”"
        self._draft.edit_ship(
            what, lambda ship: adjusted(ship, adjustable_id, int(value)), merge=True
        )
