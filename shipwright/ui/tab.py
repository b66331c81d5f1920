"""What the main window asks of each of its tabs."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from shipwright.ui.document import Document
from shipwright.ui.recovery import kind_suffix
from shipwright.ui.widgets.layout import order_tab_stops
from shipwright.ui.workspace import Workspace


class Command(Enum):
    """The menu items whose meaning depends on the tab in front."""

    NEW = auto()
    DUPLICATE = auto()
    SAVE = auto()
    SAVE_AS = auto()
    PRINT = auto()
    UNDO = auto()
    REDO = auto()
    FIND = auto()


Commands = dict[Command, Callable[[], object]]


class Tab(QWidget):
    """The base class of tabs. Calling `set_document` provides undo, open, save and recovery."""

    commands_changed = Signal()  # emit when `commands` would answer differently
    command_texts: ClassVar[Mapping[Command, str]] = {}  # where the menu's own would mislead

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.first_focus: QWidget | None = None  # a focus proxy would upset the tab order
        self.documents: list[Document[Any]] = []
        self._document: Document[Any] | None = None

    def set_document(self, document: Document[Any]) -> None:
        """Make this the one that the title, Save and Undo mean. Any earlier one stays open."""
        self._document = document
        if document not in self.documents:
            self.documents.append(document)
            document.state_changed.connect(self.commands_changed)
            document.undo_stack.indexChanged.connect(self.commands_changed)
        self.commands_changed.emit()

    @property
    def caption(self) -> str:
        """What the window's title calls the tab's work."""
        return self._document.title if self._document else ""

    @property
    def dirty(self) -> bool:
        return self._document is not None and self._document.dirty

    @property
    def undo_stack(self) -> QUndoStack | None:
        return self._document.undo_stack if self._document else None

    def commands(self) -> Commands:
        """Return the commands that are possible now. See `window.FALLBACKS` for missing ones."""
        commands: Commands = {}
        if self._document:
            commands |= {Command.SAVE: self._document.save, Command.SAVE_AS: self._document.save_as}
        if (stack := self.undo_stack) and stack.canUndo():
            commands[Command.UNDO] = stack.undo
        if stack and stack.canRedo():
            commands[Command.REDO] = stack.redo
        return commands

    def open_file(self, path: Path) -> None:
        """Open a file or an autosave in the document of its kind, or else in the first."""
        suited = [each for each in self.documents if each.kind.suffix == kind_suffix(path)]
        if documents := suited or self.documents:
            documents[0].open(path)

    def receive(self, item: object) -> None:
        """Take what another tab passed to `Workspace.show_tab`."""

    def may_close(self) -> bool:
        """Ask about any unsaved work. False if the user would rather keep it open."""
        return all(document.may_discard() for document in self.documents)

    def stop(self) -> None:
        """End any background work, because the window is closing."""

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tab_stops(self)
        return super().focusNextPrevChild(forward)
