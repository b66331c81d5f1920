"""The target, the range, and what each type of weapon will fire."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.captain import by_distance
from shipwright.battle.fight import Fight
from shipwright.battle.volley import range_to
from shipwright.core.words import number
from shipwright.ui.combat.aiming import (
    Aiming,
    Battery,
    Plan,
    hit_text,
    loading,
    odds_text,
    several,
)
from shipwright.ui.combat.board.hints import Line
from shipwright.ui.combat.controls import Picker, wrapped
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.sides import badge_icon
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import heading, label, menu_text


class VolleyPanel(QWidget):
    planned = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fight: Fight[Any] | None = None
        self.forget()
        self.target = Picker("Target")
        self.range = NumberBox("Range")
        leave_undo_to_the_menu(self.range)
        self.declared = Picker("Declared target")
        self._range_row = panel(row(label("Range"), self.range))
        self._declared_row = panel(row(label("Declare"), self.declared))
        self._batteries = column()
        self._silent = wrapped("small")
        rows = (self._range_row, self._batteries, self._declared_row, self._silent)
        self.setLayout(column(heading("Fire at"), self.target, *rows, spacing=6))
        self.target.activated.connect(lambda: self.aim_at(self.target.currentData()))
        self.range.valueChanged.connect(self._set_range)
        self.declared.activated.connect(self._declare)
        session.opened.connect(self.forget)

    def forget(self) -> None:
        self.plan: Plan | None = None
        self._aiming = Aiming()
        self._targets: dict[int, int] = {}  # each ship's last
        self._ranges: dict[frozenset[int], int] = {}  # as last typed for each pair

    def aim_at(self, target: int) -> None:
        self._targets[self._session.fight.turn] = target
        self._replan()

    def plan_for(self, target: int) -> Plan:
        fight, by_hand = self._session.fight, None
        if self._session.players.miniatures:
            measured = range_to(fight, fight.vessels[target], None)
            by_hand = self._ranges.get(frozenset((fight.turn, target)), measured)
        return self._aiming.plan(fight, target, by_hand)

    def describe(self, target: int) -> list[Line]:
        """For the board, as the pointer rests on an enemy."""
        plan = self.plan_for(target)
        lines = [Line(self._target_text(target), "strong")]
        for battery in plan.batteries:
            name, chosen = (
                several(battery.firing or len(battery.guns), battery.name),
                battery.chosen,
            )
            held = "" if battery.firing else " (holding fire)"
            lines.append(Line(f"{name}{held} – {hit_text(chosen)}"))
            lines += [Line(f"    {odds}", "muted")] if (odds := odds_text(chosen.odds)) else []
        lines += [Line(reason, "muted") for reason in plan.silent]
        return [*lines, Line("Click to fire", "strong")] if plan.volley.shots else lines

    def refresh(self) -> None:
        fight = self._session.fight
        if fight is not self._fight:
            self._fight = fight
            self._aiming.counts.clear()
        enemies = [enemy.index for enemy in by_distance(fight, fight.acting)]
        last = self._targets.get(fight.turn, -1)
        self.plan = plan = self._best_plan([last, *enemies] if last in enemies else enemies)
        self.target.offer(
            {index: self._target_text(index) for index in enemies}, plan.volley.target
        )
        for place, index in enumerate(enemies):
            self.target.setItemIcon(place, badge_icon(fight.vessels[index].side))
        self._range_row.setVisible(plan.volley.distance is not None)
        self.range.setSuffix(f" {fight.rules.view.BOARD.unit}")
        self.range.show_value(plan.volley.distance or 0)
        rows = pooled(self._batteries, len(plan.batteries), lambda: BatteryRow(self._choose))
        for each, battery in zip(rows, plan.batteries, strict=True):
            each.show_battery(fight, battery)
        declarations = fight.rules.gunnery.declarations(fight.vessels[plan.volley.target])
        self.declared.offer(declarations, self._aiming.declared)
        self._declared_row.setVisible(bool(declarations and plan.batteries))
        self._silent.setText(
            "\n".join(plan.silent) if fight.acting.spec.guns else "She is unarmed."
        )
        self._silent.setVisible(bool(self._silent.text()))

    def _best_plan(self, enemies: list[int]) -> Plan:
        """Her chosen target; without one, the nearest that she can fire at."""
        first = self.plan_for(enemies[0])
        if first.batteries or self._targets.get(self._session.fight.turn) == enemies[0]:
            return first
        return next((plan for plan in map(self.plan_for, enemies[1:]) if plan.batteries), first)

    def _target_text(self, target: int) -> str:
        fight = self._session.fight
        enemy = fight.vessels[target]
        if self._session.players.miniatures:
            return str(enemy.name)
        return f"{enemy.name}, {number(range_to(fight, enemy, None))} {fight.rules.view.BOARD.unit}"

    def _set_range(self, distance: int) -> None:
        target = self.target.currentData()
        self._ranges[frozenset((self._session.fight.turn, target))] = distance
        self.aim_at(target)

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


class BatteryRow(QWidget):
    def __init__(self, choose: Callable[[Battery, int | None, int | None], None]) -> None:
        super().__init__()
        self._battery: Battery
        self.fires = QCheckBox()
        self.count = NumberBox("How many fire")
        self.loading = Picker("Ammunition and aim")
        self.odds = wrapped("small")
        top = row(self.fires, self.count)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.loading, self.odds, spacing=2))
        self.fires.clicked.connect(
            lambda fires: choose(self._battery, None, len(self._battery.guns) * fires)
        )
        self.count.valueChanged.connect(lambda count: choose(self._battery, None, count))
        self.loading.activated.connect(lambda option: choose(self._battery, option, None))

    def show_battery(self, fight: Fight[Any], battery: Battery) -> None:
        self._battery = battery
        self.fires.setText(menu_text(battery.name))
        self.fires.setChecked(battery.firing > 0)
        self.count.blockSignals(True)
        self.count.setMaximum(len(battery.guns))
        self.count.blockSignals(False)
        self.count.setSuffix(f" of {len(battery.guns)}")
        self.count.show_value(battery.firing)
        self.count.setVisible(len(battery.guns) > 1)
        texts = map(hit_text, battery.options)
        self.loading.offer(dict(enumerate(texts)), battery.options.index(battery.chosen))
        items = self.loading.model()
        assert isinstance(items, QStandardItemModel)
        for place, option in enumerate(battery.options):
            items.item(place).setEnabled(not option.refusal)
        left = f"{number(fight.acting.shots_left(battery.chosen.load))} left"
        self.odds.setText(odds_text(battery.chosen.odds, left))
