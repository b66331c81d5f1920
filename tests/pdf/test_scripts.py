"""Names in any script. Only those in FiraGO are sure to have a font on every machine."""

from contextlib import closing
from pathlib import Path

import pymupdf_fonts
import pypdfium2 as pdfium
import pytest
from PIL import ImageOps
from PySide6.QtGui import QFontDatabase

from shipwright.core.errors import ShipwrightError
from shipwright.pdf.document import write_pdf
from shipwright.pdf.fonts import Fonts, Style
from shipwright.pdf.options import PrintOptions
from shipwright.sheet.blocks import Page
from shipwright.sheet.printout import Layout
from tests.pdf.printing import pdf_of
from tests.pdf.reading import layout_faults, says, shaped_lines
from tests.support import case_ship

pytestmark = pytest.mark.usefixtures("qapp")

NAMES = ("نورس البحر", "שחף (II)", "समुद्री पक्षी", "นกนางนวล", "Gull نورس 2")
BODY = Style(10)


@pytest.fixture
def fonts():
    with closing(Fonts()) as fonts:
        yield fonts


def ink(title):
    """A page's title as it looks, cut to its edges."""
    data = write_pdf([Page(title, "", [])], "", PrintOptions()).data
    with closing(pdfium.PdfDocument(data)) as document:
        picture = ImageOps.invert(document[0].render(2, crop=(0, 720, 0, 0)).to_pil().convert("L"))
    return picture.crop(picture.getbbox())


def same_size(one, other):
    return one.size == pytest.approx(other.size, abs=1)


@pytest.mark.parametrize("layout", Layout)
def test_each_script_prints_on_each_layout_and_can_be_searched_for(layout):
    ships = [case_ship("bare-rowboat", name=name) for name in NAMES]
    pdf = pdf_of(ships, layout)
    assert (pdf.warnings, layout_faults(pdf.data)) == ([], [])
    printed = " ".join(shaped_lines(pdf.data))
    assert all(word in printed for word in ("نورس", "שחף", "समुद्री", "นกนางนวล"))


def test_hebrew_runs_from_right_to_left():
    word, first = ink("םל"), ink("ל")  # only the second letter is tall
    top = word.crop((0, 0, word.width, 3)).getbbox()
    assert word.height == first.height
    assert top[2] < word.width / 2


def test_arabic_letters_are_joined():
    word = ink("بببب")
    assert all(word.crop((x, 0, x + 1, word.height)).getbbox() for x in range(word.width))


def test_a_name_takes_its_own_direction_and_an_english_sentence_keeps_its():
    exclaimed, mark = ink("םם!"), ink("!")
    left_end = exclaimed.crop((0, 0, mark.width, exclaimed.height))
    assert same_size(mark, left_end.crop(left_end.getbbox()))
    sentence, letter = ink("ל runs"), ink("ל")
    left_end = sentence.crop((0, 0, letter.width, sentence.height))
    assert same_size(letter, left_end.crop(left_end.getbbox()))


def test_a_persian_non_joiner_is_kept():
    name = "می\u200cروم"
    assert name in shaped_lines(pdf_of([case_ship("gull", name=name)], "cards").data)


def test_a_long_word_is_never_cut_between_a_letter_and_its_signs(fonts):
    lines = fonts.wrap("นี้" * 60, BODY, 50)
    assert "".join(lines) == "นี้" * 60
    assert all(line.startswith("น") and fonts.width(line, BODY) <= 50 for line in lines)


def test_japanese_prints_if_the_computer_has_a_font_for_it():
    has_font = bool(QFontDatabase.families(QFontDatabase.WritingSystem.Japanese))
    pdf = pdf_of([case_ship("gull", name="海燕のうた")], "cards")
    assert bool(pdf.warnings) != has_font


def test_a_letter_that_no_font_has_is_named_and_shown_as_a_question_mark():
    (warning,) = pdf_of([case_ship("gull", name="Gull \U0010fffd")], "cards").warnings
    assert "(U+10FFFD)" in warning
    assert same_size(ink("\U0010fffd"), ink("?"))


def test_a_chosen_font_comes_before_the_systems(tmp_path):
    (tmp_path / "mono.ttf").write_bytes(pymupdf_fonts.myfont("cascadia"))
    with closing(Fonts(tmp_path / "mono.ttf")) as fonts:
        assert fonts.width("♠", Style(2048)) == pytest.approx(1200, abs=3)  # its every letter's
    pdf = pdf_of([case_ship("gull", name="Gull ♠")], font=tmp_path / "mono.ttf")
    assert not pdf.warnings
    assert says(pdf.data, "Gull ♠")


def test_a_file_that_is_no_font_is_refused_by_name():
    with pytest.raises(ShipwrightError, match=r"test_scripts\.py: It is not a font"):
        pdf_of([case_ship("gull")], font=Path(__file__))


def test_a_number_stays_on_one_line_with_its_unit(fonts):
    narrow = fonts.width("150 ft ·", BODY) + 1
    assert fonts.wrap("up to 150 ft · at DC 15", BODY, narrow) == [
        "up to",
        "150 ft ·",
        "at",
        "DC 15",
    ]
