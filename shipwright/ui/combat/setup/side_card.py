"""One side in the set-up: its ships and who runs them, and with the scene its name and goal."""

from collections import Counter
from dataclasses import replace

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QFrame

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.edits import with_side
from shipwright.battle.encounter.naming import copies_on, with_copies_named
from shipwright.core.words import counted
from shipwright.design.evaluation.pricing import Bill
from shipwright.ui.combat.badges import badge_icon
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.goal_form import GoalForm
from shipwright.ui.combat.setup.ship_line import ShipLine, lines_of
from shipwright.ui.widgets.form import show_text, text_field
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import elided, menu_text, set_role, set_tooltip, tipped, wrapped

LONGEST_TITLE = 110  # pixels


class SideCard(QFrame):
    def __init__(self, draft: EncounterDraft, side: int) -> None:
        super().__init__()
        self._draft, self._side = draft, side
        set_role(self, "card")
        self.title = tipped("", "Add ships to this side", self._choose)
        self.title.setCheckable(True)
        self.title.setAccessibleName(f"Side {side + 1}")
        self.name = text_field(f"Name of side {side + 1}", self._rename)
        self.computer = QCheckBox("Computer")
        self.computer.setAccessibleName(f"Computer runs Side {side + 1}")
        set_tooltip(self.computer, "On the board, the computer runs this side")
        self.goal = GoalForm(draft, side)
        self._lines = column(spacing=2)
        self.name_copies = tipped(
            "Name the copies",
            "Give each copy a name instead of a number",
            self._name_copies,
            "quiet",
        )
        self._footer = wrapped("small")
        self._remove = tipped("×", "Remove this side", self._drop, "quiet")
        self._remove.setAccessibleName(f"Remove Side {side + 1}")
        top = row(self.title, self.name, None, self.computer, self._remove, spacing=4)
        top.setStretch(1, 99)
        naming = row(self.name_copies, None)
        self.setLayout(
            column(top, self.goal, self._lines, naming, self._footer, spacing=6, margin=8)
        )
        self.computer.clicked.connect(
            lambda: draft.edit("change who runs a side", self._handed_over)
        )

    def refresh(self) -> None:
        draft, side = self._draft, self._side
        scene = draft.encounter.scene
        title = elided(self.fontMetrics(), scene.side_name(side), LONGEST_TITLE)
        self.title.setText("" if draft.shows_scene else menu_text(title))
        self.title.setChecked(draft.adding_to == side and draft.replacing is None)
        self.title.setIcon(badge_icon(side))
        self.computer.setChecked(side not in draft.encounter.by_people)
        for widget in (self.name, self.goal):
            widget.setVisible(draft.shows_scene)
        show_text(
            self.name, scene.sides[side].name if side < len(scene.sides) else "", f"Side {side + 1}"
        )
        if draft.shows_scene:
            self.goal.refresh()
        lines = lines_of(draft, side)
        is_last_extra_side = side > 1 and side == draft.encounter.sides - 1
        self._remove.setVisible(is_last_extra_side and not lines)
        for each, ships in zip(
            pooled(self._lines, len(lines), lambda: ShipLine(draft)), lines, strict=True
        ):
            each.show_ships(ships)
        self.name_copies.setVisible(bool(copies_on(draft.encounter, side)))
        self._footer.setText(self._summary() or "Click here, then click a ship.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose()

    def _summary(self) -> str:
        deployment = self._draft.deployment
        ships = [deployment.ships[index] for index in deployment.encounter.on(self._side)]
        price = deployment.catalog.money.amount(Bill.of_all(ship.bill for ship in ships).number)
        kinds = Counter(ship.can.kind for ship in ships)
        words = [counted(count, kind) for kind, count in kinds.items()]
        words += [price] if any(not ship.design.creature for ship in ships) else []
        total = f"{', '.join(words)}. " if ships else ""
        return total + ("Adding ships here." if self.title.isChecked() else "")

    def _choose(self) -> None:
        self._draft.set_destination(self._side)
        self._draft.wants_ships.emit()

    def _drop(self) -> None:
        self._draft.edit("remove a side", lambda old: old.with_scene(sides=old.scene.sides[:-1]))

    def _rename(self, name: str) -> None:
        self._draft.edit(
            "name a side", lambda old: with_side(old, self._side, name=name), self.name
        )

    def _name_copies(self) -> None:
        self._draft.edit("name the copies", lambda old: with_copies_named(old, self._side))

    def _handed_over(self, old: Encounter) -> Encounter:
        """Switch a whole side between people and the computer, whoever ran each ship."""
        ships = (
            replace(each, by_computer=None) if each.side == self._side else each
            for each in old.entrants
        )
        return replace(old, entrants=tuple(ships), by_people=old.by_people ^ {self._side})
