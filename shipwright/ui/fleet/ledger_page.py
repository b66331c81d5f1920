"""The ledger: every Mark in and out, and what was done, newest first."""

from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from shipwright.campaign.fleet import MOST_ENTRIES, Fleet, LedgerEntry
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.table import MOST_MARKS
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, RIGHT, Page, log_box, side_panel
from shipwright.ui.widgets.explained import legend_for
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, heading, set_role, set_tooltip

FIGURES = (1, 2)
FIGURE_WIDTH = 110


class LedgerPage(Page):
    NEEDS_A_SHIP = False

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.what = QLineEdit(maxLength=LONGEST_NAME, placeholderText="For what, such as wages")
        self.what.setAccessibleName("For what")
        self.amount = NumberBox("Amount", 0, MOST_MARKS, " Marks")
        self.money_in = button("Money in", lambda: self._enter(+1, "Money in"))
        self.money_out = button("Money out", lambda: self._enter(-1, "Money out"))
        self.entries = _table()
        self.details = log_box("Details", "A bill’s lines, a crew’s rolls or a fight’s result.")
        self.carry_forward = button(
            "Carry the balance forward",
            lambda: draft.edit("clear the ledger", Fleet.carried_forward),
        )
        set_tooltip(self.carry_forward, "Replace all the entries with one for their total.")
        self._shown: tuple[LedgerEntry, ...] = ()
        entering = row(self.what, self.amount, self.money_in, self.money_out)
        side = side_panel(heading("Details"), self.details, self.carry_forward, margin=MARGIN)
        self.setLayout(row(column(entering, self.entries, margin=MARGIN), side, spacing=0))
        self.entries.currentItemChanged.connect(self._show_details)

    def refresh(self) -> None:
        ledger = self.draft.fleet.ledger
        self.carry_forward.setVisible(len(ledger) > MOST_ENTRIES // 2)
        if ledger is self._shown:
            return
        self._shown, items = ledger, []
        for text, *figures in self.draft.fleet.accounts:
            items.append(QTreeWidgetItem([" ".join(text.split()), *figures]))
            for figure in FIGURES:
                items[-1].setTextAlignment(figure, RIGHT)
        self.entries.clear()
        self.entries.addTopLevelItems(items[::-1])
        if items:
            self.entries.setCurrentItem(items[-1])

    def _show_details(self, item: QTreeWidgetItem | None) -> None:
        text = ""
        if item and self._shown:
            entry = self._shown[-1 - self.entries.indexOfTopLevelItem(item)]
            text = "\n\n".join([entry.text, *entry.details])
        self.details.setPlainText("\n\n".join([text, *legend_for(text)]) if text else "")

    def _enter(self, sign: int, otherwise: str) -> None:
        text, marks = self.what.text().strip(), sign * self.amount.value()
        if not text and not marks:
            self.amount.setFocus()
            self.amount.selectAll()
        elif self.draft.edit(
            "ledger entry", lambda fleet: fleet.with_entry(text or otherwise, marks)
        ):
            self.what.clear()
            self.amount.setValue(0)
            self.what.setFocus()


def _table() -> QTreeWidget:
    tree = QTreeWidget()
    tree.setAccessibleName("Ledger")
    tree.setRootIsDecorated(False)
    tree.setUniformRowHeights(True)
    tree.setHeaderLabels(["Entry", "Marks", "Balance"])
    for figure in FIGURES:
        tree.headerItem().setTextAlignment(figure, RIGHT)
    header = tree.header()
    header.setStretchLastSection(False)
    header.setDefaultSectionSize(FIGURE_WIDTH)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    set_role(tree, "ledger")
    return tree
