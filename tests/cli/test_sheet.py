import json
import subprocess
import sys

from tests.pdf.reading import page_sizes, says
from tests.support import case_path, run


def test_one_pdf_holds_every_ship_and_opens_as_ships(tmp_path):
    pdf = tmp_path / "fleet.pdf"
    assert run("sheet", "gull", case_path("overbuilt-rowboat"), "-o", pdf).exit_code == 0
    assert page_sizes(pdf.read_bytes()) == [(612, 792)] * 3
    gull, rowboat = json.loads(run("check", pdf, "--json").stdout)
    assert (gull["price"], rowboat["legal"]) == (14665, False)


def test_paper_rules_and_reference_can_be_chosen(tmp_path):
    pdf = tmp_path / "gull.pdf"
    run("sheet", "gull", "-o", pdf, "--paper", "A4", "--rules", "cimmerian", "--no-reference")
    assert page_sizes(pdf.read_bytes()) == [(595, 842)]
    assert says(pdf.read_bytes(), "Cimmerian rules", "14,665 Marks")


def test_a_missing_glyph_is_a_warning(tmp_path):
    ship = tmp_path / "petrel.ship"
    ship.write_text('hull = "cog"\nname = "海燕"', encoding="utf-8")
    result = run("sheet", ship, "-o", tmp_path / "petrel.pdf")
    assert result.exit_code == 0
    assert "U+6D77" in result.stderr


def test_bad_input_writes_nothing_and_replaces_no_design(tmp_path):
    ship = tmp_path / "cog.ship"
    ship.write_text('hull = "cog"')
    assert run("sheet", "gull", "nonesuch", "-o", tmp_path / "out.pdf").exit_code == 2
    assert run("sheet", "gull", "-o", tmp_path / "no" / "out.pdf").exit_code == 2
    assert run("sheet", "gull", "-o", ship).exit_code == 2
    assert (list(tmp_path.iterdir()), ship.read_text()) == ([ship], 'hull = "cog"')


def test_writing_needs_neither_qt_nor_pypdf(tmp_path):
    command = ["-X", "importtime", "-m", "shipwright", "sheet", "gull", "-o", tmp_path / "a.pdf"]
    imports = subprocess.run([sys.executable, *command], capture_output=True, check=True).stderr
    assert b"reportlab" in imports
    assert b"PySide6" not in imports
    assert b"pypdf" not in imports
