"""Pages, written as a PDF."""

import io
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from shipwright.pdf.cards import lay_out_cards
from shipwright.pdf.counters import lay_out_counters
from shipwright.pdf.fonts import Fonts, clean_text
from shipwright.pdf.layout import PaperSide, lay_out
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.pdf.painting import paint_side
from shipwright.pdf.strips import XY
from shipwright.sheet.blocks import Page
from shipwright.sheet.cutouts import Cards, Counters

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write

Part = Page | Cards | Counters


@dataclass(frozen=True)
class Pdf:
    """A finished PDF, and warnings about letters that could not be printed."""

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
    paper, output = PAPERS[options.paper].size, io.BytesIO()
    canvas = Canvas(output, paper, initialFontName=Fonts.name(), lang="en")  # type: ignore[arg-type]
    canvas.setTitle(clean_text(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Shipwright")
    canvas.setViewerPreference("PrintScaling", "None")  # or a viewer shrinks the counters
    with closing(Fonts(options.font)) as fonts:
        for index, part in enumerate(parts):
            canvas.bookmarkPage(str(index))
            canvas.addOutlineEntry(clean_text(part.title) or "Untitled", str(index))
            for side in _sides(part, paper, fonts, options):
                paint_side(canvas, side, paper[1], fonts, options.colour)
                canvas.showPage()
    if attachments:
        _attach(canvas, attachments)
    count = canvas.getPageNumber() - 1
    canvas.save()
    return Pdf(output.getvalue(), count, fonts.warnings())


def _sides(part: Part, paper: XY, fonts: Fonts, options: PrintOptions) -> list[PaperSide]:
    match part:
        case Page():
            return lay_out(part, paper, fonts)
        case Cards():
            return lay_out_cards(part, paper, fonts)
        case Counters():
            return lay_out_counters(part, paper, fonts, options)


def _attach(canvas: Canvas, attachments: Sequence[tuple[str, bytes]]) -> None:
    """Embed files by hand: reportlab has no call for it, and pypdf would double the time."""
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
