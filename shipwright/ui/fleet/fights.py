"""Sending ships to the Combat tab, and bringing them home."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from shipwright.battle.history import Battle
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.homecoming import (
    a_few,
    brought_home,
    changed_since,
    fingerprint,
    homecoming_refusal,
)
from shipwright.ui import prompts
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.workspace import Workspace

ADOPT = "Use the rules in force"
BRING_HOME = "Bring it home"


def send_to_a_fight(draft: Draft, ships: Sequence[FleetShip]) -> None:
    if draft.house_rules_differ:
        question = "This fleet has other house rules than those in force."
        detail = "A fight is played under the rules in force. Put the fleet under them too?"
        if not _ask(draft, question, detail, ADOPT) or not draft.adopt_house_rules():
            return
    tags = {ship.tag for ship in ships}
    draft.workspace.combat.stage(ship.entrant() for ship in draft.fleet.afloat if ship.tag in tags)


class StaleShipWarning(QObject):
    """Speaks up when a fight starts from an old set-up, before anyone plays it through."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._draft = draft
        self._seen: tuple[int, int] | None = None
        draft.workspace.combat.changed.connect(self._look)

    def _look(self) -> None:
        draft, battle = self._draft, self._draft.workspace.combat.battle
        if not battle or self._seen == (start := (battle.seed, id(battle.steps[0]))):
            return
        self._seen = start
        if fingerprint(battle) not in draft.fleet.fights and (
            stale := changed_since(draft.fleet, battle)
        ):
            draft.workspace.warn(
                _changed(stale),
                ("Set it up as they are now", partial(send_to_a_fight, draft, stale)),
            )


def offer_to_fleet(workspace: Workspace, _parent: QWidget, battle: Battle) -> None:
    """The button beside a fight's result."""
    workspace.show_tab(FLEET_TAB, battle)


def bring_home(draft: Draft, battle: Battle) -> bool:
    if not homecoming_refusal(draft.fleet, battle) and (
        changed := changed_since(draft.fleet, battle)
    ):
        detail = "The state at the end of the fight would replace any repairs or damage since."
        if not _ask(draft, _changed(changed), detail, BRING_HOME):
            return False
    return draft.edit("bring the fight home", lambda fleet: brought_home(fleet, battle))


def _changed(ships: Sequence[FleetShip]) -> str:
    names = a_few([ship.title for ship in ships])
    return f"The fleet has changed {names} since this fight was set up."


def _ask(draft: Draft, question: str, detail: str, answer: str) -> bool:
    owner = draft.parent()
    assert isinstance(owner, QWidget)
    return prompts.ask(owner, question, detail, answer) == answer
