"""Strips across the Fleet tab that stay for as long as what they say is true."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.battle.outcome import verdict
from shipwright.campaign import loyalty
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.homecoming import homecoming_refusal
from shipwright.campaign.new_rules import changes_under, is_out_of_date, put_under
from shipwright.core.words import counted, quoted, shortened
from shipwright.design.catalog import Catalog
from shipwright.design.house_rules import HouseRules
from shipwright.rules.registry import load_catalog
from shipwright.ui import prompts
from shipwright.ui.contents import FLEET_TAB, HOUSE_RULES_TAB
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.fights import BRING_HOME
from shipwright.ui.fleet.page import FleetPage
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, wrapped

KEEP, CHANGE = "Keep its own", "Change them"
MOST_CHANGES_SHOWN = 12


class Notices(FleetPage):
    """Shows the most pressing strip alone, so that they never crowd the page."""

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.is_bringing_home = False
        self._result, self._rules, self._crew = wrapped(), wrapped(), wrapped()
        self._put_off: set[QWidget] = set()
        self._lower = button("", partial(self._rule_on_loyalty, lowered=True))
        let_pass = button("Let it pass", partial(self._rule_on_loyalty, lowered=False))
        adopt = button("Use the rules in force…", lambda: self._put_under(draft.workspace.catalog))
        enforce = button("Put the fleet’s in force", self._enforce)
        old = wrapped(text="This fleet keeps the numbers of an earlier Shipwright.")
        self.fight = _strip(self._result, button(BRING_HOME, self._bring_home, "primary"))
        self.crew = _strip(self._crew, self._lower, let_pass)
        self.house = _strip(
            self._rules, adopt, enforce, button("Hide", lambda: self._hide(self.house), "quiet")
        )
        self.edition = _strip(
            old,
            button("Bring it up to date…", self._bring_up_to_date),
            button("Hide", lambda: self._hide(self.edition), "quiet"),
        )
        self.setLayout(column(self.fight, self.crew, self.house, self.edition, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        draft.workspace.combat.changed.connect(self.follow)
        draft.workspace.catalog_changed.connect(self._show_again)
        draft.document.replaced.connect(self._show_again)

    def refresh(self) -> None:
        fleet, workspace = self.draft.fleet, self.draft.workspace
        battle, restless = workspace.combat.battle, self._restless()
        are_true = {
            self.fight: bool(battle and not homecoming_refusal(fleet, battle)),
            self.crew: bool(restless),
            self.house: bool(fleet.ships) and fleet.catalog.house != workspace.catalog.house,
            self.edition: is_out_of_date(fleet),
        }
        true = (each for each in are_true if are_true[each] and each not in self._put_off)
        first = None if self.is_bringing_home else next(true, None)
        for strip in are_true:
            strip.setVisible(strip is first)
        if battle:
            self._result.setText(
                f"{verdict(battle.fight)} The fleet has yet to take that fight’s damage and prizes."
            )
        if restless:
            self._propose(restless)
        own, in_force = _name(fleet.catalog.house), _name(workspace.catalog.house)
        self._rules.setText(
            f"This fleet keeps its own copy of {own}, which differs from the one in force."
            if own == in_force
            else f"This fleet plays under {own}. The rest of the app is under {in_force}."
        )

    def _restless(self) -> FleetShip | None:
        return next(filter(loyalty.is_restless, self.draft.fleet.ships), None)

    def _propose(self, ship: FleetShip) -> None:
        lower, word = loyalty.lower_loyalty(ship), ship.loyalty_word
        outlook = f"enough to lower their {word} from {shortened(ship.outfit.loyalty, 40)}"
        if not lower:
            outlook = f"and their {word} can fall no further. They may desert, or worse"
        crew = f"{shortened(ship.title, 40)}’s crew has {counted(ship.grievances, 'grievance')}"
        self._crew.setText(f"{crew}, {outlook}.")
        self._lower.setText(f"Lower it to {lower}")
        self._lower.setVisible(bool(lower))

    def _rule_on_loyalty(self, *, lowered: bool) -> None:
        if ship := self._restless():
            ruling = partial(loyalty.ruled_on, ship=ship, lowered=lowered)
            self.draft.record(f"the word on {ship.loyalty_word}", ruling)

    def _hide(self, strip: QWidget) -> None:
        self._put_off.add(strip)
        self.refresh()

    def _show_again(self) -> None:
        self._put_off.clear()
        self.follow()

    def _bring_home(self) -> None:
        self.draft.workspace.show_tab(FLEET_TAB, self.draft.workspace.combat.battle)

    def _enforce(self) -> None:
        self.draft.workspace.show_tab(HOUSE_RULES_TAB, self.draft.fleet.catalog.house)

    def _bring_up_to_date(self) -> None:
        catalog = self.draft.fleet.catalog
        with self.draft.workspace.reporting():
            self._put_under(load_catalog(catalog.house).for_book(catalog.book))

    def _put_under(self, catalog: Catalog) -> None:
        """Change the fleet's rules, after saying what that does. The default answer keeps them."""
        with self.draft.workspace.reporting():
            changes = changes_under(self.draft.fleet, catalog)
            shown = [shortened(change, 200) for change in changes[:MOST_CHANGES_SHOWN]]
            if more := len(changes) - len(shown):
                shown.append(f"The ledger will list these and {more:,} more.")
            question = "Change the fleet’s rules? This is what would change."
            if not changes or prompts.ask(self, question, "\n".join(shown), KEEP, CHANGE) == CHANGE:
                self.draft.record("change of rules", partial(put_under, catalog=catalog))


def _strip(text: QWidget, *buttons: QWidget) -> QWidget:
    line = row(text, *buttons, margin=6)
    line.setContentsMargins(12, 6, 10, 6)
    line.setStretch(0, 1)
    strip = panel(line, "banner")
    strip.hide()  # or all of them together would make a small window grow
    return strip


def _name(house: HouseRules) -> str:
    if house.own_name:
        return f"the custom rules {quoted(house.own_name, 40)}"
    return "unnamed custom rules" if house else "the plain catalog"
