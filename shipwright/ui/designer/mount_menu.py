"""What can be done at one spot of the deck plan."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from shipwright.design.design import Design
from shipwright.design.ids import Position
from shipwright.design.ship import Ship
from shipwright.sheet.deck_plan import Spot
from shipwright.ui.designer.draft import Change, Draft
from shipwright.ui.designer.previews import describe_shot, preview
from shipwright.ui.widgets.text import menu_text

_MOUNTS = {
    "heavy": "on a heavy mount",
    "light": "on a light mount",
    "slot": "in an open slot",
    "none": "with no mount",
}


def describe(spot: Spot, ship: Ship) -> str:
    if spot.weapon:
        return f"{spot.weapon.name_under(ship.rules.id)}, {spot.position}, {_MOUNTS[spot.kind]}"
    if spot.kind == "slot":
        return f"Add a weapon: {spot.position}"
    return f"Empty {spot.kind} mount, {spot.position}"


def cleared(spot: Spot, design: Design) -> Design:
    return design.with_weapon_added(spot.weapon.id, spot.position, -1) if spot.weapon else design


class MountMenu(QMenu):
    def __init__(self, draft: Draft, spot: Spot, parent: QWidget) -> None:
        super().__init__(parent)
        self._draft, self._spot = draft, spot
        ship = draft.ship
        self.addAction(menu_text(describe(spot, ship))).setEnabled(False)
        self.addSeparator()
        for weapon in ship.catalog.weapons.values():
            arm = partial(self._armed, weapon.id, spot.position)
            if weapon is not spot.weapon and (spot.kind != "light" or self._fits(arm)):
                name = f"{weapon.name_under(ship.rules.id)} ({describe_shot(ship, weapon)})"
                self._offer(f"Swap for {name}" if spot.weapon else name, arm)
        if spot.weapon:
            self.addSeparator()
            for position in Position:
                if position is not spot.position:
                    self._offer(
                        f"Move to {position}", partial(self._armed, spot.weapon.id, position)
                    )
            self.addSeparator()
            self._offer("Remove", partial(cleared, spot))

    def _armed(self, weapon: str, position: Position, design: Design) -> Design:
        return cleared(self._spot, design).with_weapon_added(weapon, position)

    def _fits(self, change: Change) -> bool:
        """Whether the weapon finds a fixed mount, rather than needing a slot."""
        before, after = self._draft.ship.known_outfit(), self._draft.imagine(change)
        return (
            not after or after.known_outfit().mounting.slots_needed <= before.mounting.slots_needed
        )

    def _offer(self, text: str, change: Change) -> None:
        after = self._draft.imagine(change)
        action = self.addAction(
            f"{menu_text(text)}\t{preview(self._draft.ship, after, brief=True)}"
        )
        action.setEnabled(after is not None)
        action.triggered.connect(lambda: self._draft.edit("weapons", change))
