"""The marks of one side of paper, put on reportlab's canvas."""

from collections.abc import Iterable
from typing import Final

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.textobject import PDFTextObject

from shipwright.core.figure import MARKS
from shipwright.pdf.fonts import Fonts, Style, split_at_marks
from shipwright.pdf.layout import PaperSide
from shipwright.pdf.pictures import image_for_print
from shipwright.pdf.strips import SMALLEST, Disc, Picture, StripShape, StripText

_INVISIBLE_TEXT: Final = 3  # one of PDF's rendering modes
_ANY_LETTER = "m"  # whose ink stays inside its width, however far it is stretched


def paint_side(
    canvas: Canvas, side: PaperSide, height: float, fonts: Fonts, in_colour: bool
) -> None:
    """Paint the shapes first, and then all the words over them."""
    lines: list[StripText] = []
    canvas.setLineJoin(1)
    canvas.setLineCap(1)
    for left, top, strip in side:
        for mark in strip.marks:
            match mark:
                case StripText(x, baseline, words, style):
                    lines.append(StripText(left + x, height - top - baseline, words, style))
                case StripShape():
                    canvas.addLiteral(_path(mark, left, height - top, in_colour))
                case Disc((x, y), radius, stroke, fill):
                    canvas.setLineWidth(min(0.7, radius / 4))
                    canvas.setStrokeGray(stroke)
                    canvas.setFillGray(fill)
                    canvas.circle(left + x, height - top - y, radius, fill=1)
                case Picture((x, y), (wide, tall), data, part, opacity):
                    image = image_for_print(data, part, in_colour)
                    place = (left + x, height - top - y - tall, wide, tall)
                    canvas.saveState()
                    canvas.setFillAlpha(opacity)
                    canvas.drawImage(image, *place, preserveAspectRatio=True)
                    canvas.restoreState()
    _write_lines(canvas, lines, fonts)


def _write_lines(canvas: Canvas, lines: Iterable[StripText], fonts: Fonts) -> None:
    """Write lines that are placed as PDF places things, from the bottom left."""
    text, grey = canvas.beginText(), None
    for x, y, words, style in lines:
        text.setTextOrigin(x, y)
        if style.grey != grey:
            text.setFillGray(grey := style.grey)
        if fonts.is_plain(words):
            _write_plain(text, words, style, fonts)
            continue
        for piece in split_at_marks(words):
            if fonts.is_plain(piece):
                text.setTextOrigin(x, y)
                _write_plain(text, piece, style, fonts)
            else:
                canvas.drawText(text)
                _write_shaped(canvas, StripText(x, y, piece, style), fonts)
                text = canvas.beginText()
            x += fonts.width(piece, style)
    canvas.drawText(text)


def _write_plain(text: PDFTextObject, words: str, style: Style, fonts: Fonts) -> None:
    """Set the words with their marks light and raised: a † on the baseline reads as a "t"."""
    pieces = split_at_marks(words)
    for count, piece in enumerate(pieces, 1):
        write = text.textLine if count == len(pieces) else text.textOut  # which measures the text
        if piece in MARKS.values():
            size = max(SMALLEST, 0.7 * style.size)
            text.setFont(fonts.name(), size)
            text.setRise(0.85 * style.size - 0.7 * size)
            write(piece)
            text.setRise(0)
        else:
            text.setFont(fonts.name(style.bold), style.size)
            write(piece)


def _write_shaped(canvas: Canvas, line: StripText, fonts: Fonts) -> None:
    """Draw a line of text as letter outlines.

    Outlines cannot be selected, so an invisible letter is stretched over them for search and copy.
    """
    from shipwright.pdf.shaping import EM

    x, y, words, style = line
    if not (outline := fonts.outline(words, style.bold)):
        return
    scale = style.size / EM
    canvas.addLiteral(f"q {scale:.5f} 0 0 {-scale:.5f} {x:.2f} {y:.2f} cm {outline} f Q")
    stand_in = canvas.beginText(x, y)
    stand_in.setFont(fonts.name(style.bold), style.size)
    stand_in.setTextRenderMode(_INVISIBLE_TEXT)
    stand_in.setHorizScale(100 * fonts.width(words, style) / fonts.width(_ANY_LETTER, style))
    stand_in.textOut(_ANY_LETTER)
    canvas.addLiteral(f"q /Span <</ActualText <FEFF{words.encode('utf-16-be').hex()}>>> BDC")
    canvas.drawText(stand_in)
    canvas.addLiteral("EMC Q")


def _path(shape: StripShape, left: float, top: float, in_colour: bool) -> str:
    """Return a shape in PDF's own operators, since the canvas is slow to write a thousand boxes."""
    first, *rest = (f"{left + x:.2f} {top - y:.2f}" for x, y in shape.points)
    stroked, filled = shape.stroke is not None, shape.fill is not None
    pen = f"{shape.weight:.2f} w {shape.stroke or 0} G {shape.fill or 0} g"
    if in_colour and shape.colour:
        rgb = " ".join(f"{level / 255:.3f}" for level in bytes.fromhex(shape.colour[1:]))
        pen += f" {rgb} {'rg' if filled else 'RG'}"
    paint = "S"  # stroke only
    if filled:
        paint = "B" if stroked else "f"
    path = f"{pen} {first} m {' l '.join(rest)} l {'h ' if shape.closed else ''}{paint}"
    return f"[2.5 2.5] 0 d {path} [] 0 d" if shape.dashed else path
