"""Ships as a PDF, in one call."""

from pathlib import Path

from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.sheet.printout import Layout, Printout

NARROWS = Path(__file__).with_name("narrows.encounter")
RULES = ("redmoon", "cimmerian")
LONG_NAME = ("The Most Worshipful Leviathan of the Western Main " * 3)[:120]


def pdf_of(ships, layout="sheet", reference=False, **options):
    printout = Printout.of(ships, Layout(layout))
    return printout_pdf(printout, PrintOptions(reference=reference, **options))
