"""Repairs by her own crew: their rolls, with the app's dice or the table's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from shipwright.battle.dice import Roll, RollNeeded
from shipwright.campaign.crew_work import MOST_ATTEMPTS, SAIL_ON, tasks_for, worked
from shipwright.campaign.rule_set import Task
from shipwright.core.errors import ShipwrightError
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, Page, log_box, scrolled
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip

LOG_HEIGHT = 130


class CrewPanel(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.at_sea, self.real_dice = QCheckBox("At sea"), QCheckBox("Use the table’s dice")
        self.at_sea.setChecked(True)
        set_tooltip(self.at_sea, "Untick this if she is beached or in dock, where she cannot sink.")
        self.cards: list[TaskCard] = []
        self.log = log_box("The crew’s last rolls", "Their rolls show here, and in the ledger.")
        self.log.setFixedHeight(LOG_HEIGHT)
        self.question, self.answer = label(role="strong", wrap=True), QLineEdit()
        self.answer.setAccessibleName("The dice rolled")
        self.roll_for_me = button("Roll for me", lambda: self._go_on(None))
        self._fault = label(role="error", wrap=True)
        reply = row(self.answer, self.roll_for_me, button("Cancel", self.refresh, "quiet"))
        self.asking = panel(column(self.question, reply, self._fault, margin=8), "banner")
        self._peril, self._nothing = label(role="error", wrap=True), hint()
        self._cards = column()
        self._waiting: tuple[str, Roll] | None = None
        self._answers: list[Sequence[int] | None] = []
        self.setLayout(
            column(
                heading("By her own crew"),
                *(row(self.at_sea, self.real_dice, None, spacing=16), self._peril),
                *(scrolled(column(self._nothing, self._cards, None)), self.asking, self.log),
                margin=MARGIN,
            )
        )
        self.at_sea.toggled.connect(self.refresh)
        self.real_dice.toggled.connect(self.refresh)
        self.answer.returnPressed.connect(self._read_answer)

    def refresh(self) -> None:
        self._waiting = None
        self.asking.hide()
        if not (ship := self.draft.ship):
            return
        at_sea = self.at_sea.isChecked()
        tasks = tasks_for(ship, at_sea)
        peril = "" if ship.lost else ship.rules.repairs.peril(ship.vessel)
        self.at_sea.setVisible(bool(peril))
        self._peril.setText(peril)
        self._peril.setVisible(bool(peril) and at_sea)
        self._nothing.setText("There is nothing that her crew can mend.")
        self._nothing.setVisible(not tasks)
        self.cards = pooled(self._cards, len(tasks), partial(TaskCard, self._begin))
        for card, task in zip(self.cards, tasks, strict=True):
            card.show_task(task, may_repeat=task is not SAIL_ON and not self.real_dice.isChecked())
        ledger = self.draft.fleet.ledger
        is_hers = ledger and ledger[-1].text.startswith(f"{ship.title}: ")
        self.log.setPlainText("\n".join(ledger[-1].details) if is_hers else "")
        self.log.moveCursor(self.log.textCursor().MoveOperation.End)

    def _begin(self, task: str, attempts: int) -> None:
        self._answers = []
        self._work(task, attempts)

    def _work(self, task: str, attempts: int = 1) -> None:
        if not (ship := self.draft.ship):
            return
        answers = self._answers if self.real_dice.isChecked() else None
        work = partial(
            worked,
            ship=ship,
            label=task,
            at_sea=self.at_sea.isChecked(),
            attempts=attempts,
            answers=answers,
        )
        try:
            self.draft.edit("crew work", work)
        except RollNeeded as needed:
            self._waiting = (task, needed.roll)
            self.question.setText(str(needed.roll))
            self._fault.hide()
            self.asking.show()
            self.answer.clear()
            self.answer.setFocus()

    def _read_answer(self) -> None:
        if not self._waiting:
            return
        try:
            self._go_on(self._waiting[1].read(self.answer.text()))
        except ShipwrightError as error:
            self._fault.setText(str(error))
            self._fault.show()

    def _go_on(self, faces: Sequence[int] | None) -> None:
        if self._waiting:
            self._answers.append(faces)
            self._work(self._waiting[0])


class TaskCard(QFrame):
    def __init__(self, begin: Callable[[str, int], None]) -> None:
        super().__init__()
        self.name, self._detail = label(role="strong", wrap=True), hint()
        self.once = button("Roll", lambda: begin(self.name.text(), 1))
        self.repeat = button("Until done", lambda: begin(self.name.text(), MOST_ATTEMPTS), "quiet")
        set_tooltip(self.repeat, f"Roll again and again, {MOST_ATTEMPTS} times at most.")
        top = row(self.name, self.repeat, self.once, spacing=4)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._detail, spacing=2, margin=8))
        set_role(self, "card")

    def show_task(self, task: Task, *, may_repeat: bool) -> None:
        self.name.setText(task.label)
        self._detail.setText(task.refusal or task.detail)
        self.once.setAccessibleName(f"Roll: {task.label}")
        self.repeat.setAccessibleName(f"Roll until done: {task.label}")
        self.once.setEnabled(not task.refusal)
        self.repeat.setVisible(may_repeat and not task.refusal)
