"""One ship's card: her name and state over her damage, handling, crew and weapons."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.fight import Fight
from shipwright.battle.vessel import Vessel
from shipwright.battle.view import Card, Status
from shipwright.core.words import sentence
from shipwright.ui.combat.badges import BADGE, draw_badge, side_colour
from shipwright.ui.combat.board.pens import pen
from shipwright.ui.combat.cards.face import MARGIN, Face
from shipwright.ui.combat.cards.text import crew_statuses, weapon_statuses
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.text import elided, tipped
from shipwright.ui.widgets.two_lines import SMALL, draw_elided


class ShipCard(QWidget):
    clicked = Signal(int)
    edit_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.card = Card("")
        self._vessel: Vessel | None = None
        self._acts, self._detail, self._round = False, "", 0
        self._weapons: tuple[Status, ...] = ()
        self._face = Face(self.card, (), self.font(), 0, 0)
        self.edit = tipped("Edit", "Change her damage and conditions", self._edit, "quiet")
        self.edit.setParent(self)

    def show_ship(self, fight: Fight, vessel: Vessel, computer: bool) -> None:
        acts = bool(fight.round) and not fight.finished and vessel.index == fight.turn
        state = sentence(vessel.out or ("computer" if computer else "person"))
        detail = f"{state} · {vessel.spec.ship.hull_name}"
        if (acts, detail) != (self._acts, self._detail):
            self._acts, self._detail = acts, detail
            self.update()
        if vessel is self._vessel and fight.round == self._round:
            return
        self._vessel, self._round = vessel, fight.round
        card = fight.rules.view.card(fight, vessel)
        handling = () if vessel.out else card.statuses
        self.card = replace(card, statuses=(*handling, *crew_statuses(fight, vessel)))
        self._weapons = () if vessel.out else tuple(weapon_statuses(fight, vessel))
        said = (f"{each.label} {each.text}" for each in (*self.card.statuses, *self._weapons))
        self.setAccessibleName(vessel.name)
        self.edit.setAccessibleName(f"Edit {vessel.name}")
        self.setAccessibleDescription("; ".join((detail, card.summary, *said)))
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self._face.show_tip(event, self.accessibleName())
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.edit.adjustSize()
            self.edit.move(self.width() - self.edit.width() - 3, 3)
            self._lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._vessel:
            self.clicked.emit(self._vessel.index)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (vessel := self._vessel):
            return
        theme, line, top = colours(), self.fontMetrics().height(), Qt.AlignmentFlag.AlignTop
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(side_colour(vessel.side), 2) if self._acts else pen(theme.line))
            painter.setBrush(QColor(theme.window if vessel.out else theme.panel))
            inset = 1 if self._acts else 0.5
            painter.drawRoundedRect(
                self.rect().toRectF().adjusted(inset, inset, -inset, -inset), 6, 6
            )
            draw_badge(painter, QPointF(MARGIN + BADGE / 2, 6 + line / 2), vessel.side)
            left = MARGIN + BADGE + 6
            painter.setFont(scaled(self.font(), 1, bold=True))
            painter.setPen(theme.ink)
            title = QRect(left, 6, self.edit.x() - left, line)
            painter.drawText(title, top, elided(painter.fontMetrics(), vessel.name, title.width()))
            painter.setFont(scaled(self.font(), SMALL))
            painter.setPen(theme.error if vessel.out else theme.muted)
            draw_elided(
                painter, QRect(left, 5 + line, self.width() - left - 4, line), top, self._detail
            )
            self._face.draw(painter)

    def _lay_out(self) -> None:
        top = 2 * self.fontMetrics().height() + 6
        self._face = Face(self.card, self._weapons, self.font(), self.width(), top)
        self.setFixedHeight(self._face.height)
        self.update()

    def _edit(self) -> None:
        if self._vessel:
            self.edit_requested.emit(self._vessel.index)
