"""The result of the choices: price, verdict, gauges, stats, findings and bill."""

from PySide6.QtWidgets import QFrame, QGridLayout

from shipwright.core.figure import HOUSE, LEGEND, marked
from shipwright.core.money import in_marks, in_royals
from shipwright.core.words import counted, number
from shipwright.design.findings import Severity
from shipwright.design.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.figures import BillRows, StatGrid
from shipwright.ui.designer.findings import FindingList
from shipwright.ui.designer.page import MARGIN
from shipwright.ui.widgets.gauge import Gauge
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import heading, label, set_role, set_tooltip


class Summary(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._price, self._royals, self._verdict = label(role="title"), label(role="muted"), label()
        self._price.setObjectName("price")
        self._verdict.setObjectName("verdict")
        self._royals.setMinimumWidth(40)
        self._budget, self._hold = Gauge("Budget"), Gauge("Hold")
        self._slots, self._hands = Gauge("Slots"), Gauge("Hands")
        self._stats, self._findings, self._bill = StatGrid(), FindingList(draft), BillRows()
        self._legend = label(role="small", wrap=True)
        gauges = QGridLayout()
        gauges.setHorizontalSpacing(16)
        for index, gauge in enumerate((self._budget, self._hold, self._slots, self._hands)):
            gauges.addWidget(gauge, *divmod(index, 2))
        price = column(self._price, row(self._royals, None, self._verdict), spacing=0)
        top = column(price, gauges, spacing=10)
        top.setContentsMargins(MARGIN, 10, MARGIN, MARGIN)
        self.sections = column(
            self._stats,
            column(heading("Findings"), self._findings, spacing=4),
            column(heading("Bill, in Marks"), self._bill, spacing=2),
            self._legend,
            None,
            spacing=12,
            margin=MARGIN,
        )
        body = scrolling(panel(self.sections, "panel"))
        self.setLayout(column(panel(top, "header"), body, spacing=0))
        set_role(self, "panel")
        draft.changed.connect(self._show_ship)

    def _show_ship(self) -> None:
        ship = self._draft.ship
        self._show_price(ship)
        self._show_budget(ship)
        for gauge in (self._hold, self._slots, self._hands):
            gauge.setVisible(ship.outfit is not None)
        if ship.outfit:
            self._show_loads(ship.outfit)
        travel = ship.travel[:1] if ship.travel else ()
        self._stats.show_figures([*ship.stats.figures, *travel] if ship.stats else [])
        self._findings.show_ship(ship)
        self._bill.show_ship(ship)
        legend = LEGEND.values() if ship.catalog.house else [LEGEND[HOUSE]]
        self._legend.setText("\n".join(legend))

    def _show_price(self, ship: Ship) -> None:
        rate, complete = ship.catalog.marks_per_royal, ship.bill.complete
        self._price.setText(in_marks(ship.price))
        set_tooltip(self._price, "\n".join(f"{at.label}: {at.text}" for at in ship.bill.lines[:40]))
        self._royals.setText(in_royals(ship.price, rate) if complete else "Price incomplete")
        set_tooltip(self._royals, f"1 Royal = {marked(rate)} Marks")
        errors = sum(finding.severity is Severity.ERROR for finding in ship.findings)
        self._verdict.setText("✓ Legal" if ship.legal else f"✗ {counted(errors, 'error')}")
        set_role(self._verdict, "good" if ship.legal else "error")

    def _show_budget(self, ship: Ship) -> None:
        budget = ship.design.budget
        if budget is None:
            self._budget.show_value(0, 0, "none set")
            self._budget.explain("Tick Budget, on the Ship page, to build to a price.")
            return
        left = budget - ship.price
        text = f"{abs(left):,} {'left' if left >= 0 else 'over'}"
        self._budget.show_value(ship.price, budget, text, alarm=left < 0)
        self._budget.explain(f"{budget:,} budget − {ship.price:,} price = {number(left)} Marks")

    def _show_loads(self, outfit: Outfit) -> None:
        used, capacity = outfit.cargo_used, outfit.cargo_capacity
        _show_load(self._hold, used.value, capacity.value, " t")
        self._hold.explain(f"{used.explain()}\n{capacity.explain()}")
        needed = outfit.mounting.slots_needed
        _show_load(self._slots, needed, outfit.open_slots.value)
        self._slots.explain(
            f"{outfit.open_slots.explain()}\n{counted(needed, 'weapon')} not on a fixed mount"
        )
        crew = outfit.hull.total_crew
        _show_load(self._hands, outfit.hands_needed.value, crew)
        self._hands.explain(f"{outfit.hands_needed.explain()}\nHer crew is {marked(crew)}")


def _show_load(gauge: Gauge, used: int, limit: int, unit: str = "") -> None:
    over = used > limit
    text = f"{'! ' if over else ''}{used:,} of {number(limit)}{unit}"
    gauge.show_value(used, limit, text, alarm=over)
