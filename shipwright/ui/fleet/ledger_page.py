"""The ledger, newest first: entering money, correcting a row, and exporting it all."""

from PySide6.QtWidgets import QLineEdit, QStackedWidget

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.ledger import MOST_ENTRIES, LedgerEntry, ledger_rows
from shipwright.core.figure import legend
from shipwright.design.ids import LONGEST_NAME
from shipwright.storage import ledger_csv
from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.fleet.correction import Correction
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, MoneyBox, log_box, scrolled, side_panel
from shipwright.ui.fleet.pay_panel import PayPanel
from shipwright.ui.fleet.table import FigureTable
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, tipped

MONEY_COLUMN = 2


class LedgerPage(FleetPage):
    NEEDS_A_SHIP = False

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.what = QLineEdit(maxLength=LONGEST_NAME, placeholderText="For what")
        self.what.setAccessibleName("For what")
        self.amount = MoneyBox("Amount", draft)
        self.entries = FigureTable("Ledger", ["Day", "Entry", "", "Balance"], stretch=1)
        self.details = log_box("Details", "A bill’s lines, a voyage’s log or a fight’s result.")
        self.correct = tipped("Correct…", "Change or delete this row.", self._begin_correction)
        self.carry_forward = tipped(
            "Shorten the ledger",
            "Replace all the entries with one for their total.",
            lambda: draft.edit("clear the ledger", Fleet.with_balance_only),
        )
        self._shown: tuple[LedgerEntry, ...] = ()
        self._correction = Correction(draft)
        money_in = button("Money in", lambda: self._enter(+1, "Money in"))
        money_out = button("Money out", lambda: self._enter(-1, "Money out"))
        self._below = QStackedWidget()
        tools = column(self.correct, button("Export CSV…", self._export), self.carry_forward, None)
        self._below.addWidget(panel(row(self.details, tools)))
        self._below.addWidget(self._correction)
        self._below.setMinimumHeight(84)
        main = column(
            row(self.what, self.amount, money_in, money_out),
            self.entries,
            self._below,
            margin=MARGIN,
        )
        main.setStretch(1, 3)
        main.setStretch(2, 2)
        self.pay = PayPanel(draft)
        self.setLayout(row(main, side_panel(scrolled(column(self.pay))), spacing=0))
        self.entries.currentItemChanged.connect(self._show_details)
        self.entries.activated.connect(self._begin_correction)
        self._correction.cancel.clicked.connect(self._show_details)

    def refresh(self) -> None:
        ledger = self.draft.fleet.ledger
        self.carry_forward.setVisible(len(ledger) > MOST_ENTRIES // 2)
        self.entries.headerItem().setText(MONEY_COLUMN, self.draft.money.name)
        if ledger is not self._shown:
            self._shown = ledger
            self.entries.show_rows(ledger_rows(ledger)[::-1], 0)
        self._show_details()

    def _place(self) -> int | None:
        """Return the chosen row's index in the ledger."""
        at = self.entries.currentIndex().row()
        return len(self._shown) - 1 - at if 0 <= at < len(self._shown) else None

    def _show_details(self) -> None:
        place, text = self._place(), ""
        if place is not None:
            entry = self._shown[place]
            text = "\n".join(filter(None, (entry.fight, entry.text, entry.story, *entry.details)))
        self.details.setPlainText("\n".join([text, *legend(text)]))
        self.correct.setEnabled(place is not None)
        self._below.setCurrentIndex(0)

    def _begin_correction(self) -> None:
        if (place := self._place()) is not None:
            self._below.setCurrentWidget(self._correction)
            self._correction.begin(place)

    def _enter(self, sign: int, otherwise: str) -> None:
        if not self.amount.settle():
            return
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

    def _export(self) -> None:
        fleet, workspace, saved = self.draft.fleet, self.draft.workspace, self.draft.document.path
        folder = saved.parent if saved else workspace.folders.documents
        name = safe_file_name(f"{fleet.title} ledger", ledger_csv.SUFFIX)
        if path := prompts.path_to_save(self, folder / name, "Spreadsheet"):
            with workspace.reporting():
                ledger_csv.save_ledger(fleet, path)
                workspace.tell(f"Exported {path.name}.")
