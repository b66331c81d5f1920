import re

import pytest

from shipwright.core.figure import show_house_marks
from shipwright.rules.registry import RULE_SETS
from shipwright.sheet.markdown import blocks_as_markdown
from shipwright.sheet.printout import Layout
from tests.pdf.printing import RULES, pdf_of
from tests.pdf.reading import page_texts
from tests.support import case_ship, house_catalog


def reference(rules, catalog):
    return blocks_as_markdown(RULE_SETS[rules].sheet.reference(catalog))


def all_that_is_printed(ship):
    pdfs = (pdf_of([ship], layout, reference=True) for layout in Layout)
    return " ".join(text for pdf in pdfs for text in page_texts(pdf.data))


@pytest.mark.parametrize(
    ("rules", "phrase"),
    [
        ("redmoon", "If the GM brings a ship back, she stays until she is next damaged"),
        ("redmoon", "Range is the gap between the hulls"),
        ("redmoon", "50% under oars, and 45° half that"),
        ("redmoon", "| Sudden stop with the wind | Sailing | 15 |"),
        ("redmoon", "From a stop or an anchor, rowers start at once"),
        ("redmoon", "within 20† ft. A DC 10 sailing check closes the gap to 10 ft"),
        ("redmoon", "check sailing without these penalties†"),
        ("redmoon", "With any hole stabilised, sinking checks get +5, once"),
        ("redmoon", "**A hull hit†**"),
        ("redmoon", "in clear view within 600† ft of an enemy, or is within 60† ft"),
        ("redmoon", "The sides face each other 400† ft apart, or 150† ft"),
        ("cimmerian", "16† hexes apart, or 4† for a close start. Airships start on level 2†"),
        ("redmoon", "**Fog, Night.** A shot in or through it takes −4† and reaches 200† ft"),
        ("cimmerian", "| Boost | Navigation | Her Boost + helm damage |"),
        ("cimmerian", "at most 25% of it, rounded down† and at least 1†"),
        ("cimmerian", "Each 25%† of the minimum that is missing"),
        ("cimmerian", "a separate combat maneuver roll"),
        ("cimmerian", "**Characters** may use their own ranged powers"),
        ("cimmerian", "−1† Movement with a Minor Helm, Chain Helm or Major Helm"),
    ],
)
def test_the_reference_gives_each_ruling_and_marks_only_what_is_ours(rules, phrase, catalog):
    assert phrase in reference(rules, catalog)


@pytest.mark.parametrize(
    ("rules", "change", "book", "changed"),
    [
        ("redmoon", "redmoon.sinking.dc = 17", "DC 15, +4 for", "DC 17∆, +4 for"),
        ("cimmerian", "cimmerian.mishaps.burning = 3", "2 | Fire | Burning +1†", "Burning +3∆"),
        ("redmoon", 'money.name = "gp"', "uses 10 Marks of stores", "uses 10 gp of stores"),
    ],
)
def test_the_reference_reads_the_catalog(rules, change, book, changed, catalog):
    assert book in reference(rules, catalog)
    assert changed in reference(rules, house_catalog(change))


@pytest.mark.parametrize(
    ("ship", "strange"),
    [
        ("gull", r"helm|pilot|upkeep|hardpoint|\bhex|to store|pierce|mishap"),
        ("kestrel", r"royal|loyal|expectation|\bmounts\b|\bram\b|\bslots?\b"),
    ],
)
def test_without_crossover_no_page_has_the_other_books_words(ship, strange):
    text = all_that_is_printed(case_ship(ship, catalog=house_catalog("crossover = false")))
    assert re.findall(strange, text.lower()) == []
    assert "Redmoon Sea Rules" in text
    assert "Cimmerian Shade Naval Combat" in text


@pytest.mark.parametrize("rules", RULES)
def test_the_setting_hides_every_dagger(rules, request):
    request.addfinalizer(lambda: show_house_marks(True))
    show_house_marks(False)
    assert "†" not in all_that_is_printed(case_ship("red-tithe", rules))
