"""A ship's large card: all that the GM needs to move her model and mark her damage."""

from PySide6.QtGui import QMouseEvent

from shipwright.battle.fight import Fight
from shipwright.battle.table.miniatures import RunTable
from shipwright.battle.vessel import Vessel
from shipwright.battle.view import Form, Status
from shipwright.ui.combat.cards.card import ShipCard
from shipwright.ui.combat.miniatures.runs import Runs
from shipwright.ui.combat.session import Session
from shipwright.ui.fight_keys import leave_keys_to_the_fight
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import label, tipped, wrapped

TEXT_SCALE = 1.1


class ModelCard(ShipCard):
    def __init__(self, session: Session) -> None:
        super().__init__(TEXT_SCALE)
        self._session = session
        self._scale = 0.0
        self._form: Form | None = None
        self.runs, self._notes = Runs(), wrapped("small")
        self.damage, self.where = NumberBox("Damage"), Picker("Where")
        self.damage.setFixedWidth(64)
        leave_keys_to_the_fight(self.damage)
        self._take = tipped("Take", "She takes this damage (Enter)", self._take_damage)
        self._damage_row = panel(
            row(label("Damage"), self.damage, self.where, self._take, spacing=6)
        )
        self.set_controls(panel(column(self._damage_row, self.runs, self._notes, spacing=4)))
        self.damage.lineEdit().returnPressed.connect(self._take_damage)

    def show_model(self, vessel: Vessel, scale: float) -> None:
        fight, computer = self._session.fight, vessel.index in self._session.players.computer
        if not self.show_ship(fight, vessel, computer, is_open=True) and scale == self._scale:
            return
        rules, self._scale = None if vessel.out else fight.rules.miniatures, scale
        table = rules.run_table(fight, vessel) if rules else RunTable((), ())
        self.runs.show_table(table, scale)
        self._notes.setText(" ".join(table.notes))
        self._notes.setVisible(bool(table.notes))
        self._form = rules.damage_form(fight, vessel) if rules else None
        self._damage_row.setVisible(bool(self._form))
        if self._form:
            where = self._form.questions[1]
            self.where.offer(where.choices or {}, self.where.currentData())
            self.damage.setAccessibleName(f"Damage to {vessel.name}")
            self.where.setAccessibleName(f"{where.label}, on {vessel.name}")
            self._take.setAccessibleName(f"{vessel.name} takes it")
        self.lay_out()

    def headline(self, fight: Fight, vessel: Vessel) -> tuple[Status, ...]:
        rules = fight.rules.miniatures
        return tuple(rules.defences(fight, vessel)) if rules else ()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rules, point = self._session.fight.rules.miniatures, event.position().toPoint()
        box = next((n for n, each in enumerate(self.boxes) if each.contains(point)), None)
        if not (rules and self.vessel and box is not None):
            super().mousePressEvent(event)
        elif order := rules.box_clicked(self._session.fight, self.vessel, box):
            self._session.give(order)

    def _take_damage(self) -> None:
        if self._form and self.damage.settle() and (amount := self.damage.value()):
            self.damage.show_value(0)
            self.damage.selectAll()
            self._session.give(self._form.order(amount, self.where.currentData()))
