"""The page that previews what a fight does to the fleet, and takes a decision on each prize."""

from functools import partial

from PySide6.QtCore import Signal

from shipwright.battle.history import Battle
from shipwright.campaign.fleet import Fleet, name_a_few
from shipwright.campaign.homecoming import (
    Homecoming,
    as_fleet_ship,
    changed_since,
    likely_to_join,
    ships_that_can_join,
)
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import signed
from shipwright.rules.registry import rule_set_of
from shipwright.ui.fleet.draft import FleetDraft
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
from shipwright.ui.widgets.narrow import Tick
from shipwright.ui.widgets.text import button, heading, wrapped

BRING_HOME = "Bring it home"
PRIZES_WIDTH = 360
MOST_WARNINGS = 3


class HomecomingPage(FleetPage):
    NEEDS_A_SHIP = False
    IS_TEMPORARY = True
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
        self._cards, self._ticks = column(), column(spacing=2)
        self._joining: set[int] = set()  # the fight's ships that are ticked to join the fleet
        cancel = button("Not now", lambda: self.ended.emit(False))
        foot = row(self._left, cancel, self.confirm)
        foot.setStretch(0, 1)
        parts = (
            heading("What will happen"),
            self._warning,
            self._ticks,
            self.preview,
            self._fault,
            foot,
        )
        prizes = scrolled(column(heading("Prizes"), self._cards, None, margin=MARGIN))
        self._prizes = side_panel(prizes)
        self._prizes.setFixedWidth(PRIZES_WIDTH)
        self.setLayout(row(column(*parts, margin=MARGIN), self._prizes, spacing=0))

    def begin(self, battle: Battle) -> None:
        """Preview this fight's homecoming. Raises `ShipwrightError` if it cannot come home."""
        self._joining = {each.index for each in likely_to_join(self.draft.fleet, battle)}
        self._show(battle)

    def _tick(self, index: int, joins: bool) -> None:
        assert self._battle
        self._joining = self._joining | {index} if joins else self._joining - {index}
        with self.draft.workspace.reporting():
            self._show(self._battle)

    def _show(self, battle: Battle) -> None:
        fleet = self.draft.fleet
        offered = ships_that_can_join(fleet, battle)
        joining = [
            (as_fleet_ship(fleet, each, rule_set_of(each.spec.ship)), each)
            for each in offered
            if each.index in self._joining
        ]
        homecoming = Homecoming(fleet, battle, joining)
        for tick, vessel in zip(pooled(self._ticks, len(offered), Tick), offered, strict=True):
            tick.offer(f"Add {vessel.name} to the fleet", vessel.index in self._joining)
            tick.action = partial(self._tick, vessel.index)
        usual = homecoming.default_decisions()
        # A copy, since the Combat tab may yet be stepped back and forth.
        copy = Battle(battle.seed, battle.steps, battle.cursor, id=battle.id)
        self._battle, self._before, self._homecoming = copy, fleet, homecoming
        make = partial(PrizeCard, self.draft, self._preview)
        self.cards = pooled(self._cards, len(homecoming.prizes), make)
        for card, prize in zip(self.cards, homecoming.prizes, strict=True):
            card.show_prize(prize, usual[prize.index], homecoming.captors)
        self._prizes.setVisible(bool(self.cards))
        warnings = homecoming.warnings[:MOST_WARNINGS]
        if changed := changed_since(fleet, battle):
            warnings.append(
                f"The fleet has changed {name_a_few([ship.title for ship in changed])} since this "
                "fight was set up. Her damage from the fight will replace any repairs since."
            )
        self._warning.setText("\n".join(warnings))
        self._warning.setVisible(bool(warnings))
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
        return self._homecoming.fleet({card.index: card.decision() for card in self.cards})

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
                + ([f"\n{entry.story}"] if entry.story else [])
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
