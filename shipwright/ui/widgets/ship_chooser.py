"""A searchable list of the open ship, the party's and the user's ships, and the ready-made ones."""

from pathlib import Path

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QLineEdit,
    QTreeView,
    QWidget,
)

from shipwright.design.ship import Ship
from shipwright.ui.library import (
    ENTRY_ROLE,
    IS_FOE_ROLE,
    IS_REPEAT_ROLE,
    SEARCH_ROLE,
    SORT_ROLE,
    ListedShip,
    Shelf,
)
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.ship_row import ShipRow
from shipwright.ui.widgets.text import label, set_role
from shipwright.ui.widgets.two_lines import Index
from shipwright.ui.workspace import Workspace

SHELVES = tuple(Shelf)


class ShipChooser(QWidget):
    clicked = Signal(ListedShip)
    activated = Signal(ListedShip)  # by Enter or a double click
    selection_changed = Signal()

    def __init__(
        self,
        workspace: Workspace,
        *,
        many: bool = False,
        without: Shelf | None = None,
        with_foes: bool = False,
    ) -> None:
        """`with_foes` offers forts and creatures, behind a tick box and to a search."""
        super().__init__()
        self._library = workspace.library
        self._has_open_ship_chosen = False
        self._ships = _Matching(self, without)
        self._ships.setSourceModel(workspace.library.model)
        self._ships.sort(0)
        self.search = QLineEdit(placeholderText="Search ships", clearButtonEnabled=True)
        self.search.setAccessibleName("Search ships")
        self.list = QTreeView(headerHidden=True, indentation=0, itemsExpandable=False)
        self.list.setAccessibleName("Ships")
        set_role(self.list, "bare")
        self.list.setModel(self._ships)
        self.list.setItemDelegate(ShipRow(self))
        self.list.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        if many:
            self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.expandAll()
        self._nothing = label("No ship or hull has that name.", "muted", wrap=True)
        self._nothing.hide()
        self.foes = QCheckBox(Shelf.FOES.value)
        self.setLayout(column(self.search, self._nothing, self.list, self.foes))
        self.foes.setVisible(with_foes)
        self._offers_foes = with_foes
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(self._filter)
        self.foes.toggled.connect(self._filter)
        self.search.returnPressed.connect(self._activate_first)
        self._ships.rowsInserted.connect(self._expand_shelves)
        self.list.clicked.connect(self._click)
        self.list.activated.connect(self._activate)
        self.list.selectionModel().selectionChanged.connect(self.selection_changed)
        if without is not Shelf.OPEN:
            self._library.open_ship_moving.connect(self._note_choice)
            self._library.open_ship_moved.connect(self._keep_the_open_ship_chosen)

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Down move from the search field to the first ship found."""
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus() and (found := self._indexes()):
            self._choose(found[0])
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def entries(self) -> list[ListedShip]:
        """List the ships that match the search, in the order shown."""
        return [index.data(ENTRY_ROLE) for index in self._indexes()]

    def selected(self) -> list[Ship]:
        """List the selected ships that could be read."""
        entries = (index.data(ENTRY_ROLE) for index in self.list.selectedIndexes())
        return [entry.ship for entry in entries if entry.ship]

    def selected_in_the_fleet(self) -> list[ListedShip]:
        entries = (index.data(ENTRY_ROLE) for index in self.list.selectedIndexes())
        return [entry for entry in entries if entry.fleet_ship]

    def select(self, path: Path | None) -> None:
        """Select the ship in this file; for None, the one open in the designer, if listed."""
        if path is None:
            wanted = self._library.open_entry()
            found = (index for index in self._indexes() if index.data(ENTRY_ROLE) is wanted)
        else:
            found = (index for index in self._indexes() if index.data(ENTRY_ROLE).path == path)
        self._choose(next(found, QModelIndex()))

    def select_fleet_ship(self, tag: str) -> None:
        ships = ((index, index.data(ENTRY_ROLE).fleet_ship) for index in self._indexes())
        self._choose(next((at for at, ship in ships if ship and ship.tag == tag), QModelIndex()))

    def _keep_the_open_ship_chosen(self) -> None:
        """Reselect the open ship, which changes rows when it is saved or edited."""
        if self._has_open_ship_chosen:
            self.select(None)

    def _note_choice(self, entry: ListedShip) -> None:
        chosen = [index.data(ENTRY_ROLE) for index in self.list.selectedIndexes()]
        self._has_open_ship_chosen = [(each.shelf, each.path) for each in chosen] == [
            (entry.shelf, entry.path)
        ]

    def _choose(self, index: QModelIndex) -> None:
        """Select one row through the model, since the view would react to a shortcut's Ctrl."""
        only = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.list.selectionModel().setCurrentIndex(index, only)

    def _indexes(self) -> list[QModelIndex]:
        model = self._ships
        shelves = [model.index(row, 0) for row in range(model.rowCount())]
        return [model.index(row, 0, at) for at in shelves for row in range(model.rowCount(at))]

    def _filter(self) -> None:
        text, ticked = self.search.text().strip(), self.foes.isChecked()
        self._ships.show_kinds(
            foes=ticked or (self._offers_foes and bool(text)), ships=not ticked or bool(text)
        )
        self._ships.setFilterFixedString(text)
        self._nothing.setVisible(not self._ships.rowCount())
        self.list.expandAll()

    def _expand_shelves(self, parent: QModelIndex) -> None:
        if not parent.isValid():
            self.list.expandAll()

    def _click(self, index: QModelIndex) -> None:
        if entry := index.data(ENTRY_ROLE):
            self.clicked.emit(entry)

    def _activate(self, index: QModelIndex) -> None:
        if entry := index.data(ENTRY_ROLE):
            self.activated.emit(entry)

    def _activate_first(self) -> None:
        if found := self._indexes():
            self._choose(found[0])
            self._activate(found[0])


class _Matching(QSortFilterProxyModel):
    """The ships that match the search. A shelf shows only while a ship on it does."""

    def __init__(self, parent: QWidget, without: Shelf | None) -> None:
        super().__init__(parent)
        self._without = without
        self._shows_ships, self._shows_foes = True, False
        self.setRecursiveFilteringEnabled(True)
        self.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setFilterRole(SEARCH_ROLE)
        self.setSortRole(SORT_ROLE)

    def show_kinds(self, *, ships: bool, foes: bool) -> None:
        if (ships, foes) != (self._shows_ships, self._shows_foes):
            self._shows_ships, self._shows_foes = ships, foes
            self.invalidate()

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        if not parent.isValid() or (shelf := SHELVES[parent.row()]) is self._without:
            return False
        index = self.sourceModel().index(row, 0, parent)
        is_wanted = self._shows_ships or index.data(IS_FOE_ROLE)
        is_hidden = index.data(IS_REPEAT_ROLE) or (shelf.is_for_foes and not self._shows_foes)
        return is_wanted and not is_hidden and super().filterAcceptsRow(row, parent)
