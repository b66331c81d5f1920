"""Adding a ship to the fleet. An empty fleet starts here."""

from PySide6.QtWidgets import QLineEdit

from shipwright.campaign.bill import total_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.ship import Ship, evaluate
from shipwright.rules.registry import rule_set_of
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled, side_panel, treasury_after
from shipwright.ui.library import Shelf
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, heading, label, set_role

INTRODUCTION = (
    "A ship in the fleet has her own name, and keeps her damage, "
    "shots and crew from one fight to the next. Choose a design to build her from."
)


class AddPage(FleetPage):
    NEEDS_A_SHIP = False
    IS_TEMPORARY = True

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.chooser = ShipChooser(draft.workspace, without=Shelf.FLEET)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName("Her name")
        self.add = button("Add her without paying", lambda: self._add(paid=False))
        self.buy = button("", lambda: self._add(paid=True))
        self._likelier = self.add
        self._bill, self._note = BillRows(), hint()
        listing = column(label(INTRODUCTION, "muted", wrap=True), self.chooser, margin=MARGIN)
        price = scrolled(column(self._bill, None))
        side = side_panel(
            *(heading("Her name"), self.name, heading("Price"), price),
            *(self._note, self.buy, self.add),
            margin=MARGIN,
        )
        self.setLayout(row(listing, side, spacing=0))

        self.chooser.selection_changed.connect(self.follow)
        self.chooser.activated.connect(self.name.setFocus)
        self.name.returnPressed.connect(lambda: self._likelier.setFocus())
        draft.workspace.ship_changed.connect(self.follow)
        self.chooser.select(None)

    def refresh(self) -> None:
        built, fleet = self._built(), self.draft.fleet
        for widget in (self.name, self.add, self.buy):
            widget.setEnabled(bool(built and built.outfit))
        self._bill.setVisible(bool(built))
        self.name.setPlaceholderText(fleet.free_name(built.name) if built else "")
        money = fleet.catalog.money.name
        self.buy.setText(f"Buy her for {total_of(built.bill)} {money}" if built else "Buy her")
        if not built:
            self._note.setText("Choose a design.")
            return
        can_pay = fleet.treasury >= built.price  # a table that tracks no money never can
        self._likelier = self.buy if can_pay else self.add
        for each in (self.buy, self.add):
            set_role(each, "primary" if each is self._likelier else "")
        self._bill.show_bill(built.bill, built.catalog)
        notes = [treasury_after(fleet, built.price, "Buying her")]
        if not built.outfit:
            notes = ["The fleet’s custom rules do not have her hull."]
        elif not built.legal:
            notes.append("Her design is not legal: the Design tab says why.")
        if built.design.manifest:
            notes.append("Her cargo comes with her, and is not included in the price.")
        if not fleet.ships and not fleet.catalog.book:
            notes.append(f"The fleet will use {built.rules.name} rules.")
        self._note.setText(" ".join(notes))

    def _built(self) -> Ship | None:
        fleet, selected = self.draft.fleet, self.chooser.selected()
        if not selected:
            return None
        ship = selected[0]
        design = embed_missing_parts(ship.design, ship.catalog.in_force, fleet.catalog)
        return evaluate(design, fleet.catalog, fleet.rules_id or ship.rules.id)

    def _add(self, *, paid: bool) -> None:
        if not (built := self._built()):
            return
        fleet = self.draft.fleet
        name = fleet.free_name(self.name.text().strip() or built.name)
        ship = FleetShip(built, rule_set_of(built), name)
        if self.draft.record("add a ship", lambda _: fleet.with_new_ship(ship, paid)):
            self.name.clear()
            self.draft.choose(ship.tag)
