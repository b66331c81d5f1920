"""What a start offers back: work that a crash left unsaved, and the last unfinished fight."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.ui import contents, prompts, recovery
from shipwright.ui.folders import APP_NAME
from shipwright.ui.workspace import Workspace

DISCARD = "Discard"


def offer_work_back(workspace: Workspace, parent: QWidget) -> None:
    titles = _abandoned(workspace)
    if titles:
        _offer_autosaves(workspace, parent, titles)
    unfinished = workspace.recent.unfinished()
    if unfinished and unfinished.path.suffix not in map(recovery.kind_suffix, titles):
        workspace.tell(
            f"{quoted(unfinished.title)} was left unfinished.",
            ("Carry on", partial(workspace.open_path, unfinished.path)),
            ("Forget it", partial(workspace.recent.finish, unfinished.path)),
            topic=unfinished.path,
        )


def _abandoned(workspace: Workspace) -> dict[Path, str]:
    """The title of each autosave that can be read, in the order of the tabs."""
    titles = {}
    for path in sorted(workspace.recovery.abandoned(), key=_tab_number):
        try:
            titles[path] = recovery.read_autosave(path).title
        except ShipwrightError as error:
            discard = (DISCARD, partial(recovery.remove_autosave, path))
            workspace.warn(f"Unsaved work could not be recovered. {error}", discard)
    return titles


def _tab_number(path: Path) -> int:
    return contents.TABS.index(contents.tab_for(recovery.kind_suffix(path)))


def _offer_autosaves(workspace: Workspace, parent: QWidget, titles: Mapping[Path, str]) -> None:
    """Offer them all back in one message, since the window has room for only a few."""
    names = listed(map(quoted, titles.values()))

    def restore() -> None:
        for path in reversed(list(titles)):  # house rules come first, and the first tab is left up
            workspace.open_path(path)

    def discard() -> None:
        question = f"Discard the changes to {names}?"
        if len(titles) > 1 and not prompts.ask(parent, question, "They are lost.", DISCARD):
            _offer_autosaves(workspace, parent, titles)
            return
        for path in titles:
            recovery.remove_autosave(path)

    text = f"{APP_NAME} closed before the changes to {names} were saved."
    workspace.tell(text, ("Restore", restore), (DISCARD, discard))
