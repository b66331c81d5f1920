"""Improve my ship: what to buy for the designer's ship with a sum of money."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from shipwright.analysis.enemies import ships_near_price
from shipwright.analysis.improvement import Advice, Suggestion, advise
from shipwright.analysis.rate import Rate
from shipwright.analysis.shopping_lists import Shop, ShoppingList
from shipwright.analysis.trials import Rivals, without_cosmetics
from shipwright.campaign.refit import refit_cost
from shipwright.core.figure import legend, mark
from shipwright.core.words import counted, listed, number, shortened
from shipwright.design.choices.design import Design
from shipwright.design.schema import MOST_MARKS
from shipwright.design.ship import Ship
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.enemies import listed_enemies
from shipwright.ui.analysis.rate_bar import HOW_SURE, RateBar
from shipwright.ui.analysis.ship_box import ShipBox, Source
from shipwright.ui.widgets.bill_rows import BillRows
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import button, label, set_role, set_tooltip, wrapped
from shipwright.ui.workspace import DESIGN_TAB, Workspace

PAUSE_MILLISECONDS = 500  # after an edit, in case another follows
LONGEST_NAME = 40
USUAL_MONEY = 3000
SURE = 0.97  # a ship that wins or loses this often shows no gain from a change
METHOD = f"These are refit prices. You get no money for parts that are removed. {HOW_SURE}"


def show_improvements(workspace: Workspace, parent: QWidget, rival: Source = None) -> None:
    """Open the dialog, and start looking for improvements to the designer's ship."""
    dialog = ImproveDialog.of(workspace, parent)
    if rival:
        dialog.rival.choose(rival)
    dialog.bring_to_front()
    dialog.follow()


class _Question(NamedTuple):
    shop: Shop
    rivals: Rivals


