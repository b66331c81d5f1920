"""Offers that keep work from being lost: to save it all at closing, and restore it at a start."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.ui import contents, prompts, recovery
from shipwright.ui.document import Document
from shipwright.ui.folders import APP_NAME
from shipwright.ui.workspace import Workspace

DISCARD, SAVE_ALL, ONE_BY_ONE = "Discard", "Save all", "Ask about each"


def offer_recovery(workspace: Workspace, parent: QWidget) -> None:
    """Offer to restore the unsaved work of a window that did not close normally."""
    if titles := _abandoned(workspace):
        _offer_autosaves(workspace, parent, titles)


def _abandoned(workspace: Workspace) -> dict[Path, str]:
    """Return the title of each readable autosave, in the order of the tabs."""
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
    """Offer them all in one message, since the window has room for only a few."""
    names = listed(map(quoted, titles.values()))

    def restore() -> None:
        for path in reversed(list(titles)):  # house rules come first, and the first tab is left up
            workspace.open_path(path)

    def discard() -> None:
        question = f"Discard the changes to {names}?"
        if len(titles) > 1 and not prompts.ask(parent, question, "This cannot be undone.", DISCARD):
            _offer_autosaves(workspace, parent, titles)
            return
        for path in titles:
            recovery.remove_autosave(path)

    text = f"{APP_NAME} closed before the changes to {names} were saved."
    workspace.tell(text, ("Restore", restore), (DISCARD, discard))


def offer_to_save_all(workspace: Workspace, window: QWidget) -> bool:
    """Ask once about several unsaved documents. False if the window must stay open."""
    unsaved = [each for each in window.findChildren(Document) if each.worth_saving]
    if len(unsaved) < 2:
        return True
    question = f"Save {listed(each.in_words for each in unsaved)}?"
    detail = f"Anything that has no file yet is saved in {workspace.folders.documents}."
    answer = prompts.ask(window, question, detail, SAVE_ALL, ONE_BY_ONE)
    if answer == SAVE_ALL:
        return all(each.save_in_the_usual_place() for each in unsaved)
    return answer == ONE_BY_ONE
