from PySide6.QtGui import QAction

from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.sheet.printout import Printout
from shipwright.ui.sheets.opening import PdfShipsDialog
from tests.support import case_design, case_ship


def pick(window, text):
    (action,) = (a for a in window.findChildren(QAction) if a.text().replace("&", "") == text)
    action.trigger()


def pdf_of(path, *names):
    printout = Printout.of([case_ship(name) for name in names])
    path.write_bytes(printout_pdf(printout, PrintOptions()).data)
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
    dialog = window.findChild(PdfShipsDialog)
    dialog.list.setCurrentRow(1)
    dialog.open_button.click()
    assert window.workspace.ship.design == case_design("kestrel")


def test_several_ships_can_be_kept_without_replacing_any(window, tmp_path, folders):
    window.open_path(pdf_of(tmp_path / "two.pdf", "gull", "gull"))
    window.findChild(PdfShipsDialog).keep_button.click()
    assert {path.name for path in folders.documents.iterdir()} == {"Gull.ship", "Gull 2.ship"}
