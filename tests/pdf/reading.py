"""Read a PDF back with another library than wrote it."""

import io
import re
from contextlib import closing
from itertools import combinations

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from pypdf import PdfReader

QUARTER_INCH = 18


def page_texts(data):
    with closing(pdfium.PdfDocument(data)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def says(data, *phrases):
    """Whatever the line breaks."""
    text = "".join("".join(page_texts(data)).split())
    return all("".join(phrase.split()) in text for phrase in phrases)


def shaped_lines(data):
    """The text of each line that is drawn as outlines, in the order that it was typed."""
    pages = (
        page.get_contents().get_data().decode("latin-1")
        for page in PdfReader(io.BytesIO(data)).pages
    )
    found = (each for page in pages for each in re.findall(r"/ActualText <(\w+)>", page))
    return [bytes.fromhex(each).decode("utf-16") for each in found]


def page_sizes(data):
    with closing(pdfium.PdfDocument(data)) as document:
        return [tuple(round(side) for side in page.get_size()) for page in document]


def layout_faults(data):
    """Anything in the margins, under 7 pt, or written over other words."""
    faults = []
    with closing(pdfium.PdfDocument(data)) as document:
        for page in document:
            (width, height), words = page.get_size(), []
            for thing in page.get_objects():
                left, bottom, right, top = box = thing.get_bounds()
                if min(left, bottom, width - right, height - top) < QUARTER_INCH:
                    faults.append(("in the margin", box))
                if thing.type == raw.FPDF_PAGEOBJ_TEXT:
                    words.append(box)
                    if thing.get_font_size() < 7:
                        faults.append(("too small", box))
            faults += [("overlap", a, b) for a, b in combinations(words, 2) if _overlap(a, b)]
    return faults


def _overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across > 1 and min(one[3], other[3]) - max(one[1], other[1]) > 1
