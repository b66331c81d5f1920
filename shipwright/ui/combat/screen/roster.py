"""The side of the players' screen: the round, and each ship that they can see, in turn order."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from shipwright.core.words import number, sentence
from shipwright.ui.combat.badges import draw_badge, side_colour
from shipwright.ui.combat.board.pens import NO_PEN, pen
from shipwright.ui.combat.cards.strokes import draw_bar
from shipwright.ui.combat.screen.lettering import Align, Lettered
from shipwright.ui.theme import colours
from shipwright.view.cards import shares_left
from shipwright.view.side import ShipView, SideView

# In lines.
HEAD, ROW, BARS, COLUMN, GAP = 2.3, 2.75, 0.55, 14, 0.2


class Roster(Lettered):
    def __init__(self) -> None:
        super().__init__()
        self._view: SideView | None = None

    def show_view(self, view: SideView) -> None:
        self._view = view
        self.setAccessibleDescription("; ".join(f"{s.name}, {s.condition}" for s in view.ships))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (view := self._view):
            return
        theme, line = colours(), self.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.window))
            head = QRectF(0.7 * line, 0, self.width() - 1.4 * line, HEAD * line)
            title = f"Round {view.round}" if view.round else "Before the fight"
            self.write(painter, head, title, theme.ink, 1.6, bold=True)
            ships = _in_order(view.ships)
            boxes = self._boxes(ships)
            if len(boxes) < len(ships):  # from the acting ship on
                first = next((n for n, each in enumerate(ships) if each.id == view.acting), 0)
                ships = _in_order([*ships[first:], *ships[:first]])
                boxes = self._boxes(ships)
                more = f"+{number(len(ships) - len(boxes))} more"
                self.write(painter, head, more, theme.muted, align=Align.AlignRight)
            for ship, box in zip(ships, boxes, strict=False):
                self._draw_ship(painter, ship, box, ship.id == view.acting)

    def _boxes(self, ships: Sequence[ShipView]) -> list[QRectF]:
        """A place for as many of the ships as fit, down each column in turn."""
        line = self.line
        columns = max(1, int(self.width() / (COLUMN * line)))
        width, place, top = (self.width() - 0.4 * line) / columns, 0, HEAD * line
        boxes = []
        for ship in ships:
            height = (ROW + BARS if ship.card and not ship.out else ROW) * line
            if top + height > self.height():
                place, top = place + 1, HEAD * line
            if place == columns:
                break
            boxes.append(QRectF(place * width + 0.4 * line, top, width - 0.4 * line, height))
            top += height + GAP * line
        return boxes

    def _draw_ship(self, painter: QPainter, ship: ShipView, box: QRectF, acts: bool) -> None:
        theme, line = colours(), self.line
        painter.setPen(pen(side_colour(ship.side), line / 7) if acts else NO_PEN)
        painter.setBrush(QColor(theme.tint if acts else theme.window if ship.out else theme.panel))
        painter.drawRoundedRect(box, line / 3, line / 3)
        draw_badge(painter, box.topLeft() + QPointF(line, 0.85 * line), ship.side, 1.05 * line)
        name = QRectF(
            box.left() + 1.9 * line, box.top() + 0.1 * line, box.width() - 2.3 * line, 1.5 * line
        )
        title = f"▶ {ship.name}" if acts else ship.name
        self.write(painter, name, title, theme.muted if ship.out else theme.ink, 1.3, bold=True)
        words, is_bad = ship.condition, bool(ship.out or ship.troubles)
        if ship.card and not ship.out:
            words = ", ".join(ship.troubles) or ship.card.summary  # her bars show the rest
        below = QRectF(name.left(), name.bottom() - 0.1 * line, name.width(), 1.15 * line)
        self.write(painter, below, sentence(words), theme.error if is_bad else theme.muted)
        shares = shares_left(ship.card) if ship.card and not ship.out else []
        for place, share in enumerate(shares):
            width = name.width() / len(shares)
            bar = QRectF(name.left() + place * width, below.bottom(), width - line / 5, line * 0.35)
            draw_bar(bar, share, painter)


def _in_order(ships: Sequence[ShipView]) -> list[ShipView]:
    return sorted(ships, key=lambda ship: bool(ship.out))
