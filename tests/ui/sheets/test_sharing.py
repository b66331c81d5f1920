import pytest
from PySide6.QtGui import QAction, QImage

from shipwright.core.errors import ShipwrightError
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import sheets_pdf
from shipwright.ui.sheets.opening import CarriedShips
from shipwright.ui.sheets.token import Token
from shipwright.ui.sheets.token_dialog import TokenDialog
from tests.support import case_design, case_ship


def pick(window, text):
    (action,) = (a for a in window.findChildren(QAction) if a.text().replace("&", "") == text)
    action.trigger()


def pdf_of(path, *names):
    path.write_bytes(sheets_pdf([case_ship(name) for name in names], PrintOptions()).data)
    return path


def test_a_ship_copied_as_text_pastes_back(window):
    opened = window.workspace.ship
    window.workspace.set_ship(case_ship("red-tithe"))
    pick(window, "Copy ship as text")
    window.workspace.set_ship(opened)
    pick(window, "Paste ship from text")
    assert window.workspace.ship.design == case_design("red-tithe")


def test_the_stat_block_is_markdown_and_no_design(window, qapp, told):
    window.workspace.set_ship(case_ship("gull"))
    pick(window, "Copy stat block as Markdown")
    assert qapp.clipboard().text().startswith("# Gull")
    pick(window, "Paste ship from text")
    assert "not a ship" in told[-1]


def test_a_pdf_of_one_ship_opens_her(window, tmp_path):
    window.open_path(pdf_of(tmp_path / "wolf.pdf", "wolf"))
    assert window.workspace.ship.design == case_design("wolf")


def test_one_ship_of_several_can_be_opened(window, tmp_path):
    window.open_path(pdf_of(tmp_path / "two.pdf", "gull", "kestrel"))
    dialog = window.findChild(CarriedShips)
    dialog.list.setCurrentRow(1)
    dialog.open_button.click()
    assert window.workspace.ship.design == case_design("kestrel")


def test_several_ships_can_be_kept_without_replacing_any(window, tmp_path, folders):
    window.open_path(pdf_of(tmp_path / "two.pdf", "gull", "gull"))
    window.findChild(CarriedShips).keep_button.click()
    assert {path.name for path in folders.documents.iterdir()} == {"Gull.ship", "Gull 2.ship"}


@pytest.mark.parametrize("pixels", [70, 100, 140, 150])
def test_a_token_is_to_scale_and_clear_round_the_hull(qapp, pixels):
    image = Token(case_ship("gull"), pixels).image()  # 20 by 90 feet
    width, height = image.width(), image.height()
    assert (width, height) == (4 * pixels, 18 * pixels)
    assert image.pixelColor(2, 2).alpha() == 0
    for x, y in ((3, height // 2), (width - 4, height // 2), (width // 2, 3)):
        assert image.pixelColor(x, y).alpha() == 255


def test_too_large_a_token_is_refused(qapp):
    with pytest.raises(ShipwrightError, match="8,192 pixels"):
        Token(case_ship("gull"), 150, cell_feet=1).image()


def test_the_dialog_exports_a_token_bow_down(window, folders):
    window.workspace.set_ship(case_ship("gull"))
    pick(window, "Export a token…")
    dialog = window.findChild(TokenDialog)
    dialog.bow.setCurrentIndex(1)
    dialog.export_button.click()
    image = QImage(folders.documents / "Gull.png")
    assert [image.pixelColor(130, y).alpha() for y in (20, 1780)] == [255, 0]
