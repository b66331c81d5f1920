"""Shapes lines of text with Qt, so that any script prints as the window shows it.

Qt joins and reorders the letters, and finds a font for each. It is slow to start, so this module is
imported only for text that needs it.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QLoggingCategory, Qt, QTextBoundaryFinder
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QGuiApplication,
    QPainterPath,
    QTextLayout,
    QTextOption,
)

from shipwright.core.errors import ShipwrightError

EM = 1000  # the size at which text is shaped
_SEPARATOR = " · "  # between the facts on one line of a sheet
_ENGLISH_WORD = re.compile(r"(?<!\S)[a-z]")


class Shaper:
    """Shapes text in the given fonts, or else in the system's. Close it after use."""

    def __init__(self, fonts: Sequence[bytes]) -> None:
        self._own_app = None if QGuiApplication.instance() else _start_qt()
        # Otherwise Qt logs each font that it passes over.
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
        self._ids = [QFontDatabase.addApplicationFontFromData(data) for data in fonts]
        if min(self._ids) < 0:
            self.close()
            raise ShipwrightError("It is not a font. Choose a .ttf, .ttc or .otf file.")
        self._families = [QFontDatabase.applicationFontFamilies(each)[0] for each in self._ids]
        self.can_print = cache(self._can_print)

    def close(self) -> None:
        """Leave Qt as it was found, so that the calling program can still start its own."""
        for each in self._ids:
            QFontDatabase.removeApplicationFont(each)
        if self._own_app:
            self._own_app.shutdown()

    def width(self, text: str, bold: bool) -> float:
        """Measure a line in type of size 1."""
        layout = self._lay_out(text, bold)
        return layout.lineAt(0).horizontalAdvance() / EM

    def outline(self, text: str, bold: bool) -> str:
        """Return a line as a PDF path of size `EM`, from its baseline's left end, y downwards."""
        layout = self._lay_out(text, bold)
        baseline, whole = layout.lineAt(0).ascent(), QPainterPath()
        for run in layout.glyphRuns():
            font = run.rawFont()
            for glyph, place in zip(run.glyphIndexes(), run.positions(), strict=True):
                whole.addPath(font.pathForGlyph(glyph).translated(place.x(), place.y() - baseline))
        return " ".join(_operators(whole))

    @staticmethod
    def clusters(word: str) -> list[str]:
        """Split a word wherever a line may be cut without parting a letter from its signs."""
        finder, cuts = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, word), [0]
        while (cut := finder.toNextBoundary()) >= 0:
            cuts.append(2 * cut)
        units = word.encode("utf-16-le")  # which Qt counts in
        return [units[start:end].decode("utf-16-le") for start, end in pairwise(cuts)]

    def _can_print(self, letter: str) -> bool:
        """Return whether some font has an outline for the letter. A colour emoji font has none."""
        if unicodedata.category(letter) in ("Cf", "Mn", "Zs"):
            return True
        layout = self._lay_out(letter, bold=False)
        has_glyphs = all(all(run.glyphIndexes()) for run in layout.glyphRuns())
        return has_glyphs and bool(self.outline(letter, bold=False))

    def _lay_out(self, text: str, bold: bool) -> QTextLayout:
        font = QFont(self._families)
        font.setPixelSize(EM)
        font.setBold(bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        option.setFlags(QTextOption.Flag.IncludeTrailingSpaces | option.Flag.DisableEmojiParsing)
        option.setWrapMode(QTextOption.WrapMode.NoWrap)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        layout = QTextLayout(_SEPARATOR.join(map(_isolated, text.split(_SEPARATOR))), font)
        layout.setTextOption(option)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return layout


def _isolated(text: str) -> str:
    """Let a name take its own direction. An English sentence keeps its, whatever it starts with."""
    start = (
        "\N{LEFT-TO-RIGHT ISOLATE}" if _ENGLISH_WORD.search(text) else "\N{FIRST STRONG ISOLATE}"
    )
    return f"{start}{text}\N{POP DIRECTIONAL ISOLATE}"


def _start_qt() -> QGuiApplication:
    """Start Qt with no screen. On Windows only the usual platform finds the system's fonts."""
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    return QGuiApplication(["shipwright", *platform])


def _operators(path: QPainterPath) -> Iterator[str]:
    elements = (path.elementAt(index) for index in range(path.elementCount()))
    for element in elements:
        if element.isCurveTo():
            points, operator = [element, next(elements), next(elements)], "c"
        else:
            points, operator = [element], "m" if element.isMoveTo() else "l"
        yield from (f"{point.x:.0f} {point.y:.0f}" for point in points)
        yield operator
