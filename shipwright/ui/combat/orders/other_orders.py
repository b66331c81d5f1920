"""The acting ship's orders besides moving and firing, and why the rest are barred."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shipwright.battle.options import actions, refused_actions
from shipwright.battle.turns import EndTurn
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import LongButton
from shipwright.ui.widgets.text import heading, tipped, wrapped


class OtherOrders(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = column(spacing=4)
        self._reasons = wrapped("small")
        self._why = tipped("Missing one?", "Why she cannot do the rest now", self.refresh, "quiet")
        self._why.setCheckable(True)
        top = row(heading("Other orders"), None, self._why)
        self.setLayout(column(top, self._buttons, self._reasons, spacing=4))

    def refresh(self) -> None:
        fight, by_hand = self._session.fight, self._session.players.miniatures
        orders = [order for order in actions(fight, by_hand) if not isinstance(order, EndTurn)]
        for each, order in zip(pooled(self._buttons, len(orders), LongButton), orders, strict=True):
            each.offer(order.label(fight), partial(self._session.give, order))
        refused = refused_actions(fight, by_hand) if self._why.isChecked() else {}
        lines = (f"{order.label(fight)} – {reason}" for reason, order in refused.items())
        self._reasons.setText("\n\n".join(lines))
        self._reasons.setVisible(bool(refused))
