"""The Combat tab: the set-up, and the fight that it starts."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from PySide6.QtWidgets import QStackedWidget

from shipwright.battle.history import Battle, new_seed
from shipwright.campaign.other_rules import other_rules
from shipwright.table.table import Table
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.fight_page import FightPage
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.setup.page import SetupPage, StartMode
from shipwright.ui.contents import SHEETS_TAB
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.layout import column
from shipwright.ui.widgets.rules_notice import first_few
from shipwright.ui.workspace import Workspace


class CombatTab(Tab):
    """Save, Undo and the title mean the encounter or the fight, whichever is in front."""

    command_texts: ClassVar = {Command.NEW: "&New fight"}

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.session = Session(workspace, self)
        self.computer = Computer(self.session)
        self.setup = SetupPage(workspace)
        self.page = FightPage(self.session, self.computer, self.show_setup, self._fight_again)
        self._was_resolved = False  # the fight was begun with Resolve
        self._pages = QStackedWidget()
        self._pages.addWidget(self.setup)
        self._pages.addWidget(self.page)
        self.setLayout(column(self._pages))
        self.set_document(self.session.document)
        self.set_document(self.setup.document)
        self.setup.started.connect(self._start)
        self.setup.returned.connect(self._show_fight)
        self.setup.commands_changed.connect(self.commands_changed)
        self.setup.document.replaced.connect(self.show_setup)
        workspace.view_changed.connect(self._follow_the_view)
        self.session.opened.connect(self._show_fight)
        self.session.opened.connect(self._tell_of_other_rules)
        self.session.changed.connect(self.commands_changed)

    @property
    def in_setup(self) -> bool:
        return self._pages.currentWidget() is self.setup

    @property
    def dirty(self) -> bool:
        return self.setup.document.dirty if self.in_setup else self.session.document.worth_saving

    def commands(self) -> Commands:
        if self.in_setup:
            return self.setup.commands()
        session = self.session
        commands = super().commands()
        commands[Command.NEW] = self.show_setup
        commands[Command.PRINT] = lambda: self.workspace.show_tab(SHEETS_TAB, session.battle)
        if session.battle.cursor or session.table.is_mid_order:
            commands[Command.UNDO] = self._undo
        if session.table.is_looking_back:
            commands[Command.REDO] = lambda: session.act(Table.redo)
        return commands

    def show_setup(self) -> None:
        self.computer.stop()
        self._pages.setCurrentWidget(self.setup)
        self.set_document(self.setup.document)

    def open_file(self, path: Path) -> None:
        self.computer.stop()
        self._was_resolved = False
        super().open_file(path)

    def receive(self, item: object) -> None:
        if isinstance(item, Battle):
            self._open(item, resolved=True)
        else:
            self.show_setup()
            self.setup.receive(item)

    def may_close(self) -> bool:
        self.computer.stop()
        return super().may_close()

    def stop(self) -> None:
        self.computer.stop()
        self.page.players_screen.shut()
        self.page.remember_layout()

    def _undo(self) -> None:
        if not (self.session.table.pending and self.page.dice.take_back_typing()):
            self.session.act(Table.undo)

    def _show_fight(self) -> None:
        self.setup.back.show()
        self._pages.setCurrentWidget(self.page)
        self.set_document(self.session.document)
        self.page.take_focus()

    def _tell_of_other_rules(self) -> None:
        """A saved fight has no choice of rules, since its damage was counted under its own."""
        ship, workspace = self.session.fight.vessels[0].spec.ship, self.workspace
        workspace.withdraw(self)
        if self.session.document.path and not self.session.fight.finished:
            other = other_rules(ship.catalog.in_force, ship.rules.id, workspace.catalog)
            if other:
                lines = [f"{other.headline} A saved fight keeps its own.", *other.differences]
                workspace.tell(first_few(lines, 4), topic=self, stays=True)

    def _follow_the_view(self) -> None:
        if self.session.has_fight:
            self.session.changed.emit()

    def _start(self, way: StartMode) -> None:
        """Open the set-up's fight. One that is not resolved waits to hear whose dice are real."""
        if not (battle := self.setup.new_battle()):
            return
        if way is StartMode.MINIATURES:
            ships = frozenset(range(len(battle.fight.vessels)))
            battle.players = replace(
                battle.players, computer=frozenset(), real_dice=ships, miniatures=True
            )
        self._begin(battle, resolved=way is StartMode.QUICK)

    def _fight_again(self) -> None:
        battle = self.session.battle
        steps = [step for step in battle.steps if not step.fight.round]
        self._begin(Battle(new_seed(), steps, players=battle.players), self._was_resolved)

    def _open(self, battle: Battle, resolved: bool) -> bool:
        self.computer.stop()
        if opened := self.session.open(battle):
            self._was_resolved = resolved
        return opened

    def _begin(self, battle: Battle, resolved: bool) -> None:
        if self._open(battle, resolved) and resolved:
            self.computer.resolve()
