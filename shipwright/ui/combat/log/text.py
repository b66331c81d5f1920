"""The log's text: a line for each order, which a click opens to every roll."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from shipwright.battle.history import Step
from shipwright.battle.log.brief_log import HEADINGS, RULINGS, entries
from shipwright.battle.log.events import Event
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.theme import colours
from shipwright.ui.widgets.text import left_to_right, without_direction_marks

UNINDENTED = (*HEADINGS, "turn", "initiative")
CLOSED, OPEN, BARE, INDENT = "▸ ", "▾ ", "   ", "     "


class LogText(QPlainTextEdit):
    """The log as read-only text, which is added to and not written again for each order."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName("Log")
        self.setStyleSheet("border: none; border-radius: 0")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # lines wrap
        self._in_full = False
        self._written: list[tuple[Step, int]] = []  # with where its text ends
        self._unfinished: Sequence[Event] = ()
        self._opened: set[int] = set()  # steps
        self._follows = True  # the latest line, until the user scrolls or opens one
        # Queued, since Qt puts the old place back just after it changes the range.
        self.verticalScrollBar().rangeChanged.connect(
            self._follow, Qt.ConnectionType.QueuedConnection
        )
        self.verticalScrollBar().actionTriggered.connect(self._stop_following)

    def show_steps(self, steps: Sequence[Step], unfinished: Sequence[Event] = ()) -> None:
        """Show these steps, and what has come so far of an order that waits for dice."""
        written, self._unfinished = self._written, unfinished
        del written[len(steps) :]
        while written and written[-1][0] is not steps[len(written) - 1]:
            written.pop()
        self._opened = {step for step in self._opened if step < len(written)}
        self._write(steps)
        self._show_the_end()

    def set_in_full(self, in_full: bool) -> None:
        """Show every roll, or only a line for each order."""
        self._in_full = in_full
        self._rewrite(0)
        self._show_the_end()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        block = self.cursorForPosition(event.position().toPoint()).block()
        is_click = (
            event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection()
        )
        if is_click and without_direction_marks(block.text()).startswith((CLOSED, OPEN)):
            step, place = block.userState(), self.verticalScrollBar().value()
            self._opened ^= {step}
            self._stop_following()
            self._rewrite(step)
            self.verticalScrollBar().setValue(place)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and getattr(self, "_written", None):
            self._rewrite(0)

    def _show_the_end(self) -> None:
        self._follows = True
        self.moveCursor(QTextCursor.MoveOperation.End)
        self._follow()

    def _follow(self) -> None:
        """Scroll to the end, again each time that lines wrap or the box changes its size."""
        if self._follows:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _stop_following(self) -> None:
        self._follows = False

    def _rewrite(self, first: int) -> None:
        steps = [step for step, _ in self._written]
        del self._written[first:]
        self._write(steps)

    def _write(self, steps: Sequence[Step]) -> None:
        """Write what follows the text that still holds: a long log is too slow to write whole."""
        written, cursor = self._written, QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(written[-1][1] if written else 0)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for index in range(len(written), len(steps)):
            if self._in_full:
                self._add_events(cursor, steps[index].events, steps[index])
            else:
                self._add_entries(cursor, steps[index], index)
            written.append((steps[index], cursor.position()))
        if steps:
            self._add_events(cursor, self._unfinished, steps[-1])
        cursor.endEditBlock()

    def _add_entries(self, cursor: QTextCursor, step: Step, index: int) -> None:
        for entry in entries(step.events):
            first, is_open = entry.events[0], entry.has_more and index in self._opened
            mark = BARE
            if entry.has_more:
                mark = OPEN if is_open else CLOSED
            main = next((each for each in entry.events if each.type == "out"), first)
            style = _style(main, step)
            _add_line(cursor, entry.text if first.type in HEADINGS else mark + entry.text, style)
            cursor.block().setUserState(index)
            if is_open:
                for event in entry.events:
                    _add_line(cursor, INDENT + event.text, _coloured(colours().muted))

    def _add_events(self, cursor: QTextCursor, events: Iterable[Event], step: Step) -> None:
        for event in events:
            indent = "" if event.type in UNINDENTED else INDENT
            _add_line(cursor, indent + event.text, _style(event, step))


def _add_line(cursor: QTextCursor, text: str, style: QTextCharFormat) -> None:
    if cursor.position():
        cursor.insertBlock()
    cursor.insertText(left_to_right(text), style)


def _coloured(colour: QColor | str) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    return style


def _style(event: Event, step: Step) -> QTextCharFormat:
    theme, style = colours(), QTextCharFormat()
    if event.type == "turn" and event.ship is not None:
        style = _coloured(side_colour(step.fight.vessels[event.ship].side))
    elif event.type in ("out", *RULINGS):
        style = _coloured(theme.error if event.type == "out" else theme.warning)
    if event.type in HEADINGS:
        style.setFontWeight(QFont.Weight.Bold)
    elif event.type in ("turn", "out"):
        style.setFontWeight(QFont.Weight.DemiBold)
    return style
