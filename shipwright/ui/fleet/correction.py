"""The form that changes or deletes one row of the ledger."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.campaign.ledger import LAST_DAY, LONGEST_LINE, LedgerEntry
from shipwright.design.schema import MOST_MARKS
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MoneyBox
from shipwright.ui.widgets.form import number_field
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, label


class Correction(QWidget):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__()
        self.draft, self._place = draft, 0
        self.text = QLineEdit(maxLength=LONGEST_LINE)
        self.text.setAccessibleName("Corrected entry")
        self.day = number_field("Corrected day", lambda _: None, 1, LAST_DAY, 5)
        self.marks = MoneyBox("Corrected amount", draft, low=-MOST_MARKS)
        self.cancel = button("Cancel", lambda: None, "quiet")
        strike = button("Delete this row", lambda: self._apply(None))
        why = label(
            "Only the ledger changes. A negative amount is money spent.", "small", wrap=True
        )
        buttons = row(why, self.cancel, strike, button("Change this row", self._correct, "primary"))
        buttons.setStretch(0, 1)
        self.setLayout(column(row(label("Day"), self.day, self.text, self.marks), buttons, None))
        self.text.returnPressed.connect(self._correct)

    def begin(self, place: int) -> None:
        """Fill the form from the ledger's row at this index."""
        self._place, entry = place, self.draft.fleet.ledger[place]
        self.text.setText(entry.text)
        self.day.show_value(entry.day, most=max(entry.day, self.draft.fleet.day))
        self.marks.show_value(_within_the_field(entry.marks))
        self.marks.setFocus()
        self.marks.selectAll()

    def _correct(self) -> None:
        if self.day.settle() and self.marks.settle():
            entry, typed = self.draft.fleet.ledger[self._place], self.marks.value()
            marks = entry.marks if typed == _within_the_field(entry.marks) else typed
            self._apply(replace(entry, text=self.text.text(), day=self.day.value(), marks=marks))

    def _apply(self, entry: LedgerEntry | None) -> None:
        self.draft.edit(
            "correct the ledger", lambda fleet: fleet.with_entry_replaced(self._place, entry)
        )
        self.cancel.click()


def _within_the_field(marks: int) -> int:
    return max(-MOST_MARKS, min(marks, MOST_MARKS))
