"""The sheet's typeface, a second for the letters that it lacks, and text measured in them."""

import hashlib
import io
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.storage.files import naming, read_bytes

FONT_MEGABYTES = 100
_STAND_IN = "?"
_MOST_NAMED = 12
_STACKED = ((0x0900, 0x109F), (0x1780, 0x18AF))  # the Indic scripts to Myanmar; Khmer, Mongolian
_INVISIBLE = ("Cc", "Cf", "Cs")


class Style(NamedTuple):
    size: float
    bold: bool = False
    grey: float = 0  # 0 is black and 1 white


class Fonts:
    """The fonts of one document. Remembers the letters that none of them could print."""

    def __init__(self, second: Path | None = None) -> None:
        self._own = {False: _bundled("figo"), True: _bundled("figbo")}
        self._second = _chosen(second) if second else None
        self._plain = set(string.printable)  # letters already seen to need nothing special
        self._missing: dict[str, None] = {}
        self._unshaped: dict[str, None] = {}  # the names of scripts
        self._unit_width = cache(self._measure)
        self._letter_width = {
            bold: cache(partial(self._measure_letter, bold)) for bold in self._own
        }

    @property
    def regular(self) -> str:
        return self._own[False].fontName

    def runs(self, text: str, bold: bool) -> Iterator[tuple[str, str]]:
        """The text in pieces, each with the name of the font that prints it."""
        if self._plain.issuperset(text):
            yield self._own[bold].fontName, text
            return
        for font, letters in groupby(text, lambda letter: self._font_for(letter, bold)):
            run = "".join(letters)
            yield (font, run) if font else (self._own[bold].fontName, _STAND_IN * len(run))

    def width(self, text: str, style: Style) -> float:
        return self._unit_width(text, style.bold) * style.size

    def fitting(self, text: str, styles: Sequence[Style], width: float) -> Style:
        """The first style in which the text fits one line, or else the last."""
        return next((style for style in styles if self.width(text, style) <= width), styles[-1])

    def wrap(self, text: str, style: Style, width: float, indent: float = 0) -> list[str]:
        """Lines that fit `width`, the first after `indent`. There is always at least one."""
        text = tidied(text)
        if self.width(text, style) <= width - indent + 0.01:
            return [text]
        lines, room, space = [""], width - indent, self.width(" ", style)
        for word in text.split():
            for piece in self._pieces(word, style, width):
                needed = self.width(piece, style)
                if needed > room + 0.01 and (lines[-1] or indent):
                    lines.append("")
                    room = width
                lines[-1] += f" {piece}" if lines[-1] else piece
                room -= needed + space
        return lines

    def warnings(self) -> list[str]:
        missing, found = list(self._missing), []
        if missing:
            named = [f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED]]
            more = [f"{len(missing) - _MOST_NAMED:,} more"] if missing[_MOST_NAMED:] else []
            found.append(
                f"The sheet's font lacks {listed(named + more)}, printed as {_STAND_IN} instead. "
                "Choose an extra TrueType font that has what is missing."
            )
        if self._unshaped:
            found.append(
                f"{listed(self._unshaped)} writing may print wrongly: the sheet sets each letter "
                "by itself, from left to right. Spell such a name in Latin letters to print it."
            )
        return found

    def _font_for(self, letter: str, bold: bool) -> str | None:
        fonts = filter(None, (self._own[bold], self._second))
        font = next((each for each in fonts if each.face.charToGlyph.get(ord(letter))), None)
        if font is None:
            self._missing[letter] = None
        elif script := _script_to_shape(letter):
            self._unshaped[script] = None
        elif all(each.face.charToGlyph.get(ord(letter)) for each in self._own.values()):
            self._plain.add(letter)
        return font.fontName if font else None

    def _measure(self, text: str, bold: bool) -> float:
        return sum(map(self._letter_width[bold], text))

    def _measure_letter(self, bold: bool, letter: str) -> float:
        ((font, printed),) = self.runs(letter, bold)
        return pdfmetrics.stringWidth(printed, font, 1)

    def _pieces(self, word: str, style: Style, width: float) -> Iterator[str]:
        """A word, cut only if it is longer than a whole line."""
        start, used = 0, 0.0
        if self.width(word, style) > width + 0.01:
            for index, letter in enumerate(word):
                used += self.width(letter, style)
                if used > width and index > start:
                    yield word[start:index]
                    start, used = index, self.width(letter, style)
        yield word[start:]


def tidied(text: str) -> str:
    """Text on one line, with accents joined to their letters and nothing invisible."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if text.isprintable():
        return text
    return "".join(each for each in text if unicodedata.category(each) not in _INVISIBLE)


def _script_to_shape(letter: str) -> str:
    """The name of the letter's script, if its letters must be joined, reordered or stacked."""
    leftwards = unicodedata.bidirectional(letter) in ("R", "AL")
    if leftwards or any(first <= ord(letter) <= last for first, last in _STACKED):
        return unicodedata.name(letter, "Such").split()[0].title()
    return ""


@cache
def _bundled(code: str) -> TTFont:
    return _registered(pymupdf_fonts.myfont(code))


def _chosen(path: Path) -> TTFont:
    with naming(path):
        data = read_bytes(path, FONT_MEGABYTES)
        try:
            return _parsed_once(data)
        except Exception:  # reportlab's parser raises whatever a damaged table trips over
            raise ShipwrightError(
                "It is not a font that can go in a PDF. Choose a TrueType font (.ttf or .ttc) "
                "that allows embedding."
            ) from None


def _registered(data: bytes) -> TTFont:
    font = TTFont(hashlib.sha256(data).hexdigest()[:16], io.BytesIO(data))
    pdfmetrics.registerFont(font)
    return font


_parsed_once = lru_cache(maxsize=1)(_registered)
