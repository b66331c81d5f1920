"""The marks of one side of paper, put on reportlab's canvas."""

import re

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.textobject import PDFTextObject

from shipwright.core.figure import MARKS
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.layout import Side
from shipwright.pdf.pictures import printable
from shipwright.pdf.strips import SMALLEST, Disc, Picture, StripShape, StripText

_AT_MARKS = re.compile(f"([{''.join(MARKS.values())}])")


def paint_side(canvas: Canvas, side: Side, height: float, fonts: Fonts, in_colour: bool) -> None:
    """Paint the shapes first, and then all the words over them."""
    text, grey = canvas.beginText(), None
    canvas.setLineJoin(1)
    canvas.setLineCap(1)
    for left, top, strip in side:
        for mark in strip.marks:
            match mark:
                case StripText(x, baseline, words, style):
                    text.setTextOrigin(left + x, height - top - baseline)
                    if style.grey != grey:
                        text.setFillGray(grey := style.grey)
                    _write(text, words, style, fonts)
                case StripShape():
                    canvas.addLiteral(_path(mark, left, height - top, in_colour))
                case Disc((x, y), radius, stroke, fill):
                    canvas.setLineWidth(min(0.7, radius / 4))
                    canvas.setStrokeGray(stroke)
                    canvas.setFillGray(fill)
                    canvas.circle(left + x, height - top - y, radius, fill=1)
                case Picture((x, y), (wide, tall), data, part, opacity):
                    image = printable(data, part, in_colour)
                    place = (left + x, height - top - y - tall, wide, tall)
                    canvas.saveState()
                    canvas.setFillAlpha(opacity)
                    canvas.drawImage(image, *place, preserveAspectRatio=True)
                    canvas.restoreState()
    canvas.drawText(text)


def _write(text: PDFTextObject, words: str, style: Style, fonts: Fonts) -> None:
    """Set the words with their marks light and raised: a † on the baseline reads as a "t"."""
    for piece in filter(None, _AT_MARKS.split(words)):
        if piece in MARKS.values():
            size = max(SMALLEST, 0.7 * style.size)
            text.setFont(fonts.regular, size)
            text.setRise(0.85 * style.size - 0.7 * size)
            text.textOut(piece)
            text.setRise(0)
            continue
        for font, run in fonts.runs(piece, style.bold):
            text.setFont(font, style.size)
            text.textOut(run)


def _path(shape: StripShape, left: float, top: float, in_colour: bool) -> str:
    """A shape in PDF's own operators, since the canvas is slow to write a thousand boxes."""
    first, *rest = (f"{left + x:.2f} {top - y:.2f}" for x, y in shape.points)
    stroked, filled = shape.stroke is not None, shape.fill is not None
    pen = f"{shape.weight:.2f} w {shape.stroke or 0} G {shape.fill or 0} g"
    if in_colour and shape.colour:
        rgb = " ".join(f"{level / 255:.3f}" for level in bytes.fromhex(shape.colour[1:]))
        pen += f" {rgb} {'rg' if filled else 'RG'}"
    paint = "B" if stroked and filled else "f" if filled else "S"
    path = f"{pen} {first} m {' l '.join(rest)} l {'h ' if shape.closed else ''}{paint}"
    return f"[2.5 2.5] 0 d {path} [] 0 d" if shape.dashed else path
