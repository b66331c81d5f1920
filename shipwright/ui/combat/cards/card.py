"""One ship's card: its name and state, which opens to its damage, handling, crew and weapons."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from shipwright.battle.display import Card, Status
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.figure import HOUSE, mark_of
from shipwright.ui.combat.badges import BADGE, draw_badge, side_colour
from shipwright.ui.combat.board.pens import pen
from shipwright.ui.combat.cards.layout import MARGIN, CardLayout
from shipwright.ui.combat.cards.strokes import BAR, draw_bar
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.text import elided, tipped, tooltip
from shipwright.ui.widgets.two_lines import SMALL, draw_elided
from shipwright.view.cards import (
    card_of,
    control_text,
    crew_statuses,
    shares_left,
    troubles,
    weapon_statuses,
    without_marks,
)
from shipwright.view.viewpoint import is_late

BARS_WIDTH = 72  # of a closed card's damage, beside its name
TOP = Qt.AlignmentFlag.AlignTop


class ShipCard(QWidget):
    """A painted card. Closed, it is two lines and some bars."""

    clicked = Signal(int)
    edit_requested = Signal(int)

    def __init__(self, text_scale: float = 0.88) -> None:
        super().__init__()
        self.card = Card("")
        self.is_open = False
        self._text_scale = text_scale
        self._fight: Fight | None = None
        self.vessel: Vessel | None = None
        self._acts, self._detail, self._is_troubled = False, "", False
        self._shown: object = None
        self._card_layout: CardLayout | None = None
        self._headline: tuple[Status, ...] = ()
        self._controls: QWidget | None = None
        self._picture = QPixmap()
        self._pictured: object = None  # how it looked when that was drawn
        self.edit = tipped("Edit", "Change the damage and conditions", self._edit, "quiet")
        self.edit.setParent(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_ship(
        self, fight: Fight, vessel: Vessel, computer: bool, is_open: bool, known_as: str = ""
    ) -> bool:
        """Show a ship, which the players may know by another name. False if nothing changed."""
        acts = bool(fight.round) and not fight.finished and vessel.index == fight.turn
        conditions = (fight.round, fight.wind, fight.weather, fight.ending) if is_open else None
        shown = (acts, computer, known_as, mark_of(HOUSE), is_late(fight, vessel), conditions)
        if vessel is self.vessel and shown == self._shown:
            return False
        self._shown, self._fight, self.vessel = shown, fight, vessel
        self._acts, self.is_open = acts, is_open
        self.card = card = card_of(fight, vessel)
        people = crew_statuses(fight, vessel)
        burning = fight.rules.view.token(vessel).burning
        trouble = "" if is_open or vessel.out else troubles(card, people, burning)
        state = control_text(fight, vessel, computer)
        alias = f"“{known_as}” to the players" if known_as not in ("", vessel.name) else ""
        details = (alias, state, trouble or vessel.spec.ship.hull_name)
        self._detail = " · ".join(filter(None, details))
        self._is_troubled = bool(trouble) or vessel.out not in (None, "not arrived")
        self._headline = () if vessel.out else without_marks(self.headline(fight, vessel))
        statuses = (*self._headline, *self.card.statuses, *self._weapons())
        said = (f"{each.label} {each.text}" for each in statuses)
        self.setAccessibleName(vessel.name)
        self.setAccessibleDescription("; ".join((self._detail, card.summary, *said)))
        self.setToolTip(tooltip(f"{vessel.name}\n{self._detail}\n{card.summary}"))
        self.edit.setAccessibleName(f"Edit {vessel.name}")
        self.edit.setVisible(is_open)
        # Only an open card has tooltips for its parts, and a filter on forty cards is slow.
        if is_open:
            self.installEventFilter(self)
        else:
            self.removeEventFilter(self)
        self.lay_out()
        return True

    def set_controls(self, controls: QWidget) -> None:
        """Put widgets under the damage and headline, where a short window still shows them."""
        self._controls = controls
        controls.setParent(self)

    def headline(self, fight: Fight, vessel: Vessel) -> tuple[Status, ...]:
        """Return the statuses that a larger card shows before the rest."""
        return ()

    @property
    def boxes(self) -> list[QRect]:
        """Where each box of the damage track is."""
        return self._card_layout.boxes if self._card_layout else []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self._card_layout:
            self._card_layout.show_tip(event, self.accessibleName())
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.edit.adjustSize()
            self.edit.move(self.width() - self.edit.width() - 3, 3)
            self.lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.vessel:
            self.clicked.emit(self.vessel.index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.vessel and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self.clicked.emit(self.vessel.index)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint from a cached picture, since every card below one that opens is painted again."""
        looks = (colours(), self.hasFocus(), self.size(), self.devicePixelRatioF())
        if self.vessel and looks != self._pictured:
            self._pictured, self._picture = looks, self._draw(self.vessel)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self, vessel: Vessel) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(colours().window)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_frame(painter, vessel)
            self._draw_title(painter, vessel)
            if self._card_layout:
                self._card_layout.draw(painter)
            else:
                self._draw_bars(painter)
        return picture

    def _draw_frame(self, painter: QPainter, vessel: Vessel) -> None:
        theme = colours()
        painter.setPen(pen(side_colour(vessel.side), 2) if self._acts else pen(theme.line))
        paper = theme.window if vessel.out else theme.panel
        painter.setBrush(QColor(theme.tint if self.hasFocus() else paper))
        inset = 1 if self._acts else 0.5
        painter.drawRoundedRect(self.rect().toRectF().adjusted(inset, inset, -inset, -inset), 6, 6)

    def _draw_title(self, painter: QPainter, vessel: Vessel) -> None:
        theme, left = colours(), MARGIN + BADGE + 6
        painter.setFont(scaled(self.font(), max(1, self._text_scale), bold=True))
        line = painter.fontMetrics().height()
        draw_badge(painter, QPointF(MARGIN + BADGE / 2, 4 + line / 2), vessel.side)
        right = self.edit.x() if self.is_open else self.width() - BARS_WIDTH - MARGIN - 4
        title = QRect(left, 4, right - left, line)
        painter.setPen(theme.ink)
        painter.drawText(title, TOP, elided(painter.fontMetrics(), vessel.name, title.width()))
        painter.setFont(scaled(self.font(), SMALL))
        painter.setPen(theme.error if self._is_troubled else theme.muted)
        below = QRect(left, 3 + line, self.width() - left - 4, line)
        draw_elided(painter, below, TOP, self._detail)

    def _draw_bars(self, painter: QPainter) -> None:
        shares = shares_left(self.card)
        left, top = self.width() - MARGIN - BARS_WIDTH, 4 + (self.fontMetrics().height() - BAR) / 2
        for place, share in enumerate(shares):
            width = BARS_WIDTH / len(shares)
            draw_bar(QRectF(left + place * width + 2, top, width - 2, BAR), share, painter)

    def _weapons(self) -> tuple[Status, ...]:
        if not (self._fight and self.vessel and self.is_open) or self.vessel.out:
            return ()
        return tuple(weapon_statuses(self._fight, self.vessel))

    def lay_out(self) -> None:
        """Work out the card's contents and height for its present width."""
        line = self.fontMetrics().height()
        top = line + round(line * max(1, self._text_scale)) + 4
        font = scaled(self.font(), self._text_scale)
        self._card_layout = (
            self._fill_layout(CardLayout(font, self.width(), top)) if self.is_open else None
        )
        self.setFixedHeight(self._card_layout.height + MARGIN - 2 if self._card_layout else top + 1)
        self._pictured = None
        self.update()

    def _fill_layout(self, layout: CardLayout) -> CardLayout:
        layout.add_damage(self.card)
        layout.add_statuses(self._headline)
        if controls := self._controls:
            width = self.width() - 2 * MARGIN
            height = max(controls.heightForWidth(width), controls.minimumSizeHint().height())
            controls.setGeometry(MARGIN, layout.height + MARGIN // 2, width, height)
            layout.height += height + MARGIN
        layout.add_statuses(self.card.statuses)
        layout.add_statuses(self._weapons(), in_pairs=False)
        return layout

    def _edit(self) -> None:
        if self.vessel:
            self.edit_requested.emit(self.vessel.index)
