"""The names of keys as this computer's keyboard has them."""

import sys

from PySide6.QtGui import QKeySequence

IS_MAC = sys.platform == "darwin"
CTRL = "⌘" if IS_MAC else "Ctrl"  # for "Hold Ctrl to choose several"


def keys(shortcut: str) -> str:
    """Spell a shortcut for a hint: "Ctrl+Z" is "⌘Z" on a Mac."""
    return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)
