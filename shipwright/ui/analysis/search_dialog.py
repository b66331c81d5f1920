"""The optimiser: a brief on the left, and the best few designs on the right."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QWidget

from shipwright.analysis.brief import Brief
from shipwright.analysis.rate import INTERVAL_NOTE
from shipwright.analysis.search import USUAL_EFFORT, Offer, Progress, search
from shipwright.analysis.wording import outline
from shipwright.battle.history import new_seed
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted
from shipwright.design.design import Design
from shipwright.ui.analysis.brief_form import BriefForm
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.rate_bar import RateBar
from shipwright.ui.analysis.ship_box import Source
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import button, label, set_role, wrapped
from shipwright.ui.workspace import Workspace

INVITATION = (
    "Set a budget and a rival, and press Search. The computer builds some hundreds of legal "
    "ships, fights each against her, and offers the best few here."
)


def show_search(workspace: Workspace, parent: QWidget, rival: Source = None) -> None:
    dialog = SearchDialog.of(workspace, parent)
    if rival:
        dialog.form.rival.choose(rival)
        dialog.form.follow_the_designer()
    dialog.form.rival.refresh()
    dialog.come_forward()


class SearchDialog(AnalysisDialog):
    _brief: Brief

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.form, self.effort = BriefForm(workspace), USUAL_EFFORT
        self.offers: tuple[Offer, ...] = ()
        self.note, self._cards = wrapped("muted", INVITATION), column()
        start = button("Search", self._search)
        start.setDefault(True)
        left = panel(column(self.form, start, None, spacing=12, margin=12), "panel")
        left.setFixedWidth(310)
        right = scrolling(panel(column(self._cards, self.note, None, margin=12)))
        self.lay_out("Find the best ship", QSize(900, 540), row(left, right, spacing=0))
        self.job.reported.connect(self._show)

    def _search(self) -> None:
        try:
            self._brief = self.form.brief()
        except ShipwrightError as error:
            self.complain(str(error))
            return
        self._show_offers((), "Building ships, and fighting each against her…")
        self.say("Starting…")
        self.job.start(partial(search, self._brief, new_seed(), self.effort))

    def _show(self, so_far: Progress) -> None:
        self.say(f"Tried {counted(so_far.designs, 'design')}.", so_far.share)
        if so_far.offers:
            fights = counted(so_far.offers[0].wins.runs, "fight")
            self._show_offers(
                so_far.offers,
                f"Each has had {fights} against {quoted(self._brief.rivals[0].name)}, with dice "
                f"that the search never saw. {INTERVAL_NOTE}",
            )
        elif not so_far.designs and so_far.share == 1:
            self.say("")
            self._show_offers((), f"{self._brief.nothing_fits} Raise the budget, or ask for less.")

    def _show_offers(self, offers: tuple[Offer, ...], note: str) -> None:
        self.offers = offers
        for card, offer in zip(pooled(self._cards, len(offers), self._card), offers, strict=True):
            card.show_offer(offer)
        self.note.setText(note)

    def _card(self) -> "OfferCard":
        card = OfferCard()
        card.taken.connect(self._open)
        return card

    def _open(self, design: Design) -> None:
        self.step_aside("The search’s other ships are still there.")
        self.workspace.open_design(design)


class OfferCard(QFrame):
    taken = Signal(object)  # her design
    _offer: Offer

    def __init__(self) -> None:
        super().__init__()
        self._wins, self._price = label(role="subtitle"), label(role="strong")
        self._outline, self._bar = wrapped(), RateBar()
        take = button("Open in the designer", lambda: self.taken.emit(self._offer.ship.design))
        foot = row(self._outline, take)
        foot.setStretch(0, 1)
        self.setLayout(
            column(row(self._wins, None, self._price), self._bar, foot, spacing=3, margin=10)
        )
        set_role(self, "card")

    def show_offer(self, offer: Offer) -> None:
        self._offer = offer
        self._wins.setText(f"Wins {offer.wins}")
        self._bar.show_rate(offer.wins)
        self._price.setText(offer.ship.catalog.money.amount(offer.ship.price))
        self._outline.setText(outline(offer.ship))
