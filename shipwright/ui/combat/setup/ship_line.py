"""One line of a side in the set-up: a ship, or several copies of it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.edits import with_ships, without_ships
from shipwright.battle.encounter.parts import ChartPart
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.wording import ship_summary
from shipwright.ui.widgets.inputs import NumberBox, leave_undo_to_the_menu
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import set_role, tipped, wrapped


def lines_of(draft: EncounterDraft, side: int) -> list[list[int]]:
    """List the entrants on each line. Copies share a line, unless the scene is shown."""
    entrants, lines = draft.encounter.entrants, list[list[int]]()
    unplaced = [replace(each, at=None, heading=None, level=None) for each in entrants]
    for index in draft.encounter.on(side):
        line = next((each for each in lines if unplaced[each[0]] == unplaced[index]), None)
        if line and not draft.shows_scene:
            line.append(index)
        else:
            lines.append([index])
    return lines


class ShipLine(QFrame):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft = draft
        self._ships: Sequence[int] = ()
        self._name, self._detail = wrapped(), wrapped("small")
        self.copies = NumberBox("Copies", 1, MOST_SHIPS)
        self.copies.setPrefix("× ")
        leave_undo_to_the_menu(self.copies)
        self.details = tipped("Edit", "Change its details", self._pick, "quiet")
        self.remove = tipped("×", "Remove from the encounter", lambda: self._set_copies(0), "quiet")
        words = column(self._name, self._detail, spacing=0)
        line = row(words, self.copies, self.details, self.remove, spacing=2, margin=2)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.copies.valueChanged.connect(self._set_copies)

    def show_ships(self, ships: Sequence[int]) -> None:
        self._ships, draft = ships, self._draft
        entrant = draft.encounter.entrants[ships[0]]
        vessel = draft.deployment.start.vessels[ships[0]]
        name = vessel.name if draft.shows_scene else entrant.name or vessel.spec.ship.name
        is_picked = draft.part == ChartPart("ship", ships[0]) or draft.replacing == ships[0]
        self._name.setText(name)
        set_role(self._name, "strong" if is_picked else "")
        set_role(self, "banner" if is_picked else "")
        self._detail.setText(ship_summary(draft.deployment, entrant, vessel))
        self.remove.setAccessibleName(f"Take {name} out")
        self.details.setAccessibleName(f"Edit {name}")
        self.details.setVisible(draft.shows_scene or bool(entrant.design.creature))
        self.copies.setAccessibleName(f"Copies of {name}")
        self.copies.show_value(len(ships))
        self.copies.setVisible(not (entrant.tag or draft.shows_scene))  # a fleet's ship is unique

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._draft.shows_scene:
            self._pick()
        else:
            event.ignore()

    def _pick(self) -> None:
        draft, ship = self._draft, self._ships[0]
        if draft.shows_scene:
            draft.pick(ChartPart("ship", ship))
        else:
            draft.open_creature(draft.encounter.entrants[ship].design)

    def _set_copies(self, copies: int) -> None:
        ships = self._ships

        def change(old: Encounter) -> Encounter:
            more = min(copies - len(ships), MOST_SHIPS - len(old.entrants))
            copy = replace(old.entrants[ships[0]], at=None, heading=None, level=None)
            return (
                with_ships(old, [copy] * more) if more > 0 else without_ships(old, ships[copies:])
            )

        what, field = ("change the copies", ships[0]) if copies else ("take a ship out", None)
        self._draft.edit(what, change, field)
        self._draft.go_to_empty_side()
