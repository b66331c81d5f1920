"""A page of the Fleet tab, and the pieces that several pages use."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from shipwright.campaign.fleet import Fleet
from shipwright.core.money import in_marks
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.widgets.layout import column, panel, scrolling

MARGIN = 14
SIDE_WIDTH = 340
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Page(QWidget):
    """Brought up to date only while it is in front."""

    NEEDS_A_SHIP = True

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        draft.changed.connect(self.follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()


def scrolled(layout: QLayout) -> QWidget:
    area = scrolling(panel(layout))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    if content := area.widget():
        content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def side_panel(*content: QWidget | QLayout, margin: int = 0) -> QWidget:
    side = panel(column(*content, margin=margin), "panel")
    side.setFixedWidth(SIDE_WIDTH)
    return side


def log_box(name: str, placeholder: str) -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, placeholderText=placeholder, tabChangesFocus=True)
    box.setAccessibleName(name)
    return box


def treasury_after(fleet: Fleet, cost: int) -> str:
    left = fleet.treasury - cost
    if left < 0:
        return f"That leaves the treasury {in_marks(-left)} in debt."
    return f"That leaves {in_marks(left)} in the treasury."
