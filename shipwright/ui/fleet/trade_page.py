"""The Trade page: buying and selling cargo, selling a ship, and moving things between ships."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from shipwright.campaign import trade
from shipwright.campaign.items_aboard import ItemAboard, Prisoners, items_aboard
from shipwright.core.figure import legend
from shipwright.core.words import number
from shipwright.design.ids import LONGEST_NAME
from shipwright.design.schema import MOST, MOST_MARKS
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, MoneyBox, scrolled, side_panel
from shipwright.ui.fleet.table import FigureTable
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.inputs import DecimalBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.narrow import OneLine, Picker
from shipwright.ui.widgets.text import button, heading, label, wrapped

WHOLE_SHIP = "ship"  # in the list, beside the ids of the items aboard
HOW = "Choose something in the list, to sell it or to move it to another ship."
NO_VALUE = "It has no listed value, so enter a price."
PAID_OFF = "Her crew leaves with their pay, so first move any that you want to keep."
MOST_MOVED = 20 * MOST


class TradePage(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.list = FigureTable("Aboard her", ["Aboard", "Amount", "Worth"], stretch=0)
        self.amount = DecimalBox("Amount", 0, MOST_MOVED)
        self.to, self.move_it = Picker("Move it to"), button("Move", self._move)
        self.price, self.sell = MoneyBox("Sell for", draft), button("Sell", self._sell)
        self.cargo = QLineEdit(maxLength=LONGEST_NAME, placeholderText="Name, such as brandy")
        self.cargo.setAccessibleName("Cargo to buy")
        self.tons, self.cost = DecimalBox("Tons to buy", suffix=" t"), MoneyBox("Cost", draft)
        self.tons.setFixedWidth(90)
        self.buy = button("Buy", self._buy)
        self._title, self._hold = OneLine("subtitle"), label(role="muted")
        self._chosen, self._working = wrapped("subtitle"), hint()
        self._items: dict[str, ItemAboard] = {}
        self._id = ""
        self._amount = panel(row(label("Amount"), self.amount))
        self._room = hint()
        self._moving = panel(column(heading("Move to"), row(self.to, self.move_it), self._room))
        self._terms = heading("")
        self._selling = panel(column(self._terms, row(self.price, self.sell), self._working))
        self._buying = panel(
            column(heading("Buy cargo"), row(self.cargo, self.tons, self.cost, self.buy))
        )
        top = row(self._title, self._hold)
        top.setStretch(0, 1)
        self._how = wrapped("muted", HOW)
        parts = (self._how, self._chosen, self._amount, self._moving, self._selling, None)
        side = side_panel(scrolled(column(*parts, spacing=14, margin=MARGIN)))
        self.setLayout(row(column(top, self.list, self._buying, margin=MARGIN), side, spacing=0))
        self.list.currentItemChanged.connect(self._choose)
        self.amount.amount_changed.connect(self._suggest_a_price)
        self.amount.amount_changed.connect(self._try_the_move)
        self.to.activated.connect(self._try_the_move)

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        self._title.setText(ship.title)
        self._hold.setText("She is lost." if ship.lost else f"Hold: {ship.outfit.hold_text}")
        self._buying.setEnabled(not ship.lost)
        self._items = {} if ship.lost else {each.id: each for each in items_aboard(ship)}
        rows = [_row(each) for each in self._items.values()]
        if not ship.lost:
            worth = trade.valuation(ship)
            name = "The ship, with her cargo" if trade.cargo_of(ship) else "The ship"
            rows.append((name, "", number(worth.marks) + worth.mark))
        ids = [*self._items, WHOLE_SHIP]
        with QSignalBlocker(self.list):
            self.list.show_rows(rows, ids.index(self._id) if self._id in ids else -1)
        others = {each.tag: each.title for each in self.draft.fleet.afloat if each is not ship}
        self.to.offer(others, self.to.currentData())
        self._choose()

    def _choose(self) -> None:
        ship, at = self.draft.ship, self.list.currentIndex().row()
        self._id = [*self._items, WHOLE_SHIP][at] if at >= 0 else ""
        item = self._items.get(self._id)
        is_ransom = isinstance(item, Prisoners)
        self._chosen.setText(item.name if item else ship.title if ship and self._id else "")
        self._how.setVisible(not self._id)
        self._chosen.setVisible(bool(self._id))
        self._amount.setVisible(bool(item))
        self._moving.setVisible(bool(item and self.to.count()))
        self._selling.setVisible((item.is_cargo or is_ransom) if item else bool(self._id))
        self._terms.setText("RELEASE FOR A RANSOM OF" if is_ransom else "SELL FOR")
        self.sell.setText("Release" if is_ransom else "Sell" if item else "Sell her")
        if item:
            self.amount.setSuffix(f" {item.unit}".rstrip())
            whole = min(float(item.amount), MOST_MOVED)
            self.amount.show_amount(whole, most=whole)
        self._suggest_a_price()
        self._try_the_move()

    def _how_much(self, item: ItemAboard) -> Decimal:
        """Return the amount typed. The field's maximum means all, whatever its decimals."""
        is_all = self.amount.value() == self.amount.maximum() and item.amount <= MOST_MOVED
        return item.amount if is_all else Decimal(self.amount.value()) / 100

    def _suggest_a_price(self) -> None:
        marks, working = 0, ""
        if item := self._items.get(self._id):
            marks = item.value_of(self._how_much(item))
            if item.is_cargo:
                working = f"It is {trade.listed_value_text(marks)}." if marks else NO_VALUE
        elif ship := self.draft.ship:
            marks, working, sign = trade.valuation(ship)
            working = "\n".join([f"{working}. {PAID_OFF}", *legend(sign)])
        self.price.show_value(min(marks, MOST_MARKS))
        self._working.setText(working)

    def _try_the_move(self) -> None:
        """Say beforehand how much would go, and what that would leave."""
        item, to = self._items.get(self._id), self.draft.fleet.find(self.to.currentData())
        if not (item and to):
            return
        wanted = self._how_much(item)
        fits = item.share_that_fits(to, wanted)
        notes = [f"Afterwards, {each}" for each in trade.shortage_after(item, fits) if fits]
        if fits < wanted:
            only = f"Only {item.measure(fits)} can go: {to.title} has room for no more."
            notes.insert(0, only if fits else item.refusal(to, wanted) or "")
        self._room.setText(" ".join(notes))
        self.move_it.setEnabled(bool(fits) or not item.amount)

    def _move(self) -> None:
        item, to = self._items.get(self._id), self.draft.fleet.find(self.to.currentData())
        if item and to and self.amount.settle():
            amount = item.share_that_fits(to, self._how_much(item))
            move = partial(trade.move_item, item=item, amount=amount, to=to)
            self._id = ""  # so that a second click moves nothing else
            self.draft.record("move between ships", move)

    def _sell(self) -> None:
        if not (self.amount.settle() and self.price.settle()):
            return
        marks = self.price.value()
        chosen, self._id = self._id, ""  # so that a second click sells nothing else
        if item := self._items.get(chosen):
            amount = self._how_much(item)
            sale = partial(trade.sell_item, item=item, amount=amount, marks=marks)
            self.draft.record("the sale", sale)
        elif chosen and (ship := self.draft.ship):
            self.draft.record("sell a ship", lambda fleet: trade.sell_ship(fleet, ship, marks))

    def _buy(self) -> None:
        ship, name = self.draft.ship, self.cargo.text().strip()
        if not (ship and self.tons.settle() and self.cost.settle()):
            return
        if not name:
            self.cargo.setFocus()
            return
        tons, marks = Decimal(self.tons.value()) / 100, self.cost.value()
        if self.draft.record(
            "buy cargo", lambda fleet: trade.buy_cargo(fleet, ship, name, tons, marks)
        ):
            self.cargo.clear()
            self.tons.show_value(0)
            self.cost.show_value(0)


def _row(item: ItemAboard) -> tuple[str, str, str]:
    worth = item.value_of(item.amount)
    return item.name, item.measure(item.amount), number(worth) if worth else ""
