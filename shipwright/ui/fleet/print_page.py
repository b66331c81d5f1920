"""The roster, and sheets with the ships' present damage filled in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox

from shipwright.campaign.condition import sheet_condition
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.roster import roster_page
from shipwright.pdf.document import Pdf
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import sheets_pdf
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import Page
from shipwright.ui.sheets.pdf_panel import PdfPanel, PrintJob
from shipwright.ui.sheets.tab import MOST_PREVIEWED
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.text import heading

EVERY, CHOSEN, NONE = "A sheet for every ship", "The chosen ship’s sheet", "No sheets"


class PrintPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.roster = QCheckBox("The fleet roster")
        self.roster.setChecked(True)
        self.sheets = ChoiceBox("Sheets")
        self.sheets.addItems([EVERY, CHOSEN, NONE])
        nothing = "Choose the roster, or some sheets."
        self.panel = PdfPanel(draft.workspace, nothing, heading("Pages"), self.roster, self.sheets)
        self.setLayout(column(self.panel))
        self.roster.toggled.connect(self.follow)
        self.sheets.currentIndexChanged.connect(self.follow)

    def refresh(self) -> None:
        fleet, chosen, roster = self.draft.fleet, self.draft.ship, self.roster.isChecked()
        choices = {EVERY: fleet.afloat, CHOSEN: [chosen] if chosen else [], NONE: []}
        ships = choices[self.sheets.currentText()]
        if not chosen or not (ships or roster):
            self.panel.set_job(None)
            return
        title = ships[0].title if len(ships) == 1 and not roster else fleet.title
        make = partial(_pdf, fleet if roster else None)
        job = PrintJob(title, partial(make, ships))
        if len(ships) > MOST_PREVIEWED:
            note = f"The preview shows the first {MOST_PREVIEWED} ships."
            job = PrintJob(title, job.make, partial(make, ships[:MOST_PREVIEWED]), note)
        self.panel.set_job(job)


def _pdf(roster: Fleet | None, ships: Sequence[FleetShip], options: PrintOptions) -> Pdf:
    built, conditions = [ship.built for ship in ships], [sheet_condition(ship) for ship in ships]
    return sheets_pdf(built, options, conditions, [roster_page(roster)] if roster else [])
