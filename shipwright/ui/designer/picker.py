"""A drop-down list of parts that shows what each would cost and change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem

from shipwright.core.words import quoted
from shipwright.design.catalog.parts import Hull, Part
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.outfit import Outfit
from shipwright.sheet.art.drawing import drawing_of
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.option_table import OptionTable
from shipwright.ui.designer.options import Option, compare, part_description
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.text import set_tooltip
from shipwright.ui.widgets.two_lines import Index, paint_selection

SCROLL_BAR = 12  # pixels


class PartPicker(ChoiceBox):
    def __init__(
        self, draft: DesignDraft, name: str, key: str, describe: Callable[[Outfit], str]
    ) -> None:
        super().__init__(name)
        self._draft, self._key, self._describe = draft, key, describe
        self._names: dict[str, str] = {}
        self._known: Mapping[str, Part] = {}
        self._chosen = ""
        self._rows = _Rows(self)
        self.setItemDelegate(self._rows)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)

    def show_parts(self, offered: Iterable[Part], known: Mapping[str, Part], chosen: str) -> None:
        """List the parts on offer.

        A part that is not on offer, or not known, stays in the list while it is chosen.
        """
        names, chosen_part = {part.id: part.name for part in offered}, known.get(chosen)
        unknown_name = f"Unknown: {quoted(chosen)}" if chosen else "The hull’s own"
        names.setdefault(chosen, chosen_part.name if chosen_part else unknown_name)
        if names != self._names:
            self._names = names
            self.clear()
            for part, name in names.items():
                self.addItem(name, part)
        self._known, self._chosen = known, chosen
        self.show_value(chosen)
        set_tooltip(self, part_description(chosen_part))

    def showPopup(self) -> None:
        draft, outcomes = self._draft, []
        for key, name in self._names.items():
            after = draft.ship if key == self._chosen else draft.try_edit(partial(self._with, key))
            outcomes.append((name, self._known.get(key), after))
        options = compare(draft.ship, outcomes, self._describe)
        for row, (_, part, after) in enumerate(outcomes):
            if after and isinstance(part, Hull):
                options[row] = replace(options[row], art=drawing_of(after))
            words = options[row].in_words()
            self.setItemData(row, words, Qt.ItemDataRole.AccessibleDescriptionRole)
        room = self.screen().availableSize().width() - SCROLL_BAR
        self.view().setMinimumWidth(min(self._rows.lay_out(options, room), room) + SCROLL_BAR)
        self.view().doItemsLayout()
        super().showPopup()

    def _with(self, part: str, design: Design) -> Design:
        return design.changed(**{self._key: part or None})

    def _choose(self, row: int) -> None:
        if self.itemData(row) != self._chosen:
            self._draft.edit(self._key, partial(self._with, self.itemData(row)))


class _Rows(QStyledItemDelegate):
    def __init__(self, picker: PartPicker) -> None:
        super().__init__(picker)
        self._font = picker.font
        self.lay_out([], 0)

    def lay_out(self, options: Sequence[Option], room: int) -> int:
        """Set out the columns, and return the width in which nothing is cut short."""
        self._options, self._table = options, OptionTable(options, self._font(), room)
        return self._table.row_size.width()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._table.row_size.height())

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        paint_selection(painter, style)
        if index.row() < len(self._options):
            self._table.paint(painter, style.rect, self._options[index.row()])
