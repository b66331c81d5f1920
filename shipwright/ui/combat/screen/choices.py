"""The side of the players' screen: what their ship can do now or, with miniatures, the table."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from shipwright.core.figure import unmarked
from shipwright.core.words import sentence
from shipwright.table.choices import Choice
from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.screen.board import draw_letter
from shipwright.ui.combat.screen.scaled_text import Align, ScaledTextWidget, join_into_lines
from shipwright.ui.theme import colours, faded
from shipwright.view.side import SideView

LABEL, DETAIL, GAP = 1.05, 0.88, 0.25  # in lines
MOST_SHOTS = 12
ORDERS_WIDTH = 44  # letters


class Row(NamedTuple):
    """One choice in the list, with lines of detail under it."""

    label: str
    details: Sequence[str] = ()
    course: Choice | None = None

    @property
    def height(self) -> float:
        """Its height in lines."""
        return LABEL + DETAIL * len(self.details) + GAP


def rows_of(choices: Sequence[Choice]) -> list[Row]:
    """List the lettered courses or, once the ship has moved, its shots; then its other orders."""

    def of_kind(kind: str) -> list[Choice]:
        return [each for each in choices if each.kind == kind]

    rows = [_course_row(each) for each in of_kind("course")] or _volley_rows(of_kind("volley"))
    rows += [Row(each.label, textwrap.wrap(each.detail, ORDERS_WIDTH)) for each in of_kind("reply")]
    # Five characters have dozens of choices between them, so each action is named only once.
    if own := [each.group for each in of_kind("action") if each.character and each.is_promising]:
        rows.append(
            Row("Characters’ actions", join_into_lines(list(dict.fromkeys(own)), ORDERS_WIDTH))
        )
    others = [each.label for each in of_kind("action") if not (each.is_drastic or each.character)]
    return [*rows, Row("Other orders", join_into_lines(others, ORDERS_WIDTH))] if others else rows


def _volley_rows(volleys: Sequence[Choice]) -> list[Row]:
    """Return a row for each way to fire, with every target that it can be fired at."""
    alike: dict[tuple[str, str], list[str]] = {}
    for each in volleys:
        alike.setdefault((each.label, each.detail), []).append(each.group)
    return [
        Row(label, [f"At {' or '.join(targets)}", *filter(None, [sentence(detail)])])
        for (label, detail), targets in alike.items()
    ][:MOST_SHOTS]


def _course_row(course: Choice) -> Row:
    """Return a course, with the notes in its label on a line of their own."""
    move, _, notes = course.label.removesuffix(")").partition(" (")
    prospects = map(sentence, course.detail.split("; "))
    return Row(move, list(filter(None, (sentence(notes), *prospects))), course)


class ChoiceList(ScaledTextWidget):
    """The list of what the players' ship can do now. It shrinks to fit."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._side = 0

    def show_view(self, view: SeatView) -> None:
        self.rows, self._side = rows_of(view.choices), view.seen.side or 0
        said = (f"{row.course.letter if row.course else ''} {row.label}" for row in self.rows)
        self.setAccessibleDescription("; ".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, wanted = colours(), sum(row.height for row in self.rows)
        size = min(1, self.height() / self.line / max(wanted, 1))
        line, top = self.line * size, 0.0
        letters = min(1, 1.15 * size)  # the space between lines gives way first
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.window))
            for place, row in enumerate(self.rows):
                box = QRectF(0, top, self.width(), row.height * line)
                top = box.bottom()
                painter.fillRect(box, QColor(theme.panel if place % 2 else theme.window))
                if row.course:
                    centre = QPointF(1.3 * line, box.center().y())
                    draw_letter(painter, centre, 0.68 * line, row.course, side_colour(self._side))
                box.adjust((2.7 if row.course else 0.6) * line, GAP / 2 * line, -0.3 * line, 0)
                box.setHeight(LABEL * line)
                self.write(painter, box, row.label, theme.ink, 0.95 * letters)
                for detail in row.details:
                    box = QRectF(box.left(), box.bottom(), box.width(), DETAIL * line)
                    self.write(painter, box, detail, theme.muted, 0.85 * letters)


def table_notes(view: SideView, scale: float) -> Iterator[str]:
    """Yield what the chart would have shown: the wind, the weather and the goal."""
    if view.conditions:
        yield view.conditions
    yield from view.goals
    if view.mark:
        yield f"To reach the mark, come {view.mark.words(scale)}."


def run_rows(view: SideView, scale: float) -> list[tuple[str, ...]]:
    """Return how far the side's acting ship, or else its first, can go."""
    ships = sorted(view.ships, key=lambda ship: ship.id != view.acting)
    ship = next((each for each in ships if each.runs), None)
    if not (ship and ship.runs):
        return []
    if not (rows := ship.runs.rows(scale)):
        return []
    notes = ((unmarked(note),) for note in ship.runs.notes)
    return [(f"{ship.name} can go", *rows[0][1:]), *rows[1:], *notes]


class TableNotes(ScaledTextWidget):
    """The wind, goals and distances, which take the board's place when the ships are models."""

    def __init__(self) -> None:
        super().__init__()
        self._notes: list[str] = []
        self._runs: list[tuple[str, ...]] = []

    def show_view(self, view: SeatView, scale: float) -> None:
        self._notes, self._runs = list(table_notes(view.seen, scale)), run_rows(view.seen, scale)
        self.setAccessibleDescription("; ".join([*self._notes, *map(" ".join, self._runs)]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = colours(), self.line
        height = min(1.8 * line, self.height() / (len(self._notes) + len(self._runs) + 1))
        size, box = 0.75 * height / line, QRectF(line, line / 3, self.width() - 2 * line, height)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.panel))
            for note in self._notes:
                self.write(painter, box, note, theme.ink, size)
                box.translate(0, height)
            box.translate(0, height / 3)
            for place, (heading, *cells) in enumerate(self._runs):
                if cells and place % 2:
                    painter.fillRect(box.adjusted(-6, 0, 6, 0), faded(theme.tint, 0.6))
                ink, wide = theme.ink if place and cells else theme.muted, box.width() / 6
                self.write(painter, box.adjusted(0, 0, -wide * len(cells), 0), heading, ink, size)
                for from_right, text in enumerate(reversed(cells), 1):
                    cell = QRectF(box.right() - from_right * wide, box.top(), wide, height)
                    self.write(
                        painter, cell, text, ink, size, bold=place > 0, align=Align.AlignRight
                    )
                box.translate(0, height)
