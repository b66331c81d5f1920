"""The fight's letter keys, which work from any number field and under any keyboard layout."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from shipwright.ui.widgets.inputs import leave_undo_to_the_menu

# What each key types under Latin, Cyrillic, Greek, Hebrew and Arabic layouts.
R_KEY = frozenset("rкρרق")  # noqa: RUF001
A_KEY = frozenset("aфαשش")  # noqa: RUF001


def leave_keys_to_the_fight(field: QWidget) -> None:
    """Let the GM fire, end turns and undo by key while this number field has the focus."""
    leave_undo_to_the_menu(field)
    field.installEventFilter(_LetterKeys(field))


class _LetterKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.text().isalpha()
        )
