"""The menu commands that pass a ship through the clipboard."""

from PySide6.QtWidgets import QApplication, QWidget

from shipwright.core.words import quoted
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.markdown import as_markdown
from shipwright.sheet.pages import front_page
from shipwright.storage.chat import design_for_chat, design_from_chat
from shipwright.ui.workspace import Workspace


def copy_design(workspace: Workspace, _parent: QWidget) -> None:
    """Copy the open design as text that can be pasted back."""
    QApplication.clipboard().setText(design_for_chat(workspace.ship.design, workspace.ship.catalog))
    workspace.tell(f"Copied {quoted(workspace.ship.name)} as text for a chat.")


def paste_design(workspace: Workspace, _parent: QWidget) -> None:
    """Open the design that is on the clipboard."""
    workspace.open_design(design_from_chat(QApplication.clipboard().text()))


def copy_stat_block(workspace: Workspace, _parent: QWidget) -> None:
    """Copy the open ship's sheet as Markdown."""
    ship = workspace.ship
    QApplication.clipboard().setText(as_markdown(front_page(ship, rule_set_of(ship).sheet)))
    workspace.tell(f"Copied the stat block of {quoted(ship.name)} as Markdown.")
