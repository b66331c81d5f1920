"""Labels, buttons and tooltips in which a user's text stays text."""

import html
import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

_LEFT_TO_RIGHT_MARK = "\u200e"
_HEBREW_OR_ARABIC = "\u0590-\u08ff"
_NAME_BEFORE_ENGLISH = re.compile(f"[{_HEBREW_OR_ARABIC}](?=[^{_HEBREW_OR_ARABIC}A-Za-z]*[A-Za-z])")


def left_to_right(text: str) -> str:
    """Keep English in its order around a Hebrew or Arabic name, with invisible marks.

    Unmarked, a line that starts with such a name is laid out from the right, and a number that
    follows the name jumps to its other side.
    """
    marked = _NAME_BEFORE_ENGLISH.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)
    return text if marked == text else _LEFT_TO_RIGHT_MARK + marked


def without_direction_marks(text: str) -> str:
    return text.replace(_LEFT_TO_RIGHT_MARK, "")


class PlainLabel(QLabel):
    """A label that shows no markup, and keeps its order whatever names are in it."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(left_to_right(text))

    def text(self) -> str:
        return without_direction_marks(super().text())


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Make a plain-text label.

    Roles: title, subtitle, strong, heading, muted, small, good, warning, error.
    """
    widget = PlainLabel()
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def wrapped(role: str = "", text: str = "") -> QLabel:
    """Make a plain-text label that wraps."""
    widget = label(text, role, wrap=True)
    widget.setMinimumWidth(40)  # or one long word would widen the page
    return widget


def heading(text: str) -> QLabel:
    """Make a section's heading, in capitals."""
    return label(text.upper(), "heading")


def button(text: str, action: Callable[[], object], role: str = "") -> QPushButton:
    """Make a push button. Roles: primary, quiet."""
    widget = QPushButton(menu_text(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: action())
    return widget


def tipped(text: str, tip: str, action: Callable[[], object], role: str = "") -> QPushButton:
    """Make a push button with a tooltip."""
    widget = button(text, action, role)
    set_tooltip(widget, tip)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    """Restyle a widget as one of the roles in resources/window.qss."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def tooltip(text: str, *, wrap: bool = True) -> str:
    """Escape text for a tooltip, since Qt guesses whether a tooltip is markup."""
    spacing = "pre-wrap" if wrap else "pre"
    return f'<p style="white-space: {spacing}">{html.escape(text)}</p>' if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    """Give a widget a plain-text tooltip, which screen readers also read."""
    widget.setToolTip(tooltip(text))
    widget.setAccessibleDescription(text)


def elided(metrics: QFontMetrics, text: str, width: int) -> str:
    """Cut text to a width. The middle goes, since the end tells copies of a ship apart."""
    line = " ".join(text.split())
    return metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, width)


def menu_text(text: str) -> str:
    """Escape text for a menu, button or tab, where "&" would mark a shortcut."""
    return text.replace("&", "&&")
