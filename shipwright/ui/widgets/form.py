"""Fields that edit a document as they are typed in, and the grid that names them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QLineEdit, QWidget

from shipwright.design.ids import LONGEST_NAME
from shipwright.design.schema import MOST
from shipwright.ui.help.terms import terms
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import heading, label, set_tooltip, wrapped


class FormLayout(QGridLayout):
    """A grid with names on the left and fields on the right, under headings.

    Qt's own `QFormLayout` gives a wrapping label several times the height that its text needs.
    """

    def __init__(self, margin: int = 0) -> None:
        super().__init__()
        self.setContentsMargins(margin, 0, margin, margin)
        self.setHorizontalSpacing(12)
        self.setVerticalSpacing(5)
        self.setColumnStretch(1, 1)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def add_heading(self, text: str, *buttons: QWidget) -> None:
        line = row(heading(text), None, *buttons)
        line.setContentsMargins(0, 6 if buttons else 10, 0, 0)
        self.addLayout(line, self.rowCount(), 0, 1, 2)

    def add_wide(self, widget: QWidget) -> None:
        """Add a widget across both columns."""
        self.addWidget(widget, self.rowCount(), 0, 1, 2)

    def add(self, name: str | QWidget, field: QWidget | QLayout) -> None:
        """Add a named field. A name that is a known term gets its meaning as a tooltip."""
        line = self.rowCount()
        title = label(name) if isinstance(name, str) else name
        set_tooltip(title, terms().get(title.property("text"), ""))
        self.addWidget(title, line, 0)
        if isinstance(field, QLayout):
            self.addLayout(field, line, 1)
        else:
            self.addWidget(field, line, 1)

    def add_hint(self) -> QLabel:
        text = hint()
        self.addWidget(text, self.rowCount(), 1)
        return text


def hint(text: str = "") -> QLabel:
    """Make a label of small, wrapping text."""
    return wrapped("small", text)


def number_field(
    name: str, on_edit: Callable[[int], None], low: int = 0, high: int = MOST, digits: int = 7
) -> NumberBox:
    """Make a number box that is `digits` wide, and calls `on_edit` at each change."""
    box = NumberBox(name, low, high)
    box.setFixedWidth(box.fontMetrics().horizontalAdvance("0" * digits) + 38)
    box.valueChanged.connect(on_edit)
    leave_undo_to_the_menu(box)
    return box


def text_field(name: str, on_edit: Callable[[str], None]) -> QLineEdit:
    """Make a one-line field for a name, which calls `on_edit` as the user types."""

    def show_the_start() -> None:
        if not field.hasFocus():
            field.setCursorPosition(0)

    field = QLineEdit(maxLength=LONGEST_NAME)
    field.setAccessibleName(name)
    field.textEdited.connect(on_edit)
    field.editingFinished.connect(show_the_start)
    leave_undo_to_the_menu(field)
    return field


def show_text(field: QLineEdit, text: str, placeholder: str = "") -> None:
    """Put text in a field, without moving the cursor of someone who is typing."""
    field.setPlaceholderText(placeholder)
    if field.text() != text:
        field.setText(text)
        if not field.hasFocus():
            field.setCursorPosition(0)
