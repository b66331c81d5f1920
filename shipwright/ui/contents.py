"""What the main window holds. Each "module:name" is imported only when it is first used."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from shipwright.ui.workspace import DESIGN_TAB

SHEETS_TAB = "Sheets"


@dataclass(frozen=True)
class TabEntry:
    title: str
    target: str  # a subclass of `Tab`
    suffixes: tuple[str, ...] = ()  # of the files that it opens


@dataclass(frozen=True)
class MenuEntry:
    menu: str  # "File", "Edit", "View", "Tools" or "Help"
    text: str
    target: str  # a function of the workspace and a parent widget
    shortcut: str = ""


TABS = [
    TabEntry(DESIGN_TAB, "designer.tab:DesignTab", (".ship",)),
]

MENU_ENTRIES = [
    MenuEntry("Help", "&About Shipwright", "about:show_about"),
]

# Files that no tab opens, by suffix: a function of the workspace, a parent widget and the path.
OPENERS: dict[str, str] = {}


def load(target: str) -> Any:
    return resolve_name(f"{__package__}.{target}")
