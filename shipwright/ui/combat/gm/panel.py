"""The GM's panel: a ship's damage and conditions, what characters do, and reinforcements."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Form, Question
from shipwright.battle.encounter import Entrant
from shipwright.battle.gm.forms import gm_forms
from shipwright.battle.gm.ships import Adjust, Reinforce
from shipwright.battle.state.vessel import MOST_SHIPS, Adjustable
from shipwright.ui.combat.gm.field import Field
from shipwright.ui.combat.gm.form_box import FormBox
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import heading


class GmPanel(QWidget):
    """The controls that change one ship, or the whole fight, outside the rules."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ship, self.form = Picker("Ship"), Picker("What happens")
        self._box, self._adjustables = FormBox(), column(spacing=3)
        groups = (
            (heading("Ship"), self.ship),
            (heading("What happens"), self.form, self._box),
            (heading("Damage and conditions"), self._adjustables),
        )
        columns = (column(*group, spacing=4) for group in groups)
        self.setLayout(column(*columns, None, spacing=12, margin=10))
        self.ship.activated.connect(self.refresh)
        self.form.activated.connect(self.refresh)
        self._box.ordered.connect(session.give)

    def show_ship(self, ship: int) -> None:
        vessels = self._session.fight.vessels
        self.ship.offer({vessel.index: vessel.name for vessel in vessels}, ship)

    def refresh(self) -> None:
        fight = self._session.fight
        self.show_ship(self.ship.currentData())
        vessel = fight.vessels[self.ship.currentData()]
        forms = {
            each.id: each for each in (*gm_forms(fight, vessel), self._reinforcements(vessel.side))
        }
        self.form.offer({key: form.title for key, form in forms.items()}, self.form.currentData())
        self._box.show_form(forms[self.form.currentData()], vessel.index)
        adjustables: list[Adjustable] = list(vessel.adjustables())
        for field, adjustable in zip(
            pooled(self._adjustables, len(adjustables), Field), adjustables, strict=True
        ):
            field.ask(
                Question(adjustable.label, None, adjustable.most, adjustable.value),
                adjustable.is_switch,
            )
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
        sides = {side: fight.scene.side_name(side) for side in sorted(present)}
        if spare := set(range(MOST_SHIPS)) - present:
            sides[min(spare)] = "A new side"

        def order(path: Path | None, side: int) -> Reinforce:
            return Reinforce(Entrant(designs[path], side))

        questions = Question("Design", names), Question("Side", sides, default=usual_side)
        return Form("reinforcements", "Reinforcements", questions, order)

    def _adjust(self, ship: int, adjustable: Adjustable, value: int) -> None:
        if value != adjustable.value:
            self._session.give(Adjust(ship, adjustable.id, value))
