"""Choosing the sides, the rules and the start, over a board that shows the result."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from shipwright.analysis.matchup import Matchup
from shipwright.battle.gm import COMPASS, Place
from shipwright.battle.history import Battle, new_seed
from shipwright.battle.orders import refusal
from shipwright.battle.outcome import side_name
from shipwright.battle.setup import Entrant, Setup
from shipwright.core.errors import ShipwrightError
from shipwright.ui import contents
from shipwright.ui.combat.board.placing import PLACING_HINT
from shipwright.ui.combat.board.view import BoardView
from shipwright.ui.combat.setup.roster import Roster
from shipwright.ui.combat.setup.sides_panel import SidesPanel
from shipwright.ui.combat_link import CombatButton
from shipwright.ui.library import ListedShip
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.ship_chooser import ShipChooser
from shipwright.ui.widgets.text import button, heading, set_tooltip, tipped, wrapped
from shipwright.ui.workspace import Workspace

RANDOM = -1
STARTS = {False: "At gunnery range", True: "Close, for boarding"}
WINDS = {None: "From the seed"} | {45 * n: f"To the {name}" for n, name in enumerate(COMPASS)}


class Way(Enum):
    QUICK = auto()
    BOARD = auto()
    MINIATURES = auto()


WAYS = (
    (Way.MINIATURES, "Play with miniatures", "You type the ranges and the dice", ""),
    (Way.BOARD, "Play on the board", "Give each ship her orders, or watch the computer", ""),
    (Way.QUICK, "Resolve", "The computer plays the whole fight at once", "primary"),
)


class SetupPage(QWidget):
    started = Signal(Way)
    returned = Signal()  # to the fight that is open

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.roster = Roster(chosen_rules=workspace.rules)
        self.battle: Battle | None = None
        self._setup: Setup | None = None
        self._drawn_seed = new_seed()
        self.chooser = ShipChooser(workspace)
        self.chooser.list.setStyleSheet("activate-on-singleclick: 0")  # or one click adds two
        self.board = BoardView()
        self.rules, self.start, self.wind = Picker("Rules"), Picker("Start"), Picker("Wind")
        self.seed = NumberBox("Seed", RANDOM, 2**31 - 1)
        self.seed.setGroupSeparatorShown(False)
        self.seed.setSpecialValueText("Random")
        self.seed.setValue(RANDOM)
        set_tooltip(self.seed, "The same ships and the same seed give the same fight")
        self.back = button("Back to the fight", self.returned.emit, "quiet")
        self.back.hide()
        self.sides = SidesPanel(self.roster)
        self._hint = wrapped("small", PLACING_HINT)
        self._starters = [
            *(
                tipped(offer.text, offer.tip, partial(self._take, offer))
                for offer in contents.SETUP_BUTTONS
            ),
            *(
                tipped(text, tip, partial(self.started.emit, way), role)
                for way, text, tip, role in WAYS
            ),
        ]
        self._lay_out()

        self.chooser.clicked.connect(self.add)
        self.chooser.activated.connect(self.add)
        self.sides.edited.connect(self._start_afresh)
        self.sides.clear_requested.connect(self._clear)
        self.board.ordered.connect(self._place)
        self.rules.activated.connect(self._choose_rules)
        self.start.activated.connect(self._choose_start)
        self.wind.activated.connect(self._choose_wind)
        self.seed.valueChanged.connect(self.refresh)

    def _lay_out(self) -> None:
        ships = panel(column(self.chooser, margin=10), "panel")
        ships.setFixedWidth(230)
        sides = scrolling(self.sides)
        sides.setFixedWidth(300)
        options = row(spacing=10, margin=10)
        for field in (self.rules, self.start, self.wind, self.seed):
            options.addLayout(column(heading(field.accessibleName()), field, spacing=2), 1)
            field.setFixedHeight(self.seed.sizeHint().height())
        foot = row(self.back, None, *self._starters, margin=10)
        self._hint.setIndent(10)
        table = column(options, self.board, spacing=0)
        table.setStretch(1, 1)
        top = row(ships, sides, panel(table, "panel"), spacing=0)
        foot.insertWidget(1, self._hint, 9)
        page = column(top, panel(foot, "footer"), spacing=0)
        page.setStretch(0, 1)
        self.setLayout(page)

    def add(self, entry: ListedShip) -> None:
        with self._workspace.reporting():
            self.roster.add(entry, self.sides.adding_to)
            self.sides.move_on()

    def stage(self, entrants: tuple[Entrant, ...]) -> None:
        with self._workspace.reporting():
            self.roster.stage(entrants)
            self.sides.move_on()

    def draw_seed(self) -> None:
        self._drawn_seed = new_seed()

    def refresh(self) -> None:
        roster, catalog = self.roster, self._workspace.catalog
        self.sides.refresh()
        self.rules.offer({key: each.name for key, each in catalog.rule_sets.items()}, roster.rules)
        self.start.offer(STARTS, roster.close)
        self._deploy()
        windless = self.battle and self.battle.fight.wind is None
        self.wind.offer({None: "None in these rules"} if windless else WINDS, roster.wind)
        self.wind.setEnabled(not windless)
        for each in self._starters:
            each.setEnabled(self.battle is not None)
        self._hint.setVisible(self.battle is not None)

    def showEvent(self, event: QShowEvent) -> None:
        self.roster.follow(self._workspace.library.entries())
        self.board.clear()
        self.refresh()

    def _deploy(self) -> None:
        self._setup = self.battle = None
        seed = self._drawn_seed if self.seed.value() == RANDOM else self.seed.value()
        try:
            self._setup = self.roster.setup(self._workspace.catalog)
            self.battle = self.roster.deployed(self._setup, seed)
        except ShipwrightError as error:
            sides = {line.entrant.side for line in self.roster.lines}
            invitation = f"Click a ship in the list for {side_name(self.sides.adding_to)}."
            self.board.empty_text = str(error) if len(sides) > 1 else invitation
        self.board.show_fight(self.battle.fight if self.battle else None)
        self.board.update()

    def _start_afresh(self) -> None:
        self.board.clear()
        self.refresh()

    def _clear(self) -> None:
        roster = self.roster
        roster.lines, roster.sides, roster.poses = [], 2, {}
        roster.chosen_rules, self.sides.adding_to = self._workspace.rules, 0
        self._start_afresh()

    def _choose_rules(self) -> None:
        self.roster.chosen_rules, self.roster.poses = self.rules.currentData(), {}
        self._start_afresh()

    def _choose_start(self) -> None:
        self.roster.close, self.roster.poses = self.start.currentData(), {}
        self._start_afresh()

    def _choose_wind(self) -> None:
        self.roster.wind = self.wind.currentData()
        self.refresh()

    def _place(self, order: Place) -> None:
        assert self.battle
        if reason := refusal(self.battle.fight, order):
            self._workspace.tell(reason)
        else:
            self.roster.poses[self.battle.fight.vessels[order.ship].name] = order.pose
            self.refresh()

    def _take(self, offer: CombatButton) -> None:
        assert self._setup
        assert self.battle
        fight, roster = self.battle.fight, self.roster
        poses = [fight.rules.board.pose(vessel) for vessel in fight.vessels if roster.poses]
        with self._workspace.reporting():
            matchup = Matchup.of(self._setup, roster.wind, poses)
            contents.load(offer.target)(self._workspace, self, matchup, self.battle.seed)
