"""The window's tabs, menu items and panels. Each "module:name" is imported on first use."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from shipwright.ui.keys import IS_MAC
from shipwright.ui.workspace import DESIGN_TAB as DESIGN_TAB
from shipwright.ui.workspace import FLEET_TAB as FLEET_TAB

SHEETS_TAB = "Sheets"
COMBAT_TAB = "Combat"
HOUSE_RULES_TAB = "Custom rules"
CAMPAIGN_TAB = "Campaign"  # shown only once there is something to tell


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


@dataclass(frozen=True)
class PanelEntry:
    text: str  # of a button, which gives way to the panel when it is clicked
    target: str  # a widget made from the workspace; it follows `ship_changed` by itself


@dataclass(frozen=True)
class CombatButton:
    """A button in the set-up, called as `target(workspace, parent, encounter, seed)`."""

    text: str
    target: str
    tip: str = ""


TABS = [
    TabEntry(DESIGN_TAB, "designer.tab:DesignTab", (".ship",)),
    TabEntry(SHEETS_TAB, "sheets.tab:SheetsTab"),
    TabEntry(COMBAT_TAB, "combat.tab:CombatTab", (".encounter", ".battle")),
    TabEntry(FLEET_TAB, "fleet.tab:FleetTab", (".fleet",)),
    TabEntry(HOUSE_RULES_TAB, "house_rules.tab:HouseRulesTab", (".toml",)),
    TabEntry(CAMPAIGN_TAB, "campaign.tab:CampaignTab"),
]

NEW_CAMPAIGN = MenuEntry("File", "New ca&mpaign…", "campaign.switching:new_campaign")
OPEN_CAMPAIGN = MenuEntry("File", "Open a campaign &folder…", "campaign.switching:open_campaign")
INVITE = MenuEntry("Tools", "Invite &players…", "phones.dialog:invite_players")
ABOUT = MenuEntry("Help", "&About Shipwright", "help.about:show_about")
MENU_ENTRIES = [
    MenuEntry("File", "Export a &token…", "sheets.token_dialog:export_token"),
    MenuEntry("Edit", "&Copy ship as text", "sheets.sharing:copy_design", "Ctrl+Shift+C"),
    MenuEntry("Edit", "&Paste ship from text", "sheets.sharing:paste_design", "Ctrl+Shift+V"),
    MenuEntry("Edit", "Copy stat block as &Markdown", "sheets.sharing:copy_stat_block"),
    MenuEntry("Tools", "&Compare ships…", "analysis.compare_dialog:show_comparison"),
    MenuEntry("Tools", "&Improve my ship…", "analysis.improve_dialog:show_improvements"),
    MenuEntry("Tools", "&Find the best ship…", "analysis.search_dialog:show_search"),
    INVITE,
    MenuEntry("Help", "&Manual", "help.manual:show_manual"),
    MenuEntry("Help", "&Rules reference", "help.reference:show_reference", "F1"),
    ABOUT,
]
if not IS_MAC:  # a Mac reads them from the bundle
    MENU_ENTRIES.append(
        MenuEntry(
            "Tools", "&Open Shipwright’s files by double click", "file_types:register_file_types"
        )
    )

# What the designer offers below a ship's stats.
SUMMARY_PANELS = [PanelEntry("Test against a rival", "analysis.rival_panel:RivalPanel")]

# What the Combat tab offers in its set-up.
SETUP_BUTTONS: list[CombatButton] = [
    CombatButton(
        "Simulate",
        "analysis.simulation_dialog:show_simulation",
        "The computer plays this fight many times, to show how fair it is",
    ),
]
# Below the set-up's sides: widgets made from the workspace and the encounter's document.
SETUP_PANELS = ["analysis.difficulty_panel:DifficultyPanel"]

# Files that no tab opens, by suffix: a function of the workspace, a parent widget and the path.
OPENERS: dict[str, str] = {".pdf": "sheets.opening:open_pdf"}


def tab_for(suffix: str) -> TabEntry:
    """Find the tab that opens a suffix. An unknown file is tried as a ship, for its error."""
    return next((tab for tab in TABS if suffix in tab.suffixes), TABS[0])


def load(target: str) -> Any:
    """Import a "module:name" from inside this package."""
    return resolve_name(f"{__package__}.{target}")
