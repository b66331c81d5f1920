"""A ship's large card: all that the GM needs to move its model and mark its damage."""

from PySide6.QtGui import QMouseEvent

from shipwright.battle.display import Form, Status
from shipwright.battle.miniatures import ReachMark, RunTable, mark_for
from shipwright.battle.play.goals import describe_goal
from shipwright.battle.play.orders import refusal
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.figure import unmarked
from shipwright.core.words import quoted
from shipwright.ui import prompts
from shipwright.ui.combat.cards.card import ShipCard
from shipwright.ui.combat.miniatures.runs import RunTableView
from shipwright.ui.combat.session import Session
from shipwright.ui.fight_keys import leave_keys_to_the_fight
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import label, tipped, wrapped

TEXT_SCALE = 1.1
REACHED = "Has reached the mark"


class ModelCard(ShipCard):
    """An open card, with controls for damage and a table of distances."""

    def __init__(self, session: Session) -> None:
        super().__init__(TEXT_SCALE)
        self._session = session
        self._scale = 0.0
        self._form: Form | None = None
        self.runs, self._notes = RunTableView(), wrapped("small")
        self.damage, self.where = NumberBox("Damage"), Picker("Where")
        self.damage.setFixedWidth(64)
        leave_keys_to_the_fight(self.damage)
        self._take = tipped("Add", "Add this damage (Enter)", self._take_damage)
        self._damage_row = panel(
            row(label("Damage"), self.damage, self.where, self._take, spacing=6)
        )
        self._goal = wrapped()
        self._reached = tipped(
            f"{REACHED}…", "Record that this side has reached its goal", self._reach_mark
        )
        controls = (self._damage_row, self.runs, self._notes, self._goal, self._reached)
        self.set_controls(panel(column(*controls, spacing=4)))
        self.damage.lineEdit().returnPressed.connect(self._take_damage)

    def show_model(self, vessel: Vessel, scale: float, known_as: str) -> None:
        """Show a ship. `scale` is the board's units to an inch."""
        fight, computer = self._session.fight, vessel.index in self._session.players.computer
        if not self.show_ship(fight, vessel, computer, True, known_as) and scale == self._scale:
            return
        self._scale = scale
        rules = None if vessel.out else fight.rules.miniatures
        table = rules.run_table(fight, vessel) if rules else RunTable((), ())
        self.runs.show_table(table, scale)
        self._notes.setText(unmarked(" ".join(table.notes)))
        self._notes.setVisible(bool(table.notes))
        self._form = rules.damage_form(fight, vessel) if rules else None
        self._damage_row.setVisible(bool(self._form))
        if self._form:
            where = self._form.questions[1]
            self.where.offer(where.choices or {}, self.where.currentData())
            self.damage.setAccessibleName(f"Damage to {vessel.name}")
            self.where.setAccessibleName(f"{where.label}, on {vessel.name}")
            self._take.setAccessibleName(f"Add the damage to {vessel.name}")
        self._show_goal(fight, vessel)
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

    def _show_goal(self, fight: Fight, vessel: Vessel) -> None:
        mark = mark_for(fight, vessel)
        where = f", {mark.words(self._scale)}" if mark else ""
        self._goal.setText(f"Goal: {describe_goal(fight, vessel.side)}{where}.")
        self._goal.setVisible(fight.scene.has_goals and not vessel.out)
        self._reached.setVisible(not refusal(fight, ReachMark(vessel.index)))

    def _reach_mark(self) -> None:
        assert self.vessel
        question = f"Has {quoted(self.vessel.name)} reached the mark?"
        if prompts.ask(self, question, "If so, this side wins.", REACHED):
            self._session.give(ReachMark(self.vessel.index))

    def _take_damage(self) -> None:
        if self._form and self.damage.settle() and (amount := self.damage.value()):
            self.damage.show_value(0)
            self.damage.selectAll()
            self._session.give(self._form.order(amount, self.where.currentData()))
