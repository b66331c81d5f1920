"""Opens a campaign for the window, and keeps its file up to date."""

import json
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from shipwright.campaign.campaign import Campaign
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.storage.campaigns import FILE_NAME, CampaignFolder
from shipwright.ui.campaign.known import UNSAVED, KnownCampaigns, unsaved_keys

PAUSE_MILLISECONDS = 500  # in typing, before the notes are written


class CampaignSaver(QObject):
    """Writes a campaign's file. If that fails, the keys wait in the settings until it works."""

    failed = Signal(str)
    written = Signal()

    def __init__(self, known: KnownCampaigns, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder, self.settings = CampaignFolder(folder), known.settings_of(folder, self)
        self.file_problem = ""
        self._known = known
        self._waiting: Campaign | None = None
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self.flush)

    def open(self, catalog: Catalog) -> Campaign:
        """Read the campaign, and set `file_problem` if its file is damaged or missing."""
        folder, known = self.folder, self._known
        from_settings = known.keys_from_settings(folder.path)
        campaign = folder.open(catalog, from_settings, unsaved_keys(self.settings))
        cause = folder.file_error
        if not folder.has_file and known.has_had_a_file(folder.path):
            cause = f"{FILE_NAME} is missing from {folder.path}."
        if cause:
            self.file_problem = (
                f"This campaign’s name, book and notes were not read. {cause} "
                "Its ships and other files still open."
            )
        is_upgrade = from_settings and not folder.has_file and folder.keys_of(campaign)
        if is_upgrade or folder.has_changes(campaign):
            self._write(campaign)
        elif folder.has_file:
            known.note_file(folder.path)
        return campaign

    def keep(self, campaign: Campaign, *, after_a_pause: bool = False) -> None:
        """Write the campaign's file, if anything in it has changed."""
        self._waiting = campaign
        if after_a_pause:
            self._timer.start()
        else:
            self.flush()

    def flush(self) -> None:
        """Write any waiting change now."""
        campaign, self._waiting = self._waiting, None
        if campaign and (self.folder.has_changes(campaign) or self._is_behind()):
            self._write(campaign)
        elif campaign:
            self.folder.copy_outside_files(campaign)

    def _is_behind(self) -> bool:
        """Tell whether the last write failed, or the file has gone since."""
        has_gone = self._known.has_had_a_file(self.folder.path) and not self.folder.has_file
        return self.settings.contains(UNSAVED) or (has_gone and self.folder.path.is_dir())

    def _write(self, campaign: Campaign) -> None:
        try:
            self.folder.save(campaign)
        except ShipwrightError as error:
            self.settings.setValue(UNSAVED, json.dumps(self.folder.keys_of(campaign)))
            self.failed.emit(f"{error} The campaign’s notes and choices are kept on this computer.")
        else:
            self.settings.remove(UNSAVED)
            self._known.note_file(self.folder.path)
            self.folder.copy_outside_files(campaign)
            self.written.emit()
