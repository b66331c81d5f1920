"""A page of the editor."""

from PySide6.QtWidgets import QWidget

from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import Draft

MARGIN = 14


class Page(QWidget):
    """Built for one catalog and rule set, and brought up to date only while it is in front."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def show_ship(self, ship: Ship) -> None:
        raise NotImplementedError
