"""Above the designer's summary, while a fleet's ship is open: what the refit will really cost."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from shipwright.core.errors import ShipwrightError
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.fleet.page import treasury_after
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, set_role, set_tooltip, tipped, wrapped


class RefitBar(QFrame):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self.cost, self._outlook = wrapped("strong"), hint()
        self._outlook.setMinimumHeight(2 * self._outlook.fontMetrics().height())
        self.pay = button("Pay and refit", draft.document.refit, "primary")
        self._details = tipped(
            "Show the full bill",
            "What is added and removed, and what the removed parts sell for",
            self._show_the_bill,
        )
        buttons = row(self._details, None, self.pay)
        self.setLayout(column(self.cost, self._outlook, buttons, spacing=2, margin=10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        set_role(self, "banner")

    def refresh(self) -> None:
        workspace, refit = self._draft.workspace, None
        ship, fleet = workspace.refitting, workspace.campaign.fleet
        self.setVisible(bool(ship))
        if not (ship and fleet):
            return
        cost, outlook = "no changes yet", "This is the party’s ship, so the party pays for changes."
        try:
            refit = self._draft.document.planned_refit()
        except ShipwrightError as error:
            cost, outlook = "not possible", str(error)
        if refit:
            cost = fleet.catalog.money.amount(refit.cost())
            outlook = treasury_after(fleet, refit.cost())
            if refit.removed.lines:
                outlook += " You get no money for removed parts."
        self.cost.setText(f"Refit of {ship.title}: {cost}")
        self._outlook.setText(outlook)
        lines = refit.added.lines if refit else ()
        set_tooltip(self.cost, "\n".join(line.spelt_out for line in lines))
        for each in (self.pay, self._details):
            each.setEnabled(bool(refit))

    def _show_the_bill(self) -> None:
        self._draft.workspace.show_tab(FLEET_TAB, self._draft.document.planned_refit())
