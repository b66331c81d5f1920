"""The acting ship's orders besides moving and firing, and why the rest are not allowed."""

from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Form
from shipwright.battle.options import actions, refused_actions
from shipwright.battle.play.orders import Order
from shipwright.battle.play.turns import EndTurn, Strike
from shipwright.table.forms import end_fight_form
from shipwright.table.questions import STRIKING
from shipwright.ui.combat.question_panel import is_sure
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import LongButton
from shipwright.ui.widgets.text import button, heading, tipped, wrapped


class OtherOrders(QWidget):
    """A button for each order. After a click they keep their places until the pointer leaves."""

    held = Signal(bool)
    form_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._offered: dict[Order | str, str] = {}  # each order or form's id, and its label
        self._held_at: tuple[int, int] | None = None  # the step that the click led to, and whose
        self._buttons = column(spacing=4)
        self._reasons = wrapped("small")
        self._why = tipped(
            "Why not more?", "Show the orders that are not allowed now", self.refresh, "quiet"
        )
        self._why.setCheckable(True)
        top = row(heading("Other orders"), None, self._why)
        self._surrender = button("", self._strike, "quiet")
        end = button("End the fight here…", self._end_fight, "quiet")
        last = column(row(self._surrender, None), row(end, None), spacing=0)
        self.setLayout(column(top, self._buttons, self._reasons, last, spacing=4))

    def refresh(self) -> None:
        session = self._session
        fight, by_hand = session.fight, session.players.miniatures
        if self._held_at != (session.battle.cursor, fight.turn):
            self.release()
        rules = fight.rules.miniatures if by_hand else None
        forms: dict[str, Form] = {form.id: form for form in rules.forms(fight)} if rules else {}
        legal: dict[Order | str, str] = {key: _title(form) for key, form in forms.items()}
        for order in actions(fight, by_hand):
            if order.actor is None and not isinstance(order, EndTurn | Strike):
                legal[order] = order.label(fight)
        self._offered = self._offered | legal if self._held_at else legal
        buttons = pooled(self._buttons, len(self._offered), LongButton)
        for each, (offer, text) in zip(buttons, self._offered.items(), strict=True):
            if isinstance(offer, str):
                each.offer(text, partial(self._choose, forms.get(offer)))
            else:
                each.offer(text, partial(self._give, offer))
            each.setEnabled(offer in legal)
        refused = refused_actions(fight, by_hand) if self._why.isChecked() else {}
        lines = (f"{order.label(fight)} – {reason}" for reason, order in refused.items())
        self._reasons.setText("\n\n".join(lines))
        self._reasons.setVisible(bool(refused))
        self._surrender.setText(f"{Strike().label(fight)}…")
        self._surrender.setVisible(fight.acting.can.carry_crew)

    def release(self) -> None:
        """Let the buttons move again."""
        if self._held_at:
            self._held_at = None
            self.held.emit(False)

    def leaveEvent(self, event: QEvent) -> None:
        if self._held_at and self.isVisible():
            self.release()
            self.refresh()

    def _end_fight(self) -> None:
        self.form_chosen.emit(end_fight_form(self._session.fight))

    def _strike(self) -> None:
        if is_sure(self, Strike().label(self._session.fight), STRIKING):
            self._session.give(Strike())

    def _choose(self, form: Form | None) -> None:
        if form and form.questions:
            self.form_chosen.emit(form)
        elif form:
            self._give(form.order())

    def _give(self, order: Order) -> None:
        session = self._session
        self._held_at = session.battle.cursor + 1, session.fight.turn
        self.held.emit(True)
        session.give(order)


def _title(form: Form) -> str:
    return f"{form.title}…" if form.questions else form.title
