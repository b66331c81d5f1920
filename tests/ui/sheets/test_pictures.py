import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from shipwright.core.errors import ShipwrightError
from shipwright.sheet.printout import Printout
from shipwright.ui.sheets.token import TabletopToken
from shipwright.ui.sheets.token_dialog import TokenDialog, export_token
from tests.support import case_ship


def test_a_token_is_to_scale_and_clear_round_her(qapp):
    token = TabletopToken(case_ship("gull"), "Gull")  # 90 feet long, and pointed at the bow
    image = token.image(100)
    assert image.size() == token.cells * 100
    middle = image.rect().center()
    assert image.pixelColor(2, 2).alpha() == 0
    assert image.pixelColor(middle.x() + 100, middle.y() + 870).alpha() == 255
    assert image.pixelColor(middle.x() + 100, middle.y() + 940).alpha() == 0


def test_her_deck_lies_on_the_grid_whatever_her_oars_add(qapp):
    cells = TabletopToken(case_ship("wolf"), "Wolf").cells  # 20 by 75 feet: 4 by 15 cells
    assert cells.width() > 4
    assert (cells.width() % 2, cells.height() % 2) == (0, 1)


def test_a_token_can_fill_one_cell(qapp):
    assert TabletopToken(case_ship("leviathan"), "Leviathan", None).image(280).size() == QSize(
        280, 280
    )


def test_too_large_a_token_is_refused(qapp):
    with pytest.raises(ShipwrightError, match="over the limit of 16,384 a side"):
        TabletopToken(case_ship("gull"), "Gull", cell_feet=1).image(280)


def test_the_dialog_exports_a_token_bow_down_with_her_size_in_its_name(window, folders):
    window.workspace.set_ship(case_ship("gull"))
    export_token(window.workspace, window)
    dialog = window.findChild(TokenDialog)
    dialog.pixels.show_value(50)
    dialog.bow.setCurrentIndex(1)
    dialog.export_button.click()
    (path,) = folders.documents.glob("*.png")
    image = QImage(path)
    assert path.name == f"Gull {image.width() // 50}x{image.height() // 50}.png"
    middle = image.rect().center()
    ends = [image.pixelColor(middle.x() + 50, middle.y() + y).alpha() for y in (-440, 440)]
    assert ends == [255, 0]


def test_several_tokens_go_to_one_folder_and_replace_nothing(window, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(out))
    (out := tmp_path / "tokens").mkdir()
    (out / "Kestrel 1x1.png").write_text("mine")
    ships = [case_ship(name, "cimmerian") for name in ("kestrel", "wolf", "wolf")]
    window.workspace.show_tab("Sheets", Printout.of(ships))
    window.front.tokens_button.click()
    dialog = window.findChild(TokenDialog)
    dialog.pixels.show_value(280)
    dialog.export_button.click()
    names = {path.name for path in out.iterdir()}
    assert names == {"Kestrel 1x1.png", "Kestrel 2 1x1.png", "Wolf 1x1.png", "Wolf 2 1x1.png"}
    assert QImage(out / "Wolf 1x1.png").size() == QSize(280, 280)
    assert (out / "Kestrel 1x1.png").read_text() == "mine"
