import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from shipwright.storage.attachments import load_designs
from shipwright.ui.sheets.preview import print_pdf
from tests.pdf.reading import page_sizes, says
from tests.support import case_ship


@pytest.fixture
def tab(window):
    window.workspace.set_ship(case_ship("gull"))
    return window.show_tab("Sheets")


def choose(box, data):
    box.show_value(data)
    box.activated.emit(box.currentIndex())


def test_the_preview_follows_the_open_design(tab, qtbot):
    assert says(tab.panel.shown.data, "Gull", "14,665")
    assert tab.panel.preview.document().pageCount() == 2
    tab.workspace.set_ship(case_ship("gull", armor=2))
    qtbot.waitUntil(lambda: says(tab.panel.shown.data, "16,165"))


def test_the_choices_reach_the_exported_file(tab, qtbot, folders):
    tab.workspace.set_ship(case_ship("gull", name='Wave/Runner: "II"?'))
    choose(tab.rules, "cimmerian")
    choose(tab.panel.paper, "a4")
    tab.panel.reference.click()
    qtbot.mouseClick(tab.panel.export_button, Qt.MouseButton.LeftButton)
    (path,) = folders.documents.glob("*.pdf")
    assert not set(path.name) & set('/:"?')
    assert page_sizes(path.read_bytes()) == [(595, 842)]
    assert says(path.read_bytes(), 'Wave/Runner: "II"?', "Cimmerian rules")


def test_every_chosen_ship_is_exported_though_few_are_previewed(tab, folders, monkeypatch):
    monkeypatch.setattr("shipwright.ui.sheets.tab.MOST_PREVIEWED", 1)
    tab.chooser.search.setText("gull")
    tab.chooser.list.selectAll()
    tab.panel.refresh()
    assert "first 1" in tab.panel.summary.text()
    tab.panel.export()
    assert len(load_designs(folders.documents / "2 ships.pdf")) == 2


def test_with_no_ship_there_is_nothing_to_export(tab):
    tab.chooser.list.clearSelection()
    tab.panel.refresh()
    assert tab.panel.shown is None
    assert not tab.panel.export_button.isEnabled()


def test_a_missing_glyph_is_named_and_a_bad_font_can_be_dropped(tab, user, tmp_path):
    tab.workspace.set_ship(case_ship("gull", name="海燕"))
    tab.panel.refresh()
    assert "海" in tab.panel.warnings.text()
    user.paths.append(tmp_path / "gone.ttf")
    tab.panel.font_button.click()
    assert tab.panel.shown is None
    tab.panel.font_button.click()
    assert tab.panel.shown.pages == 2


@pytest.mark.parametrize(("pages", "printed"), [("", 2), ("2", 1)])
def test_the_printer_gets_the_pages_asked_for(tab, tmp_path, pages, printed):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageRanges(QPageRanges.fromString(pages))
    print_pdf(tab.panel.shown.data, printer)
    assert len(page_sizes((tmp_path / "printed.pdf").read_bytes())) == printed
