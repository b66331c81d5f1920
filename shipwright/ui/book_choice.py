"""Which rulebook the table plays: asked at the first start, and changed in the View menu."""

from functools import partial

from shipwright.ui.campaign.known import BOOK
from shipwright.ui.workspace import Workspace

QUESTION = (
    "Which rulebook does your table play? The other book’s ships, parts and words are then "
    "hidden. You can change this in the View menu."
)


def book_choices(workspace: Workspace) -> dict[str | None, str]:
    """Return the name of each choice, by the id that `Workspace.choose_book` takes."""
    return {rules.id: rules.name for rules in workspace.catalog.rule_sets.values()} | {None: "Both"}


def ask_for_book(workspace: Workspace) -> None:
    """Ask which book is played, once only. With no answer, both books are shown."""
    settings, folder = workspace.campaign_settings, workspace.campaign.folder
    if settings.contains(BOOK) or workspace.campaigns.has_had_a_file(folder):
        return
    settings.setValue(BOOK, "")
    answers = book_choices(workspace).items()
    buttons = ((name, partial(workspace.choose_book, book)) for book, name in answers)
    workspace.tell(QUESTION, *buttons, topic=BOOK)
