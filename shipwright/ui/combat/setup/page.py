"""The set-up: ships for each side over a chart that shows the result, and the ways to start."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.faults import TWO_SIDES
from shipwright.battle.encounter.parts import parts_of
from shipwright.battle.history import Battle
from shipwright.battle.state.dice import SeededDice
from shipwright.design.choices.design import Design
from shipwright.rules.registry import start_battle
from shipwright.ui import contents
from shipwright.ui.combat.board.placing import PLACING_HINT
from shipwright.ui.combat.setup.brushes import Brushes
from shipwright.ui.combat.setup.chart_editor import ChartEditor
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.left_column import LeftColumn
from shipwright.ui.combat.setup.options import Options
from shipwright.ui.combat.setup.sides_panel import SidesPanel
from shipwright.ui.contents import CombatButton
from shipwright.ui.keys import keys
from shipwright.ui.tab import Command, Commands
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, set_role, tipped, wrapped
from shipwright.ui.workspace import Workspace

SIDES_WIDTH = 286  # with room for a scroll bar
BRUSH_HINT = "Click the chart to add a round piece, or drag to draw its shape."
RESOLVE_KEY = "Ctrl+Return"


class StartMode(Enum):
    """The ways to play a fight."""

    QUICK = auto()
    BOARD = auto()
    MINIATURES = auto()


START_BUTTONS = (
    (StartMode.MINIATURES, "Play with miniatures", "You type the ranges and the dice", ""),
    (StartMode.BOARD, "Play on the board", "Give each ship her orders, or watch the computer", ""),
    (
        StartMode.QUICK,
        "Resolve",
        f"The computer plays the whole fight at once ({keys(RESOLVE_KEY)})",
        "primary",
    ),
)


class SetupPage(QWidget):
    started = Signal(StartMode)
    returned = Signal()  # to the fight that is open
    commands_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.draft = draft = EncounterDraft(workspace, self)
        self.document = draft.document
        self.left_column, self.sides = LeftColumn(draft), SidesPanel(draft)
        self.options, self.board = Options(draft), ChartEditor(draft)
        self._brushes = Brushes(draft, self.board, self.left_column.scene.scatter_with_new_seed)
        self._framed: object = None  # what the camera was last fitted to
        self.back = button("Back to the fight", self.returned.emit, "quiet")
        self.back.hide()
        self.hint = wrapped("small")
        offers = contents.SETUP_BUTTONS
        self._starters = [
            *(tipped(each.text, each.tip, partial(self._take, each)) for each in offers),
            *(
                tipped(text, tip, partial(self.started.emit, way), role)
                for way, text, tip, role in START_BUTTONS
            ),
        ]
        QShortcut(QKeySequence(RESOLVE_KEY), self).activated.connect(self._starters[-1].click)
        self._lay_out()

        draft.changed.connect(self.refresh)
        draft.rearranged.connect(self.board.fit)
        self.board.brush_changed.connect(self._show_hint)
        self.options.seed_changed.connect(self.refresh)
        self.document.replaced.connect(self.board.fit)
        self.document.state_changed.connect(self.commands_changed)
        self.document.undo_stack.indexChanged.connect(self.commands_changed)

    def _lay_out(self) -> None:
        sides = scrolling(self.sides)
        sides.setFixedWidth(SIDES_WIDTH)
        table = column(self.options, self._brushes, self.board, spacing=0)
        table.setStretch(2, 1)
        top = row(self.left_column, sides, panel(table, "panel"), spacing=0)
        foot = row(self.back, self.hint, *self._starters, margin=10)
        foot.setStretch(1, 1)
        page = column(top, panel(foot, "footer"), spacing=0)
        page.setStretch(0, 1)
        self.setLayout(page)

    def commands(self) -> Commands:
        document, stack = self.document, self.document.undo_stack
        commands: Commands = {
            Command.NEW: self.draft.start_new,
            Command.FIND: self.left_column.start_search,
            Command.SAVE: document.save,
            Command.SAVE_AS: document.save_as,
        }
        if self.draft.encounter.entrants:
            commands[Command.PRINT] = self._print
        if stack.canUndo():
            commands[Command.UNDO] = stack.undo
        if stack.canRedo():
            commands[Command.REDO] = stack.redo
        return commands

    def open_file(self, path: Path) -> None:
        self.document.open(path)

    def receive(self, item: object) -> None:
        """Take a fleet's ships, a creature, or a whole encounter in place of this one."""
        if isinstance(item, tuple):
            self.draft.add_fleet_ships(item)
        elif isinstance(item, Design):
            self.draft.open_creature(item)
        elif isinstance(item, Encounter) and self.document.may_discard():
            self.document.replace(item, unsaved=True)

    def new_battle(self) -> Battle | None:
        """Start the encounter's fight, with its ships placed and initiative not yet rolled."""
        if self.draft.deployment.faults or not self.options.seed.settle():
            return None
        battle = start_battle(self.draft.encounter, self.options.chosen_seed, self._workspace.book)
        self.options.draw_seed()
        self.draft.note_fight(battle)
        return battle

    def refresh(self) -> None:
        if not self.isVisible():
            return
        draft, deployment = self.draft, self.draft.deployment
        encounter, fight = draft.encounter, deployment.preview(SeededDice(self.options.chosen_seed))
        self.left_column.refresh()
        self.sides.refresh()
        self.options.refresh(has_wind=fight.wind is not None)
        self._brushes.setVisible(draft.shows_scene)
        self._brushes.refresh()
        if self.board.brush and not draft.shows_scene:
            self.board.take_brush(None)
        self.board.empty_text = self._invitation()
        marks = [part for part in parts_of(encounter) if part.kind == "mark"]
        if self._framed != (framed := (encounter.rules, len(fight.vessels), marks)):
            self._framed = framed
            self.board.clear()
        has_a_chart = (
            draft.shows_scene or encounter.scene.terrain or TWO_SIDES not in deployment.faults
        )
        self.board.show_start(fight if has_a_chart else None)
        self._show_hint()
        for each in self._starters:
            each.setEnabled(not deployment.faults)

    def showEvent(self, event: QShowEvent) -> None:
        self.draft.follow_the_designs()
        self.refresh()
        self.board.fit()

    def _invitation(self) -> str:
        draft = self.draft
        if draft.replacing is not None:
            name = draft.deployment.start.vessels[draft.replacing].name
            return f"Click a ship in the list to use her in place of {name}."
        return f"Click a ship in the list for {draft.encounter.scene.side_name(draft.adding_to)}."

    def _show_hint(self) -> None:
        faults = self.draft.deployment.faults
        if self.board.brush:
            text, role = BRUSH_HINT, "strong"
        elif problems := [fault for fault in faults if fault != TWO_SIDES]:
            text, role = problems[0], "error"
        elif faults or self.draft.replacing is not None:
            text, role = self._invitation() if self.board.plot else "", "strong"
        else:
            text, role = PLACING_HINT, "small"
        self.hint.setText(text)
        set_role(self.hint, role)

    def _print(self) -> None:
        self._workspace.show_tab(contents.SHEETS_TAB, self.draft.encounter)

    def _take(self, offer: CombatButton) -> None:
        with self._workspace.reporting():
            show = contents.load(offer.target)
            show(self._workspace, self, self.draft.encounter, self.options.chosen_seed)
