"""The target, the range, and what each type of weapon will fire."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.captain import by_distance, is_wanted_afloat
from shipwright.battle.display import Course, attack_words
from shipwright.battle.state.fight import Fight
from shipwright.table.aiming import Aiming, Battery, Measure, PlannedVolley, loading, target_text
from shipwright.ui.combat.badges import badge_icon
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.miniatures.scale import chosen_scale
from shipwright.ui.combat.orders.battery_row import BatteryRow
from shipwright.ui.combat.orders.measuring import Measuring
from shipwright.ui.combat.orders.volley_text import plan_lines, prospect_line, reasons_not_to_fire
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import heading, label, wrapped


class VolleyPanel(QWidget):
    """Shows the volley that Fire would give, and lets the GM change it."""

    planned = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fight: Fight | None = None
        self.forget()
        self.target, self.declared = Picker("Target"), Picker("Declared target")
        self.measuring = Measuring()
        self._declared_row = panel(row(label("Declare"), self.declared))
        self._batteries = column()
        self.capture_warning = wrapped(
            "small", "You need to capture her. Too many hits will sink her."
        )
        self.silent = wrapped("small")
        self._heading, self._silent_heading = heading("Fire at"), heading("Cannot fire")
        self.silent_box = panel(column(self._silent_heading, self.silent, spacing=4))
        rows = (self.capture_warning, self.measuring, self._batteries, self._declared_row)
        self.setLayout(column(self._heading, self.target, *rows, spacing=6))
        self.target.activated.connect(lambda: self.aim_at(self.target.currentData()))
        self.measuring.measured.connect(self._measure)
        self.declared.activated.connect(self._declare)
        session.opened.connect(self.forget)

    def forget(self) -> None:
        """Drop the targets and loadings that were chosen in another fight."""
        self.plan: PlannedVolley | None = None
        self._aiming = Aiming()

    def aim_at(self, target: int) -> None:
        self._aiming.targets[self._session.fight.turn] = target
        self._replan()

    def describe_target(self, target: int) -> list[Line]:
        """Write the board's note on an enemy under the pointer."""
        fight = self._session.fight
        return list(plan_lines(fight, self._aiming.plan(fight, target, by_hand=False)))

    def describe_course(self, course: Course) -> list[Line]:
        """Write the board's note on a course under the pointer."""
        there = self._session.fight.fork(self._session.fight.dice)
        if not self.plan or not there.acting.ready_guns(there.round):
            return [Line(course.label)]
        there.rules.board.place(there.acting, course.pose)
        plan = self._aiming.plan(there, self.plan.volley.target, by_hand=False)
        return [Line(course.label), prospect_line(there, plan)]

    def refresh(self) -> None:
        fight = self._session.fight
        if fight is not self._fight:
            self._fight = fight
            self._aiming.counts.clear()
        words = attack_words(fight.acting)
        self._heading.setText(words.fire_at.upper())
        self._silent_heading.setText(f"Cannot {words.fire}".upper())
        self.setVisible(bool(fight.enemies(fight.acting)))
        if self.isHidden():
            self.plan = None
            self.silent.setText("No enemy is in sight.")
            self.silent_box.show()
            return
        self.plan = plan = self._aiming.best_plan(fight, self._session.players.miniatures)
        self._show_target(fight, plan)
        rows = pooled(self._batteries, len(plan.batteries), lambda: BatteryRow(self._choose))
        for each, battery in zip(rows, plan.batteries, strict=True):
            each.show_battery(battery)
        target = fight.vessels[plan.volley.target]
        self.capture_warning.setVisible(bool(plan.batteries) and is_wanted_afloat(fight, target))
        declarations = fight.rules.gunnery.declarations(target)
        self.declared.offer(declarations, self._aiming.declared)
        self._declared_row.setVisible(bool(declarations and plan.batteries))
        armed = fight.acting.spec.guns
        self.silent.setText("\n".join(reasons_not_to_fire(fight, plan)) if armed else "No weapons.")
        self.silent_box.setVisible(bool(self.silent.text()))

    def _show_target(self, fight: Fight, plan: PlannedVolley) -> None:
        board, enemies = fight.rules.view.BOARD, by_distance(fight, fight.acting)
        texts = {
            each.index: each.name if plan.measure else target_text(fight, each.index)
            for each in enemies
        }
        self.target.offer(texts, plan.volley.target)
        icons = {side: badge_icon(side) for side in {enemy.side for enemy in enemies}}
        for place, enemy in enumerate(enemies):
            self.target.setItemIcon(place, icons[enemy.side])
        self.measuring.setVisible(bool(plan.measure))
        if plan.measure:
            self.measuring.show_measure(board, plan.measure, chosen_scale(self._session))

    def _measure(self, measure: Measure) -> None:
        self._aiming.measure(self._session.fight, self.target.currentData(), measure)
        self._replan()

    def _declare(self) -> None:
        self._aiming.declared = self.declared.currentData()
        self._replan()

    def _choose(self, battery: Battery, option: int | None, count: int | None) -> None:
        if option is not None:
            key = (self._session.fight.turn, battery.weapon)
            self._aiming.loadings[key] = loading(battery.options[option])
        if count is not None:
            self._aiming.counts[battery.weapon] = count
        self._replan()

    def _replan(self) -> None:
        self.refresh()
        self.planned.emit()
