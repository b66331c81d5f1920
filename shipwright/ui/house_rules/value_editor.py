"""The input for one setting: a switch, a line of text, a choice or a list of choices."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from shipwright.design.catalog.settings import Setting, choice_name, value_text
from shipwright.design.ids import LONGEST_NAME
from shipwright.ui.house_rules.wording import typed_number
from shipwright.ui.widgets.inputs import ChoiceBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import button


class ValueEditor(QWidget):
    entered = Signal()  # `value` has the answer: a signal would turn a list into something else

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setting: Setting | None = None
        self.value: object = None  # None: the number was deleted
        self.text = QLineEdit(maxLength=LONGEST_NAME)
        self.switch = QCheckBox()
        self.boxes: list[ChoiceBox] = []
        self._boxes = column(spacing=4)
        self.add = button("Add one", lambda: self._enter([*self._words(), self._words()[-1]]))
        self.drop = button("Remove the last", lambda: self._enter(self._words()[:-1]))
        self._length = panel(row(self.add, self.drop, None))
        self.setLayout(column(self.text, self.switch, self._boxes, self._length, spacing=4))
        leave_undo_to_the_menu(self.text)
        self.text.editingFinished.connect(self.finish_typing)
        self.switch.clicked.connect(self._enter)

    def show_setting(self, setting: Setting) -> None:
        self.setting, value = setting, setting.value
        is_switch, is_list = isinstance(value, bool), isinstance(value, list)
        words = value if is_list else []
        if setting.choices and not is_list:
            words = [value]
        self.text.setMaxLength(setting.lengths[-1] or LONGEST_NAME)
        self.text.setText("" if value in (None, "") else value_text(value))
        self.text.setCursorPosition(0)
        self.text.setVisible(not is_switch and not words)
        self.switch.setVisible(is_switch)
        self.switch.setChecked(value is True)
        self.switch.setText(value_text(value is True))
        self._length.setVisible(is_list and len(setting.lengths) > 1)
        self.add.setEnabled(len(words) + 1 in setting.lengths)
        self.drop.setEnabled(len(words) - 1 in setting.lengths)
        self.boxes = pooled(self._boxes, len(words), self._new_box)
        for place, (box, word) in enumerate(zip(self.boxes, words, strict=True), 1):
            box.clear()
            for choice in setting.choices:
                name = choice_name(choice)
                box.addItem(f"{place}. {name}" if is_list else name, choice)
            box.show_value(word)
        for field in (self.text, self.switch, *self.boxes):
            field.setAccessibleName(setting.label)

    def take_focus(self) -> None:
        fields = (*self.boxes, self.switch, self.text)
        next(field for field in fields if not field.isHidden()).setFocus()
        self.text.selectAll()

    def finish_typing(self) -> None:
        """Enter the text, if it has been changed."""
        if self.setting and self.text.isModified():
            self.text.setModified(False)
            text = self.text.text().strip()
            if bounds := self.setting.bounds:
                self._enter(typed_number(text, bounds.places) if text else None)
            else:
                self._enter(text)

    def _new_box(self) -> ChoiceBox:
        box = ChoiceBox("")
        box.activated.connect(self._chosen)
        return box

    def _chosen(self) -> None:
        is_list = self.setting and isinstance(self.setting.value, list)
        self._enter(self._words() if is_list else self._words()[0])

    def _words(self) -> list[str]:
        return [box.currentData() for box in self.boxes]

    def _enter(self, value: object) -> None:
        self.value = value
        self.entered.emit()
