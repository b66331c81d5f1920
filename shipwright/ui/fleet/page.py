"""A page of the Fleet tab, and the pieces that several pages use."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from shipwright.campaign.fleet import Fleet
from shipwright.design.schema import MOST_MARKS
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, scrolling

MARGIN = 12
SIDE_WIDTH = 290
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class FleetPage(QWidget):
    """A part of the Fleet tab, brought up to date only while it is in front."""

    NEEDS_A_SHIP = True
    IS_TEMPORARY = False  # it has a tab only while it is in front

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__()
        self.draft = draft
        draft.changed.connect(self.follow)

    def refresh(self) -> None:
        """Show the draft's present state."""
        raise NotImplementedError

    def follow(self) -> None:
        """Refresh the page, if it is visible."""
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()


class MoneyBox(NumberBox):
    """A field for an amount of the fleet's money."""

    def __init__(self, name: str, draft: FleetDraft, low: int = 0) -> None:
        super().__init__(name, low, MOST_MARKS)
        self._draft = draft
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("000,000 Marks") + 34)
        self.setMaximumWidth(self.minimumWidth() + 30)
        draft.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (suffix := f" {self._draft.money.name}") != self.suffix():
            self.setSuffix(suffix)


def scrolled(layout: QLayout) -> QWidget:
    """Put a layout in a transparent area that scrolls up and down."""
    area = scrolling(panel(layout))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    if content := area.widget():
        content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def side_panel(*content: QWidget | QLayout | None, margin: int = 0) -> QWidget:
    side = panel(column(*content, margin=margin), "panel")
    side.setFixedWidth(SIDE_WIDTH)
    return side


def log_box(name: str, placeholder: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, placeholderText=placeholder, tabChangesFocus=True)
    box.setAccessibleName(name)
    return box


def treasury_after(fleet: Fleet, cost: int, step: str = "That") -> str:
    """Say what the treasury would hold after paying a cost."""
    left, money = fleet.treasury - cost, fleet.catalog.money
    if left < 0:
        return f"{step} leaves the treasury {money.amount(-left)} in debt."
    return f"{step} leaves {money.amount(left)} in the treasury."
