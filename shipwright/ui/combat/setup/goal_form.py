"""A side's goal."""

from dataclasses import replace
from math import cos, radians, sin
from typing import Any

from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import LATEST_ROUND
from shipwright.battle.encounter.edits import with_side
from shipwright.battle.encounter.grid import islet_width, snap_to_grid
from shipwright.battle.state.scene import Goal, GoalType
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.wording import GOALS
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Picker

USUAL_ROUNDS = 10
MARK_AHEAD = 5  # islet widths


class GoalForm(QWidget):
    def __init__(self, draft: EncounterDraft, side: int) -> None:
        super().__init__()
        self._draft, self._side = draft, side
        whose = f"side {side + 1}"
        self.kind, self.ship = Picker(f"Goal of {whose}"), Picker(f"Ship in the goal of {whose}")
        self.rounds = NumberBox(f"Rounds for {whose} to survive", 1, LATEST_ROUND, " rounds")
        self.rounds.setFixedWidth(self.fontMetrics().horizontalAdvance("100 rounds") + 44)
        leave_undo_to_the_menu(self.rounds)
        self.setLayout(column(row(self.kind, self.rounds, spacing=4), self.ship, spacing=4))
        self.kind.activated.connect(self._choose_kind)
        self.ship.activated.connect(lambda: self._change(ship=self.ship.currentData()))
        self.rounds.valueChanged.connect(lambda rounds: self._change(rounds=rounds))

    def refresh(self) -> None:
        goal = self._draft.encounter.scene.goal(self._side)
        self.kind.offer(GOALS, goal.type)
        self.ship.offer(self._ships(goal.type), goal.ship)
        # Naming one enemy to defeat means something only where there are several.
        self.ship.setVisible(goal != Goal() or len(self._ships("defeat")) > 2)
        self.rounds.show_value(goal.rounds)
        self.rounds.setVisible(goal.type == "survive")

    def _ships(self, kind: GoalType) -> dict[int | None, str]:
        vessels = self._draft.deployment.start.vessels
        if kind == "defeat":
            enemies = (each for each in vessels if each.side != self._side)
            return {None: "Every enemy", **{each.index: f"Only {each.name}" for each in enemies}}
        if kind == "capture":
            prizes: dict[int | None, str] = {
                each.index: each.name for each in vessels if each.side != self._side
            }
            is_chosen = self._draft.encounter.scene.goal(self._side).ship in prizes
            return prizes if is_chosen else {None: "Choose a ship", **prizes}
        own = ((each.index, f"With {each.name}") for each in vessels if each.side == self._side)
        return dict([(None, "With any ship"), *own])

    def _choose_kind(self) -> None:
        kind, goal = self.kind.currentData(), self._draft.encounter.scene.goal(self._side)
        if kind != goal.type:
            self._set(self._usual(kind))

    def _usual(self, kind: GoalType) -> Goal:
        """Make a goal of this kind that can be played as it is."""
        if kind == "survive":
            return Goal(kind, rounds=USUAL_ROUNDS)
        if kind == "capture":
            return Goal(kind, next((each for each in self._ships(kind) if each is not None), None))
        if kind == "defeat":
            return Goal()
        deployment = self._draft.deployment
        rules, ships = deployment.rules, deployment.encounter.on(self._side)
        x, y, heading = (
            rules.board.pose(deployment.start.vessels[ships[0]])[:3] if ships else (0, 0, 90)
        )
        width = islet_width(rules.view.BOARD)
        far, angle = width * MARK_AHEAD, radians(heading)
        at = snap_to_grid(rules.view.BOARD, (x + sin(angle) * far, y - cos(angle) * far))
        return Goal(kind, at=at, radius=width)

    def _change(self, **changes: Any) -> None:
        self._set(replace(self._draft.encounter.scene.goal(self._side), **changes), tuple(changes))

    def _set(self, goal: Goal, fields: tuple[str, ...] = ()) -> None:
        field = (self._side, fields) if fields else None
        self._draft.edit("change a goal", lambda old: with_side(old, self._side, goal=goal), field)
