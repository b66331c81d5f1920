"""A number field that can keep the focus while the GM gives orders by key."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu


def number_box(name: str) -> NumberBox:
    box = NumberBox(name)
    leave_undo_to_the_menu(box)
    box.installEventFilter(_LetterKeys(box))
    return box


class _LetterKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.text().isalpha()
        )
