"""Strips across the Fleet tab that stay for as long as what they say is true."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.battle.outcome import verdict
from shipwright.campaign.homecoming import homecoming_refusal
from shipwright.core.words import quoted
from shipwright.design.house_rules import HouseRules
from shipwright.ui.contents import FLEET_TAB, HOUSE_RULES_TAB
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.fights import ADOPT, BRING_HOME
from shipwright.ui.fleet.page import Page
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label


class Notices(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._result, self._rules = label(wrap=True), label(wrap=True)
        self.bring_home = button(BRING_HOME, self._bring_home, "primary")
        self.adopt = button(ADOPT, draft.adopt_house_rules)
        self.enforce = button("Put the fleet’s in force", self._enforce)
        self.fight = _strip(self._result, self.bring_home)
        self.house = _strip(self._rules, self.adopt, self.enforce)
        self.setLayout(column(self.fight, self.house, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        draft.workspace.combat.changed.connect(self.follow)
        draft.workspace.catalog_changed.connect(self.follow)

    def refresh(self) -> None:
        fleet, workspace = self.draft.fleet, self.draft.workspace
        battle = workspace.combat.battle
        self.fight.setVisible(bool(battle and not homecoming_refusal(fleet, battle)))
        if battle:
            self._result.setText(
                f"{verdict(battle.fight)} The fleet has yet to take that fight’s damage and prizes."
            )
        self.house.setVisible(self.draft.house_rules_differ)
        own, in_force = _name(fleet.catalog.house), _name(workspace.catalog.house)
        self._rules.setText(
            f"This fleet keeps its own copy of {own}, which differs from the one in force."
            if own == in_force
            else f"This fleet plays under {own}. The rest of the app is under {in_force}."
        )

    def _bring_home(self) -> None:
        self.draft.workspace.show_tab(FLEET_TAB, self.draft.workspace.combat.battle)

    def _enforce(self) -> None:
        self.draft.workspace.show_tab(HOUSE_RULES_TAB, self.draft.fleet.catalog.house)


def _strip(text: QWidget, *buttons: QWidget) -> QWidget:
    line = row(text, *buttons, margin=8)
    line.setStretch(0, 1)
    return panel(line, "banner")


def _name(house: HouseRules) -> str:
    return f"the house rules {quoted(house.title, 40)}" if house else "the plain catalog"
