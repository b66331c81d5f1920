"""The GM's hand: a ship's damage and conditions, what characters do, and reinforcements."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.battle.gm import Adjust, Reinforce
from shipwright.battle.options import gm_forms
from shipwright.battle.outcome import side_name
from shipwright.battle.setup import Entrant
from shipwright.battle.vessel import MOST_SHIPS, Adjustable
from shipwright.battle.view import Form, Question
from shipwright.design.ship import evaluate
from shipwright.ui.combat.gm.field import Field
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, heading


class GmPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ship, self.form = Picker("Ship"), Picker("What happens")
        self._forms: dict[str, Form] = {}
        self._questions, self._adjustables = column(spacing=4), column(spacing=3)
        self._answers: list[Field] = []
        self._asked: object = None
        groups = (
            (heading("Ship"), self.ship),
            (heading("What happens"), self.form, self._questions, button("Apply", self._apply)),
            (heading("Damage and conditions"), self._adjustables),
        )
        columns = (column(*group, spacing=4) for group in groups)
        self.setLayout(column(*columns, None, spacing=12, margin=10))
        self.ship.activated.connect(self.refresh)
        self.form.activated.connect(self.refresh)

    def show_ship(self, ship: int) -> None:
        vessels = self._session.fight.vessels
        self.ship.offer({vessel.index: vessel.name for vessel in vessels}, ship)

    def refresh(self) -> None:
        fight = self._session.fight
        self.show_ship(self.ship.currentData())
        vessel = fight.vessels[self.ship.currentData()]
        forms = (*gm_forms(fight, vessel), self._reinforcements(vessel.side))
        self._forms = {form.title: form for form in forms}
        self.form.offer({title: title for title in self._forms}, self.form.currentData())
        questions = self._forms[self.form.currentData()].questions
        if (vessel.index, questions) != self._asked:  # or else keep what has been typed
            self._asked = (vessel.index, questions)
            self._answers = pooled(self._questions, len(questions), Field)
            for field, question in zip(self._answers, questions, strict=True):
                field.ask(question)
        adjustables: list[Adjustable] = list(vessel.adjustables())
        for field, adjustable in zip(
            pooled(self._adjustables, len(adjustables), Field), adjustables, strict=True
        ):
            field.ask(Question(adjustable.label, None, adjustable.most, adjustable.value))
            field.answered = partial(self._adjust, vessel.index, adjustable)

    def _reinforcements(self, usual_side: int) -> Form:
        fight, library = self._session.fight, self._session.workspace.library
        entries = sorted(
            library.entries(), key=lambda each: (bool(each.path), each.name.casefold())
        )
        designs = {entry.path: entry.ship.design for entry in entries if entry.ship}
        names = {
            entry.path: f"{entry.name} ({entry.detail if entry.path else 'in the designer'})"
            for entry in entries
            if entry.ship
        }
        present = {vessel.side for vessel in fight.vessels}
        sides = {side: side_name(side) for side in sorted(present)}
        if spare := set(range(MOST_SHIPS)) - present:
            sides[min(spare)] = "A new side"

        def order(path: Path | None, side: int) -> Reinforce:
            first = fight.vessels[0].spec.ship
            return Reinforce(Entrant(evaluate(designs[path], first.catalog, first.rules.id), side))

        questions = Question("Design", names), Question("She joins", sides, default=usual_side)
        return Form("Reinforcements", questions, order)

    def _adjust(self, ship: int, adjustable: Adjustable, value: int) -> None:
        if value != adjustable.value:
            self._session.give(Adjust(ship, adjustable.id, value))

    def _apply(self) -> None:
        form = self._forms[self.form.currentData()]
        self._session.give(form.order(*(field.value for field in self._answers)))
