"""Refitting a ship: choose the changed design, and see what it adds, removes and costs."""

from shipwright.campaign.bill import total_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.campaign.refit import Refit, apply_refit, plan_refit, with_own_characters
from shipwright.core.errors import ShipwrightError
from shipwright.design.checks.findings import Severity
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship
from shipwright.ui.contents import DESIGN_TAB
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled, side_panel, treasury_after
from shipwright.ui.library import Shelf
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, heading, label, set_tooltip

HOW = "Change her design in the designer, or choose another design of her hull."
KEPT = "She keeps her name, her damage and her manifest."


class RefitPage(FleetPage):
    IS_TEMPORARY = True

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.chooser = ShipChooser(draft.workspace, without=Shelf.FLEET)
        self.redesign = button("Change her in the designer", self._redesign)
        self.sale = number_field("Removed parts sell for", lambda _: self.follow(), 0, 100, 5)
        self.sale.setSuffix("%")
        set_tooltip(self.sale, "Neither book buys parts back, so the GM decides this.")
        self.pay = button("", self._pay, "primary")
        self.lead = label(role="muted", wrap=True)
        self._refit: Refit | None = None
        self._hull = ""
        self._title, self._errors = label(role="subtitle", wrap=True), label("", "error", wrap=True)
        self._free, self._left = label(wrap=True), hint()
        self._added, self._removed = BillRows(), BillRows()
        self._used_up = hint()
        selling = row(self._used_up, None, label("They sell for"), self.sale)
        self._lists = (
            panel(column(heading("Added"), self._added)),
            panel(column(heading("Removed, at their price new"), self._removed, selling)),
            panel(column(heading("At no cost"), self._free)),
        )
        changes = column(
            self._title, self.lead, *self._lists, self._errors, None, spacing=14, margin=MARGIN
        )
        foot = row(self._left, self.pay, margin=MARGIN)
        foot.setStretch(0, 1)
        side = side_panel(heading("New design"), self.redesign, self.chooser, margin=MARGIN)
        self.setLayout(row(column(scrolled(changes), foot, spacing=0), side, spacing=0))

        self.chooser.selection_changed.connect(self.follow)
        draft.workspace.ship_changed.connect(self.follow)

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        self._filter_by_hull(ship.built.hull_name)
        self._title.setText(f"Refit {ship.title}")
        self._refit, lead = None, HOW
        if ship.lost:
            lead = "She is lost."
        elif new := next(iter(self.chooser.selected()), None):
            try:
                refit = plan_refit(ship, self._design_for(ship, new))
            except ShipwrightError as error:
                lead = f"{error} {HOW}"
            else:
                if not refit.changes_nothing:
                    self._refit = refit
                    lead = f"To the design {refit.built.name}. {KEPT}"
        self.lead.setText(lead)
        self._show(self._refit)

    def _design_for(self, ship: FleetShip, chosen: Ship) -> Design:
        design = embed_missing_parts(chosen.design, chosen.catalog.in_force, ship.catalog)
        workspace = self.draft.workspace
        is_own_edit = workspace.refitting == ship and chosen.design == workspace.ship.design
        return design if is_own_edit else with_own_characters(ship, design)

    def _filter_by_hull(self, hull: str) -> None:
        if hull != self._hull:
            self._hull = hull
            self.chooser.search.setText(hull)
            self.chooser.select(None)

    def _show(self, refit: Refit | None) -> None:
        contents = (refit.added.lines, refit.removed.lines, refit.free) if refit else ((), (), ())
        for widget, content in zip(self._lists, contents, strict=True):
            widget.setVisible(bool(content))
        for part in (self.pay, self._left, self._errors):
            part.setVisible(bool(refit))
        if not refit:
            return
        self._added.show_bill(refit.added, refit.built.catalog)
        self._removed.show_bill(refit.removed, refit.built.catalog)
        self._free.setText("\n".join(refit.free))
        errors = (each for each in refit.built.findings if each.severity is Severity.ERROR)
        self._errors.setText("\n".join(f"Not legal: {each.message}" for each in errors))
        self._used_up.setVisible(bool(refit.used_up))
        self._used_up.setText(f"{refit.used_up:,} of that is used up, and cannot be sold.")
        cost, money = refit.cost(self.sale.value()), self.draft.money
        price = (
            f"{total_of(refit.added)} {money.name}"
            if cost == refit.added.total
            else money.amount(cost)
        )
        self.pay.setText(
            f"Refit her for {price}" if cost >= 0 else f"Refit her, gaining {money.amount(-cost)}"
        )
        self._left.setText(treasury_after(self.draft.fleet, cost))

    def _redesign(self) -> None:
        if ship := self.draft.ship:
            self._hull = ""  # so that the open ship is chosen on the way back
            self.draft.workspace.show_tab(DESIGN_TAB, ship)

    def _pay(self) -> None:
        if (refit := self._refit) and self.sale.settle():
            self.draft.record("refit", lambda fleet: apply_refit(fleet, refit, self.sale.value()))
