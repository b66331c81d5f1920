"""Where the user's own files are kept."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

APP_NAME = "Shipwright"


@dataclass(frozen=True)
class Folders:
    documents: Path  # what the user saves and may want to find: ships, fleets, battles
    state: Path  # what the app keeps for itself

    @classmethod
    def of_user(cls) -> Self:
        """Find this user's folders, or those under `SHIPWRIGHT_HOME` if that is set."""
        if home := os.environ.get("SHIPWRIGHT_HOME"):
            return cls(Path(home).absolute(), Path(home).absolute() / "settings")
        state = platformdirs.user_data_path(APP_NAME, appauthor=False)
        return cls(platformdirs.user_documents_path() / APP_NAME, state)

    @property
    def settings(self) -> Path:
        return self.state / "settings.ini"

    @property
    def recovery(self) -> Path:
        return self.state / "recovery"

    @property
    def log(self) -> Path:
        return self.state / "errors.log"
