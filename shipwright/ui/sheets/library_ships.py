"""Choose ships to print from the library, and how many of each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from shipwright.campaign.condition import sheet_condition
from shipwright.design.ship import Ship, evaluate
from shipwright.sheet.printout import Printout
from shipwright.ui.keys import CTRL
from shipwright.ui.widgets.inputs import ChoiceBox, NumberBox
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, elided, heading, label
from shipwright.ui.workspace import Workspace

MOST_COPIES = 40
MOST_COUNTED = 20  # ships; with more chosen than this, the rest print once each

Key = tuple[str, int]  # a name, and which of those with that name


class LibraryShips(QWidget):
    """The library's ships, with a number of copies for each that is chosen."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._copies: dict[Key, int] = {}
        self.chooser = ShipChooser(workspace, many=True, with_foes=True)
        self.rules = ChoiceBox("Rule set")
        self.rules.addItem("Each ship’s own rules", None)
        for rules in workspace.catalog.rule_sets.values():
            self.rules.addItem(f"{rules.name} rules", rules.id)
        self.rows: list[CopiesRow] = []
        self._rows = column(spacing=4)
        counts = scrolling(panel(column(self._rows, None), "panel"))
        counts.setFrameShape(QFrame.Shape.NoFrame)
        counts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        counts.setFixedHeight(3 * (self.rules.sizeHint().height() + 4))
        hint = label(f"Hold {CTRL} to choose more.", "small")
        choose_all = button("All", self.chooser.list.selectAll, "quiet")
        choose_all.setAccessibleName("Choose all")
        self.setLayout(
            column(
                self.chooser, row(hint, None, choose_all), heading("How many"), counts, self.rules
            )
        )

        self.chooser.selection_changed.connect(self._refresh)
        self.rules.activated.connect(self._refresh)
        workspace.ship_changed.connect(self._refresh)  # other house rules cause this too
        workspace.library.filled.connect(self._refresh)

    def choose_open_ship(self) -> None:
        """Choose one copy of the ship that is open in the designer, and nothing else."""
        self.chooser.search.clear()
        self.chooser.foes.setChecked(False)
        self._copies.clear()
        self.chooser.select(None)
        self._refresh()

    def printout(self) -> Printout:
        rules = None if self._workspace.book else self.rules.currentData()
        ships: list[Ship] = []
        for key, ship in self._chosen():
            is_converted = rules not in (None, ship.rules.id)
            under = evaluate(ship.design, ship.catalog, rules) if is_converted else ship
            ships += [under] * self._copies.get(key, 1)
        printout = Printout.of(ships)
        party = {id(each.ship): each.fleet_ship for each in self.chooser.selected_in_the_fleet()}
        as_now = (  # a fleet's ship prints with its damage, unless it is under the other book
            each._replace(condition=sheet_condition(own))
            if (own := party.get(id(each.ship)))
            else each
            for each in printout.ships
        )
        return replace(printout, ships=list(as_now))

    def _chosen(self) -> Iterator[tuple[Key, Ship]]:
        seen = Counter[str]()
        for ship in self.chooser.selected():
            seen[ship.name] += 1
            yield (ship.name, seen[ship.name]), ship

    def _refresh(self) -> None:
        self.rules.setVisible(not self._workspace.book)
        counted = islice(self._chosen(), MOST_COUNTED)
        self._copies = {key: self._copies.get(key, 1) for key, _ in counted}
        self.rows = pooled(self._rows, len(self._copies), self._new_row)
        for each, ((name, _), copies) in zip(self.rows, self._copies.items(), strict=True):
            each.show_ship(name, copies)
        self.changed.emit()

    def _new_row(self) -> "CopiesRow":
        each = CopiesRow()
        each.copies.valueChanged.connect(self._count)
        return each

    def _count(self) -> None:
        counts = (each.copies.value() for each in self.rows)
        self._copies = dict(zip(self._copies, counts, strict=True))
        self.changed.emit()


class CopiesRow(QWidget):
    """A chosen ship's name, and how many copies to print."""

    def __init__(self) -> None:
        super().__init__()
        self._name, self.copies = label(), NumberBox("Copies", 1, MOST_COPIES)
        self.copies.setPrefix("× ")
        self.setLayout(row(self._name, None, self.copies, spacing=2))

    def show_ship(self, name: str, copies: int) -> None:
        self._name.setText(elided(self._name.fontMetrics(), name, 120))
        self.copies.setAccessibleName(f"Copies of {name}")
        self.copies.show_value(copies)
