"""The Design tab: ships, choices, deck plan and result, side by side."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.design import Design
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.ship import evaluate
from shipwright.storage.designs import SUFFIX, load_design, locate
from shipwright.ui.contents import COMBAT_TAB, load
from shipwright.ui.designer.deck_panel import DeckPanel
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.editor import Editor
from shipwright.ui.designer.ship_list import ShipList
from shipwright.ui.designer.summary import Summary
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.layout import column, panel
from shipwright.ui.widgets.rules_notice import RulesNotice
from shipwright.ui.workspace import Workspace

if TYPE_CHECKING:
    from shipwright.campaign.fleet_ship import FleetShip
    from shipwright.ui.designer.refit_bar import RefitBar

EXAMPLES = ("gull", "kestrel")  # a first start shows the first that suits the table's book
LAST_SHIP = "designer/last_ship"
COLUMNS = "designer/columns"
WIDTHS = (210, 370, 360, 340)
LEAST_WIDTHS = (24, 47, 35, 41)  # in digits, so that they grow with the font
COPY = " (copy)"


class DesignTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.draft = DesignDraft(workspace, self)
        self.document = self.draft.document
        self.set_document(self.document)
        self._ships = ShipList(self.draft, self.new, self.duplicate)
        self._editor = Editor(self.draft)
        self._columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._columns.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._deck = DeckPanel(self.draft)
        self.notice = RulesNotice(
            workspace, self.document, self.draft.use_campaign_rules, self.draft.keep_own_rules
        )
        self.refit_bar: RefitBar | None = None  # made when it is first needed
        self._result = column(self.notice, Summary(self.draft), spacing=0)
        self.draft.changed.connect(self._show_notices)
        panels = (self._ships, self._editor, self._deck, panel(self._result))
        least = [self.fontMetrics().horizontalAdvance("0" * digits) for digits in LEAST_WIDTHS]
        self._full_width = sum(least) + len(least)
        self.setMinimumWidth(self._full_width - least[0])
        for index, (each, stretch) in enumerate(zip(panels, (0, 1, 2, 1), strict=True)):
            self._columns.addWidget(each)
            self._columns.setStretchFactor(index, stretch)
            each.setMinimumWidth(least[index])
        self._columns.setSizes(WIDTHS)
        if isinstance(state := workspace.settings.value(COLUMNS), QByteArray):
            self._columns.restoreState(state)
        self.setLayout(column(self._columns))
        self._editor.ships_button.toggled.connect(self._fit)
        self._open_last_ship()
        # Queued, since the catalog takes the new book only after this signal.
        workspace.view_changed.connect(self._follow_book, Qt.ConnectionType.QueuedConnection)
        self.first_focus = self._ships.chooser.list

    def commands(self) -> Commands:
        return super().commands() | {
            Command.NEW: self.new,
            Command.DUPLICATE: self.duplicate,
            Command.FIND: self._find,
        }

    def new(self) -> None:
        if self.document.may_discard():
            self.document.replace(self.workspace.new_design())
            self._editor.name.setFocus()

    def duplicate(self) -> None:
        """Open a copy. It includes any unsaved changes, so there is nothing to ask."""
        name = self.draft.ship.name[: LONGEST_NAME - len(COPY)] + COPY
        self.document.replace(self.document.value.changed(name=name), unsaved=True)
        self._editor.name.setFocus()
        self._editor.name.selectAll()

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX and (design := load_design(path)).creature:
            self.receive(design)
        else:
            super().open_file(path)

    def receive(self, item: object) -> None:
        """Open a design as a new ship, or a fleet's ship for a refit."""
        if isinstance(item, Design) and item.creature:
            self.workspace.show_tab(COMBAT_TAB, item)  # where its form is
        elif isinstance(item, Design):
            if self.document.may_discard():
                self.document.replace(item, unsaved=True)
        elif not isinstance(item, Command):
            self._open_refit(cast("FleetShip", item).tag)

    def _open_refit(self, tag: str) -> None:
        workspace = self.workspace
        is_already_open = workspace.refitting and workspace.refitting.tag == tag
        if is_already_open or not self.document.may_discard():
            return
        if ship := next((each for each in workspace.campaign.ships if each.tag == tag), None):
            self.document.open_refit(ship)

    def _show_notices(self) -> None:
        self.notice.show_rules(self.draft.other_rules)
        if self.workspace.refitting and not self.refit_bar:
            self.refit_bar = load("designer.refit_bar:RefitBar")(self.draft)
            self._result.insertWidget(0, self.refit_bar)
        if self.refit_bar:
            self.refit_bar.refresh()

    def stop(self) -> None:
        """Remember the column widths and the open ship for the next start."""
        self.workspace.settings.setValue(COLUMNS, self._columns.saveState())
        self.workspace.campaign_settings.setValue(LAST_SHIP, str(self.document.path or ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Show the list of ships and the deck plan, or in a narrow window one of them."""
        is_wide, wanted = self.width() >= self._full_width, self._editor.ships_button.isChecked()
        self._editor.ships_button.setHidden(is_wide)
        self._ships.setVisible(is_wide or wanted)
        self._deck.setVisible(is_wide or not wanted)

    def _find(self) -> None:
        if self._ships.isHidden():
            self._editor.ships_button.setChecked(True)
        self._ships.chooser.start_search()

    def _open_last_ship(self) -> None:
        with suppress(ShipwrightError):
            path = Path(str(self.workspace.campaign_settings.value(LAST_SHIP, "")))
            if not (design := load_design(path)).creature:
                self.document.replace(design, path)
        if self.document.path is None and (ship := self.workspace.campaign.party_ship):
            self.document.open_refit(ship)
        elif self.document.path is None:
            self._open_an_example()
        self._follow_book()

    def _follow_book(self) -> None:
        """Replace an unedited example from an unplayed book with one from the table's."""
        document = self.document
        is_example = document.is_template or not (document.path or self.workspace.refitting)
        if is_example and not document.dirty and not self._suits_book(document.value):
            self._open_an_example()

    def _open_an_example(self) -> None:
        for path in map(locate, EXAMPLES):
            if self._suits_book(design := load_design(path)):
                self.document.replace(design, path)
                return
        self.document.replace(self.workspace.new_design())

    def _suits_book(self, design: Design) -> bool:
        catalog = self.workspace.catalog
        return evaluate(design, catalog).suits(Offer.of(catalog))
