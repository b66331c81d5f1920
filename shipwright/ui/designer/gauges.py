"""Gauges of how much of a ship's budget, hold, weapon places and crew is used."""

from PySide6.QtWidgets import QGridLayout, QWidget

from shipwright.core.figure import Number, marked
from shipwright.core.words import counted
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.ui.help.terms import with_meaning
from shipwright.ui.widgets.gauge import Gauge


class Gauges(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._budget, self._hold = Gauge("Budget"), Gauge("Hold")
        self._slots, self._hands, self._mounts = (
            Gauge("Slots"),
            Gauge("Crew needed"),
            Gauge("Mounts"),
        )
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(16)
        for place, gauge in enumerate((self._budget, self._hold, self._hands, self._slots)):
            self._grid.addWidget(gauge, *divmod(place, 2))
        self._grid.addWidget(self._mounts, 1, 1)
        self._slots.hide()

    def show_ship(self, ship: Ship) -> None:
        self._show_budget(ship)
        outfit = ship.outfit
        for gauge in (self._hold, self._hands):
            gauge.setVisible(outfit is not None)
        has_slots = bool(outfit and (outfit.open_slots.value or outfit.mounting.slots_needed))
        if has_slots == self._slots.isHidden():  # with no slots, the mounts take their place
            self._grid.addWidget(self._mounts, *((2, 0, 1, 2) if has_slots else (1, 1, 1, 1)))
        self._slots.setVisible(has_slots)
        self._mounts.setVisible(outfit is not None and outfit.fixed_mounts.value > 0)
        if outfit:
            self._show_loads(outfit)

    def _show_budget(self, ship: Ship) -> None:
        budget = ship.design.budget
        if budget is None:
            self._budget.show_value(0, 0, "none set")
            self._budget.explain("To set a price limit, tick Budget on the Ship page.")
            return
        left = budget - ship.price
        text = f"{abs(left):,} {'left' if left >= 0 else 'over'}"
        self._budget.show_value(ship.price, budget, text, alarm=left < 0)
        self._budget.explain(
            f"{budget:,} budget − {ship.price:,} price = {ship.catalog.money.amount(left)}"
        )

    def _show_loads(self, outfit: Outfit) -> None:
        used, capacity = outfit.cargo_used, outfit.cargo_capacity
        over = outfit.cargo_free < 0
        text = outfit.hold_text if used.exact or capacity.exact else "none"
        text = f"over: {text}" if over and capacity.value >= 0 else text
        self._hold.show_value(used.exact, capacity.exact, text, alarm=over)
        self._hold.explain(with_meaning(f"{used.explain()}\n{capacity.explain()}", "Hold"))
        needed, slots = outfit.mounting.slots_needed, outfit.open_slots
        unmounted = f"{counted(needed, 'weapon')} not on a fixed {outfit.offer.words.mount}"
        _show(self._slots, Number(needed), slots.number, f"{slots.explain()}\n{unmounted}")
        mounts = outfit.fixed_mounts
        self._mounts.name = mounts.label
        _show(self._mounts, Number(len(outfit.weapons) - needed), mounts.number, mounts.explain())
        hands, crew = outfit.hands_needed, outfit.hull.total_crew
        _show(self._hands, hands.number, crew, f"{hands.explain()}\nThe crew is {marked(crew)}")


def _show(gauge: Gauge, used: Number, limit: Number, working: str) -> None:
    over = used > limit
    text = f"{marked(used)} of {marked(limit)}" if used or limit else "none"
    gauge.show_value(used, limit, f"over: {text}" if over else text, alarm=over)
    gauge.explain(with_meaning(working, gauge.name))
