"""A button for each rule set, one of which is down. A table with one book needs none."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from shipwright.design.catalog.catalog import Catalog
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import button, set_tooltip


class RulesSwitch(QWidget):
    chosen = Signal(str)  # by the user: a rule set's id

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self._buttons: dict[str, QPushButton] = {}
        group = QButtonGroup(self)
        for rules in catalog.rule_sets.values():
            choice = button(rules.name, partial(self.chosen.emit, rules.id), "segment")
            choice.setCheckable(True)
            set_tooltip(choice, rules.book)
            group.addButton(choice)
            self._buttons[rules.id] = choice
        self.setLayout(row(*self._buttons.values(), spacing=2))
        if catalog.book:
            self.show_value(catalog.book)
            self.hide()

    @property
    def value(self) -> str:
        return next(rules for rules, choice in self._buttons.items() if choice.isChecked())

    def show_value(self, rules: str) -> None:
        self._buttons[rules].setChecked(True)
