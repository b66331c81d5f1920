import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageRanges, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument, QPdfPageRenderer
from PySide6.QtPrintSupport import QPrinter

from shipwright.battle.gm.ships import Adjust
from shipwright.battle.players import Players
from shipwright.core.errors import ShipwrightError
from shipwright.storage.attachments import load_designs
from shipwright.storage.encounters import load_encounter
from shipwright.ui.sheets.printing import print_pdf
from shipwright.ui.widgets.messages import MessageStrip
from tests.pdf.printing import NARROWS
from tests.pdf.reading import page_sizes, says
from tests.support import case_ship
from tests.table.seats import duel


@pytest.fixture
def tab(window):
    window.workspace.set_ship(case_ship("gull"))
    return window.show_tab("Sheets")


@pytest.fixture
def printer(tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    return printer


def choose(box, data):
    box.show_value(data)
    box.activated.emit(box.currentIndex())


def shown(tab):
    tab.panel.refresh()
    return tab.panel.shown.data


def test_the_preview_follows_the_open_design(tab, qtbot):
    assert says(tab.panel.shown.data, "Gull", "14,665")
    assert tab.panel.preview.document().pageCount() == 2
    tab.workspace.set_ship(case_ship("gull", armor=2))
    qtbot.waitUntil(lambda: says(tab.panel.shown.data, "16,165"))


def test_the_choices_reach_the_exported_file(tab, qtbot, folders):
    tab.workspace.set_ship(case_ship("gull", name='Wave/Runner: "II"?'))
    choose(tab.library.rules, "cimmerian")
    choose(tab.panel.choices.paper, "a4")
    tab.panel.choices.reference.click()
    qtbot.mouseClick(tab.panel.export_button, Qt.MouseButton.LeftButton)
    (path,) = folders.documents.glob("*.pdf")
    assert not set(path.name) & set('/:"?')
    assert page_sizes(path.read_bytes()) == [(595, 842)]
    assert says(path.read_bytes(), 'Wave/Runner: "II"?', "Cimmerian rules")


def test_the_news_of_an_export_does_not_cover_another_tab(tab, window):
    tab.panel.export()
    assert window.findChild(MessageStrip).messages()
    window.show_tab("Design")
    assert not window.findChild(MessageStrip).messages()


def test_three_copies_get_three_cards(tab):
    choose(tab.layouts, "cards")
    tab.library.rows[0].copies.setValue(3)
    assert says(shown(tab), "Gull 2", "Gull 3")
    assert tab.panel.shown.pages == 2  # with the reference


def test_counters_offer_the_scale_of_her_book_and_say_when_she_is_too_large(tab):
    choices = tab.panel.choices
    assert not choices.scale.isVisible()
    choose(tab.layouts, "counters")
    assert (choices.scale.isVisible(), choices.hex.isVisible()) == (True, False)
    choices.scale.setValue(30)
    assert says(shown(tab), "1 inch is 30 feet")
    choices.scale.setValue(5)
    tab.panel.refresh()
    assert "too large for the paper" in tab.panel.why_not.text()


def test_a_fight_sends_its_ships_as_they_stand(tab):
    battle = duel("redmoon", "kestrel", "wolf")
    battle.give(Adjust(1, "crew_lost", 7))
    tab.workspace.show_tab("Sheets", battle)
    assert tab.layouts.currentData() == "cards"
    assert [each.condition.crew for each in tab.printout().ships] == [30, 43]
    tab.sent.list.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert says(shown(tab), "Wolf", "43")
    assert not says(shown(tab), "Kestrel")
    tab.sent.back_button.click()
    assert [ship.name for ship in tab.ships()] == ["Gull"]


@pytest.mark.parametrize("layout", ["stations", "party"])
def test_what_a_fight_prints_for_the_players_holds_only_their_ships(tab, layout):
    battle = duel("redmoon", "wolf", "gull")
    battle.players = Players(frozenset({0}), party=1)
    tab.workspace.show_tab("Sheets", battle)
    choose(tab.layouts, layout)
    assert [each.name for each in tab.printout().ships] == ["Gull"]
    assert not says(shown(tab), "Wolf")
    choose(tab.layouts, "cards")
    assert [each.name for each in tab.printout().ships] == ["Wolf", "Gull"]


def test_every_chosen_ship_is_exported_though_few_are_previewed(tab, folders, monkeypatch):
    monkeypatch.setattr("shipwright.ui.sheets.pdf_panel.MOST_PREVIEWED", 1)
    tab.library.rows[0].copies.setValue(2)
    tab.panel.refresh()
    assert "first 1" in tab.panel.summary.text()
    tab.panel.export()
    assert len(load_designs(folders.documents / "2 ships.pdf")) == 2


def test_with_no_ship_there_is_nothing_to_export(tab):
    tab.library.chooser.list.clearSelection()
    tab.panel.refresh()
    assert tab.panel.shown is None
    assert not tab.panel.export_button.isEnabled()


def test_only_a_letter_that_no_font_has_is_reported(tab):
    tab.workspace.set_ship(case_ship("gull", name="نورس"))
    tab.panel.refresh()
    assert not tab.panel.warnings.isVisible()
    tab.workspace.set_ship(case_ship("gull", name="Gull \U0010fffd"))
    tab.panel.refresh()
    assert "U+10FFFD" in tab.panel.warnings.text()


@pytest.mark.parametrize(("pages", "printed"), [("", 2), ("2", 1)])
def test_the_printer_gets_the_pages_asked_for(tab, printer, tmp_path, pages, printed):
    printer.setPageRanges(QPageRanges.fromString(pages))
    print_pdf(tab.panel.shown.data, printer)
    assert len(page_sizes((tmp_path / "printed.pdf").read_bytes())) == printed


@pytest.mark.parametrize("colour", [False, True])
def test_the_printer_gets_colour_only_when_it_is_ticked(tab, printer, tmp_path, colour):
    if colour:
        tab.panel.choices.colour.click()
    printer.setPageRanges(QPageRanges.fromString("1"))
    print_pdf(shown(tab), printer)
    (page,) = PdfReader(tmp_path / "printed.pdf").pages[0].images
    red, _, blue = page.image.convert("RGB").reduce(8).split()
    assert (red != blue) == colour


def test_a_job_that_fails_at_its_end_is_not_called_sent(tab, printer, monkeypatch):
    class Jammed(QPainter):
        def end(self):
            super().end()
            return False

    monkeypatch.setattr("shipwright.ui.sheets.printing.QPainter", Jammed)
    printer.setPageRanges(QPageRanges.fromString("1"))
    with pytest.raises(ShipwrightError, match="The print job failed"):
        print_pdf(tab.panel.shown.data, printer)


@pytest.mark.parametrize(
    ("chosen", "loaded", "laid_out_for", "is_shrunk"),
    [
        ("letter", "A4", (595, 842), False),
        ("a4", "Letter", (612, 792), False),
        ("a4", "A3", (595, 842), False),
        ("a4", "A5", (595, 842), True),
    ],
)
def test_counters_are_laid_out_for_the_paper_in_the_printer(
    tab, told, monkeypatch, chosen, loaded, laid_out_for, is_shrunk
):
    class Dialog:
        def __init__(self, printer, _parent):
            printer.setPageSize(QPageSize(QPageSize.PageSizeId[loaded]))

        def exec(self):
            return True

    sent, panel = [], "shipwright.ui.sheets.pdf_panel"
    monkeypatch.setattr(f"{panel}.QPrinterInfo.availablePrinterNames", lambda: ["Office"])
    monkeypatch.setattr(f"{panel}.QPrintDialog", Dialog)
    monkeypatch.setattr(f"{panel}.print_pdf", lambda data, _: sent.extend(page_sizes(data)))
    choose(tab.layouts, "counters")
    choose(tab.panel.choices.paper, chosen)
    tab.panel.print_button.click()
    assert set(sent) == {laid_out_for}
    assert ("made smaller" in told[-1]) == is_shrunk


def test_with_no_printer_the_user_is_told(tab, told, monkeypatch):
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list)
    tab.panel.print_button.click()
    assert told[-1].startswith("No printer is set up")


