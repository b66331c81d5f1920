"""The result of the choices: price, verdict, gauges, stats, findings and bill."""

from PySide6.QtWidgets import QFrame, QWidget

from shipwright.core.figure import HOUSE, LEGEND, marked
from shipwright.core.money import in_marks, in_royals
from shipwright.core.words import counted
from shipwright.design.findings import Severity
from shipwright.design.ship import Ship
from shipwright.ui.contents import SUMMARY_PANELS, PanelEntry, load
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.findings import FindingList
from shipwright.ui.designer.gauges import Gauges
from shipwright.ui.designer.page import MARGIN
from shipwright.ui.designer.stat_grid import StatGrid
from shipwright.ui.help.terms import terms
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip


class Summary(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._price, self._royals, self._verdict = label(role="title"), label(role="muted"), label()
        self._price.setObjectName("price")
        self._verdict.setObjectName("verdict")
        self._royals.setMinimumWidth(40)
        self._gauges = Gauges()
        self._stats, self._findings, self._bill = StatGrid(), FindingList(draft), BillRows()
        self._legend = label(role="small", wrap=True)
        price = column(self._price, row(self._royals, None, self._verdict), spacing=0)
        top = column(price, self._gauges, spacing=10)
        top.setContentsMargins(MARGIN, 10, MARGIN, MARGIN)
        self._sections = column(
            self._stats,
            column(heading("Findings"), self._findings, spacing=4),
            *map(self._offer, SUMMARY_PANELS),
            column(heading("Bill, in Marks"), self._bill, spacing=2),
            self._legend,
            None,
            spacing=10,
        )
        self._sections.setContentsMargins(MARGIN, 12, MARGIN, 6)
        body = scrolling(panel(self._sections, "panel"))
        self.setLayout(column(panel(top, "header"), body, spacing=0))
        set_role(self, "panel")
        draft.changed.connect(self._show_ship)

    def _show_ship(self) -> None:
        ship = self._draft.ship
        self._show_price(ship)
        self._gauges.show_ship(ship)
        travel = ship.travel[:1] if ship.travel else ()
        self._stats.show_figures(
            [*ship.stats.figures, *travel] if ship.stats else [], ship.rules.id
        )
        self._findings.show_ship(ship)
        self._bill.show_bill(ship.bill, ship.catalog)
        legend = LEGEND.values() if ship.catalog.house else [LEGEND[HOUSE]]
        self._legend.setText("\n".join([*legend, "Point at any figure to see how it adds up."]))

    def _show_price(self, ship: Ship) -> None:
        rate, complete = ship.catalog.marks_per_royal, ship.bill.complete
        self._price.setText(in_marks(ship.price))
        set_tooltip(self._price, "\n".join(f"{at.label}: {at.text}" for at in ship.bill.lines[:40]))
        self._royals.setText(in_royals(ship.price, rate) if complete else "Price incomplete")
        set_tooltip(self._royals, f"1 Royal = {marked(rate)} Marks")
        errors = sum(finding.severity is Severity.ERROR for finding in ship.findings)
        self._verdict.setText("✓ Legal" if ship.legal else f"✗ {counted(errors, 'error')}")
        set_role(self._verdict, "good" if ship.legal else "error")
        set_tooltip(self._verdict, terms()["Legal"] if ship.legal else "See the findings below.")

    def _offer(self, entry: PanelEntry) -> QWidget:
        """Nothing of the panel is imported until someone wants it."""

        def build() -> None:
            built = load(entry.target)(self._draft.workspace)
            self._sections.replaceWidget(offer, built)
            built.setFocus()
            offer.hide()
            offer.deleteLater()

        offer = button(entry.text, build)
        return offer
