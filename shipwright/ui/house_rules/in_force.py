"""Keep the GM's house-rules file in force from one start to the next."""

from functools import partial
from pathlib import Path

from shipwright.core.errors import ShipwrightError
from shipwright.storage.house_rules import load_house_rules
from shipwright.ui.workspace import Workspace

SETTING = "house_rules/file"


def remember(workspace: Workspace, path: Path | None) -> None:
    workspace.house_path = path
    workspace.settings.setValue(SETTING, str(path or ""))


def restore_house_rules(workspace: Workspace) -> None:
    """Put the last house rules in force again, unless `--house` has chosen others."""
    name = str(workspace.settings.value(SETTING, ""))
    if not name or workspace.house_path or workspace.catalog.house:
        return
    try:
        catalog = load_house_rules(Path(name))
    except ShipwrightError as error:
        workspace.warn(
            f"Your custom rules are not in force, so prices are the plain catalog's. {error}",
            ("Stop looking for them", partial(workspace.settings.remove, SETTING)),
        )
    else:
        workspace.house_path = Path(name)
        workspace.set_catalog(catalog)
