"""The optimiser: what is wanted on the left, and the best few designs on the right."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from shipwright.analysis.optimiser.requirements import Requirements
from shipwright.analysis.optimiser.search import USUAL_EFFORT, Progress, search
from shipwright.battle.history import new_seed
from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import legend, mark
from shipwright.core.words import counted, listed
from shipwright.design.choices.design import Design
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.proposal_card import ProposalCard
from shipwright.ui.analysis.rate_bar import HOW_SURE
from shipwright.ui.analysis.requirements_form import RequirementsForm
from shipwright.ui.analysis.ship_box import Source
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import button, wrapped
from shipwright.ui.workspace import Workspace

INVITATION = (
    "Set a budget and a rival, and press Search. The computer builds a few hundred legal ships, "
    "tries each in battle, and offers the best few here."
)


def show_search(workspace: Workspace, parent: QWidget, rival: Source = None) -> None:
    dialog = SearchDialog.of(workspace, parent)
    if rival:
        dialog.form.rival.choose(rival)
        dialog.form.follow_the_designer()
    dialog.form.rival.refresh()
    dialog.bring_to_front()


class SearchDialog(AnalysisDialog):
    _wanted: Requirements

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.form, self.effort = RequirementsForm(workspace), USUAL_EFFORT
        self.progress = Progress(0, 0)
        self.note, self._cards = wrapped("muted", INVITATION), column()
        start = button("Search", self._search)
        start.setDefault(True)
        left = panel(column(self.form, start, None, spacing=12, margin=12), "panel")
        left.setFixedWidth(310)
        right = scrolling(panel(column(self.note, self._cards, None, margin=12)))
        self.lay_out("Find the best ship", QSize(1060, 620), row(left, right, spacing=0))
        self.job.reported.connect(self._show)

    def _search(self) -> None:
        try:
            wanted = self.form.requirements()
        except ShipwrightError as error:
            self.show_error(str(error))
            return
        if wanted:
            self._wanted = wanted
            self._show(Progress(0, 0))
            self.job.start(partial(search, wanted, new_seed(), self.effort))

    def _show(self, so_far: Progress) -> None:
        before, self.progress = self.progress, so_far
        rivals = self._wanted.rivals.names
        self.show_status(f"Tried {counted(so_far.designs, 'design')}.", so_far.share)
        if finalists := so_far.finalists:
            for card, (ship, wins) in zip(self._shown(len(finalists)), finalists, strict=True):
                card.show_ship(ship, zip(rivals, wins, strict=True))
            fights = counted(sum(rate.runs for rate in finalists[0].wins), "fight")
            marks = legend("".join(mark(each.ship.bill.number) for each in finalists))
            note = f"After the search, each was tested in {fights} with new dice. {HOW_SURE}"
            self.note.setText("\n".join([note, *marks]))
        elif so_far.leader:
            if so_far.leader is not before.leader:
                self._shown(1)[0].show_ship(so_far.leader)
            self.note.setText(f"The best so far against {listed(rivals)}:")
        else:
            self._shown(0)
            nothing = f"{self._wanted.nothing_fits} Raise the budget, or ask for less."
            trying = f"Building ships, and trying them against {listed(rivals)}…"
            self.note.setText(trying if so_far.share < 1 else nothing)

    def _shown(self, count: int) -> list[ProposalCard]:
        return pooled(self._cards, count, self._card)

    def _card(self) -> ProposalCard:
        card = ProposalCard()
        card.taken.connect(self._open)
        return card

    def _open(self, design: Design) -> None:
        self.form.rival.freeze_choice()
        self.hide_and_offer_return("You can still open the other ships that the search found.")
        self.workspace.open_design(design)
