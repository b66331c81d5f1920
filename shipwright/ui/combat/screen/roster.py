"""The ships on the players' screen: their own with its numbers, and the others in words."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from shipwright.battle.display import Card, Meter
from shipwright.core.words import counted, number, sentence
from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.badges import draw_badge, side_colour
from shipwright.ui.combat.board.pens import NO_PEN, pen
from shipwright.ui.combat.cards.strokes import draw_bar
from shipwright.ui.combat.screen.scaled_text import Align, ScaledTextWidget, join_into_lines
from shipwright.ui.theme import colours
from shipwright.view.side import ShipView

NAME, TEXT, GAP = 1.45, 0.92, 0.2  # in lines
MOST_WEAPONS = 4  # types
WIDTH = 32  # letters
SMALLEST = 0.8  # of its size, that the list shrinks to before ships are left out


class Entry(NamedTuple):
    """A ship's part of the list."""

    ship: ShipView
    meters: Sequence[Meter]
    rows: Sequence[tuple[str, str]]  # words, and the name of their colour

    @property
    def height(self) -> float:
        """Its height in lines."""
        return NAME + TEXT * (len(self.meters) + len(self.rows)) + 2 * GAP


def meters_of(card: Card) -> list[Meter]:
    """Return a card's meters, with its health track as one more."""
    left = sum(not box.fill for box in card.boxes)
    return [*card.meters, *([Meter("Health", left, len(card.boxes))] if card.boxes else [])]


def numbers_of(card: Card) -> list[str]:
    """Write each of a card's statuses but the names of those aboard."""
    return [f"{each.label} {each.text}" for each in card.statuses if each.label != "Aboard"]


def weapons_of(ship: ShipView) -> Iterator[tuple[str, str]]:
    """Yield, for each type of weapon, whether it is ready and its shots left."""
    for state, shots in zip(ship.weapons[::2], ship.weapons[1::2], strict=False):
        yield f"{state.label}: {state.text}", shots.text


def range_of(view: SeatView, ship: ShipView) -> str:
    """Say how far off a ship is, and how many weapons can fire at it now."""
    weapons = max((each.weapons for each in view.choices if each.target == ship.id), default=0)
    can_fire = f"{counted(weapons, 'weapon')} can fire" if weapons else ""
    return " · ".join(filter(None, (ship.distance, can_fire)))


class Roster(ScaledTextWidget):
    """The list of ships. It shrinks to fit, and then leaves out the least important."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry] = []  # in the order of turns
        self._acting: int | None = None
        self._important: set[int | None] = set()  # the acting ship, and those it can fire at

    def show_view(self, view: SeatView) -> None:
        ships, self._acting = sorted(view.seen.ships, key=lambda s: bool(s.out)), view.seen.acting
        known = [ship for ship in ships if ship.card and ship.side == view.seen.side]
        in_full = min(known, key=lambda ship: ship.id != self._acting, default=None)
        self._entries = [_entry(view, ship, ship is in_full) for ship in ships]
        self._important = {self._acting, *(choice.target for choice in view.choices)}
        said = (
            [ship.name, *(f"{m.label} {m.left}/{m.full}" for m in meters), *(t for t, _ in rows)]
            for ship, meters, rows in self._entries
        )
        self.setAccessibleDescription("; ".join(map(", ".join, said)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = sum(entry.height + GAP for entry in self._entries) + GAP
        line = self.line * max(SMALLEST, min(1, self.height() / self.line / wanted))
        shown = _entries_that_fit(self._entries, self._important, self.height() / line + 0.01)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(colours().window))
            painter.scale(line / self.line, line / self.line)
            gap, width = GAP * self.line, self.width() * self.line / line
            box = QRectF(gap, 0, width - 2 * gap, 0)
            for entry in shown:
                box = QRectF(gap, box.bottom() + gap, box.width(), entry.height * self.line)
                self._draw(painter, entry, box)
            if more := len(self._entries) - len(shown):
                box = QRectF(3 * gap, box.bottom(), box.width(), self.line)
                self.write(painter, box, f"and {number(more)} more", colours().muted, TEXT)

    def _draw(self, painter: QPainter, entry: Entry, box: QRectF) -> None:
        theme, line, ship = colours(), self.line, entry.ship
        acts = ship.id == self._acting
        painter.setPen(pen(side_colour(ship.side), line / 9) if acts else NO_PEN)
        paper = theme.window if ship.out else theme.panel
        painter.setBrush(QColor(theme.tint if acts else paper))
        painter.drawRoundedRect(box, line / 3, line / 3)
        draw_badge(painter, box.topLeft() + QPointF(0.85 * line, 0.85 * line), ship.side, line)
        row = QRectF(box.left() + 0.4 * line, box.top(), box.width() - 0.8 * line, 1.7 * line)
        name, ink = f"▶ {ship.name}" if acts else ship.name, theme.muted if ship.out else theme.ink
        self.write(painter, row.adjusted(1.2 * line, 0, 0, 0), name, ink, 1.2, bold=True)
        row = QRectF(row.left(), box.top() + (NAME + GAP / 2) * line, row.width(), TEXT * line)
        for meter in entry.meters:
            self._draw_meter(painter, meter, row)
            row.translate(0, TEXT * line)
        for text, colour in entry.rows:
            self.write(painter, row, text, getattr(theme, colour), TEXT)
            row.translate(0, TEXT * line)

    def _draw_meter(self, painter: QPainter, meter: Meter, row: QRectF) -> None:
        third, ink = row.width() / 3, colours().ink
        self.write(painter, row.adjusted(0, 0, -2 * third, 0), meter.label, ink, TEXT)
        amount = f"{number(meter.left)}/{number(meter.full)}"
        right = row.adjusted(2 * third, 0, 0, 0)
        self.write(painter, right, amount, ink, TEXT, bold=True, align=Align.AlignRight)
        bar = row.adjusted(third, 0.33 * row.height(), -third, -0.3 * row.height())
        draw_bar(bar, meter.left / max(meter.full, 1), painter)


def _entry(view: SeatView, ship: ShipView, in_full: bool) -> Entry:
    if ship.out or not ship.card:
        rows = [(sentence(ship.condition), "error" if ship.out else "muted")]
        if distance := range_of(view, ship):
            rows.append((distance, "ink"))
        return Entry(ship, (), rows)
    rows = [(sentence(", ".join(ship.troubles)), "error")] if ship.troubles else []
    if not in_full:
        return Entry(ship, (), [(sentence(ship.card.summary), "ink"), *rows])
    rows += [(text, "ink") for text in join_into_lines(numbers_of(ship.card), WIDTH)]
    for state, shots in list(weapons_of(ship))[:MOST_WEAPONS]:
        rows += [(state, "ink"), (shots, "muted")]
    return Entry(ship, meters_of(ship.card), rows)


def _entries_that_fit(
    entries: Sequence[Entry], important: Container[int | None], room: float
) -> list[Entry]:
    """Choose the entries that fit: the players' own first, then the `important` ships'."""
    if sum(entry.height + GAP for entry in entries) <= room:
        return list(entries)
    kept, room = set(), room - 1  # a line says how many more there are
    for entry in sorted(entries, key=lambda each: (not each.meters, each.ship.id not in important)):
        room -= entry.height + GAP
        if room >= 0:
            kept.add(entry.ship.id)
    return [entry for entry in entries if entry.ship.id in kept]
