"""Help > Manual: the pages that came with this copy, so that they need no connection."""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from shipwright.core.words import quoted
from shipwright.ui.help.reader import Reader
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import set_role
from shipwright.ui.workspace import Workspace

FOLDER = Path(str(files("shipwright.resources"))).resolve().with_name("docs")
# In reading order. Each rule set's page follows these, and the rest are reached by links.
PAGES = (
    *("player", "gm"),
    *("designing", "printing", "encounters", "foes", "fighting", "characters", "at-the-table"),
    *("phones", "campaigns", "comparing", "captain", "house-rules", "both-books"),
)
LAST_PAGES = ("installing", "commands")


def show_manual(workspace: Workspace, parent: QWidget) -> None:
    manual = parent.findChild(Manual) or Manual(workspace, parent)
    manual.show()
    manual.raise_()
    manual.activateWindow()


class Manual(QDialog):
    """The pages and a search of them, in a window that can stay open beside the work."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._listed: list[Path] = []
        self.page = FOLDER / f"{PAGES[0]}.md"
        self.search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the manual")
        self.pages = QListWidget()
        self.pages.setWordWrap(True)
        self.pages.setAccessibleName("Pages")
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_role(self.pages, "contents")
        self.reader = Reader()
        self.reader.setAccessibleName("Page")
        side = panel(column(self.search, self.pages, margin=12))
        side.setFixedWidth(230)
        self.setLayout(row(side, self.reader, spacing=0))
        self.setWindowTitle("Manual")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(QSize(1000, 680).boundedTo(self.screen().availableSize() * 0.9))

        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(self.reader.show_next_match)
        self.pages.currentRowChanged.connect(self._turn_to)
        self.reader.anchorClicked.connect(self.follow)
        workspace.view_changed.connect(self._list_pages)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._list_pages()  # only now is the width known that pictures must fit

    def follow(self, link: QUrl) -> None:
        """Follow a link: to another page, or to the web in the user's browser."""
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        page = (self.page.parent / link.path()).resolve() if link.path() else self.page
        if page.suffix != ".md" or not page.is_file():
            self._workspace.tell(f"{page.name} is in Shipwright’s source code.")
            return
        self.pages.setCurrentRow(self._listed.index(page) if page in self._listed else -1)
        self._show(page)
        self.reader.show_heading(link.fragment())

    def _words(self) -> list[str]:
        return re.findall(r"\w+", self.search.text().lower())

    def _list_pages(self) -> None:
        workspace = self._workspace
        books = [book for book in workspace.catalog.rule_sets if workspace.book in (None, book)]
        paths = (FOLDER / f"{name}.md" for name in (*PAGES, *books, *LAST_PAGES))
        texts = {path: path.read_text("utf-8") for path in paths if path.exists()}
        self._listed = [
            path for path in texts if all(word in texts[path].lower() for word in self._words())
        ]
        self.pages.clear()
        self.pages.addItems([texts[path].partition("\n")[0].lstrip("# ") for path in self._listed])
        if self._listed:
            self.pages.setCurrentRow(
                self._listed.index(self.page) if self.page in self._listed else 0
            )
        else:
            self.reader.setPlaceholderText(f"No page says {quoted(self.search.text())}.")
            self.reader.show_markdown("", ())

    def _turn_to(self, index: int) -> None:
        if index >= 0:
            self._show(self._listed[index])

    def _show(self, page: Path) -> None:
        self.page = page
        self.reader.setSearchPaths([str(page.parent)])
        self.reader.show_markdown(page.read_text("utf-8"), self._words())
