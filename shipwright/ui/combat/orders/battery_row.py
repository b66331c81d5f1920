"""One type of weapon in a volley: how many fire, with what, and at what odds."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QWidget

from shipwright.table.aiming import Battery
from shipwright.ui.combat.orders.volley_text import hit_text, odds_text
from shipwright.ui.fight_keys import leave_keys_to_the_fight
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Picker, Tick
from shipwright.ui.widgets.text import wrapped


class BatteryRow(QWidget):
    """The controls for one type of weapon. `choose` gets a new loading or a new count."""

    def __init__(self, choose: Callable[[Battery, int | None, int | None], None]) -> None:
        super().__init__()
        self._battery: Battery
        self.fires = Tick()
        self.count = NumberBox("How many fire")
        leave_keys_to_the_fight(self.count)
        self.loading = Picker("Ammunition and aim")
        self.odds = wrapped("small")
        top = row(self.fires, self.count)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.loading, self.odds, spacing=2))
        self.fires.clicked.connect(
            lambda fires: choose(self._battery, None, len(self._battery.guns) if fires else 0)
        )
        self.count.valueChanged.connect(lambda count: choose(self._battery, None, count))
        self.loading.activated.connect(lambda option: choose(self._battery, option, None))

    def show_battery(self, battery: Battery) -> None:
        self._battery = battery
        self.fires.offer(battery.name, battery.firing > 0)
        with QSignalBlocker(self.count):
            self.count.setMaximum(len(battery.guns))
        self.count.setSuffix(f" of {len(battery.guns)}")
        self.count.show_value(battery.firing)
        self.count.setVisible(len(battery.guns) > 1)
        texts = map(hit_text, battery.options)
        self.loading.offer(dict(enumerate(texts)), battery.options.index(battery.chosen))
        items = self.loading.model()
        assert isinstance(items, QStandardItemModel)
        for place, option in enumerate(battery.options):
            items.item(place).setEnabled(not option.refusal)
        self.odds.setText(odds_text(battery.chosen.odds))
