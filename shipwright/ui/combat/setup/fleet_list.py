"""The open fleet's ships in the set-up's list, each with her damage."""

from dataclasses import replace

from PySide6.QtCore import QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from shipwright.battle.deployment import Deployment
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.rules.registry import RULE_SETS
from shipwright.ui.combat.setup.wording import damage_of
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import set_role
from shipwright.ui.widgets.two_lines import Index, paint_two_lines, two_line_height
from shipwright.ui.workspace import Workspace

ROWS_SHOWN = 3


class FleetList(QWidget):
    chosen = Signal(Entrant)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._link = workspace.combat
        self._search = ""
        self._entrants: list[Entrant] = []
        self._details: dict[str, str] = {}  # by tag; worked out when first shown
        self._title, self._names = OneLine("heading"), QStringListModel(self)
        self._title.setIndent(8)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Ships of the fleet")
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self._names)
        self.list.setItemDelegate(_Row(self))
        set_role(self.list, "contents")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self._title, self.list, spacing=4))
        for signal in (self.list.clicked, self.list.activated):
            signal.connect(lambda index: self.chosen.emit(self._entrants[index.row()]))
        self._link.fleet_changed.connect(self.refresh)

    def search(self, text: str) -> None:
        self._search = text.strip().casefold()
        self.refresh()

    def refresh(self) -> None:
        fleet, self._details = self._link.fleet, {}
        everyone = fleet.entrants if fleet else ()
        self._entrants = [each for each in everyone if self._search in each.name.casefold()]
        self._names.setStringList([each.name for each in self._entrants])
        self._title.setText(((fleet and fleet.name.strip()) or "The fleet").upper())
        rows = min(len(self._entrants), ROWS_SHOWN + 0.5)  # half a row shows that there are more
        self.list.setFixedHeight(round(rows * two_line_height(self.font())) + 2)
        self.setVisible(bool(self._entrants))

    def detail(self, row: int) -> str:
        """Her hull and her damage."""
        entrant, fleet = self._entrants[row], self._link.fleet
        if fleet and entrant.tag not in self._details:
            rules = entrant.design.rules or next(iter(RULE_SETS))
            alone = Encounter(rules, (replace(entrant, side=0),))
            deployment = Deployment(alone, fleet.catalog, RULE_SETS[rules].battle)
            damage = damage_of(deployment, deployment.start.vessels[0])
            self._details[entrant.tag] = f"{deployment.ships[0].hull_name}, {damage}"
        return self._details.get(entrant.tag, "")


class _Row(QStyledItemDelegate):
    def __init__(self, ships: FleetList) -> None:
        super().__init__(ships)
        self._ships = ships

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, two_line_height(self._ships.font()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint_two_lines(painter, option, index.data(), "", self._ships.detail(index.row()))
