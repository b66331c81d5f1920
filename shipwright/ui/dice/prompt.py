"""Asks for the rolls that a step needs, and lets any that was given be corrected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.battle.play import roll_text
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.table.calls import FOR_ME, Meaning
from shipwright.table.entry import DiceEntry, Habits, meaning_names
from shipwright.ui.dice.doubt import DoubtBox
from shipwright.ui.dice.roll_row import RollRow
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import tipped, wrapped


class DicePrompt(QWidget):
    """The one place to type real dice, in a fight or between fights."""

    entered = Signal(object)  # the `DiceEntry`, with more answers
    cancelled = Signal()

    def __init__(self, modify: Callable[[], None] | None = None) -> None:
        """With `modify`, a button offers to put a bonus or penalty on a roll."""
        super().__init__()
        self._entry: DiceEntry
        self._habits: Habits = {}
        self.rows: list[RollRow] = []
        self._asked: list[RollRow] = []
        self._title, self._hint = wrapped("subtitle"), wrapped("small")
        self._rows = column(spacing=3)
        self.problem, self.doubt = wrapped("error"), DoubtBox()
        self._forget = tipped(
            "Ask again",
            "Ask whether a number is the die or the total",
            self._forget_habits,
            "quiet",
        )
        extras = row(self._forget, None, spacing=2)
        if modify:
            extras.insertWidget(
                0, tipped("Modify…", "Add a bonus, penalty or difficulty", modify, "quiet")
            )
        self._extras = panel(column(self._hint, extras, spacing=6))
        asking_for = column(self._rows, self.problem, self.doubt, spacing=6)
        page = column(self._title, asking_for, self._extras, None, spacing=6, margin=10)
        self._page = scrolling(panel(page, "panel"))
        first = row(
            OnceButton("Enter", "Use these dice (Enter)", self._enter, "primary"),
            OnceButton("Roll for me", "Let the app roll this one (R)", self._roll_for_me),
        )
        second = row(
            OnceButton("Roll the rest", "Let the app roll all the rest (A)", self._roll_the_rest),
            OnceButton("Cancel", "Take the order back (Esc)", self.cancelled.emit),
        )
        buttons = column(first, second, spacing=6, margin=8)
        self.setLayout(column(self._page, buttons, spacing=0))
        self.doubt.settled.connect(self._settle)

    @property
    def box(self) -> QLineEdit:
        """The box for the first roll that is wanted, or else for the last that was given."""
        return (self._asked[0] if self._asked else self.rows[-1]).box

    def show_entry(self, entry: DiceEntry, habits: Habits) -> None:
        """Ask for what the entry lacks. The answer "always so" is added to `habits`."""
        if self.rows and entry is self._entry:
            return
        self._entry, self._habits = entry, habits
        given, wanted = entry.given, entry.wanted
        self._title.setText(entry.title)
        self.rows = pooled(self._rows, len(given) + len(wanted), self._new_row)
        self._asked = self.rows[len(given) :]
        for each, answer in zip(self.rows, given, strict=False):
            each.show_answer(answer, is_in_doubt=answer in entry.doubts)
        for each, roll, above in zip(self._asked, wanted, [None, *wanted], strict=False):
            each.ask(roll, above)
            if entry.retracted and entry.retracted.roll.occasion == roll.occasion:
                each.box.setText(entry.retracted.call)
        self._show_hint()
        self.problem.hide()
        self.doubt.show_doubts(entry.doubts)

    def take_focus(self) -> bool:
        if self._entry.doubts:
            self.doubt.die.setFocus()
            self._scroll_to(self.doubt)
        else:
            self.box.setFocus()
            self.box.selectAll()
            self._scroll_to(self.box)
        return True

    def take_back_typing(self) -> bool:
        """Take back the last call that is typed but not yet entered. False if there is none."""
        typed = [each.box for each in self._asked if each.box.isModified() and each.box.text()]
        if not typed:
            return False
        box = typed[-1]
        box.setText(box.text().rstrip(", ").rpartition(",")[0])
        box.setModified(True)
        box.setFocus()
        box.deselect()
        self.problem.hide()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _scroll_to(self, part: QWidget) -> None:
        QTimer.singleShot(0, self, partial(self._page.ensureWidgetVisible, part))  # once laid out

    def _new_row(self) -> RollRow:
        each = RollRow()
        each.box.returnPressed.connect(self._enter)
        each.box.roll_for_me.connect(partial(self._roll_for_me, each))
        each.box.roll_the_rest.connect(self._roll_the_rest)
        return each

    def _show_hint(self) -> None:
        wanted = [each.roll for each in self._asked]
        self._extras.setVisible(bool(wanted))
        if not wanted:
            return
        known = {
            f"{roll_text.roller(roll)} gives {meaning_names(roll)[habit]}": None
            for roll in wanted
            if (habit := self._habits.get(roll_text.roller(roll))) and (roll.bonus or roll.is_pool)
        }
        self._hint.setText(roll_text.hint(wanted) + (f" {listed(known)}." if known else ""))
        self._forget.setVisible(bool(known))

    def _enter(self, for_the_app: RollRow | None = None) -> None:
        typed = {
            each.roll.occasion: FOR_ME if each is for_the_app else each.box.text()
            for each in self.rows
        }
        try:
            entry = self._entry.entered(typed, self._habits)
        except ShipwrightError as error:
            self.problem.setText(str(error))
            self.problem.show()
            self._scroll_to(self.problem)
            if isinstance(box := self.focusWidget(), QLineEdit):
                box.selectAll()
            return
        if entry is not self._entry:
            self.entered.emit(entry)

    def _roll_for_me(self, chosen: RollRow | None = None) -> None:
        empty_first = sorted(self._asked, key=lambda each: bool(each.box.text()))
        self._enter(chosen or next(iter(empty_first), None))

    def _roll_the_rest(self) -> None:
        self.entered.emit(self._entry.left_to_the_app())

    def _settle(self, roller: str, meaning: Meaning, always: bool) -> None:
        if always:
            self._habits[roller] = meaning
        self.entered.emit(self._entry.settled(roller, meaning))

    def _forget_habits(self) -> None:
        for each in self._asked:
            self._habits.pop(roll_text.roller(each.roll), None)
        self._show_hint()
        self.take_focus()
