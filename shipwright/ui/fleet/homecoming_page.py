"""Bringing a fight home: what will happen, and the GM's word on each prize."""

from functools import partial

from PySide6.QtCore import Signal

from shipwright.battle.history import Battle
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.homecoming import Homecoming, changed_since
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import signed
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.fights import BRING_HOME, changed_text
from shipwright.ui.fleet.page import (
    MARGIN,
    FleetPage,
    log_box,
    scrolled,
    side_panel,
    treasury_after,
)
from shipwright.ui.fleet.prize_card import PrizeCard
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading, wrapped

PRIZES_WIDTH = 360


class HomecomingPage(FleetPage):
    IS_ERRAND = True
    ended = Signal(bool)  # whether the fight came home

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.preview = log_box("What will happen")
        self.confirm = button(BRING_HOME, self._bring_home, "primary")
        self.cards: list[PrizeCard] = []
        self._battle: Battle | None = None
        self._before: Fleet | None = None  # the fleet that the preview was made for
        self._homecoming: Homecoming | None = None
        self._warning, self._fault, self._left = wrapped("warning"), wrapped("error"), hint()
        self._cards = column()
        cancel = button("Not now", lambda: self.ended.emit(False))
        foot = row(self._left, cancel, self.confirm)
        foot.setStretch(0, 1)
        parts = (heading("What will happen"), self._warning, self.preview, self._fault, foot)
        prizes = scrolled(column(heading("Prizes"), self._cards, None, margin=MARGIN))
        self._prizes = side_panel(prizes)
        self._prizes.setFixedWidth(PRIZES_WIDTH)
        self.setLayout(row(column(*parts, margin=MARGIN), self._prizes, spacing=0))

    def begin(self, battle: Battle) -> None:
        """Preview this fight's homecoming. Raises `ShipwrightError` if it cannot come home."""
        fleet = self.draft.fleet
        homecoming = Homecoming(fleet, battle)
        usual = homecoming.usual_terms()
        # A copy, since the Combat tab may yet be stepped back and forth.
        copy = Battle(battle.seed, battle.steps, battle.cursor, id=battle.id)
        self._battle, self._before, self._homecoming = copy, fleet, homecoming
        make = partial(PrizeCard, self.draft, self._preview)
        self.cards = pooled(self._cards, len(homecoming.prizes), make)
        for card, prize in zip(self.cards, homecoming.prizes, strict=True):
            card.show_prize(prize, usual[prize.index], homecoming.captors)
        self._prizes.setVisible(bool(self.cards))
        changed = changed_since(fleet, battle)
        self._warning.setVisible(bool(changed))
        self._warning.setText(
            f"{changed_text(changed)} Her state at its end will replace any repairs since."
        )
        self._preview()

    def refresh(self) -> None:
        if self._battle and self.draft.fleet is not self._before:
            try:
                self.begin(self._battle)
            except ShipwrightError:
                self._battle = None
                self.ended.emit(False)

    def _after(self) -> Fleet:
        assert self._homecoming
        return self._homecoming.fleet({card.index: card.terms() for card in self.cards})

    def _preview(self) -> None:
        before, money = self.draft.fleet, self.draft.money.name
        try:
            after = self._after()
        except ShipwrightError as error:
            self._fault.setText(str(error))
        else:
            self._fault.clear()
            rows = (
                [f"{entry.text}: {signed(entry.marks)} {money}" if entry.marks else entry.text]
                + [f"  • {line}" for line in entry.details]
                for entry in after.ledger[len(before.ledger) :]
            )
            self.preview.setPlainText("\n\n".join("\n".join(lines) for lines in rows))
            cost = before.treasury - after.treasury
            self._left.setText(treasury_after(before, cost) if cost else "")
        self._fault.setVisible(bool(self._fault.text()))
        self.confirm.setEnabled(not self._fault.text())

    def _bring_home(self) -> None:
        if not all(card.settle() for card in self.cards):
            return
        battle, self._battle = self._battle, None
        if self.draft.edit("bring the fight home", lambda _: self._after()):
            self.ended.emit(True)
        else:
            self._battle = battle
