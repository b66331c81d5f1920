"""Labels, buttons and tooltips in which a user's text stays text."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QPushButton, QWidget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Make a plain-text label.

    Roles: title, subtitle, strong, heading, muted, small, good, warning, error.
    """
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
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
