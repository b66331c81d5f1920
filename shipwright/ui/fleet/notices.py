"""Strips across the Fleet tab that stay for as long as what they say is true."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.battle.play.outcome import verdict
from shipwright.campaign import loyalty
from shipwright.campaign.fleet import Fleet
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.homecoming import homecoming_refusal
from shipwright.campaign.new_rules import change_fleet_rules, ship_changes
from shipwright.campaign.other_rules import OtherRules, other_rules
from shipwright.core.words import counted, shortened
from shipwright.rules.registry import RULE_SETS
from shipwright.ui import prompts
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.homecoming_page import BRING_HOME
from shipwright.ui.fleet.page import FleetPage
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.rules_notice import KEEP_ITS_OWN, USE_OURS, RulesNotice, first_few
from shipwright.ui.widgets.text import button, wrapped


class Notices(FleetPage):
    """The strips. Only the most urgent is shown, so that they never crowd the page."""

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.is_bringing_home = False
        self._result, self._crew = wrapped(), wrapped()
        self._compared: tuple[object, OtherRules] = None, OtherRules()
        self._lower = button("", partial(self._rule_on_loyalty, lowered=True))
        let_pass = button("Do not change it", partial(self._rule_on_loyalty, lowered=False))
        self.fight = _strip(self._result, button(BRING_HOME, self._bring_home, "primary"))
        self.crew = _strip(self._crew, self._lower, let_pass)
        self.rules = RulesNotice(
            draft.workspace, draft.document, self._use_campaign_rules, wide=True
        )
        self.setLayout(column(self.fight, self.crew, self.rules, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        draft.workspace.battle_changed.connect(self.follow)

    def refresh(self) -> None:
        fleet, battle = self.draft.fleet, self.draft.workspace.battle
        is_free = not self.is_bringing_home
        if battle and is_free and not homecoming_refusal(fleet, battle):
            is_free = not any(fleet.find(vessel.tag) for vessel in battle.fight.vessels)
            self._result.setText(
                f"{verdict(battle.fight)} Its damage and prizes are not in the fleet yet."
            )
        self.fight.setVisible(not is_free and not self.is_bringing_home)
        restless = self._restless() if is_free else None
        self.crew.setVisible(bool(restless))
        if restless:
            self._propose(restless)
        self.rules.show_rules(self._other_rules() if is_free and not restless else OtherRules())

    def _other_rules(self) -> OtherRules:
        fleet, ours = self.draft.fleet, self.draft.workspace.catalog
        basis = fleet.catalog.house, fleet.catalog.edition, fleet.rules_id, ours.house, ours.book
        if self._compared[0] != basis:
            self._compared = basis, other_rules(fleet.catalog, fleet.rules_id, ours)
        return self._compared[1]

    def _restless(self) -> FleetShip | None:
        return next(filter(loyalty.is_restless, self.draft.fleet.ships), None)

    def _propose(self, ship: FleetShip) -> None:
        lower, word = loyalty.lower_loyalty(ship), ship.loyalty_word
        outlook = f"enough to lower their {word} from {shortened(ship.outfit.loyalty, 40)}"
        if not lower:
            outlook = f"and their {word} can fall no further. They may desert or mutiny"
        crew = f"{shortened(ship.title, 40)}’s crew has {counted(ship.grievances, 'grievance')}"
        self._crew.setText(f"{crew}, {outlook}.")
        self._lower.setText(f"Lower it to {lower}")
        self._lower.setVisible(bool(lower))

    def _rule_on_loyalty(self, *, lowered: bool) -> None:
        if ship := self._restless():
            ruling = partial(loyalty.rule_on_loyalty, ship=ship, lowered=lowered)
            self.draft.record(f"the decision on {ship.loyalty_word}", ruling)

    def _bring_home(self) -> None:
        self.draft.workspace.show_tab(FLEET_TAB, self.draft.workspace.battle)

    def _use_campaign_rules(self) -> None:
        """Change the fleet's rules, after saying what that does. The default answer keeps them."""
        before = self.draft.fleet
        with self.draft.workspace.reporting():
            changes = ship_changes(before, after := self._under_campaign_rules(before))
            question = "Change the fleet’s rules? This is what it does to the ships."
            answers = (KEEP_ITS_OWN, USE_OURS)
            if not changes or prompts.ask(self, question, first_few(changes), *answers) == USE_OURS:
                self.draft.edit("change of rules", lambda _: after)

    def _under_campaign_rules(self, fleet: Fleet) -> Fleet:
        catalog = self.draft.workspace.catalog
        if catalog.book and catalog.book != fleet.rules_id:
            fleet = fleet.with_rule_set(catalog.book, RULE_SETS[catalog.book])
        return change_fleet_rules(fleet, catalog)


def _strip(text: QWidget, *buttons: QWidget) -> QWidget:
    line = row(text, *buttons, margin=6)
    line.setContentsMargins(12, 6, 10, 6)
    line.setStretch(0, 1)
    strip = panel(line, "banner")
    strip.hide()  # or all of them together would make a small window grow
    return strip
