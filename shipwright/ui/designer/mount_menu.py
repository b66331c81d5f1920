"""The menu of one spot of the deck plan."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from shipwright.design.catalog.parts import Weapon
from shipwright.design.evaluation import arming
from shipwright.design.ids import Position
from shipwright.design.ship import Ship
from shipwright.sheet.deck_plan import Spot
from shipwright.ui.designer.deck_edits import can_hold, clear_spot, describe_spot, put_weapon
from shipwright.ui.designer.draft import Arming, DesignDraft
from shipwright.ui.designer.option_menu import OptionMenu
from shipwright.ui.designer.options import weapon_option
from shipwright.ui.designer.previews import preview
from shipwright.ui.widgets.text import menu_text


class MountMenu(OptionMenu):
    def __init__(self, draft: DesignDraft, spot: Spot, parent: QWidget) -> None:
        super().__init__(parent)
        self._draft, self._outfit = draft, draft.ship.known_outfit()
        self.addAction(menu_text(describe_spot(spot, self._outfit))).setEnabled(False)
        self.addSeparator()
        fitting = (each for each in self._outfit.offer.weapons if can_hold(spot, each))
        others = (each for each in fitting if not spot.weapon or each.id != spot.weapon.id)
        verb = "Swap for " if spot.weapon else ""
        self._offer_weapons(self, verb, others, lambda weapon: partial(put_weapon, spot, weapon))
        self.addSeparator()
        if spot.index is not None:
            for position in Position:
                if position is not spot.position:
                    there = partial(arming.move_weapon, index=spot.index, position=position)
                    self._offer(f"Move to {self._outfit.can.position_name(position)}", there)
            self._offer("Remove", partial(clear_spot, spot))
            self.addSeparator()
        self._offer_mirror(spot.position)
        self._offer_fill()

    def _offer_mirror(self, here: Position) -> None:
        """Offer to copy a side: from this one if it is armed, and otherwise to it."""
        armed = {position for _, position in self._outfit.weapons}
        sides, name = (Position.PORT, Position.STARBOARD), self._outfit.can.position_name
        for side, other in (sides, sides[::-1]):
            if side in armed and not (here is other and other in armed):
                mirror = partial(arming.mirror_side, side=side)
                self._offer(f"Make {name(other)} the same as {name(side)}", mirror)

    def _offer_fill(self) -> None:
        outfit, mounting = self._outfit, self._outfit.mounting
        counts = ((outfit.offer.words.mount, len(mounting.empty)), ("slot", mounting.empty_slots))
        if sum(count for _, count in counts) < 2:
            return
        weapons = [
            weapon
            for weapon in outfit.offer.weapons
            if mounting.empty_slots or any(mount.takes(weapon) for mount in mounting.empty)
        ]
        menu = OptionMenu(self)
        menu.setTitle(f"Fill every empty {' and '.join(name for name, n in counts if n)} with")
        self._offer_weapons(
            menu, "", weapons, lambda each: partial(arming.fill_empty_mounts, weapon=each)
        )
        self.addMenu(menu)

    def _offer_weapons(
        self,
        menu: OptionMenu,
        verb: str,
        weapons: Iterable[Weapon],
        arm: Callable[[Weapon], Arming],
    ) -> None:
        draft, choices = self._draft, []
        for weapon in weapons:
            name, after = verb + self._outfit.name_of(weapon), draft.try_arming(arm(weapon))
            option = weapon_option(name, weapon, draft.ship, after)
            choices.append((option, partial(draft.arm, arm(weapon))))
        menu.add_options(choices)

    def _offer(self, text: str, change: Arming) -> None:
        before, after = self._draft.ship, self._draft.try_arming(change)
        if after and _placements(after) != _placements(before):
            words = menu_text(f"{text}\t{preview(before, after, brief=True)}")
            self.addAction(words, partial(self._draft.arm, change))


def _placements(ship: Ship) -> Counter[tuple[str, Position, int | None]]:
    mounted = ship.known_outfit().mounting.weapons
    return Counter((each.weapon.id, each.position, each.number) for each in mounted)
