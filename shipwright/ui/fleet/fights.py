"""Where the fleet meets the Combat tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from shipwright.battle.history import Battle
from shipwright.campaign.fleet import Fleet, a_few
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.homecoming import changed_since
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.workspace import Workspace

BRING_HOME = "Bring it home"


def send_to_a_fight(draft: FleetDraft, ships: Sequence[FleetShip]) -> None:
    """Set up a fight with these ships, under the fleet's own rules so that nothing is lost."""
    tags = {ship.tag for ship in ships}
    entrants = [ship.entrant() for ship in draft.fleet.afloat if ship.tag in tags]
    draft.workspace.combat.stage(entrants, draft.fleet.catalog)


def offer_to_fleet(workspace: Workspace, _parent: QWidget, battle: Battle) -> None:
    """The button beside a fight's result."""
    workspace.show_tab(FLEET_TAB, battle)


class Liaison(QObject):
    """Keeps the Combat tab's list of fleet ships true, and warns of a fight from an old set-up."""

    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self._draft = draft
        self._offered: Fleet | None = None
        self._seen = ""  # the id of the last fight
        draft.changed.connect(self._offer_ships)
        draft.workspace.combat.changed.connect(self._look_at_fight)

    def _offer_ships(self) -> None:
        fleet, combat = self._draft.fleet, self._draft.workspace.combat
        if fleet is not self._offered:
            self._offered, combat.home = fleet, set(fleet.fights)
            entrants = [ship.entrant() for ship in fleet.afloat]
            combat.offer_fleet(fleet.title, entrants, fleet.catalog)

    def _look_at_fight(self) -> None:
        draft, battle = self._draft, self._draft.workspace.combat.battle
        if not battle or battle.id == self._seen:
            return
        self._seen = battle.id
        if battle.id not in draft.fleet.fights and (stale := changed_since(draft.fleet, battle)):
            again = ("Set it up as they are now", partial(send_to_a_fight, draft, stale))
            draft.workspace.warn(changed_text(stale), again)


def changed_text(ships: Sequence[FleetShip]) -> str:
    names = a_few([ship.title for ship in ships])
    return f"The fleet has changed {names} since this fight was set up."
