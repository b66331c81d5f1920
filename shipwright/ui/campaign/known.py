"""The campaigns that this user has, and what the app remembers about each on this computer."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QSettings

from shipwright.core.errors import ShipwrightError
from shipwright.rules.registry import RULE_SETS
from shipwright.storage.campaigns import FILE_NAME, CampaignFolder, Keys, parse_keys
from shipwright.ui.folders import Folders

NEW_CAMPAIGNS = "Campaigns"  # a folder among the user's documents
LAST, KNOWN = "campaigns/last", "campaigns/known"
UNSAVED = "campaign/unsaved"  # keys that could not be written to the campaign's own folder
# The settings of the releases that had no campaigns. They describe the first one.
BOOK, HOUSE_FILE, FLEET_FILE = "view/book", "house_rules/file", "fleet/file"
UNFINISHED_PATH, UNFINISHED_TITLE = "unfinished/path", "unfinished/title"


class KnownCampaigns:
    """This user's campaigns. The documents folder is the first, so none has to be made."""

    def __init__(self, home: Folders, settings: QSettings) -> None:
        self._home, self._settings = home, settings
        self._first = CampaignFolder(home.documents.absolute())

    @property
    def first(self) -> Path:
        return self._first.path

    @property
    def last(self) -> Path:
        return self._path(str(self._settings.value(LAST, ".")))

    def missing_last(self) -> Path | None:
        """Return the last campaign's folder if it has gone, unless it is the first."""
        is_there = self.last == self.first or os.path.isdir(self.last)  # noqa: PTH112
        return None if is_there else self.last

    def folders(self) -> list[Path]:
        """List every campaign that still exists, beginning with the first."""
        made = sorted(each.parent for each in self.first.glob(f"{NEW_CAMPAIGNS}/*/{FILE_NAME}"))
        others = filter(os.path.isdir, [*made, *self._with_files()])
        return list(dict.fromkeys([self.first, *others]))

    def keys(self, folder: Path) -> Keys:
        """Read a campaign's file, without opening the campaign."""
        with suppress(ShipwrightError):
            return CampaignFolder(folder).read_keys()
        return self.keys_from_settings(folder) or CampaignFolder(folder).guessed_keys()

    def owner_of(self, fleet_file: Path) -> Path | None:
        """Find the campaign that has this fleet file, if any."""
        beside = [fleet_file.parent] if CampaignFolder(fleet_file.parent).has_file else []
        for folder in (*beside, *self.folders()):
            name = self.keys(folder).get("fleet")
            if name and CampaignFolder(folder).path_of(name) == fleet_file:
                return folder
        return None

    def has_had_a_file(self, folder: Path) -> bool:
        return folder in self._with_files()

    def note_opened(self, folder: Path) -> None:
        self._settings.setValue(LAST, self._first.name_of(folder))

    def note_file(self, folder: Path) -> None:
        """Remember that a folder has a campaign file, to notice if that goes missing."""
        folders = dict.fromkeys([*self._with_files(), folder])
        self._settings.setValue(KNOWN, [self._first.name_of(each) for each in folders])

    def keys_from_settings(self, folder: Path) -> Keys | None:
        """Read the first campaign from the settings, until it has a file of its own."""
        if folder != self.first or self.has_had_a_file(folder):
            return None
        book, house, fleet, fight, title = (
            str(self._settings.value(key, ""))
            for key in (BOOK, HOUSE_FILE, FLEET_FILE, UNFINISHED_PATH, UNFINISHED_TITLE)
        )
        return {
            "book": book if book in RULE_SETS else None,
            "house": house,
            "fleet": fleet,
            "unfinished": {fight: title} if fight else {},
        }

    def settings_of(self, folder: Path, parent: QObject) -> QSettings:
        """Open the settings that belong to one campaign, such as its recent files."""
        settings = QSettings(str(self._home.settings), QSettings.Format.IniFormat, parent)
        if folder != self.first:
            settings.beginGroup(f"campaign-{self._id(folder)}")
        return settings

    def recovery_of(self, folder: Path) -> Path:
        """Return the folder for one campaign's autosaves."""
        root = self._home.recovery
        return root if folder == self.first else root.with_name(f"{root.name}-{self._id(folder)}")

    def _id(self, folder: Path) -> str:
        return hashlib.sha256(os.fsencode(self._first.name_of(folder))).hexdigest()[:12]

    def _with_files(self) -> list[Path]:
        return [self._path(each) for each in cast(list[str], self._settings.value(KNOWN, [], list))]

    def _path(self, name: str) -> Path:
        return Path(os.path.normpath(self.first / name))


def unsaved_keys(settings: QSettings) -> Keys | None:
    """Return the keys that could not be written to a campaign's folder last time."""
    if text := settings.value(UNSAVED):
        with suppress(ShipwrightError, ValueError):
            return parse_keys(json.loads(str(text)))
    return None
