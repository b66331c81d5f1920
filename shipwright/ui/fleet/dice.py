"""Steps between fights that roll dice: asking the table for them, and showing what came of it."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.ledger import LedgerEntry
from shipwright.campaign.table_dice import Answers, StepDice
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import sentence
from shipwright.table.entry import Habits
from shipwright.ui.dice.prompt import DicePrompt
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import FleetPage, log_box
from shipwright.ui.widgets.layout import column

Step = Callable[[Fleet, Answers | None], Fleet]
PROMPT_HEIGHT = 200


class DicePanel(FleetPage):
    """Runs a step that rolls dice. Nothing changes until the last roll, so it is one undo."""

    def __init__(self, draft: FleetDraft, name: str) -> None:
        super().__init__(draft)
        self.real_dice = QCheckBox("Use real dice")  # its owner places this and the log
        self.log = log_box(name)
        self.prompt = DicePrompt()
        self.prompt.setMinimumHeight(PROMPT_HEIGHT)
        self._habits: Habits = {}
        self._finish: Callable[[Answers | None], None] = lambda _: None
        self._entry: LedgerEntry | None = None
        self.setLayout(column(self.prompt))
        self.prompt.entered.connect(self._continue_with)
        self.prompt.cancelled.connect(self.refresh)
        self.real_dice.toggled.connect(self.refresh)

    def refresh(self) -> None:
        self.prompt.hide()
        entry = self._entry
        in_ledger = any(each is entry for each in self.draft.fleet.ledger)  # not after an undo
        self.log.setPlainText(
            "\n".join([entry.text, *entry.details]) if entry and in_ledger else ""
        )
        self.log.setVisible(in_ledger)
        self.log.moveCursor(self.log.textCursor().MoveOperation.End)

    def begin(
        self,
        what: str,
        step: Step,
        then: Callable[[], object] = lambda: None,
        prefix: Callable[[int], str] = lambda _: "",
    ) -> None:
        """Run the step, asking for real dice if they are in use, and call `then` if it succeeds.

        `what` names the step, for undo and in the prompt's title. `prefix` gives the start of that
        title, such as "Day 3. ", from the number of rolls made so far.
        """

        def finish(answers: Answers | None) -> None:
            self.prompt.hide()
            if self.draft.record(what, lambda fleet: step(fleet, answers)):
                self._entry = self.draft.fleet.ledger[-1]
                self.refresh()
                then()

        def outcome(answers: Answers) -> object:
            try:
                fleet = step(self.draft.fleet, answers)
            except ShipwrightError:
                return None  # `finish` meets it again, and says why
            return fleet.ships, fleet.day, fleet.voyage

        self._finish = finish
        if self.real_dice.isChecked():
            self._continue_with(StepDice(lambda rolls: prefix(rolls) + sentence(what), outcome))
        else:
            finish(None)

    def _continue_with(self, dice: StepDice) -> None:
        if dice.is_complete:
            self._finish(dice.faces)
        else:
            self.prompt.show_entry(dice, self._habits)
            self.prompt.show()
            self.prompt.take_focus()
