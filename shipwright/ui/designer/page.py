"""A page of the editor, and the small parts that pages share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.widgets.text import tipped

MARGIN = 14
LAYOUT_MILLISECONDS = 30  # milliseconds
ROOM_BELOW = 170  # pixels: the rest of a card, and the button under it


class DesignPage(QWidget):
    """A page of fields.

    Built for one catalog and rule set, and brought up to date only while it is in front.
    """

    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self.draft = draft

    def show_ship(self, ship: Ship) -> None:
        """Bring the fields up to date."""
        raise NotImplementedError


def remove_button(remove: Callable[[], object], name: str = "") -> QPushButton:
    """Make a small × button, with `name` for a screen reader."""
    cross = tipped("×", "Remove", remove, "quiet")
    cross.setAccessibleName(name)
    cross.setFixedWidth(cross.fontMetrics().height() + 10)
    return cross


def focus_and_show(field: QWidget) -> None:
    """Give a new field the focus, and scroll to it once it has been laid out."""
    field.setFocus()
    area = field.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        QTimer.singleShot(LAYOUT_MILLISECONDS, field, partial(_scroll_to, area, field))


def _scroll_to(area: QScrollArea, field: QWidget) -> None:
    top = field.mapTo(area.viewport(), QPoint()).y() + area.verticalScrollBar().value()
    area.ensureVisible(0, top, 0, ROOM_BELOW)
