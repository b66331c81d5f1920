import json
import os
import subprocess
import sys

from tests.pdf.printing import NARROWS
from tests.pdf.reading import page_sizes, page_texts, says, shaped_lines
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
    ship.write_text('hull = "cog"\nname = "Petrel \\U0010FFFD"', encoding="utf-8")
    result = run("sheet", ship, "-o", tmp_path / "petrel.pdf")
    assert result.exit_code == 0
    assert "U+10FFFD" in result.stderr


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
    assert b"shipwright.battle" not in imports


def test_a_ship_named_twice_gets_two_cards_and_two_names(tmp_path):
    pdf = tmp_path / "cards.pdf"
    run("sheet", "wolf", "wolf", "--layout", "cards", "--no-reference", "-o", pdf)
    (text,) = page_texts(pdf.read_bytes())
    assert (text.count("Initiative"), text.count("Wolf 2")) == (2, 1)


def test_counters_take_a_scale_and_a_hex_size(tmp_path):
    pdf = tmp_path / "counters.pdf"
    counters = ("sheet", "gull", "kestrel", "--layout", "counters", "-o", pdf)
    run(*counters, "--scale", 50, "--hex", 1.5)
    assert says(pdf.read_bytes(), "1 inch is 50 feet", "a hex is 1.5 in (38 mm) across")
    for bad in (("--scale", 0), ("--hex", "nan"), ("--hex", 40), ("--scale", 2)):
        assert run(*counters, *bad).exit_code == 2


def test_an_encounter_gives_the_gms_pack_or_any_layout_and_stands_alone(tmp_path):
    pdf = tmp_path / "pack.pdf"
    assert run("sheet", NARROWS, "-o", pdf).exit_code == 0
    assert page_texts(pdf.read_bytes())[0].startswith("The narrows For the GM")
    run("sheet", NARROWS, "--layout", "counters", "-o", pdf)
    assert says(pdf.read_bytes(), "Patient Margin", "Wolf 2", "Range in feet")
    assert run("sheet", NARROWS, "gull", "-o", pdf).exit_code == 2
    assert run("sheet", tmp_path / "gone.encounter", "-o", pdf).exit_code == 2


def test_her_pdf_prints_again_without_the_house_rules_that_she_was_built_under(tmp_path):
    house, ship = tmp_path / "house.toml", tmp_path / "gunboat.ship"
    house.write_text('[weapons.cannon]\nbased_on = "ballista"\nname = "Cannon"\nprice = 6000')
    ship.write_text('hull = "warship"\n[[weapons]]\ntype = "cannon"')
    run("sheet", ship, "--house", house, "--layout", "cards", "-o", tmp_path / "first.pdf")
    run("sheet", tmp_path / "first.pdf", "-o", tmp_path / "second.pdf")
    assert says((tmp_path / "second.pdf").read_bytes(), "1 × Cannon", "31,000 Marks")


def test_a_hebrew_name_prints_with_no_screen(tmp_path):
    ship, pdf = tmp_path / "gull.ship", tmp_path / "gull.pdf"
    ship.write_text('hull = "cog"\nname = "שחף"', encoding="utf-8")
    no_screen = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    environment = {key: value for key, value in os.environ.items() if key not in no_screen}
    command = [sys.executable, "-m", "shipwright", "sheet", ship, "-o", pdf]
    assert subprocess.run(command, capture_output=True, check=True, env=environment).stderr == b""
    assert "שחף" in shaped_lines(pdf.read_bytes())


def test_the_evening_is_two_files_that_cannot_share_a_name(tmp_path):
    gm, players = tmp_path / "gm.pdf", tmp_path / "players.pdf"
    assert run("sheet", NARROWS, "-o", gm, "--players", gm).exit_code == 2
    assert run("sheet", "gull", "-o", gm, "--players", players).exit_code == 2
    assert run("sheet", NARROWS, "-o", gm, "--players", players, "--layout", "cards").exit_code == 2
    assert list(tmp_path.iterdir()) == []
    assert run("sheet", NARROWS, "-o", gm, "--players", players).exit_code == 0
    assert says(gm.read_bytes(), "For the GM", "Wolf 2")
    assert says(players.read_bytes(), "Gull", "Redmoon reference")
    assert not says(players.read_bytes(), "Wolf")