def test_the_document_is_closed_before_its_view_dies(tab):
    document = tab.panel.preview.document()
    tab.stop()
    assert (document.status(), document.parent()) == (QPdfDocument.Status.Null, None)


def test_an_encounter_opens_as_the_gms_pack_and_offers_its_chart(tab):
    tab.workspace.show_tab("Sheets", load_encounter(NARROWS))
    assert tab.chart_button.isVisible()
    assert [each.name for each in tab.printout().ships] == ["Wolf", "Wolf 2", "Red Tithe"]
    assert says(shown(tab), "For the GM")
    choose(tab.layouts, "counters")
    assert (len(tab.printout().ships), tab.printout().first) == (5, ())
    tab.sent.back_button.click()
    assert (tab.layouts.findData("pack"), tab.chart_button.isVisible()) == (-1, False)


def test_a_page_of_the_last_pdf_cannot_arrive_after_the_next_is_shown(tab):
    renderer = tab.panel.preview.findChild(QPdfPageRenderer)
    assert renderer.renderMode() is QPdfPageRenderer.RenderMode.SingleThreaded


def test_the_evening_is_exported_in_one_step(tab, tmp_path, monkeypatch):
    (out := tmp_path / "tonight").mkdir()
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(out))
    assert not tab.evening_button.isVisible()
    tab.workspace.show_tab("Sheets", load_encounter(NARROWS))
    tab.evening_button.click()
    files = {path.name: {each.name for each in load_designs(path)} for path in out.iterdir()}
    assert files == {
        "Patient Margin for the players.pdf": {"Gull", "Patient Margin"},
        "The narrows for the GM.pdf": {"Wolf", "Red Tithe"},
    }


def test_the_players_pages_do_not_offer_the_enemy(tab):
    tab.workspace.show_tab("Sheets", load_encounter(NARROWS))
    choose(tab.layouts, "party")
    assert tab.sent.list.count() == 2
    choose(tab.layouts, "pack")
    assert [each.name for each in tab.printout().ships] == ["Wolf", "Wolf 2", "Red Tithe"]
