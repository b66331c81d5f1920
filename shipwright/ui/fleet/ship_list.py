"""The fleet's ships, down the left of the tab."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from shipwright.campaign.condition import state_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.words import sentence
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.keys import CTRL
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip, tooltip
from shipwright.ui.widgets.two_lines import Index, paint_two_lines, two_line_height

WIDTH = 230
LETTERS_IN_A_LINE = 26
LINES_ROLE = Qt.ItemDataRole.UserRole


class FleetShipList(QFrame):
    def __init__(self, draft: FleetDraft, add: Callable[[], object]) -> None:
        super().__init__()
        self._draft = draft
        self._shown: list[FleetShip] = []
        self.list = QTreeWidget()
        self.list.setHeaderHidden(True)
        self.list.setIndentation(0)
        self.list.setAccessibleName("The fleet’s ships")
        self.list.setItemDelegate(_Row(self))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        set_role(self.list, "bare")
        self._empty = label("None yet. Add some from the list beside this.", "muted", wrap=True)
        self.send = button("", lambda: draft.send_to_a_fight(self._chosen()), "primary")
        self.send_all = button("All", lambda: draft.send_to_a_fight(draft.fleet.afloat))
        set_tooltip(
            self.send,
            f"She fights with her present damage. Hold {CTRL} or Shift to choose several.",
        )
        set_tooltip(self.send_all, "Send every ship that is not lost to a fight.")
        self.send_all.setAccessibleName("Send all")
        top = row(heading("Ships"), None, button("Add ships…", add, "quiet"))
        buttons = row(self.send, self.send_all)
        buttons.setStretch(0, 1)
        self.setLayout(column(top, self._empty, self.list, buttons, margin=10))
        set_role(self, "panel")
        self.setFixedWidth(WIDTH)

        self.list.currentItemChanged.connect(self._choose)
        self.list.itemSelectionChanged.connect(self._count_chosen)
        draft.changed.connect(self._refresh)
        self._refresh()

    def _chosen(self) -> list[FleetShip]:
        rows = sorted(index.row() for index in self.list.selectedIndexes())
        ships = [self._shown[at] for at in rows] or filter(None, [self._draft.ship])
        return [ship for ship in ships if not ship.lost]

    def _choose(self) -> None:
        if (at := self.list.currentIndex().row()) >= 0:
            self._draft.choose(self._shown[at].tag)

    def _count_chosen(self) -> None:
        chosen = len(self._chosen())
        self.send.setText(f"Send {chosen} to a fight" if chosen > 1 else "Send to a fight")
        self.send.setEnabled(bool(chosen))
        self.send_all.setEnabled(bool(self._draft.fleet.afloat))

    def _refresh(self) -> None:
        ships, current = self._draft.fleet.ships, self._draft.ship
        with QSignalBlocker(self.list):
            if [ship.tag for ship in ships] != [ship.tag for ship in self._shown]:
                self.list.clear()
                self.list.addTopLevelItems([QTreeWidgetItem() for _ in ships])
                self._shown = []
            for at, ship in enumerate(ships):
                item = self.list.topLevelItem(at)
                assert item
                if not self._shown or ship is not self._shown[at]:
                    _describe(item, ship)
                if ship is current and item is not self.list.currentItem():
                    self.list.setCurrentItem(item)
            self._shown = list(ships)
        self._empty.setVisible(not ships)
        self._count_chosen()


def _describe(item: QTreeWidgetItem, ship: FleetShip) -> None:
    hull, state = ship.built.hull_name, state_of(ship)
    if ship.vessel.short_of_crew and not ship.lost:
        state += ", short of crew"
    has_room = len(ship.title) + len(hull) <= LETTERS_IN_A_LINE
    item.setData(0, LINES_ROLE, [ship.title, hull if has_room else "", sentence(state)])
    detail = f"{hull} · {state}"
    item.setText(0, f"{ship.title}, {detail}")
    item.setToolTip(0, tooltip(f"{ship.title}\n{detail}"))


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, two_line_height(option.font))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint_two_lines(painter, option, *index.data(LINES_ROLE))
