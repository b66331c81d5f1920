"""Pages, written as a PDF."""

import io
import re
from base64 import b64decode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.textobject import PDFTextObject

from shipwright.core.figure import MARKS
from shipwright.pdf.cards import lay_out_cards
from shipwright.pdf.counters import lay_out_counters
from shipwright.pdf.fonts import Fonts, Style, tidied
from shipwright.pdf.layout import Side, lay_out
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.pdf.strips import SMALLEST, XY, Disc, Picture, Shape, Words
from shipwright.sheet.blocks import Page
from shipwright.sheet.cutouts import Cards, Counters

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write

_AT_MARKS = re.compile(f"([{''.join(MARKS.values())}])")


Part = Page | Cards | Counters


@dataclass(frozen=True)
class Pdf:
    data: bytes
    pages: int
    warnings: Sequence[str]


def write_pdf(
    parts: Iterable[Part],
    title: str,
    options: PrintOptions,
    attachments: Sequence[tuple[str, bytes]] = (),
) -> Pdf:
    """Write the parts, each from a new side. An attachment is a file's name and contents."""
    fonts, paper, output = Fonts(options.font), PAPERS[options.paper].size, io.BytesIO()
    canvas = Canvas(output, paper, initialFontName=fonts.regular, lang="en")  # type: ignore[arg-type]
    canvas.setTitle(tidied(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Shipwright")
    for index, part in enumerate(parts):
        canvas.bookmarkPage(str(index))
        canvas.addOutlineEntry(tidied(part.title) or "Untitled", str(index))
        for side in _sides(part, paper, fonts, options):
            _paint(canvas, side, paper[1], fonts)
            canvas.showPage()
    if attachments:
        _attach(canvas, attachments)
    count = canvas.getPageNumber() - 1
    canvas.save()
    return Pdf(output.getvalue(), count, fonts.warnings())


def _sides(part: Part, paper: XY, fonts: Fonts, options: PrintOptions) -> list[Side]:
    match part:
        case Page():
            return lay_out(part, paper, fonts)
        case Cards():
            return lay_out_cards(part, paper, fonts)
        case Counters():
            return lay_out_counters(part, paper, fonts, options)


def _paint(canvas: Canvas, side: Side, height: float, fonts: Fonts) -> None:
    """Shapes first, then all the words over them."""
    text, grey = canvas.beginText(), None
    canvas.setLineJoin(1)
    canvas.setLineCap(1)
    for left, top, strip in side:
        for mark in strip.marks:
            match mark:
                case Words(x, baseline, words, style):
                    text.setTextOrigin(left + x, height - top - baseline)
                    if style.grey != grey:
                        text.setFillGray(grey := style.grey)
                    _write(text, words, style, fonts)
                case Shape():
                    canvas.addLiteral(_path(mark, left, height - top))
                case Disc((x, y), radius, stroke, fill):
                    canvas.setLineWidth(min(0.7, radius / 4))
                    canvas.setStrokeGray(stroke)
                    canvas.setFillGray(fill)
                    canvas.circle(left + x, height - top - y, radius, fill=1)
                case Picture((x, y), (wide, tall), data):
                    place = (left + x, height - top - y - tall, wide, tall)
                    canvas.drawImage(_in_greys(data), *place, preserveAspectRatio=True)
    canvas.drawText(text)


@lru_cache(maxsize=16)
def _in_greys(picture: str) -> ImageReader:
    image = Image.open(io.BytesIO(b64decode(picture))).convert("RGBA")
    white = Image.new("RGBA", image.size, "white")
    return ImageReader(Image.alpha_composite(white, image).convert("L"))


def _write(text: PDFTextObject, words: str, style: Style, fonts: Fonts) -> None:
    """A † on the baseline reads as a "t", so the marks are light and raised."""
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


def _path(shape: Shape, left: float, top: float) -> str:
    """PDF's own operators: a sheet has a thousand boxes, and the canvas is slow to write each."""
    first, *rest = (f"{left + x:.2f} {top - y:.2f}" for x, y in shape.points)
    stroked, filled = shape.stroke is not None, shape.fill is not None
    pen = f"{shape.weight:.2f} w {shape.stroke or 0} G {shape.fill or 0} g"
    paint = "B" if stroked and filled else "f" if filled else "S"
    path = f"{pen} {first} m {' l '.join(rest)} l {'h ' if shape.closed else ''}{paint}"
    return f"[2.5 2.5] 0 d {path} [] 0 d" if shape.dashed else path


def _attach(canvas: Canvas, attachments: Sequence[tuple[str, bytes]]) -> None:
    """reportlab has no call for this, and passing the file through pypdf would double the time."""
    names: list[object] = []
    for index, (name, data) in enumerate(attachments):
        stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Type": "/EmbeddedFile"}), data)
        stream.filters = [pdfdoc.PDFZCompress]
        file = {
            "Type": "/Filespec",
            "F": pdfdoc.PDFString(name.encode("ascii", "replace").decode().replace("?", "_")),
            "UF": pdfdoc.PDFString(name),
            "EF": pdfdoc.PDFDictionary({"F": stream}),
        }
        # The keys must be in order, and they keep the ships in theirs.
        names += [pdfdoc.PDFString(f"{index:04}"), pdfdoc.PDFDictionary(file)]
    files = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(names)})
    canvas.setCatalogEntry("Names", pdfdoc.PDFDictionary({"EmbeddedFiles": files}))
