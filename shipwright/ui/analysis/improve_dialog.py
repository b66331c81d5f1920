"""Improve my ship: the single changes that win the designer's ship most for the money."""

from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from shipwright.analysis.alterations import Alteration
from shipwright.analysis.enemies import peers
from shipwright.analysis.improvement import PER, Advice, Improvement, advise
from shipwright.analysis.trials import Rivals, as_she_fights
from shipwright.core.figure import Number, marked
from shipwright.core.words import counted, listed, number, shortened
from shipwright.design.ship import Ship
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.grid import Grid, GridText
from shipwright.ui.analysis.listed import listed_enemies
from shipwright.ui.analysis.rate_bar import explanation
from shipwright.ui.analysis.ship_box import ShipBox, Source
from shipwright.ui.widgets.layout import column, panel, row, scrolling
from shipwright.ui.widgets.text import button, label, wrapped
from shipwright.ui.workspace import DESIGN_TAB, Workspace

PAUSE_MILLISECONDS = 400  # after an edit, in case another follows
LONGEST_NAME = 40
SURE = 0.97  # a ship that wins or loses this often shows no gain from any one change
METHOD = (
    "The best value comes first. Each change was tried alone, and is listed only if its gain is "
    "more than luck. Her name, hull, people, cargo and looks stay as they are."
)


def show_improvements(workspace: Workspace, parent: QWidget, rival: Source = None) -> None:
    dialog = ImproveDialog.of(workspace, parent)
    if rival:
        dialog.rival.choose(rival)
    dialog.come_forward()
    dialog.follow()


class ImproveDialog(AnalysisDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.advice = Advice(0, 0)
        self._asked: tuple[Ship, Rivals] | None = None  # what the advice is for
        self._way_back: Alteration | None = None
        self.rival = ShipBox("Rival", workspace)
        self.rival.choose_a_match_for(workspace.ship)
        self.all_round = QCheckBox("and the two nearest her price")
        self.all_round.setChecked(True)
        self._done = wrapped("good")
        done = row(self._done, button("Take it back", self._undo))
        done.setStretch(0, 1)
        self._done_line = panel(done)
        self._done_line.hide()
        self.summary, self.note = wrapped("strong"), wrapped("muted")
        self.table = Grid((1, 0, 0, 0, 0, 0))
        self._card = panel(column(self.table, margin=12), "card")
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        top = row(label("Against"), self.rival, self.all_round, None)
        top.setStretch(1, 2)
        results = scrolling(panel(column(self.summary, self._card, self.note, None)))
        body = column(top, results, self._done_line, margin=12)
        self.lay_out("Improve my ship", QSize(860, 480), body)

        self.rival.chosen.connect(self.follow)
        self.all_round.clicked.connect(self.follow)
        self.job.reported.connect(self._show)
        self._pause.timeout.connect(self.follow)
        workspace.ship_changed.connect(self._edited)
        workspace.ship_opened.connect(self._forget)
        workspace.closing.connect(self._pause.stop)

    def follow(self) -> None:
        """Advise on the designer's ship, unless that is done or under way."""
        if not self.isVisible():
            return
        asked = self._question()
        if asked == self._asked and (self.job.running or self.advice.share == 1):
            self._show(self.advice)
            return
        self._asked = asked
        self.job.cancel()
        self._show(Advice(0, 0))
        if asked:
            self.job.start(partial(advise, *asked))

    def _question(self) -> tuple[Ship, Rivals] | None:
        self.rival.keep()
        ship = self.workspace.ship
        rival = self.rival.ship(ship.rules.id)
        if not ship.outfit or not rival:
            return None
        enemies = listed_enemies(self.workspace, [ship]) if self.all_round.isChecked() else []
        others = peers(ship.price, enemies, [ship, rival])
        return as_she_fights(ship), Rivals((rival,), others)

    def _edited(self) -> None:
        """Advice for the ship that she was must not be applied to the ship that she is."""
        if self.isVisible():
            if self._asked and as_she_fights(self.workspace.ship) != self._asked[0]:
                self._asked = None
                self.job.cancel()
                self._show(Advice(0, 0))
                self._offer_way_back(None)
            self._pause.start()
        else:
            self._offer_way_back(None)

    def _forget(self) -> None:
        self._offer_way_back(None)
        self.rival.choose_a_match_for(self.workspace.ship)

    def _show(self, advice: Advice) -> None:
        self.advice, ship = advice, self.workspace.ship
        name = shortened(ship.name, LONGEST_NAME)
        self._card.setVisible(bool(advice.improvements))
        changes = counted(advice.tried, "change")
        if advice.wins is None or self._asked is None:
            self.say(f"Trying {changes}…" if advice.tried else "", advice.share)
            unknown = f"{name} needs a known hull first."
            self.summary.setText(f"Looking for ways to improve {name}…" if ship.outfit else unknown)
            self.note.clear()
            return
        self.say(f"Tried {changes}.")
        rivals, *others = (shortened(each, LONGEST_NAME) for each in self._asked[1].names)
        if others:
            rivals += f" and, in half of them, {listed(others, 'or')}"
        fights = counted(advice.wins.runs, "fight")
        self.summary.setText(f"As she is, {name} wins {advice.wins} of {fights} with {rivals}.")
        self.note.setText(METHOD if advice.improvements else _why_none(advice.wins.share))
        money = ship.catalog.money.name.upper()
        titles = ("CHANGE", money, "SHE WINS", "GAIN", f"POINTS PER {PER:,}")
        self.table.show_row(0, *(GridText(title, "heading") for title in titles))
        for place, each in enumerate(advice.improvements):
            self.table.show_row(place + 1, *_cells(each, ship))
            self.table.cell(place + 1, 5, partial(button, "Apply", partial(self._apply, place)))
        self.table.trim(len(advice.improvements) + 1)

    def _apply(self, place: int) -> None:
        change, design = self.advice.improvements[place].alteration, self.workspace.ship.design
        old = {key: getattr(design, key) for key in change.choices}
        self._make(change)
        self._offer_way_back(Alteration("Take back a change", old, Number(-change.cost)))
        self._done.setText(f"Done: {change.what}.")

    def _undo(self) -> None:
        if self._way_back:
            self._make(self._way_back)
            self._offer_way_back(None)

    def _make(self, change: Alteration) -> None:
        self.workspace.show_tab(DESIGN_TAB)
        what = change.what[:1].lower() + change.what[1:]
        self.workspace.edit_requested.emit(what, change.made_to(self.workspace.ship.design))

    def _offer_way_back(self, change: Alteration | None) -> None:
        self._way_back = change
        self._done_line.setVisible(change is not None)


def _cells(improvement: Improvement, ship: Ship) -> list[GridText]:
    (what, _, cost), wins, gain = improvement
    budget = ship.design.budget
    if budget is not None and cost > 0 and (over := ship.price + cost - budget) > 0:
        what += f" ({number(over)} over her budget)"
    value = "free" if cost <= 0 else f"{100 * improvement.value:,.1f}"
    points = round(100 * wins.share) - round(100 * (wins.share - gain))  # as the rates are shown
    return [
        GridText(what),
        GridText(marked(cost, sign=True)),
        GridText(wins.percent, tip=explanation(wins)),
        GridText(f"+{counted(max(1, points), 'point')}", "strong"),
        GridText(value),
    ]


def _why_none(share: float) -> str:
    if share >= SURE:
        return "She wins nearly every time already. Choose a stronger rival to see what helps."
    if share <= 1 - SURE:
        return "No one change is enough against them. Choose a weaker rival to see what helps."
    return "No one change helps her by more than luck could explain."
