"""Help > Rules reference: the rules in brief, with the numbers in force."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from shipwright.core.figure import legend
from shipwright.core.words import quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.evaluation.outfit import offer_for
from shipwright.rules.registry import RULE_SETS
from shipwright.sheet.blocks import Text, in_reading_order
from shipwright.sheet.markdown import blocks_as_markdown
from shipwright.ui.help.reader import Reader
from shipwright.ui.help.terms import terms_on_offer
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.rules_switch import RulesSwitch
from shipwright.ui.widgets.text import label, set_role
from shipwright.ui.workspace import Workspace


def show_reference(workspace: Workspace, parent: QWidget) -> None:
    reference = parent.findChild(Reference) or Reference(workspace, parent)
    reference.show()
    reference.raise_()
    reference.activateWindow()
    reference.start_search()


def topics(rules: str, catalog: Catalog) -> dict[str, str]:
    """Return each topic of a rule set as Markdown, by its title."""
    terms = terms_on_offer(offer_for(catalog, catalog.rule_sets[rules]), rules)
    words = Text("Terms", [(f"{term}.", meaning) for term, meaning in sorted(terms.items())])
    blocks = in_reading_order([*RULE_SETS[rules].sheet.reference(catalog), words])
    return {getattr(block, "title", ""): blocks_as_markdown([block]) for block in blocks}


class Reference(QDialog):
    """The rules to search. It is not modal, so that it can stay open beside a fight."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.rules = RulesSwitch(workspace.catalog)
        self.rules.show_value(workspace.ship.rules.id)
        self.search = QLineEdit(placeholderText="Search, such as: fire", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the rules")
        self.topics = QListWidget()
        self.topics.setAccessibleName("Topics")
        set_role(self.topics, "contents")
        self.reader = Reader()
        self.reader.setAccessibleName("Rules")
        self._credit = label(role="small", wrap=True)
        side = panel(column(self.rules, self.search, self.topics, margin=12))
        side.setFixedWidth(max(230, self.rules.sizeHint().width() + 24))
        page = column(self.reader, column(self._credit, margin=8), spacing=0)
        self.setLayout(row(side, panel(page, "panel"), spacing=0))
        self.setWindowTitle("Rules reference")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(QSize(900, 620).boundedTo(self.screen().availableSize() * 0.9))

        QShortcut(QKeySequence.StandardKey.Find, self, self.start_search)
        self.rules.chosen.connect(self._show_topics)
        self.search.textChanged.connect(self._show_topics)
        self.search.returnPressed.connect(self.reader.show_next_match)
        self.topics.currentTextChanged.connect(self.reader.show_heading)
        workspace.catalog_changed.connect(self._show_topics)
        self._show_topics()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _show_topics(self) -> None:
        self.rules.setVisible(not self._workspace.book)
        self.rules.show_value(self._workspace.book or self.rules.value)
        catalog, rules, query = self._workspace.catalog, self.rules.value, self.search.text()
        words = re.findall(r"\w+", query.lower())
        found = {
            title: text
            for title, text in topics(rules, catalog).items()
            if all(word in text.lower() for word in words)
        }
        self.topics.clear()
        self.topics.addItems(list(found))
        other = "" if self._workspace.book else ", or another rule set"
        self.reader.setPlaceholderText(
            f"Nothing here says {quoted(query)}. Try fewer words{other}."
        )
        self.reader.show_markdown("\n\n".join(found.values()), words)
        book = f"In brief, from {catalog.rule_sets[rules].book}"
        self._credit.setText(" · ".join([book, *legend("".join(found.values()))]))
