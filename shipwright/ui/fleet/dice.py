"""Steps that roll dice: asking the table for each roll, and showing what came of them."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QLineEdit

from shipwright.battle.dice import Roll, RollNeeded
from shipwright.battle.table.asking import question
from shipwright.battle.table.calls import readings
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.ledger import LedgerEntry
from shipwright.campaign.table_dice import Answer, Answers
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import sentence
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import FleetPage, log_box
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label

Step = Callable[[Fleet, Answers | None], Fleet]
DIE_OR_TOTAL = "Type the die, or = and the total."


class DicePanel(FleetPage):
    """Takes a step that rolls dice. Nothing changes until the last is in, so it is one to undo."""

    def __init__(self, draft: FleetDraft, name: str) -> None:
        super().__init__(draft)
        self.real_dice = QCheckBox("Use the table’s dice")  # its owner places this and the log
        self.log = log_box(name)
        self.question, self.answer = label(role="strong", wrap=True), QLineEdit()
        self.answer.setAccessibleName("The dice rolled")
        self._how, self._fault = hint(), label(role="error", wrap=True)
        roll_for_me = button("Roll for me", lambda: self._go_on(None))
        reply = row(self.answer, roll_for_me, button("Cancel", self.refresh, "quiet"), spacing=4)
        self._asking = panel(
            column(self.question, self._how, reply, self._fault, spacing=4, margin=8), "banner"
        )
        self._answers: list[Answer] = []
        self._retry: Callable[[], None] = lambda: None
        self._roll: Roll | None = None
        self._entry: LedgerEntry | None = None
        self.setLayout(column(self._asking))
        self.answer.returnPressed.connect(self._read_answer)
        self.real_dice.toggled.connect(self.refresh)

    def refresh(self) -> None:
        self._roll = None
        self._asking.hide()
        entry = self._entry
        stands = any(each is entry for each in self.draft.fleet.ledger)  # it may have been undone
        self.log.setPlainText("\n".join([entry.text, *entry.details]) if entry and stands else "")
        self.log.setVisible(stands)
        self.log.moveCursor(self.log.textCursor().MoveOperation.End)

    def begin(
        self,
        what: str,
        step: Step,
        then: Callable[[], object] = lambda: None,
        prefix: Callable[[int], str] = lambda _: "",
    ) -> None:
        """Take the step, and `then` go on. `prefix` words a question from the rolls so far."""

        def attempt() -> None:
            answers = self._answers if self.real_dice.isChecked() else None
            try:
                is_done = self.draft.record(what, lambda fleet: step(fleet, answers))
            except RollNeeded as needed:
                self._ask(needed.roll, prefix(len(self._answers)))
                return
            if is_done:
                self._entry = self.draft.fleet.ledger[-1]
                self.refresh()
                then()

        self._answers, self._retry = [], attempt
        attempt()

    def _ask(self, roll: Roll, prefix: str) -> None:
        self._roll = roll
        self.question.setText(f"{prefix}{sentence(roll.what)}. {question(roll)}")
        self._how.setText("Type the dice, or “3 successes”." if roll.is_pool else DIE_OR_TOTAL)
        self._fault.hide()
        self._asking.show()
        self.answer.clear()
        self.answer.setFocus()

    def _read_answer(self) -> None:
        if not self._roll:
            return
        try:
            meanings = readings(self._roll, self.answer.text())
        except ShipwrightError as error:
            self._fault.setText(str(error))
            self._fault.show()
        else:
            self._go_on(meanings.get("die") or meanings["total"])  # the question asks for the die

    def _go_on(self, faces: Answer) -> None:
        if self._roll:
            self._answers.append(faces)
            self._retry()
