"""The question that the fight has stopped to ask, with a button for each reply."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shipwright.table.questions import BoardingResult, Reply, with_losses
from shipwright.table.seats import GM
from shipwright.ui import prompts
from shipwright.ui.combat.decks.boarding_box import BoardingBox
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.buttons import OnceLongButton
from shipwright.ui.widgets.layout import column, panel, pooled, scrolling
from shipwright.ui.widgets.text import set_tooltip, wrapped


def is_sure(parent: QWidget, label: str, consequence: str) -> bool:
    """Ask before an order that cannot be played on from."""
    return bool(prompts.ask(parent, f"{label}?", consequence, label))


class QuestionPanel(QWidget):
    """Shows the table's question, and passes the reply back."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.title, self.detail = wrapped("subtitle"), wrapped()
        self._replies = column()
        self._buttons: list[OnceLongButton] = []
        self.boarding = BoardingBox(session)
        page = column(self.title, self.detail, self.boarding, self._replies, None, margin=10)
        self.setLayout(column(scrolling(panel(page, "panel"))))

    def refresh(self) -> None:
        fight, question = self._session.fight, self._session.table.due().question
        if not question or self._shown == (question, fight):
            return
        self._shown = question, fight
        self.title.setText(question.title(fight))
        self.detail.setText(question.detail(self._session.battle))
        self.boarding.show_boarding(question if isinstance(question, BoardingResult) else None)
        replies = question.replies(fight)
        self._buttons = pooled(self._replies, len(replies), OnceLongButton)
        for each, reply in zip(self._buttons, replies, strict=True):
            each.offer(reply.label + ("…" if reply.is_drastic else ""), partial(self._reply, reply))
            set_tooltip(each, reply.detail)

    def take_focus(self) -> bool:
        self._buttons[0].setFocus()
        return True

    def _reply(self, reply: Reply) -> None:
        if not self.boarding.isHidden():
            if (losses := self.boarding.losses()) is None:
                return
            reply = with_losses(reply, losses)
        if not reply.is_drastic or is_sure(self, reply.label, reply.detail):
            self._session.play(lambda table: table.reply(GM, reply))
