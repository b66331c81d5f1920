"""Raises † and ∆ wherever the window writes them: at full height, "3†" reads as "3t".

The fonts in resources/art have those glyphs and ‡, which old logs hold, and no other. They stand
before the system's font, which writes everything else, so no text has to be markup. fontTools'
`ttx` opens them for editing.
"""

import struct
from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

FAMILY = "Shipwright Marks"
EM = 1000


@cache
def raise_marks() -> None:
    """Have † and ∆ drawn raised everywhere. Call before the first widget is made."""
    font = QApplication.font()
    for weight in ("regular", "bold"):
        data = (files("shipwright.resources") / "art" / f"marks-{weight}.ttf").read_bytes()
        if QFontDatabase.addApplicationFontFromData(_as_tall_as(font, data)) < 0:
            return
    font.setFamilies([FAMILY, *font.families()])
    QApplication.setFont(font)


def _as_tall_as(font: QFont, marks: bytes) -> bytes:
    """Give the marks' font the line height of `font`, since Qt measures by the first font."""
    sample = QFont(font)
    sample.setPixelSize(EM)
    metrics, patched = QFontMetrics(sample), bytearray(marks)
    above, below = metrics.ascent(), metrics.descent()
    for table, offset, values in (
        (b"hhea", 4, (above, -below)),
        (b"OS/2", 68, (above, -below, 0, above, below)),
    ):
        (start,) = struct.unpack_from(">I", marks, marks.index(table) + 8)
        struct.pack_into(f">{len(values)}h", patched, start + offset, *values)
    return bytes(patched)
