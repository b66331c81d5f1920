"""The Combat tab: the set-up, and the fight that it starts."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtWidgets import QStackedWidget

from shipwright.battle.history import Battle, Step, new_seed
from shipwright.battle.turns import Begin
from shipwright.ui.combat.computer import Computer
from shipwright.ui.combat.fight_page import FightPage
from shipwright.ui.combat.players import Players
from shipwright.ui.combat.session import Session
from shipwright.ui.combat.setup.page import SetupPage, Way
from shipwright.ui.tab import Command, Commands, Tab
from shipwright.ui.widgets.layout import column
from shipwright.ui.workspace import Workspace


class CombatTab(Tab):
    command_texts: ClassVar = {Command.NEW: "&New fight"}

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.session = Session(workspace, self)
        self.computer = Computer(self.session)
        self.set_document(self.session.document)
        self.setup = SetupPage(workspace)
        self.page = FightPage(self.session, self.computer, self.show_setup, self._fight_again)
        self._way = Way.BOARD
        self._pages = QStackedWidget()
        self._pages.addWidget(self.setup)
        self._pages.addWidget(self.page)
        self.setLayout(column(self._pages))
        self.setup.started.connect(self._start)
        self.setup.returned.connect(self._show_fight)
        self.session.opened.connect(self._show_fight)
        self.session.changed.connect(self.commands_changed)

    @property
    def in_setup(self) -> bool:
        return self._pages.currentWidget() is self.setup

    @property
    def dirty(self) -> bool:
        return self.session.document.worth_saving

    def commands(self) -> Commands:
        session = self.session
        commands: Commands = {Command.NEW: self.show_setup}
        if session.has_fight:
            commands |= super().commands()
        if self.in_setup:
            return commands | {Command.FIND: self.setup.chooser.start_search}
        if session.battle.cursor or session.pending:
            commands[Command.UNDO] = session.undo
        if session.looking_back:
            commands[Command.REDO] = session.redo
        return commands

    def show_setup(self) -> None:
        self.computer.stop()
        self._pages.setCurrentWidget(self.setup)
        self.commands_changed.emit()

    def open_file(self, path: Path) -> None:
        self.computer.stop()
        self._way = Way.BOARD
        super().open_file(path)

    def receive(self, item: object) -> None:
        if isinstance(item, Battle):
            self._open(item, Players(), Way.QUICK)
        elif isinstance(item, tuple):
            self.show_setup()
            self.setup.stage(item)

    def may_close(self) -> bool:
        self.computer.stop()
        return super().may_close()

    def stop(self) -> None:
        self.computer.stop()
        self.page.remember_layout()

    def _show_fight(self) -> None:
        self.setup.back.show()
        self._pages.setCurrentWidget(self.page)
        self.page.take_focus()
        self.commands_changed.emit()

    def _start(self, way: Way) -> None:
        if not (battle := self.setup.battle):
            return
        vessels, by_person = battle.fight.vessels, self.setup.roster.by_person
        if way is Way.MINIATURES:
            players = Players(real_dice=frozenset(each.side for each in vessels), miniatures=True)
        else:
            players = Players(
                frozenset(each.index for each in vessels if each.side not in by_person)
            )
        if self._open(battle, players, way):
            self.setup.draw_seed()
            self._begin()

    def _fight_again(self) -> None:
        steps: list[Step] = [step for step in self.session.battle.steps if not step.fight.round]
        if self._open(Battle(new_seed(), steps), self.session.players, self._way):
            self._begin()

    def _open(self, battle: Battle, players: Players, way: Way) -> bool:
        self.computer.stop()
        if opened := self.session.open(battle, players):
            self._way = way
        return opened

    def _begin(self) -> None:
        if self._way is Way.QUICK:
            self.computer.resolve()
        else:
            self.session.attempt(Begin())
