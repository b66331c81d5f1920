"""Reads all that is in view for words of the book that the table does not play."""

import re

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLabel, QLineEdit, QMenu, QTextEdit

from tests.pdf.reading import page_texts
from tests.ui.player import name_of

FOREIGN = {
    "redmoon": r"cimmerian|helms?|pilot\w*|upkeep|hardpoints?|hex(es)?|pools?|\d\W? dice|d10s?"
    "|mishaps?|scorpion|skyrunner|blackiron|black dragon|knarr|cog|tall galley"
    "|(?<!Is an )airships?"  # a switch for homebrew hulls, which any GM may want
    "|kestrel|ember|herring|leviathan|patient margin",
    "cimmerian": r"redmoon|royals?|loyalty|expectations|(?<!\. )mounts?|av|ac|bab|d20|increment"
    r"|\dd[468]|rowboat|keelboat|longship|warship|sailing ship|coastal galley"
    "|gull|wolf|minnow|otter|tidewarden|red tithe|stormcrow",
}
CREDIT = re.compile("Price from.*|Redmoon Sea Rules|Cimmerian Shade Naval Combat")  # which stays
Role = Qt.ItemDataRole


class Reader:
    def __init__(self, player, book):
        self.player, self.slips = player, {}
        self._foreign = re.compile(rf"(.{{0,40}})\b({FOREIGN[book]})\b.{{0,40}}", re.IGNORECASE)

    def look(self, place="Design"):
        self._read(place, (text for widget in self.player.shown() for text in _texts(widget)))

    def read_pdf(self, place, pdf):
        self._read(place, page_texts(pdf.data))

    def report(self):
        return "\n".join(f"{place}: {slip}" for slip, place in self.slips.items())

    def _read(self, place, texts):
        for text in set(filter(None, texts)):
            plain = QTextDocumentFragment.fromHtml(text).toPlainText() if "</" in text else text
            for slip in self._foreign.finditer(CREDIT.sub("", plain.replace("\xa0", " "))):
                self.slips.setdefault(slip[0], place)


def _texts(widget):
    """Its name, tip and text, with what a list says when it is opened."""
    yield from (name_of(widget), widget.accessibleDescription(), widget.toolTip())
    match widget:
        case QLabel():
            yield widget.text()
        case QLineEdit():
            yield from (widget.text(), widget.placeholderText())
        case QTextEdit():
            yield widget.toPlainText()
        case QMenu():
            menus = (widget, *widget.findChildren(QMenu))
            yield from (action.text() for menu in menus for action in menu.actions())
        case QComboBox() | QAbstractItemView() if widget.model():
            yield from _items(widget.model(), QModelIndex())


def _items(model, parent):
    for row in range(model.rowCount(parent)):
        index = model.index(row, 0, parent)
        for role in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleDescriptionRole):
            yield str(index.data(role) or "")
        if model.inherits("QTreeModel") or model.inherits("QStandardItemModel"):
            yield from _items(model, index)
