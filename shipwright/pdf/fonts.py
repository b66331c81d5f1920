"""Measures and wraps text, in the sheet's typeface or in whatever font another script needs."""

import io
import re
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import MARKS
from shipwright.core.words import listed
from shipwright.pdf.typeface import FIRA_GO, font_files
from shipwright.storage.files import prefix_errors, read_bytes

if TYPE_CHECKING:
    from shipwright.pdf.shaping import Shaper

FONT_MEGABYTES = 100
_STAND_IN = "?"
_MOST_NAMED = 12
_SHAPED_SCRIPTS = re.compile("[\u0590-\u0fff\u200c-\u200f\ufb1d-\ufefc]")  # Hebrew to Tibetan
_INVISIBLE = ("Cc", "Cf", "Cs")
_JOINERS_AND_DIRECTIONS = "\u200c\u200d\u200e\u200f"  # invisible, but they change how a name looks
_UNBROKEN = re.compile(r"(?:DC )?\S+(?: f?t\b\S*)?(?: ·)?")  # a word, or "DC 15" or "20 ft ·"
_AT_MARKS = re.compile(f"([{''.join(MARKS.values())}])")


class Style(NamedTuple):
    """The size, weight and shade of some text."""

    size: float
    bold: bool = False
    grey: float = 0  # 0 is black and 1 white


class Fonts:
    """The fonts of one document. Remembers the letters that no font could print.

    Plain text is set in FiraGO, letter by letter. Any other is shaped by Qt. Close it after use.
    """

    def __init__(self, preferred: Path | None = None) -> None:
        self._plain = set(string.printable)  # letters already seen to need no shaping
        self._missing: dict[str, None] = {}
        self._unit_width = cache(self._measure)
        self._letter_width = {
            bold: cache(partial(pdfmetrics.stringWidth, fontName=self.name(bold), fontSize=1))
            for bold in FIRA_GO
        }
        if preferred:
            with prefix_errors(preferred):
                self._shaper = _start_shaper(read_bytes(preferred, FONT_MEGABYTES))

    @cached_property
    def _shaper(self) -> "Shaper":
        return _start_shaper()

    def close(self) -> None:
        """Shut down the shaper, if some text needed it."""
        if "_shaper" in vars(self):
            self._shaper.close()

    @staticmethod
    def name(bold: bool = False) -> str:
        """Return reportlab's name for the sheet's own font."""
        return _bundled(bold).fontName

    def is_plain(self, text: str) -> bool:
        """Return whether the sheet's own font can set the text one letter after another."""
        if not self._plain.issuperset(text):
            self._plain.update(filter(_is_plain_letter, text))
        return self._plain.issuperset(text)

    def outline(self, text: str, bold: bool) -> str:
        """Return text that is not plain as a PDF path: see `Shaper.outline`."""
        return self._shaper.outline(self._printable(text), bold)

    def width(self, text: str, style: Style) -> float:
        """Measure one line of text, in points."""
        return self._unit_width(text, style.bold) * style.size

    def fitting(self, text: str, styles: Sequence[Style], width: float) -> Style:
        """Return the first style in which the text fits one line, or else the last."""
        return next((style for style in styles if self.width(text, style) <= width), styles[-1])

    def wrap(self, text: str, style: Style, width: float, indent: float = 0) -> list[str]:
        """Break text into one or more lines that fit `width`, the first after `indent`."""
        text = clean_text(text)
        if self.width(text, style) <= width - indent + 0.01:
            return [text]
        lines, room, space = [""], width - indent, self.width(" ", style)
        for word in _UNBROKEN.findall(text):
            for piece in self._pieces(word, style, width):
                needed = self.width(piece, style)
                if needed > room + 0.01 and (lines[-1] or indent):
                    lines.append("")
                    room = width
                lines[-1] += f" {piece}" if lines[-1] else piece
                room -= needed + space
        return lines

    def warnings(self) -> list[str]:
        """Name the letters that could not be printed, if there were any."""
        if not (missing := list(self._missing)):
            return []
        named = [f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED]]
        more = [f"{len(missing) - _MOST_NAMED:,} more"] if len(missing) > _MOST_NAMED else []
        return [
            f"No font on this computer can print {listed(named + more)}, so the page shows "
            f"{_STAND_IN} there. Install a font that has what is missing."
        ]

    def _printable(self, text: str) -> str:
        missing = [letter for letter in text if not self._shaper.can_print(letter)]
        self._missing.update(dict.fromkeys(missing))
        return text.translate(dict.fromkeys(map(ord, missing), _STAND_IN))

    def _measure(self, text: str, bold: bool) -> float:
        if self.is_plain(text):
            return sum(map(self._letter_width[bold], text))
        pieces = split_at_marks(text)
        if len(pieces) > 1:
            return sum(self._unit_width(piece, bold) for piece in pieces)
        return self._shaper.width(self._printable(text), bold)

    def _pieces(self, word: str, style: Style, width: float) -> Iterator[str]:
        """Yield a word whole, or in pieces if it is longer than a line."""
        if self.width(word, style) <= width + 0.01:
            yield word
            return
        piece, used = "", 0.0
        for letter in word if self.is_plain(word) else self._shaper.clusters(word):
            used += self.width(letter, style)
            if used > width and piece:
                yield piece
                piece, used = "", self.width(letter, style)
            piece += letter
        yield piece


def split_at_marks(text: str) -> list[str]:
    """Split text so that each † or ∆ is a piece by itself, to be set raised."""
    return [piece for piece in _AT_MARKS.split(text) if piece]


def clean_text(text: str) -> str:
    """Put text on one line, join accents to their letters, and drop control characters."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if text.isprintable():
        return text
    return "".join(
        letter
        for letter in text
        if letter in _JOINERS_AND_DIRECTIONS or unicodedata.category(letter) not in _INVISIBLE
    )


def _is_plain_letter(letter: str) -> bool:
    if _SHAPED_SCRIPTS.match(letter) or unicodedata.combining(letter):
        return False
    return all(_bundled(bold).face.charToGlyph.get(ord(letter)) for bold in FIRA_GO)


def _start_shaper(*preferred: bytes) -> "Shaper":
    try:
        from shipwright.pdf.shaping import Shaper
    except ImportError as error:  # a server may lack the libraries that Qt needs
        raise ShipwrightError(
            f"Printing this writing needs a system library that is missing ({error})."
        ) from None
    return Shaper([*font_files(), *preferred])


@cache
def _bundled(bold: bool) -> TTFont:
    font = TTFont(FIRA_GO[bold], io.BytesIO(font_files()[bold]))
    pdfmetrics.registerFont(font)
    return font
