"""A drop-down list of parts that shows what each would cost and change."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem

from shipwright.core.words import quoted
from shipwright.design.design import Design
from shipwright.design.parts import Part
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.previews import changes, extra_cost
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.ship_chooser import Index
from shipwright.ui.widgets.text import tooltip
from shipwright.ui.widgets.two_lines import paint_two_lines, two_line_height

COST_ROLE = Qt.ItemDataRole.UserRole + 1
CHANGES_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
LIST_WIDTH_IN_LETTERS = 100


class PartPicker(ChoiceBox):
    def __init__(self, draft: Draft, name: str, key: str) -> None:
        super().__init__(name)
        self._draft, self._key = draft, key
        self._options: dict[str, str] = {}
        self.setItemDelegate(_Option(self))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)

    def show_parts(self, parts: Mapping[str, Part], chosen: str) -> None:
        """An id that the catalog lacks stays in the list for as long as it is chosen."""
        options = {part.id: part.name for part in parts.values()}
        options.setdefault(chosen, f"Unknown: {quoted(chosen)}" if chosen else "The hull’s own")
        if options != self._options:
            self._options = options
            self.clear()
            for part, name in options.items():
                self.addItem(name, part)
        self.show_value(chosen)

    def showPopup(self) -> None:
        ship = self._draft.ship
        for row, part in enumerate(self._options):
            cost, detail = "chosen", "As she is now"
            after = self._draft.imagine(partial(self._with, part))
            if after and row != self.currentIndex():
                cost = extra_cost(ship, after) or "same price"
                detail = changes(ship, after) or "No change to her stats"
            self.setItemData(row, cost, COST_ROLE)
            self.setItemData(row, detail, CHANGES_ROLE)
            self.setItemData(row, tooltip(detail), Qt.ItemDataRole.ToolTipRole)
        self.view().setMinimumWidth(LIST_WIDTH_IN_LETTERS * self.fontMetrics().averageCharWidth())
        super().showPopup()

    def _with(self, part: str, design: Design) -> Design:
        return design.changed(**{self._key: part or None})

    def _choose(self) -> None:
        self._draft.edit(self._key, partial(self._with, self.currentData()))


class _Option(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, two_line_height(option.font))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cost, detail = index.data(COST_ROLE) or "", index.data(CHANGES_ROLE) or ""
        paint_two_lines(painter, option, index.data(), cost, detail)
