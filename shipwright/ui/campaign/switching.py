"""The File menu's ways to make a campaign, open one, and make one of a loose fleet."""

import os
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from shipwright.campaign.campaign import Campaign
from shipwright.core.words import quoted
from shipwright.design.ids import LONGEST_NAME
from shipwright.rules.registry import load_catalog
from shipwright.storage import house_rules
from shipwright.storage.campaigns import CampaignFolder
from shipwright.storage.files import safe_file_name
from shipwright.ui import prompts
from shipwright.ui.book_choice import book_choices
from shipwright.ui.campaign.known import NEW_CAMPAIGNS
from shipwright.ui.widgets.form import FormLayout, hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button
from shipwright.ui.workspace import Workspace

MAKE_ONE = "Make it a campaign"


class NewCampaignDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle("New campaign")
        self.name, self.book = QLineEdit(maxLength=LONGEST_NAME), Picker("Rulebook")
        self.name.setAccessibleName("Name of the campaign")
        self.book.offer(book_choices(workspace), workspace.book)
        self._start = button("Create", self._make, "primary")
        self._start.setEnabled(False)
        form = FormLayout()
        form.add("Name", self.name)
        form.add("Rulebook", self.book)
        about = hint(
            "A campaign is a folder with its own custom rules, fleet, ships, encounters and "
            f"fights. It goes in {workspace.campaigns.first / NEW_CAMPAIGNS}.\n\n"
            "The ships that you have saved stay in this campaign. To use one in the new "
            "campaign too, choose File > Open there."
        )
        buttons = row(None, button("Cancel", self.reject), self._start)
        self.setLayout(column(form, about, buttons, spacing=12, margin=14))
        self.setMinimumWidth(420)
        self.name.textChanged.connect(lambda name: self._start.setEnabled(bool(name.strip())))
        self.name.returnPressed.connect(self._start.click)
        self.finished.connect(self.deleteLater)

    def _make(self) -> None:
        workspace, name = self._workspace, self.name.text().strip()
        catalog = load_catalog().for_book(self.book.currentData())
        self.accept()
        with workspace.reporting():
            folder = _new_folder(workspace, name)
            folder.save(Campaign(folder.path, catalog, name))
            workspace.open_path(folder.path)


def new_campaign(workspace: Workspace, parent: QWidget) -> None:
    NewCampaignDialog(workspace, parent).open()


def open_campaign(workspace: Workspace, parent: QWidget) -> None:
    if folder := prompts.folder_to_open(parent, workspace.campaigns.first, "Open a campaign"):
        workspace.open_path(folder)


def loose_fleets(workspace: Workspace) -> list[Path]:
    """List the fleet files, in this folder or recently opened, that no campaign has."""
    recent = (path for path in workspace.recent.paths() if path.suffix == ".fleet")
    paths = dict.fromkeys([*workspace.files(".fleet"), *filter(os.path.isfile, recent)])
    others = (path for path in paths if path != workspace.campaign.fleet_file)
    return [path for path in others if not workspace.campaigns.owner_of(path)]


def offer_as_a_campaign(workspace: Workspace, parent: QWidget, path: Path) -> None:
    """Offer a fleet a campaign of its own, with its book and rules. Its file stays where it is."""
    from shipwright.storage.fleets import load_fleet  # slow to import

    fleet = load_fleet(path)
    name = fleet.name.strip() or path.stem[:LONGEST_NAME]
    question = f"Open {quoted(name)} as a campaign of its own?"
    detail = (
        f"A campaign has one fleet, so {quoted(workspace.campaign.title)} is closed first. "
        "File > Switch campaign brings it back."
    )
    if not prompts.ask(parent, question, detail, MAKE_ONE):
        return
    folder, house, house_file = _new_folder(workspace, name), fleet.catalog.house, None
    if house:
        house_file = folder.path / safe_file_name(house.title, house_rules.SUFFIX)
    catalog = fleet.catalog.for_book(fleet.rules_id)
    folder.save(Campaign(folder.path, catalog, name, house_file=house_file, fleet_file=path))
    if house_file:
        house_rules.save_house_rules(house, house_file)
    workspace.open_path(folder.path)


def _new_folder(workspace: Workspace, name: str) -> CampaignFolder:
    """Choose an unused folder among the user's campaigns."""
    parent, stem = workspace.campaigns.first / NEW_CAMPAIGNS, safe_file_name(name, "")
    paths = (parent / (f"{stem} {number}" if number > 1 else stem) for number in count(1))
    return CampaignFolder(next(path for path in paths if not os.path.lexists(path)))
