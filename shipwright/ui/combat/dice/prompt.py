"""Asks for the rolls that an order needs, and lets any that was given be corrected."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.battle.table import asking
from shipwright.battle.table.calls import Meaning
from shipwright.battle.table.entry import read_entry
from shipwright.battle.table.forms import roll_modifier_form
from shipwright.battle.table.rolls import Answer, Rolling
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.ui.combat.buttons import OnceButton
from shipwright.ui.combat.dice.doubt import DoubtBox
from shipwright.ui.combat.dice.roll_row import RollRow
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import tipped, wrapped

HABITS: dict[Meaning, str] = {"die": "the die", "total": "the total"}


class DicePrompt(QWidget):
    form_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Rolling | None = None
        self._habits: dict[str, Meaning] = {}
        self._this_once: dict[str, Meaning] = {}
        self.rows: list[RollRow] = []
        self._asked: list[RollRow] = []
        self._title, self._hint = wrapped("subtitle"), wrapped("small")
        self._rows = column(spacing=3)
        self.problem, self.doubt = wrapped("error"), DoubtBox()
        self._forget = tipped("Ask again", "Forget how they call", self._forget_habits, "quiet")
        modify = tipped("Modify…", "Add a bonus, penalty or difficulty", self._modify, "quiet")
        extras = row(modify, self._forget, None, spacing=2)
        asking_for = column(self._rows, self.problem, self.doubt, spacing=6)
        page = column(self._title, asking_for, self._hint, extras, None, spacing=6, margin=10)
        self._page = scrolling(panel(page, "panel"))
        first = row(
            OnceButton("Enter", "Use these dice (Enter)", self._enter, "primary"),
            OnceButton("Roll for me", "Let the app roll this one (R)", self._roll_for_me),
        )
        second = row(
            OnceButton("Roll the rest", "Let the app finish this order (A)", session.roll_the_rest),
            OnceButton("Cancel", "Take the order back (Esc)", session.withdraw),
        )
        buttons = column(first, second, spacing=6, margin=8)
        self.setLayout(column(self._page, buttons, spacing=0))
        self.doubt.settled.connect(self._settle)

    @property
    def box(self) -> QLineEdit:
        """The box for the first roll that is wanted."""
        return self._asked[0].box

    def refresh(self) -> None:
        pending = self._session.pending
        if not pending or pending is self._shown:
            return
        self._shown, self._this_once = pending, {}
        given, wanted = pending.given, pending.wanted
        self._title.setText(pending.order.label(pending.fight))
        self.rows = pooled(self._rows, len(given) + len(wanted), self._new_row)
        self._asked = self.rows[len(given) :]
        for each, answer in zip(self.rows, given, strict=False):
            each.show_answer(answer)
        for each, roll, above in zip(self._asked, wanted, [None, *wanted], strict=False):
            each.ask(roll, above)
            if pending.retracted and pending.retracted.roll.occasion == roll.occasion:
                each.box.setText(pending.retracted.call)
        self._show_hint()
        self.problem.hide()
        self.doubt.hide()

    def take_focus(self) -> bool:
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
        self.doubt.hide()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._session.withdraw()
        else:
            super().keyPressEvent(event)

    def _scroll_to(self, part: QWidget) -> None:
        QTimer.singleShot(0, self, partial(self._page.ensureWidgetVisible, part))  # once laid out

    def _new_row(self) -> RollRow:
        each = RollRow()
        each.box.returnPressed.connect(self._enter)
        each.box.textEdited.connect(self.doubt.hide)
        each.box.roll_for_me.connect(partial(self._roll_for_me, each))
        each.box.roll_the_rest.connect(self._session.roll_the_rest)
        return each

    def _show_hint(self) -> None:
        wanted = [each.roll for each in self._asked]
        rollers = dict.fromkeys(asking.roller(roll) for roll in wanted if roll.bonus)
        known = [
            f"{who} calls {HABITS[self._habits[who]]}" for who in rollers if who in self._habits
        ]
        self._hint.setText(asking.hint(wanted) + (f" {listed(known)}." if known else ""))
        self._forget.setVisible(bool(known))

    def _enter(self, *for_me: Answer) -> None:
        if not (pending := self._session.pending):
            return
        typed = {each.roll.occasion: each.box.text() for each in self.rows}
        try:
            entry = read_entry(pending, typed, self._habits | self._this_once)
        except ShipwrightError as error:
            self.problem.setText(str(error))
            self.problem.show()
            self._scroll_to(self.problem)
            if isinstance(box := self.focusWidget(), QLineEdit):
                box.selectAll()
            return
        self.problem.hide()
        if entry.doubts:
            self.doubt.ask(entry.doubts)
            self._scroll_to(self.doubt)
        elif entry.answers or for_me:
            self._session.answer([*for_me, *entry.answers])

    def _roll_for_me(self, chosen: RollRow | None = None) -> None:
        chosen = chosen or next(
            (each for each in self._asked if not each.box.text()), self._asked[0]
        )
        chosen.box.clear()
        self._enter(Answer(chosen.roll))

    def _settle(self, roller: str, meaning: Meaning, always: bool) -> None:
        (self._habits if always else self._this_once)[roller] = meaning
        self._enter()

    def _forget_habits(self) -> None:
        for each in self._asked:
            self._habits.pop(asking.roller(each.roll), None)
        self._show_hint()
        self.take_focus()

    def _modify(self) -> None:
        rolls = [each.roll for each in self._asked]
        self.form_chosen.emit(roll_modifier_form(self._session.fight, rolls))
