"""The GM's hand: a ship's damage and conditions, what characters do, and reinforcements."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.battle.gm import Adjust, Reinforce
from shipwright.battle.options import gm_forms
from shipwright.battle.outcome import side_name
from shipwright.battle.setup import Entrant
from shipwright.battle.vessel import MOST_SHIPS, Dial
from shipwright.battle.view import Form, Question
from shipwright.design.ship import evaluate
from shipwright.ui.combat.controls import Picker, wrapped
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading

LARGEST_FIELD = 2**31 - 1


class GmPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ship = Picker("Ship")
        self.form = Picker("What to enter")
        self.newcomer = Picker("Ship to bring in")
        self.side = Picker("Her side")
        self._forms: dict[str, Form] = {}
        self._questions, self._dials = column(spacing=4), column(spacing=3)
        self._answers: list[Field] = []
        self._asked: object = None
        enter = (heading("Enter"), self.form, self._questions, button("Apply", self._apply))
        bring_in = row(self.side, button("Bring in", self._reinforce))
        groups = (
            enter,
            (heading("Damage and conditions"), self._dials),
            (heading("Reinforcements"), self.newcomer, bring_in),
        )
        columns = (column(*group, spacing=4) for group in groups)
        self.setLayout(column(self.ship, *columns, None, spacing=12, margin=10))
        self.ship.activated.connect(self.refresh)
        self.form.activated.connect(self.refresh)

    def show_ship(self, ship: int) -> None:
        vessels = self._session.fight.vessels
        self.ship.offer({vessel.index: vessel.name for vessel in vessels}, ship)

    def refresh(self) -> None:
        fight = self._session.fight
        self.show_ship(self.ship.currentData())
        vessel = fight.vessels[self.ship.currentData()]
        self._forms = {form.title: form for form in gm_forms(fight, vessel)}
        self.form.offer({title: title for title in self._forms}, self.form.currentData())
        questions = self._forms[self.form.currentData()].questions
        if (vessel.index, questions) != self._asked:  # or else keep what has been typed
            self._asked = (vessel.index, questions)
            self._answers = pooled(self._questions, len(questions), Field)
            for field, question in zip(self._answers, questions, strict=True):
                field.ask(question)
        dials: list[Dial] = list(vessel.dials())
        for field, dial in zip(pooled(self._dials, len(dials), Field), dials, strict=True):
            field.ask(Question(dial.label, None, dial.most, dial.value))
            field.answered = partial(self._adjust, vessel.index, dial)
        self._offer_reinforcements()

    def _offer_reinforcements(self) -> None:
        entries = [entry for entry in self._session.workspace.library.entries() if entry.ship]
        entries.sort(key=lambda entry: (entry.path is not None, entry.name.casefold()))
        names = {
            entry.path: f"{entry.name} ({entry.detail if entry.path else 'in the designer'})"
            for entry in entries
        }
        self.newcomer.offer(names, self.newcomer.currentData())
        present = {vessel.side for vessel in self._session.fight.vessels}
        sides = {side: f"On {side_name(side)}" for side in sorted(present)}
        if spare := set(range(MOST_SHIPS)) - present:
            sides[min(spare)] = "On a new side"
        self.side.offer(sides, self.side.currentData())

    def _adjust(self, ship: int, dial: Dial, value: int) -> None:
        if value != dial.value:
            self._session.give(Adjust(ship, dial.label, value))

    def _apply(self) -> None:
        form = self._forms[self.form.currentData()]
        self._session.give(form.order(*(field.value for field in self._answers)))

    def _reinforce(self) -> None:
        session, path = self._session, self.newcomer.currentData()
        fight, side = session.fight, self.side.currentData()
        present = fight.vessels[0].spec.ship
        for entry in session.workspace.library.entries():
            if entry.path == path and entry.ship:
                ship = evaluate(entry.ship.design, present.catalog, present.rules.id)
                session.give(Reinforce(Entrant(ship, side)))


class Field(QWidget):
    """One question: a list, a number or, when the most is 1, a tick."""

    def __init__(self) -> None:
        super().__init__()
        self.answered: Callable[[int], None] = lambda _: None
        self._question = Question("")
        self._label = wrapped()
        self.choice, self.number, self.tick = Picker(""), NumberBox(""), QCheckBox()
        self.number.setKeyboardTracking(False)
        self.number.setFixedWidth(78)
        leave_undo_to_the_menu(self.number)
        line = row(self._label, self.choice, self.number, self.tick)
        line.setStretch(0, 2)
        line.setStretch(1, 3)
        self.setLayout(line)
        self.number.valueChanged.connect(lambda value: self.answered(value))
        self.tick.clicked.connect(lambda ticked: self.answered(int(ticked)))

    @property
    def value(self) -> Any:
        if self._question.choices:
            return self.choice.currentData()
        self.number.interpretText()
        return int(self.tick.isChecked()) if self._question.most == 1 else self.number.value()

    def ask(self, question: Question) -> None:
        self._question = question
        self._label.setText(question.label)
        shown: QWidget = self.tick if question.most == 1 else self.number
        if question.choices:
            shown = self.choice
            self.choice.offer(question.choices, question.default)
        else:
            self.tick.setChecked(bool(question.default))
            with QSignalBlocker(self.number):
                self.number.setMaximum(min(question.most, LARGEST_FIELD))
            self.number.show_value(min(question.default, LARGEST_FIELD))
        for each in (self.choice, self.number, self.tick):
            each.setVisible(each is shown)
            each.setAccessibleName(question.label if each is shown else "")