class ImproveDialog(AnalysisDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.advice = Advice(0, 0)
        self._asked: _Question | None = None  # what the advice is for
        self._before: tuple[Design, int] | None = None  # the design and money before a purchase
        self.money, self.rival = NumberBox("Money", 0, MOST_MARKS), ShipBox("Rival", workspace)
        self.money.setSingleStep(500)
        self.test_others = QCheckBox("and two ships of a similar price")
        self.test_others.setChecked(True)
        self._done = wrapped("good")
        done = row(self._done, button("Undo", self._undo))
        done.setStretch(0, 1)
        self._done_line = panel(done)
        self.summary, self.note, self._cards = wrapped("strong"), wrapped("muted"), column()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        top = row(label("We have"), self.money, label("to beat"), self.rival, self.test_others)
        top.setStretch(3, 1)
        results = scrolling(panel(column(self.summary, self._cards, self.note, None)))
        body = column(top, results, self._done_line, margin=12)
        self.lay_out("Improve my ship", QSize(860, 600), body)
        self._start_afresh()

        self.money.valueChanged.connect(self._edited)
        self.rival.chosen.connect(self.follow)
        self.test_others.clicked.connect(self.follow)
        self.job.reported.connect(self._show)
        self._pause.timeout.connect(self.follow)
        workspace.ship_changed.connect(self._edited)
        workspace.ship_opened.connect(self._start_afresh)
        workspace.closing.connect(self._pause.stop)

    def follow(self) -> None:
        """Advise on the designer's ship, unless that is done or under way."""
        if not self.isVisible():
            return
        self.money.setSuffix(f" {self.workspace.catalog.money.name}")
        asked = self._question()
        if asked == self._asked and (self.job.running or self.advice.share == 1):
            self._show(self.advice)
            return
        self._ask(asked)

    def _ask(self, question: _Question | None) -> None:
        self._asked = question
        self.job.cancel()
        self._show(Advice(0, 0))
        if question:
            self.job.start(partial(advise, *question))

    def _shop(self) -> Shop:
        ship, refitting = without_cosmetics(self.workspace.ship), self.workspace.refitting
        return Shop(ship, refitting.built if refitting else ship, self.money.value())

    def _question(self) -> _Question | None:
        self.rival.freeze_choice()
        ship = self.workspace.ship
        rival = self.rival.ship(ship.rules.id)
        if not ship.outfit or not rival:
            return None
        enemies = listed_enemies(self.workspace, [ship]) if self.test_others.isChecked() else []
        return _Question(
            self._shop(), Rivals((rival,), ships_near_price(ship.price, enemies, [ship, rival]))
        )

    def _edited(self) -> None:
        """Drop advice that was for another ship or sum, so that it cannot be applied."""
        self._offer_undo(None)
        if self.isVisible():
            if self._asked and self._shop() != self._asked.shop:
                self._ask(None)
            self._pause.start()

    def _start_afresh(self) -> None:
        self._offer_undo(None)
        self.rival.choose_a_match_for(self.workspace.ship)
        self.money.setValue(min(_money_at_hand(self.workspace), MOST_MARKS))

    def _show(self, advice: Advice) -> None:
        self.advice, ship = advice, self.workspace.ship
        name = shortened(ship.name, LONGEST_NAME)
        cards = pooled(self._cards, len(advice.suggestions), self._card)
        changes = counted(advice.tried, "change")
        if advice.wins is None or self._asked is None:
            self.show_status(
                f"Trying {changes}, alone and together…" if advice.tried else "", advice.share
            )
            unknown = f"{name} needs a known hull first."
            self.summary.setText(f"Looking for ways to improve {name}…" if ship.outfit else unknown)
            self.note.clear()
            return
        self.show_status(f"Tried {changes}, alone and together.")
        rivals = listed(shortened(each, LONGEST_NAME) for each in self._asked.rivals.names)
        self.summary.setText(f"Now {name} wins {advice.wins.percent} of her fights with {rivals}.")
        for card, suggestion in zip(cards, advice.suggestions, strict=True):
            card.show_suggestion(suggestion, advice.wins, self._asked.shop.money, ship)
        marks = legend("".join(mark(each.shopping.cost) for each in advice.suggestions))
        self.note.setText("\n".join([METHOD, *marks]) if cards else _why_nothing(advice))

    def _card(self) -> "SuggestionCard":
        card = SuggestionCard()
        card.taken.connect(self._apply)
        return card

    def _apply(self, shopping: ShoppingList) -> None:
        assert self._asked
        design, money = self.workspace.ship.design, self.money.value()
        self._edit("shopping list", self._asked.shop.applied_to(design, shopping))
        self.money.setValue(money - shopping.cost)
        self._offer_undo((design, money))
        spent = self.workspace.catalog.money.amount(int(shopping.cost))
        self._done.setText(f"The design now has everything on that list, for {spent}.")

    def _undo(self) -> None:
        if self._before:
            design, money = self._before
            self._edit("undo the shopping list", design)
            self.money.setValue(money)

    def _edit(self, what: str, design: Design) -> None:
        self.workspace.show_tab(DESIGN_TAB)
        self.workspace.edit_requested.emit(what, design)

    def _offer_undo(self, before: tuple[Design, int] | None) -> None:
        self._before = before
        self._done_line.setVisible(before is not None)


class SuggestionCard(QFrame):
    """One shopping list: what it gains, what it costs, and a button that applies it."""

    taken = Signal(object)  # its `ShoppingList`
    _shopping: ShoppingList

    def __init__(self) -> None:
        super().__init__()
        self.gain, self._cost = wrapped("strong"), wrapped("muted")
        self._bar, self._bill = RateBar(), BillRows()
        take = button("Apply this list", lambda: self.taken.emit(self._shopping))
        result = column(self.gain, self._bar, self._cost, row(take, None), None, spacing=4)
        halves = row(result, column(self._bill, None), spacing=24, margin=12)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        self.setLayout(halves)
        set_role(self, "card")

    def show_suggestion(self, suggestion: Suggestion, now: Rate, money: int, ship: Ship) -> None:
        shopping, wins = suggestion
        self._shopping = shopping
        amount, budget = ship.catalog.money.amount, ship.design.budget
        self.gain.setText(f"She would win {wins.percent} of her fights, up from {now.percent}.")
        self._bar.show_rate(wins)
        set_tooltip(self.gain, self._bar.accessibleDescription())
        cost = f"It costs {amount(shopping.cost)}, and leaves {number(money - shopping.cost)}."
        if budget is not None and shopping.ship.price > max(budget, ship.price):
            cost += f" She would be {number(shopping.ship.price - budget)} over her budget."
        self._cost.setText(cost)
        self._bill.show_bill(shopping.bill, ship.catalog)


def _money_at_hand(workspace: Workspace) -> int:
    """Suggest a sum to spend: what is left of the treasury or the budget, if anything."""
    ship, left = workspace.ship, 0
    if workspace.refitting:
        assert workspace.campaign.fleet
        left = workspace.campaign.fleet.treasury - refit_cost(workspace.refitting.built, ship)
    elif ship.design.budget is not None:
        left = ship.design.budget - ship.price
    return left if left >= USUAL_MONEY / 10 else USUAL_MONEY


def _why_nothing(advice: Advice) -> str:
    assert advice.wins
    if not advice.tried:
        return "That money buys nothing that she has room for."
    if advice.wins.share >= SURE:
        return "She wins nearly every time already. Choose a stronger rival to see what helps."
    if advice.wins.share <= 1 - SURE:
        return "That money is not enough against them. Try more money, or a weaker rival."
    return "Nothing for that money clearly helps her. Try more money."
