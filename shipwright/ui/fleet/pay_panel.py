"""The panel beside the ledger: the calendar, the crews' wages, and shares of plunder."""

from shipwright.campaign import wages
from shipwright.campaign.calendar import MOST_DAYS, wait_days
from shipwright.core.figure import mark
from shipwright.core.words import counted, number
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, MoneyBox
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, heading


class PayPanel(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.days = number_field("Days to pass", self._label_wait_button, 1, MOST_DAYS, 3)
        self.wait = button("", self._wait)
        self.pay = button("", lambda: draft.edit("pay wages", wages.pay_wages))
        self.plunder, self.share = MoneyBox("Plunder", draft), button("Share out", self._share)
        self._wages, self._shares = hint(), hint()
        waiting = row(self.days, self.wait)
        waiting.setStretch(1, 1)
        self._crews = panel(
            column(
                column(heading("Wages"), self.pay, self._wages, spacing=6),
                column(heading("Plunder"), row(self.plunder, self.share), self._shares, spacing=6),
                spacing=16,
            )
        )
        calendar = column(heading("Calendar"), waiting, spacing=6)
        self.setLayout(column(calendar, self._crews, None, spacing=16, margin=MARGIN))
        self._label_wait_button(self.days.value())

    def refresh(self) -> None:
        fleet, money = self.draft.fleet, self.draft.money
        self._crews.setVisible(bool(fleet.afloat))
        owed, due = wages.wages_owed(fleet), wages.payday(fleet)
        total = sum(map(wages.monthly_wages, fleet.afloat))
        self.pay.setText(f"Pay {money.amount(owed)} in wages" if owed else "No wages are owed")
        self.pay.setEnabled(bool(owed))
        when = "were" if due < fleet.day else "are"
        self._wages.setText(
            f"{number(total)}{mark(fleet.catalog.campaign.month_days)} a month, earned day by day. "
            f"They {when} due on day {number(due)}. Each unpaid month adds a grievance."
        )
        hands = counted(wages.hands_aboard(fleet), "sailor")
        self._shares.setText(f"Shared among {hands}. Each crew then has one grievance fewer.")

    def _label_wait_button(self, days: int) -> None:
        self.wait.setText(f"Let {counted(days, 'day')} pass")

    def _wait(self) -> None:
        if self.days.settle():
            self.draft.edit("let time pass", lambda fleet: wait_days(fleet, self.days.value()))

    def _share(self) -> None:
        if not self.plunder.settle():
            return
        if not (marks := self.plunder.value()):
            self.plunder.setFocus()
            self.plunder.selectAll()
        elif self.draft.edit("share out plunder", lambda fleet: wages.share_plunder(fleet, marks)):
            self.plunder.show_value(0)
