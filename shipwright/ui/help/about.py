"""Help > About."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from shipwright.core.figure import LEGEND
from shipwright.core.words import listed
from shipwright.ui.folders import APP_NAME
from shipwright.ui.theme import icon
from shipwright.ui.workspace import Workspace


def show_about(workspace: Workspace, parent: QWidget) -> None:
    books = listed(rules.book for rules in workspace.catalog.rule_sets.values())
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(f"About {APP_NAME}")
    box.setIconPixmap(icon("shipwright").pixmap(64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{APP_NAME} {version('shipwright-designer')}")
    paragraphs = (
        "Design, price, print and fight sailing ships and airships.",
        f"The rules are those of {books}.",
        "\n".join(LEGEND.values()),
        f"Your ships are kept in {workspace.folders.documents}",
        "Built with Qt for Python, under the LGPL. A download has all its notices in Licences.txt.",
    )
    box.setInformativeText("\n\n".join(paragraphs))
    box.open()
