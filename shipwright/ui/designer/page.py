"""A page of the editor, and the small parts that pages share."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import Draft
from shipwright.ui.widgets.text import tipped

MARGIN = 14


class Page(QWidget):
    """Built for one catalog and rule set, and brought up to date only while it is in front."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def show_ship(self, ship: Ship) -> None:
        raise NotImplementedError


def remove_button(remove: Callable[[], object], name: str = "") -> QPushButton:
    cross = tipped("×", "Remove", remove, "quiet")
    cross.setAccessibleName(name)
    cross.setFixedWidth(cross.fontMetrics().height() + 10)
    return cross
