"""Find opponents: choose a difficulty, and take one of a few groups into the set-up."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QWidget

from shipwright.analysis import wording
from shipwright.analysis.difficulty import ENEMY, PARTY, SCALE, Difficulty
from shipwright.analysis.opponents.groups import Group
from shipwright.analysis.opponents.search import SearchProgress, find_opponents, nothing_found_text
from shipwright.analysis.opponents.tuning import Proposal
from shipwright.battle.encounter import Encounter
from shipwright.battle.history import new_seed
from shipwright.core.words import counted, sentence
from shipwright.design.choices.abilities import Kind
from shipwright.rules.registry import deployment_of
from shipwright.ui.analysis.dialog import AnalysisDialog
from shipwright.ui.analysis.enemies import listed_enemies
from shipwright.ui.analysis.rate_bar import HOW_SURE, RateBar
from shipwright.ui.document import Document
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, label, set_role, wrapped
from shipwright.ui.workspace import Workspace

NO_ENEMIES = Group(())


def show_opponents(workspace: Workspace, parent: QWidget, document: Document[Encounter]) -> None:
    dialog = OpponentsDialog.of(workspace, parent)
    dialog.bring_to_front()
    dialog.search_for(document)


class OpponentsDialog(AnalysisDialog):
    _document: Document[Encounter]

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, parent)
        self.setModal(True)  # its groups hold only for the set-up as it stands
        self.proposals: tuple[Proposal, ...] = ()
        self._difficulty = Difficulty.FAIR
        self._searched: Encounter | None = None  # less its enemies
        self._for, self.note, self._cards = wrapped("strong"), wrapped("muted"), column()
        choices = self._choices()
        self.kind = Picker("Kind of opponent")
        self.kind.offer({kind: sentence(f"{kind}s") for kind in get_args(Kind)}, "ship")
        self.kind.activated.connect(lambda: self._search())
        top = row(row(*choices, spacing=2), self.kind, None, button("Find others", self._search))
        found = scrolling(panel(column(self._cards, self.note, None)))
        body = column(self._for, top, found, margin=12)
        self.lay_out("Find opponents", QSize(680, 540), body)
        next(each for each in choices if each.isChecked()).setFocus()
        self.job.reported.connect(self._show)

    def search_for(self, document: Document[Encounter]) -> None:
        """Search for this set-up, unless the last search's groups still hold for it."""
        self._document, encounter = document, document.value
        names = wording.side_names(encounter)
        replaced = f" They replace {names[ENEMY]}." if ENEMY in names else ""
        self._for.setText(f"Opponents for {names[PARTY]}.{replaced}")
        if not self.proposals or NO_ENEMIES.put_into(encounter) != self._searched:
            self._search()

    def _choices(self) -> list[QPushButton]:
        group, choices = QButtonGroup(self), []
        for each in Difficulty:
            choice = button(sentence(each), partial(self._choose, each), "segment")
            choice.setCheckable(True)
            choice.setChecked(each is self._difficulty)
            group.addButton(choice)
            choices.append(choice)
        return choices

    def _choose(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty
        self._search()

    def _search(self) -> None:
        encounter = self._document.value
        self._searched = NO_ENEMIES.put_into(encounter)
        ships = deployment_of(encounter, self.workspace.book).ships
        party = [ships[n] for n in encounter.on(PARTY)]
        enemies = listed_enemies(self.workspace, party, self.kind.currentData())
        designs = [ship.design for ship in enemies]
        self._show(SearchProgress(0))
        self.job.start(partial(find_opponents, encounter, self._difficulty, designs, new_seed()))

    def _show(self, so_far: SearchProgress) -> None:
        self.proposals = proposals = so_far.proposals
        cards = pooled(self._cards, len(proposals), self._card)
        for card, proposal in zip(cards, proposals, strict=True):
            card.show_proposal(proposal, self._document.value)
        if so_far.share < 1:
            kinds = self.kind.currentText().lower()
            self.show_status(
                f"Trying groups of the listed {kinds} against the party…", so_far.share
            )
        else:
            self.show_status(f"Found {counted(len(proposals), 'group')}.")
        if proposals:
            self.note.setText(f"{SCALE} {HOW_SURE}")
        else:
            self.note.setText(SCALE if so_far.share < 1 else nothing_found_text(self._difficulty))

    def _card(self) -> "GroupCard":
        card = GroupCard()
        card.taken.connect(self._take)
        return card

    def _take(self, group: Group) -> None:
        with self.workspace.reporting():
            self._document.edit(group.put_into(self._document.value), "use these opponents")
            self.accept()


class GroupCard(QFrame):
    """One proposed group, the party's chances against it, and a button that takes it."""

    taken = Signal(object)  # its group
    _group: Group

    def __init__(self) -> None:
        super().__init__()
        self._ships, self._wins = wrapped("strong"), label()
        self._losses, self._bar = wrapped("small"), RateBar()
        words = column(self._ships, row(self._wins, self._bar), self._losses, spacing=2)
        take = button("Use these opponents", lambda: self.taken.emit(self._group))
        layout = row(words, take, spacing=16, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        set_role(self, "card")

    def show_proposal(self, proposal: Proposal, encounter: Encounter) -> None:
        self._group, reading = proposal
        self._ships.setText(str(self._group))
        fights = counted(reading.wins.runs, "test fight")
        self._wins.setText(f"The party wins {reading.wins.percent} of {fights}")
        self._bar.show_rate(reading.wins)
        self._losses.setText(wording.losses(reading, encounter))
