"""A drop-down list of parts that shows what each would cost and change."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem

from shipwright.core.words import quoted
from shipwright.design.design import Design
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Part
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.options import Cell, Option, compare
from shipwright.ui.theme import colours, scaled
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.two_lines import (
    PADDING,
    SMALL,
    Index,
    paint_selection,
    paint_texts,
    two_line_height,
)

GAP = 12  # pixels between columns
Align = Qt.AlignmentFlag


class PartPicker(ChoiceBox):
    def __init__(
        self, draft: Draft, name: str, key: str, describe: Callable[[Outfit], str]
    ) -> None:
        super().__init__(name)
        self._draft, self._key, self._describe = draft, key, describe
        self._names: dict[str, str] = {}
        self._chosen = ""
        self._table = _Table(self)
        self.setItemDelegate(self._table)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)

    def show_parts(self, parts: Mapping[str, Part], chosen: str) -> None:
        """An id that the catalog lacks stays in the list for as long as it is chosen."""
        names = {part.id: part.name for part in parts.values()}
        names.setdefault(chosen, f"Unknown: {quoted(chosen)}" if chosen else "The hull’s own")
        if names != self._names:
            self._names = names
            self.clear()
            for part, name in names.items():
                self.addItem(name, part)
        self._chosen = chosen
        self.show_value(chosen)

    def showPopup(self) -> None:
        draft, chosen = self._draft, self._chosen
        outcomes = [
            draft.ship if part == chosen else draft.imagine(partial(self._with, part))
            for part in self._names
        ]
        options = compare(draft.ship, outcomes, self._describe)
        for row, option in enumerate(options):
            self.setItemData(row, option.in_words(), Qt.ItemDataRole.AccessibleDescriptionRole)
        width = self._table.lay_out(options)
        self.view().setMinimumWidth(min(width, self.screen().availableSize().width()))
        super().showPopup()

    def _with(self, part: str, design: Design) -> Design:
        return design.changed(**{self._key: part or None})

    def _choose(self, row: int) -> None:
        if self.itemData(row) != self._chosen:
            self._draft.edit(self._key, partial(self._with, self.itemData(row)))


class _Table(QStyledItemDelegate):
    """A row for each option: its name and cost, then the stats that she would have."""

    def __init__(self, picker: PartPicker) -> None:
        super().__init__(picker)
        self._picker = picker
        self._options: dict[int, Option] = {}
        self._widths: list[int] = []
        self._errors_width = 0

    def lay_out(self, options: Sequence[Option]) -> int:
        """Returns the width in which nothing is cut short."""
        font = self._picker.font()
        large = QFontMetrics(scaled(font, 1, bold=True)).horizontalAdvance
        small = QFontMetrics(scaled(font, SMALL)).horizontalAdvance
        names, widths = 0, dict[int, int]()
        for row, option in enumerate(options):
            name = large(self._picker.itemText(row) + option.cost) + GAP
            names = max(names, name, small(option.remark))
            for at, cell in enumerate(option.cells):
                widths[at] = max(widths.get(at, 0), large(cell.value), small(_caption(cell)))
        self._options = dict(enumerate(options))
        self._widths = [width + GAP for width in widths.values()]
        longest = max(small(option.errors) for option in options)
        self._errors_width = longest and max(longest * 3 // 5, min(longest, 90)) + GAP  # two lines
        return names + sum(self._widths) + self._errors_width + 4 * GAP

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, two_line_height(option.font) - 2)

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        option = self._options.get(index.row(), Option("", ""))
        whole = style.rect.adjusted(8, PADDING - 1, -6, 1 - PADDING)
        box = whole.adjusted(0, 0, -sum(self._widths) - self._errors_width - GAP, 0)
        paint_selection(painter, style)
        paint_texts(painter, box, style.font, index.data(), option.cost, option.remark, alarm=False)
        painter.save()
        left = box.right() + GAP
        for cell, width in zip(option.cells, self._widths, strict=False):
            column = QRect(left, box.top(), width, box.height())
            painter.setFont(scaled(style.font, 1, bold=bool(cell.change)))
            painter.setPen(colours().ink)
            painter.drawText(column, Align.AlignHCenter | Align.AlignTop, cell.value)
            painter.setFont(scaled(style.font, SMALL))
            painter.setPen(colours().muted)
            painter.drawText(column, Align.AlignHCenter | Align.AlignBottom, _caption(cell))
            left += width
        whole.setLeft(left + GAP // 2)
        painter.setFont(scaled(style.font, SMALL))
        painter.setPen(colours().error)
        painter.drawText(whole, Align.AlignVCenter | Qt.TextFlag.TextWordWrap, option.errors)
        painter.restore()


def _caption(cell: Cell) -> str:
    return f"{cell.label} {cell.change}".rstrip()
