import io

import pytest
from pypdf import PdfReader

from shipwright.core.errors import ShipwrightError
from shipwright.pdf.counters import lay_out_counters
from shipwright.pdf.fonts import Fonts
from shipwright.pdf.options import PAPERS, PrintOptions
from shipwright.pdf.strips import StripShape
from shipwright.rules.registry import rule_set_of
from shipwright.sheet.counters import counters
from shipwright.sheet.printout import ShipToPrint
from tests.pdf.printing import LONG_NAME, RULES, pdf_of
from tests.pdf.reading import layout_faults, says
from tests.support import build, case_ship


def sizes_of_shapes(ship, **options):
    sheet = counters([ShipToPrint(ship)], rule_set_of(ship).sheet)
    side, *_ = lay_out_counters(sheet, PAPERS["a4"].size, Fonts(), PrintOptions(**options))
    shapes = (mark for each in side for mark in each.strip.marks if isinstance(mark, StripShape))
    spans = (zip(*shape.points, strict=True) for shape in shapes)
    return {(round(max(xs) - min(xs)), round(max(ys) - min(ys))) for xs, ys in spans}


def test_a_hull_and_the_measured_line_are_to_scale():
    sizes = sizes_of_shapes(case_ship("gull"), feet_to_inch=30)
    assert (48, 216) in sizes  # 20 by 90 feet, at 72 points to 30 feet
    assert (360, 0) in sizes  # 5 inches


def test_a_hex_is_the_size_asked_for():
    assert (125, 108) in sizes_of_shapes(case_ship("kestrel"), hex_inches=1.5)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_hull_fits_at_the_usual_scale_with_a_long_name(rules, paper, catalog):
    ships = [build(hull, rules, name=LONG_NAME, ram=True) for hull in catalog.hulls]
    data = pdf_of(ships, "counters", paper=paper).data
    assert says(data, "This line is 5 inches")
    assert layout_faults(data) == []


@pytest.mark.parametrize("inches", [0.5, 4])
def test_the_least_and_greatest_hexes_lay_out(inches):
    ships = [case_ship(name, "cimmerian", name="W" * 120) for name in ("bare-rowboat", "leviathan")]
    assert layout_faults(pdf_of(ships, "counters", hex_inches=inches).data) == []


@pytest.mark.parametrize(
    ("ship", "aids"),
    [
        ("gull", ["Wind.", "Turning arc.", "Range in feet"]),
        ("kestrel", ["Fore or aft arc, 180°", "Side arc, 120°", "Range in hexes"]),
    ],
)
def test_each_book_gets_its_own_templates(ship, aids):
    assert says(pdf_of([case_ship(ship)], "counters").data, *aids)


def test_a_name_too_long_for_its_counter_keeps_its_number():
    assert says(pdf_of([build("rowboat", name=LONG_NAME)] * 2, "counters").data, "… 2")


def test_a_ship_too_large_for_the_paper_is_refused_with_a_scale_that_fits():
    with pytest.raises(ShipwrightError, match='"Gull" is too large') as refusal:
        pdf_of([case_ship("gull")], "counters", feet_to_inch=5)
    least = int(str(refusal.value).split("Choose ")[1].split()[0])
    assert layout_faults(pdf_of([case_ship("gull")], "counters", feet_to_inch=least).data) == []


def test_a_viewer_is_told_not_to_shrink_the_page():
    reader = PdfReader(io.BytesIO(pdf_of([case_ship("gull")], "counters").data))
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
