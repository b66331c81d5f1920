"""The Campaign tab: the last fight, the ships, prepared encounters and the GM's notes."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit, QWidget

from shipwright.campaign.campaign import UNNAMED
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.recap import recap, ship_state, voyage_progress
from shipwright.campaign.wages import payday
from shipwright.core.words import counted, number, shortened
from shipwright.storage.campaigns import LONGEST_NOTES
from shipwright.ui.campaign.switching import loose_fleets
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.tab import Tab
from shipwright.ui.widgets.form import hint, show_text, text_field
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import button, heading, set_role, tipped, wrapped
from shipwright.ui.workspace import Workspace

MARGIN = 16
MOST_SHIPS_SHOWN = 8
LONGEST_TITLE = 80


class CampaignTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.name = text_field("Name of the campaign", workspace.rename_campaign)
        set_role(self.name, "title")
        self._about, self._fight, self.story = wrapped("muted"), wrapped("strong"), wrapped()
        self._about.setIndent(5)
        self.story.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy = tipped(
            "Copy a recap for the players",
            "The day, the last story, the ships and the treasury. Your notes are left out.",
            self._copy_recap,
        )
        self.notes = QPlainTextEdit(
            placeholderText="Players never see these notes. They are saved as you type.",
            tabChangesFocus=True,
        )
        self.notes.setAccessibleName("GM’s notes")
        self._ships, self._more_ships = Section("The party’s ships", "Show"), hint()
        self._unfinished = Section("Unfinished fights", "Continue")
        self._encounters = Section("Prepared encounters", "Open")
        self._fleets = Section("Other fleets", "Open as a campaign")
        self._nothing_prepared = hint("Encounters that you save in the Combat tab are listed here.")
        self._lay_out()
        self.first_focus = self.copy
        self.notes.textChanged.connect(self._write_notes)
        workspace.campaign_changed.connect(self._refresh)

    def _lay_out(self) -> None:
        top = row(column(self.name, self._about, spacing=0), self.copy, spacing=MARGIN)
        top.setStretch(0, 1)
        top.setContentsMargins(MARGIN - 5, 10, MARGIN, 10)
        story = panel(column(self._fight, self.story, spacing=4, margin=10), "card")
        past = column(
            *(column(heading("The last fight"), story), self._ships, self._more_ships, None),
            spacing=MARGIN,
            margin=MARGIN,
        )
        ahead = column(
            *(self._unfinished, self._encounters, self._nothing_prepared, self._fleets, None),
            spacing=MARGIN,
            margin=MARGIN,
        )
        notes = panel(column(heading("GM’s notes"), self.notes, margin=MARGIN), "panel")
        body = row(scrolling(panel(past)), scrolling(panel(ahead)), notes, spacing=0)
        for at, stretch in enumerate((4, 3, 3)):
            body.setStretch(at, stretch)
        page = column(panel(top, "header"), body, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()
        self._list_files()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        campaign, workspace = self.workspace.campaign, self.workspace
        show_text(self.name, campaign.name, UNNAMED)
        if self.notes.toPlainText() != campaign.notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(campaign.notes)
        book = campaign.catalog.rule_sets[campaign.book].name if campaign.book else "Both books"
        about = [*(_totals(campaign.fleet) if campaign.fleet else ()), book]
        self._about.setText("  ·  ".join(about))
        fight = campaign.last_fight
        self._fight.setText(
            f"Day {number(fight.day)}: {fight.fight or fight.text}" if fight else ""
        )
        self._fight.setVisible(bool(fight))
        self.story.setText(
            campaign.last_story or "After you bring a fight home, its story appears here."
        )
        ships = campaign.ships
        self._ships.show_rows([self._ship_row(ship) for ship in ships[:MOST_SHIPS_SHOWN]])
        more = len(ships[MOST_SHIPS_SHOWN:])
        self._more_ships.setText(f"And {counted(more, 'more ship')} in the Fleet tab.")
        self._more_ships.setVisible(bool(more))
        self.copy.setEnabled(bool(campaign.fleet))
        self._unfinished.show_files(workspace, campaign.unfinished)

    def _list_files(self) -> None:
        workspace = self.workspace
        encounters = {path: path.stem for path in workspace.files(".encounter")}
        self._encounters.show_files(workspace, encounters)
        self._nothing_prepared.setVisible(not encounters)
        self._fleets.show_files(workspace, {path: path.stem for path in loose_fleets(workspace)})

    def _ship_row(self, ship: FleetShip) -> "Row":
        return ship.title, ship_state(ship), partial(self.workspace.show_tab, FLEET_TAB, ship)

    def _write_notes(self) -> None:
        if len(notes := self.notes.toPlainText()) > LONGEST_NOTES:
            self.workspace.warn(f"Notes have a limit of {LONGEST_NOTES:,} characters.", topic=self)
            self._refresh()
        else:
            self.workspace.write_notes(notes)

    def _copy_recap(self) -> None:
        QApplication.clipboard().setText(recap(self.workspace.campaign))
        self.workspace.tell("Copied the recap. Paste it into your group’s chat.")


def _totals(fleet: Fleet) -> list[str]:
    totals = [f"Day {number(fleet.day)}", f"Treasury {fleet.catalog.money.amount(fleet.treasury)}"]
    if fleet.ships and fleet.day >= payday(fleet):
        totals.append("Wages due")
    if fleet.voyage:
        totals.append(voyage_progress(fleet.voyage).removesuffix("."))
    return totals


Row = tuple[str, str, Callable[[], object]]  # a title, a line of detail, and what its button does


class Section(QWidget):
    """A heading over rows that each have one button. It is hidden while it has no rows."""

    def __init__(self, title: str, verb: str) -> None:
        super().__init__()
        self._verb, self._rows = verb, column(spacing=6)
        self.setLayout(column(heading(title), self._rows))

    def show_rows(self, rows: list[Row]) -> None:
        cards = pooled(self._rows, len(rows), partial(_RowCard, self._verb))
        for card, each in zip(cards, rows, strict=True):
            card.show_row(each)
        self.setVisible(bool(rows))

    def show_files(self, workspace: Workspace, titles: Mapping[Path, str]) -> None:
        rows = ((title, "", partial(workspace.open_path, path)) for path, title in titles.items())
        self.show_rows(list(rows))


class _RowCard(QFrame):
    def __init__(self, verb: str) -> None:
        super().__init__()
        self._verb = verb
        self._action: Callable[[], object] = lambda: None
        self._title, self._detail = wrapped("strong"), hint()
        self._button = button(verb, lambda: self._action())
        line = row(column(self._title, self._detail, spacing=0), self._button)
        line.setContentsMargins(10, 6, 8, 6)
        line.setStretch(0, 1)
        self.setLayout(line)
        set_role(self, "card")

    def show_row(self, shown: Row) -> None:
        title, detail, self._action = shown
        self._title.setText(shortened(title, LONGEST_TITLE))
        self._detail.setText(detail)
        self._detail.setVisible(bool(detail))
        self._button.setAccessibleName(f"{self._verb}: {title}")
