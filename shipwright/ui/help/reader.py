"""Markdown, set for reading, with the words searched for marked."""

import re
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QByteArray, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from shipwright.ui.theme import LIGHT, faded
from shipwright.ui.widgets.text import set_role

HIGHLIGHTER = "#ffe08a"
PICTURE_MARGIN = 60  # the page's own, and room for a scroll bar
GREY = "#808890"  # faded, it suits both themes


class Reader(QTextBrowser):
    """A view of Markdown that highlights search words."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setTabChangesFocus(True)
        self._matches: list[QTextCursor] = []
        self.document().setDocumentMargin(18)
        set_role(self, "page")

    def show_markdown(self, text: str, words: Sequence[str]) -> None:
        self.setMarkdown(text)
        self._space_paragraphs()
        self._rule_tables()
        self._matches = sorted(self._find(words), key=QTextCursor.position)
        self.setExtraSelections([_marked(match) for match in self._matches])
        self.show_next_match()

    def show_next_match(self) -> None:
        here = self.textCursor().position()
        if self._matches:
            match = next((at for at in self._matches if at.position() > here), self._matches[0])
            self.setTextCursor(match)

    def show_heading(self, title: str) -> None:
        """Scroll to a heading, given by its text or as a link names it."""
        for block in self._blocks():
            if block.blockFormat().headingLevel() and _anchor(block.text()) == _anchor(title):
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top) - 12)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Fit a picture to the page, since Qt's own scaling makes its text unreadable."""
        data = super().loadResource(kind, name)
        if not isinstance(data, QByteArray) or (picture := QImage.fromData(data)).isNull():
            return data
        width, sharpness = self.width() - PICTURE_MARGIN, self.devicePixelRatioF()
        pixels = round(min(width, picture.width()) * sharpness)
        fitted = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(sharpness)
        return fitted

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _find(self, words: Sequence[str]) -> Iterator[QTextCursor]:
        for word in words:
            match = self.document().find(word)
            while not match.isNull():
                yield match
                match = self.document().find(word, match)

    def _space_paragraphs(self) -> None:
        for block in self._blocks():
            if not (cursor := QTextCursor(block)).currentTable():
                style = block.blockFormat()
                style.setTopMargin(24 if style.headingLevel() else 8)
                style.setBottomMargin(8)
                cursor.setBlockFormat(style)

    def _rule_tables(self) -> None:
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setBorderCollapse(True)
                style.setBorderBrush(faded(GREY, 0.4))
                style.setCellPadding(5)
                table.setFormat(style)


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _marked(match: QTextCursor) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor = match
    selection.format.setBackground(QColor(HIGHLIGHTER))
    selection.format.setForeground(QColor(LIGHT.ink))
    return selection
