"""The designer's list of ships to open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu, QWidget

from shipwright.core.words import quoted
from shipwright.ui import prompts
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.library import ENTRY_ROLE, ListedShip, Shelf
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button
from shipwright.ui.workspace import DESIGN_TAB

TRASH = "Move to the trash"


class ShipList(QWidget):
    def __init__(
        self, draft: DesignDraft, new: Callable[[], None], duplicate: Callable[[], None]
    ) -> None:
        super().__init__()
        self._workspace, self._document = draft.workspace, draft.document
        self.chooser = ShipChooser(draft.workspace, without=Shelf.OPEN)
        buttons = row(button("New ship", new), button("Duplicate", duplicate), spacing=6)
        self.setLayout(column(buttons, self.chooser, margin=10))

        self.chooser.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.chooser.list.customContextMenuRequested.connect(self._show_menu)
        self.chooser.clicked.connect(self._open)
        self.chooser.activated.connect(self._open)
        self.chooser.search.textChanged.connect(self._mark_open_ship)
        self._document.replaced.connect(self._mark_open_ship)
        self._workspace.library.filled.connect(self._mark_open_ship)

    def _open(self, entry: ListedShip) -> None:
        # A second click on the open ship must not lose its changes or its undo history.
        document = self._document
        as_saved = (document.value, document.as_saved(document.value))
        is_current = document.dirty or (entry.ship and entry.ship.design in as_saved)
        if entry.fleet_ship:
            self._workspace.show_tab(DESIGN_TAB, entry.fleet_ship)
        elif entry.path and not (entry.path == document.path and is_current):
            self._workspace.open_path(entry.path)
        self._mark_open_ship()

    def _mark_open_ship(self) -> None:
        if ship := self._workspace.refitting:
            self.chooser.select_fleet_ship(ship.tag)
        else:
            self.chooser.select(self._document.path)

    def _show_menu(self, point: QPoint) -> None:
        entry: ListedShip | None = self.chooser.list.indexAt(point).data(ENTRY_ROLE)
        if not entry or not entry.path:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Open", partial(self._open, entry))
        if entry.shelf is Shelf.MINE:
            folder = QUrl.fromLocalFile(entry.path.parent)
            menu.addAction("Show in its folder", partial(QDesktopServices.openUrl, folder))
            menu.addAction(f"{TRASH}…", partial(self._trash, entry.name, entry.path))
        menu.aboutToHide.connect(self._mark_open_ship)
        menu.popup(self.chooser.list.viewport().mapToGlobal(point))

    def _trash(self, name: str, path: Path) -> None:
        if not prompts.ask(self, f"Move {quoted(name)} to the trash?", path.name, TRASH):
            return
        if not QFile(path).moveToTrash():
            self._workspace.warn(f"{path} could not be moved to the trash.")
        elif path == self._document.path:
            self._document.replace(self._document.value, unsaved=self._document.dirty)
        self._workspace.library.refresh()
