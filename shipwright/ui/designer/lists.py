"""Her fittings, manifest and free bill lines: lists that take no room until something is added."""

from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from shipwright.design.design import MOST_FITTINGS, Design
from shipwright.design.parts import Fitting
from shipwright.design.ship import Ship
from shipwright.design.table import MOST_MARKS
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.option_menu import OptionMenu
from shipwright.ui.designer.options import about, describe_fitting, fitting_option
from shipwright.ui.designer.page import remove_button, reveal
from shipwright.ui.designer.previews import phrases, price_tag
from shipwright.ui.widgets.form import hint, number_field, show_text, text_field
from shipwright.ui.widgets.inputs import DecimalBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import set_tooltip, wrapped


class _List(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._rows = draft, column(spacing=4)
        self.setLayout(self._rows)


class FittingList(_List):
    def show_ship(self, ship: Ship) -> None:
        fittings = ship.outfit.fittings if ship.outfit else ()
        rows = pooled(self._rows, len(fittings), partial(_FittingRow, self._draft))
        for line, (fitting, count) in zip(rows, fittings, strict=True):
            line.show_fitting(ship, fitting, count)
        self.setVisible(bool(fittings))

    def offer_more(self, under: QPushButton) -> None:
        draft, choices = self._draft, []
        for fitting in draft.ship.offer.fittings:
            count = draft.ship.design.fitting_count(fitting.id)
            if not 0 < fitting.limit <= count:
                fit = partial(Design.with_fittings, fitting=fitting.id, count=count + 1)
                option = fitting_option(fitting, draft.ship, draft.imagine(fit))
                choices.append((option, partial(draft.edit, "fitting", fit)))
        menu = OptionMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.add_options(choices)
        if not choices:
            menu.addAction("There are no more to be had").setEnabled(False)
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


class _FittingRow(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._fitting = draft, ""
        self._name, self._effects = wrapped(), hint()
        self._count = number_field("", self._set_count, 1, MOST_FITTINGS, digits=3)
        self._remove = remove_button(partial(self._set_count, 0))
        line = row(column(self._name, self._effects, spacing=0), self._count, self._remove)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_fitting(self, ship: Ship, fitting: Fitting, count: int) -> None:
        self._fitting, name = fitting.id, fitting.name_under(ship.rules.id)
        self._name.setText(name)
        price = phrases(price_tag(ship, fitting.price))
        self._effects.setText(phrases(describe_fitting(ship, fitting), price))
        self._count.setAccessibleName(name)
        self._count.show_value(count)
        self._count.setVisible(fitting.limit != 1 or count > 1 or self._count.hasFocus())
        self._remove.setAccessibleName(f"Remove {name}")
        set_tooltip(self, about(fitting))

    def _set_count(self, count: int) -> None:
        fit = partial(Design.with_fittings, fitting=self._fitting, count=count)
        self._draft.edit("fitting", fit, ("fitting", self._fitting) if count else None)


class _Line(QWidget):
    """A row of one of the design's lists: words, then numbers."""

    key: ClassVar[str]  # of the list, in a design
    noun: ClassVar[str]
    words: ClassVar[str]  # the key of the row's text
    blank: ClassVar[dict[str, Any]]

    def __init__(self, draft: Draft, index: int) -> None:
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


class GoodsLine(_Line):
    key, noun, words = "manifest", "Goods", "name"
    blank: ClassVar = {"name": "Goods", "tons": 1}

    def _numbers(self) -> list[QWidget]:
        self._tons = DecimalBox(f"{self.title}, tons", suffix=" t")
        self._tons.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 6) + 38)
        self._tons.amount_changed.connect(partial(self._set, "tons"))
        leave_undo_to_the_menu(self._tons)
        on_edit = partial(self._set, "value")
        self._value = number_field(f"{self.title}, value", on_edit, high=MOST_MARKS, digits=10)
        self._value.setPrefix("worth ")
        set_tooltip(self._value, "What the lot is worth. It is no part of her price.")
        return [self._tons, self._value]

    def show_entry(self, entry: Any) -> None:
        show_text(self.text, entry.name, "What it is")
        self._tons.show_amount(entry.tons)
        self._value.show_value(entry.value)


class PriceLine(_Line):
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


class LineList(_List):
    def __init__(self, draft: Draft, kind: type[_Line]) -> None:
        super().__init__(draft)
        self._kind, self._shown = kind, list[_Line]()

    def show_ship(self, ship: Ship) -> None:
        entries = getattr(ship.design, self._kind.key)
        self._shown = pooled(
            self._rows, len(entries), lambda: self._kind(self._draft, self._rows.count())
        )
        for line, entry in zip(self._shown, entries, strict=True):
            line.show_entry(entry)
        self.setVisible(bool(entries))

    def add(self) -> None:
        key = self._kind.key
        self._draft.choose(key, **{key: [*getattr(self._draft.ship.design, key), self._kind.blank]})
        reveal(self._shown[-1].text)
        self._shown[-1].text.selectAll()
