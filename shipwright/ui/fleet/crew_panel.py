"""Repairs by a ship's own crew, rolled with the app's dice or with real ones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame

from shipwright.campaign.crew_work import MOST_ATTEMPTS, SAIL_ON, do_crew_work, tasks_for
from shipwright.campaign.rule_set import Task
from shipwright.ui.fleet.dice import DicePanel
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading, set_role, set_tooltip, wrapped


class CrewPanel(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.at_sea = QCheckBox("At sea")
        self.at_sea.setChecked(True)
        set_tooltip(self.at_sea, "Untick this if she is beached or in dock, where she cannot sink.")
        self.cards: list[TaskCard] = []
        self.dice = DicePanel(draft, "The crew’s last rolls")
        self._peril, self._nothing = wrapped("error"), hint()
        self._cards = column()
        tasks = scrolled(column(self._peril, self._nothing, self._cards, None))
        ticks = row(self.dice.real_dice, self.at_sea, None, spacing=12)
        log = self.dice.log
        layout = column(heading("By her own crew"), ticks, tasks, self.dice, log, margin=MARGIN)
        layout.setStretchFactor(tasks, 3)
        layout.setStretchFactor(log, 2)
        self.setLayout(layout)
        self.at_sea.toggled.connect(self.refresh)
        self.at_sea.toggled.connect(self.dice.refresh)
        self.dice.real_dice.toggled.connect(self.refresh)

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        at_sea = self.at_sea.isChecked()
        tasks = tasks_for(ship, at_sea)
        peril = "" if ship.lost else ship.rules.repairs.peril(ship.vessel)
        self.at_sea.setVisible(bool(peril))
        self._peril.setText(peril)
        self._peril.setVisible(bool(peril) and at_sea)
        self._nothing.setText("There is nothing that her crew can repair.")
        self._nothing.setVisible(not tasks)
        self.cards = pooled(self._cards, len(tasks), partial(TaskCard, self._begin))
        has_real_dice = self.dice.real_dice.isChecked()
        for card, task in zip(self.cards, tasks, strict=True):
            card.show_task(task, may_repeat=task is not SAIL_ON and not has_real_dice)

    def _begin(self, task_id: str, attempts: int) -> None:
        if ship := self.draft.ship:
            at_sea = self.at_sea.isChecked()
            self.dice.begin(
                "crew work",
                lambda fleet, answers: do_crew_work(
                    fleet, ship, task_id, at_sea=at_sea, attempts=attempts, answers=answers
                ),
            )


class TaskCard(QFrame):
    def __init__(self, begin: Callable[[str, int], None]) -> None:
        super().__init__()
        self._id = ""
        self.name, self._detail = wrapped("strong"), hint()
        self.once = button("Roll", lambda: begin(self._id, 1))
        self.repeat = button("Roll until done", lambda: begin(self._id, MOST_ATTEMPTS), "quiet")
        set_tooltip(self.repeat, f"Roll again and again, {MOST_ATTEMPTS} times at most.")
        buttons = row(None, self.repeat, self.once, spacing=4)
        self.setLayout(column(self.name, self._detail, buttons, spacing=2, margin=8))
        set_role(self, "card")

    def show_task(self, task: Task, *, may_repeat: bool) -> None:
        self._id = task.id
        self.name.setText(task.label)
        self._detail.setText(task.refusal or task.detail)
        self.once.setAccessibleName(f"Roll: {task.label}")
        self.repeat.setAccessibleName(f"Roll until done: {task.label}")
        self.once.setEnabled(not task.refusal)
        self.repeat.setVisible(may_repeat and not task.refusal)
