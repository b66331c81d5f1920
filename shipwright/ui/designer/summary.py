"""The result of the choices: price, verdict, gauges, stats, findings and bill."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QWidget

from shipwright.core.figure import GM, HOUSE, legend, mark_of, marked
from shipwright.core.words import counted
from shipwright.design.checks.findings import Severity
from shipwright.design.ship import Ship
from shipwright.ui.contents import SUMMARY_PANELS, PanelEntry, load
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.findings import FindingList
from shipwright.ui.designer.gauges import Gauges
from shipwright.ui.designer.page import MARGIN
from shipwright.ui.designer.stat_grid import StatGrid
from shipwright.ui.help.terms import terms, terms_on_offer
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip, wrapped

COSMETIC = dict.fromkeys(("name", "notes", "looks"))  # choices that change no figure


class Summary(QFrame):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._inputs: tuple[object, ...] = ()  # what the figures in view came from
        self._price, self._royals, self._verdict = wrapped("title"), hint(), label()
        self._price.setObjectName("price")
        set_tooltip(self._price, "The total of the bill below.")
        self._verdict.setObjectName("verdict")
        self._wages, self._bill_heading = label(role="small"), heading("")
        self._gauges = Gauges()
        self._stats, self._findings, self._bill = StatGrid(), FindingList(draft), BillRows()
        self._legend = label(role="small", wrap=True)
        lines = (row(self._price, self._verdict), row(self._royals, self._wages))
        for line in lines:
            line.setStretch(0, 1)
        price = column(*lines, spacing=0)
        top = column(price, self._gauges, spacing=10)
        top.setContentsMargins(MARGIN, 10, MARGIN, MARGIN)
        self._sections = column(
            self._stats,
            self._findings,
            *map(self._offer, SUMMARY_PANELS),
            column(self._bill_heading, self._bill, spacing=2),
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
        self._show_verdict(ship)
        inputs = (self._draft.basis, ship.design.model_copy(update=COSMETIC))
        if inputs != self._inputs:
            self._inputs = inputs
            self._show_figures(ship)

    def _show_verdict(self, ship: Ship) -> None:
        errors = sum(finding.severity is Severity.ERROR for finding in ship.findings)
        self._verdict.setText("✓ Legal" if ship.legal else f"✗ {counted(errors, 'error')}")
        set_role(self._verdict, "good" if ship.legal else "error")
        set_tooltip(
            self._verdict, terms()["Legal"] if ship.legal else "The errors are listed below."
        )
        self._findings.show_ship(ship)

    def _show_figures(self, ship: Ship) -> None:
        self._show_price(ship)
        self._gauges.show_ship(ship)
        figures = [*ship.stats.figures] if ship.stats else []
        if ship.broadside:
            figures.append(replace(ship.broadside, unit=""))  # too long for a tile; its tip says it
        figures += (ship.travel or ())[:1]
        self._stats.show_figures(figures, terms_on_offer(ship.offer, ship.rules.id))
        self._bill_heading.setText(f"BILL, IN {ship.catalog.money.name.upper()}")
        self._bill.show_bill(ship.bill, ship.catalog)
        marks = mark_of(HOUSE) + (mark_of(GM) if ship.catalog.house_with_ship_parts else "")
        self._legend.setText(
            "\n".join([*legend(marks), "Point at any figure to see how it adds up."])
        )

    def _show_price(self, ship: Ship) -> None:
        catalog, royals = ship.catalog, ship.offer.royals(ship.price)
        self._price.setText(catalog.money.amount(ship.bill.number))
        self._royals.setText(royals if ship.bill.complete else "Price incomplete")
        rate = f"1 Royal = {catalog.money.amount(catalog.marks_per_royal)}"
        set_tooltip(self._royals, rate if royals else "")
        wages = ship.outfit.wages if ship.outfit else None
        self._wages.setText(f"Wages {marked(wages.number)} a month" if wages else "")
        set_tooltip(
            self._wages, f"{wages.explain()}\nWages are not part of the price." if wages else ""
        )

    def _offer(self, entry: PanelEntry) -> QWidget:
        """Make a button that is replaced by its panel, which is imported only then."""

        def build() -> None:
            built = load(entry.target)(self._draft.workspace)
            self._sections.replaceWidget(offer, built)
            built.setFocus()
            offer.hide()
            offer.deleteLater()

        offer = button(entry.text, build)
        return offer
