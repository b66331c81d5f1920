"""The user's ships and the ready-made ones, read a few at a time so that the window stays live."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship, evaluate
from shipwright.storage.designs import SUFFIX, load_design, ready_made, ready_made_foes
from shipwright.ui.recent import RecentFiles

if TYPE_CHECKING:
    from shipwright.campaign.fleet_ship import FleetShip

ENTRY_ROLE = Qt.ItemDataRole.UserRole
SORT_ROLE = Qt.ItemDataRole.UserRole + 1
SEARCH_ROLE = Qt.ItemDataRole.UserRole + 2
IS_REPEAT_ROLE = Qt.ItemDataRole.UserRole + 3  # the open ship, while it is also listed elsewhere
IS_FOE_ROLE = Qt.ItemDataRole.UserRole + 4  # a fort or creature
SLICE_SECONDS = 0.012


class Shelf(StrEnum):
    """A heading in the list of ships."""

    OPEN = "Open in the designer"
    FLEET = "The party’s ships"
    MINE = "My ships"
    READY_MADE = "Ready-made"
    MY_CREATURES = "My creatures"
    FOES = "Forts and creatures"

    @property
    def is_for_foes(self) -> bool:
        return self in (Shelf.MY_CREATURES, Shelf.FOES)


@dataclass(frozen=True, eq=False)
class ListedShip:
    """One row in the list of ships."""

    shelf: Shelf
    path: Path | None  # None for the ship open in the designer, and for a fleet's
    ship: Ship | None  # None when the file is unreadable
    error: str = ""
    fleet_ship: FleetShip | None = None

    @property
    def name(self) -> str:
        if self.ship:
            return self.ship.name
        return self.path.name if self.path else ""

    @cached_property
    def detail(self) -> str:
        if self.fleet_ship:
            from shipwright.campaign.condition import summary  # only a fleet needs it

            return f"{self.fleet_ship.built.hull_name}, {summary(self.fleet_ship)}"
        return self.ship.hull_name if self.ship else "Cannot be read"

    @property
    def price(self) -> str:
        return self.ship.bill.text if self.ship and not self.ship.design.creature else ""


class Library(QObject):
    """The ships that every list shows. `model` has a row per shelf, with its ships under it."""

    unreadable = Signal(str)
    all_readable = Signal()
    filled = Signal()
    open_ship_moving = Signal(object)  # from this entry to another, which `open_entry` gives
    open_ship_moved = Signal()

    def __init__(
        self, folder: Path, recent: RecentFiles, catalog: Catalog, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.model = QStandardItemModel(self)
        self._folder, self._recent, self._catalog = folder, recent, catalog
        self._shelves = {shelf: self._add_shelf(shelf) for shelf in Shelf}
        self._items: dict[Path | None, QStandardItem] = {}
        self._fleet: list[ListedShip] = []
        self._refitting = ""
        self._open_entry: ListedShip | None = None
        self.open_path: Path | None = None  # the file of the designer's ship
        self._stamps: dict[Path, tuple[int, int]] = {}
        self._waiting: deque[tuple[Shelf, Path]] = deque()
        self._faults: list[str] = []
        self._was_filled = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_some)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.refresh)
        self._watcher.fileChanged.connect(self.refresh)
        recent.changed.connect(self.refresh)
        self.refresh()

    def entries(self) -> list[ListedShip]:
        """List the designs read so far, without the fleet's ships. `fill` reads the rest."""
        return [item.data(ENTRY_ROLE) for item in self._items.values()]

    def refresh(self) -> None:
        """Look for new, changed and deleted files."""
        self._waiting = deque(self._files())
        present = {path for _, path in self._waiting}
        for path in [path for path in self._items if path and path not in present]:
            self._remove(path)
            del self._stamps[path]
        if self._folder.is_dir() and not self._watcher.directories():
            self._watcher.addPath(str(self._folder))
        self._timer.start()

    def fill(self) -> None:
        """Read all the waiting files now."""
        while self._timer.isActive():
            self._read_some()

    def reprice(self, catalog: Catalog) -> None:
        """List every ship under these house rules, and under the table's one book if it has one."""
        other_book = catalog.book != self._catalog.book
        self._catalog = catalog
        for entry in self.entries():
            if entry.ship:
                self._list(entry.shelf, entry.path, entry.ship.design)
        if other_book:
            self._stamps = {
                path: stamp for path, stamp in self._stamps.items() if path in self._items
            }
            self.refresh()

    def show_open(self, ship: Ship, refitting: str = "") -> None:
        """List the designer's ship. `refitting` is its tag, if it is a fleet's."""
        self._refitting = refitting
        self._put(ListedShip(Shelf.OPEN, None, ship))
        self._mark_repeat()

    def show_fleet(self, ships: Sequence[FleetShip]) -> None:
        """List the fleet's ships, and update only the rows that have changed."""
        shelf = self._shelves[Shelf.FLEET]
        known = {id(each.fleet_ship): each for each in self._fleet}
        before, self._fleet = self._fleet, [known.get(id(ship)) or _listed(ship) for ship in ships]
        shelf.setRowCount(min(len(before), len(ships)))
        for row, entry in enumerate(self._fleet):
            if row >= len(before):
                shelf.appendRow(_describe(QStandardItem(), entry))
            elif entry is not before[row]:
                _describe(shelf.child(row), entry)
        self._mark_repeat()

    def open_entry(self) -> ListedShip | None:
        """Find the row of the designer's ship. While unchanged, that is its file or fleet row."""
        if None not in self._items:
            return None
        entry: ListedShip = self._items[None].data(ENTRY_ROLE)
        assert entry.ship
        design, rules = entry.ship.design, entry.ship.rules
        if self._refitting:
            tagged = (
                e for e in self._fleet if e.fleet_ship and e.fleet_ship.tag == self._refitting
            )
            return next(
                (each for each in tagged if each.ship and each.ship.design == design), entry
            )
        item = self._items.get(self.open_path) if self.open_path else None
        saved: ListedShip | None = item.data(ENTRY_ROLE) if item else None
        if saved and saved.shelf is Shelf.MINE and saved.ship and saved.ship.rules is rules:
            return saved if _choices(saved.ship.design) == _choices(design) else entry
        return entry

    def _mark_repeat(self) -> None:
        before, entry = self._open_entry, self.open_entry()
        self._open_entry = entry
        if entry and (not before or before.shelf is not entry.shelf):
            self.open_ship_moving.emit(before or entry)
            self._items[None].setData(entry.shelf is not Shelf.OPEN, IS_REPEAT_ROLE)
            self._items[None].emitDataChanged()  # a list filters again only if every role changes
            self.open_ship_moved.emit()

    def stop(self) -> None:
        """Stop reading and watching files."""
        self._timer.stop()
        self._watcher.blockSignals(True)

    def _add_shelf(self, shelf: Shelf) -> QStandardItem:
        item = QStandardItem(shelf.value)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        item.setData(str(self.model.rowCount()), SORT_ROLE)
        self.model.appendRow(item)
        return item

    def _files(self) -> Iterator[tuple[Shelf, Path]]:
        yield from ((Shelf.READY_MADE, path) for path in ready_made().values())
        yield from ((Shelf.FOES, path) for path in ready_made_foes().values())
        elsewhere = (path for path in self._recent.paths() if path.parent != self._folder)
        paths = list(filter(os.path.isfile, elsewhere))  # unlike `Path.is_file`, it never raises
        with suppress(OSError):
            paths += sorted(self._folder.iterdir(), key=str)  # much quicker than comparing paths
        for path in paths:
            if path.suffix.lower() == SUFFIX and not path.name.startswith("."):
                yield Shelf.MINE, path

    def _read_some(self) -> None:
        until = time.monotonic() + SLICE_SECONDS
        while self._waiting and time.monotonic() < until:
            self._read(*self._waiting.popleft())
        if not self._waiting:
            self._timer.stop()
            if self._faults:
                more = len(self._faults) - 1
                others = f" {more:,} more in the list cannot be read either." if more else ""
                self.unreadable.emit(self._faults[0] + others)
                self._faults.clear()
            elif all(entry.ship for entry in self.entries()):
                self.all_readable.emit()
            self._was_filled = True
            self._mark_repeat()
            self.filled.emit()

    def _read(self, shelf: Shelf, path: Path) -> None:
        stamp = (0, 0)
        with suppress(OSError):  # reading it will say what is wrong
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
        if self._stamps.get(path) == stamp:
            return
        self._stamps[path] = stamp
        if self._was_filled and shelf is Shelf.MINE:
            self._watcher.addPath(str(path))  # a new file may still be being copied
        try:
            self._list(shelf, path, load_design(path))
        except ShipwrightError as error:
            self._put(ListedShip(shelf, path, None, str(error)))
            self._faults.append(str(error))
            self._watcher.addPath(str(path))

    def _list(self, shelf: Shelf, path: Path | None, design: Design) -> None:
        """List one design. The user's own are listed whichever book they were built under."""
        catalog = self._catalog
        ship = evaluate(design, catalog)
        if shelf is Shelf.MINE and design.creature:
            shelf = Shelf.MY_CREATURES
        if shelf is Shelf.READY_MADE and catalog.book and not ship.suits(Offer.of(catalog)):
            self._remove(path)
        else:
            if catalog.book not in (None, ship.rules.id):
                ship = evaluate(design, catalog, catalog.book)
            self._put(ListedShip(shelf, path, ship))

    def _remove(self, path: Path | None) -> None:
        if item := self._items.pop(path, None):
            item.parent().removeRow(item.row())

    def _put(self, entry: ListedShip) -> None:
        known = self._items.get(entry.path)
        if known and known.data(ENTRY_ROLE).shelf is not entry.shelf:
            self._remove(entry.path)
            known = None
        item = _describe(known or QStandardItem(), entry)
        if known is None:
            self._items[entry.path] = item
            self._shelves[entry.shelf].appendRow(item)


def _listed(ship: FleetShip) -> ListedShip:
    return ListedShip(Shelf.FLEET, None, evaluate(ship.design, ship.catalog), fleet_ship=ship)


def _choices(design: Design) -> Design:
    """Return a design without the record of its rules, which saving adds."""
    return design.model_copy(update={"house": "", "carried": None})


def _describe(item: QStandardItem, entry: ListedShip) -> QStandardItem:
    hull = entry.ship.hull_name if entry.ship else entry.detail
    item.setEditable(False)
    item.setData(entry, ENTRY_ROLE)
    item.setData(bool(entry.ship and not entry.ship.can.join_fleet), IS_FOE_ROLE)
    item.setText(entry.name)
    item.setData(entry.name.casefold(), SORT_ROLE)
    item.setData(f"{entry.name} {hull}", SEARCH_ROLE)
    item.setAccessibleText(f"{entry.name}, {hull}, {entry.price}")
    return item
