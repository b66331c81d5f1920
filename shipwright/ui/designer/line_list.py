"""The manifest and the user's own bill lines: lists that take no room until a line is added."""

from functools import partial
from typing import Any, ClassVar

from PySide6.QtWidgets import QSpinBox, QWidget

from shipwright.design.schema import MOST_MARKS
from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import focus_and_show, remove_button
from shipwright.ui.widgets.form import number_field, show_text, text_field
from shipwright.ui.widgets.inputs import DecimalBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import set_tooltip


class _Row(QWidget):
    """A row of one of the design's lists: words, then numbers."""

    key: ClassVar[str]  # of the list, in a design
    noun: ClassVar[str]
    words: ClassVar[str]  # the key of the row's text
    blank: ClassVar[dict[str, Any]]

    def __init__(self, draft: DesignDraft, index: int) -> None:
        super().__init__()
        self._draft, self._index, self.title = draft, index, f"{self.noun} {index + 1}"
        self.text = text_field(self.title, partial(self._set, self.words))
        self.text.setMinimumWidth(40)
        remove = remove_button(self._remove, f"Remove {self.title.lower()}")
        self.setLayout(row(self.text, *self._numbers(), remove, spacing=4))

    def show_entry(self, entry: Any) -> None:
        raise NotImplementedError

    def _numbers(self) -> list[QWidget]:
        raise NotImplementedError

    def _set(self, key: str, value: object) -> None:
        entries = [dict(each) for each in getattr(self._draft.ship.design, self.key)]
        entries[self._index][key] = value
        self._draft.choose(self.key, (self.key, self._index, key), **{self.key: entries})

    def _remove(self) -> None:
        entries = list(getattr(self._draft.ship.design, self.key))
        del entries[self._index]
        self._draft.choose(self.key, **{self.key: entries})


class GoodsRow(_Row):
    """A line of the manifest: name, tons and value."""

    key, noun, words = "manifest", "Goods", "name"
    blank: ClassVar = {"name": "Goods", "tons": 1}

    def _numbers(self) -> list[QWidget]:
        self._tons = DecimalBox(f"{self.title}, tons", suffix=" t")
        self._tons.amount_changed.connect(partial(self._set, "tons"))
        leave_undo_to_the_menu(self._tons)
        on_edit = partial(self._set, "value")
        self._value = number_field(f"{self.title}, value", on_edit, high=MOST_MARKS)
        self._value.setPrefix("worth ")
        set_tooltip(self._value, "The total value of these goods. It is not added to the price.")
        for box, widest in ((self._tons, "100.25 t"), (self._value, "worth 100,000")):
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)  # its name needs the room
            box.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + 20)
        return [self._tons, self._value]

    def show_entry(self, entry: Any) -> None:
        show_text(self.text, entry.name, "What it is")
        self._tons.show_amount(entry.tons)
        self._value.show_value(entry.value)


class BillLineRow(_Row):
    """A cost or discount of the user's own: label and amount."""

    key, noun, words = "bill", "Bill line", "label"
    blank: ClassVar = {"label": "Discount", "marks": 0}

    def _numbers(self) -> list[QWidget]:
        on_edit = partial(self._set, "marks")
        self._marks = number_field(f"{self.title}, amount", on_edit, -MOST_MARKS, MOST_MARKS, 10)
        self._marks.setSingleStep(100)
        return [self._marks]

    def show_entry(self, entry: Any) -> None:
        show_text(self.text, entry.label, "What it is for")
        self._marks.show_value(entry.marks)


class LineList(QWidget):
    def __init__(self, draft: DesignDraft, kind: type[_Row]) -> None:
        super().__init__()
        self._draft, self._kind, self._shown = draft, kind, list[_Row]()
        self._rows = column(spacing=4)
        self.setLayout(self._rows)

    def show_ship(self, ship: Ship) -> None:
        entries = getattr(ship.design, self._kind.key)
        self._shown = pooled(
            self._rows, len(entries), lambda: self._kind(self._draft, self._rows.count())
        )
        for line, entry in zip(self._shown, entries, strict=True):
            line.show_entry(entry)
        self.setVisible(bool(entries))

    def add(self) -> None:
        """Add a line, and put the cursor in it."""
        key = self._kind.key
        self._draft.choose(key, **{key: [*getattr(self._draft.ship.design, key), self._kind.blank]})
        focus_and_show(self._shown[-1].text)
        self._shown[-1].text.selectAll()
