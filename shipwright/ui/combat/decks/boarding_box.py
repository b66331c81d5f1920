"""What the GM needs while the characters fight a boarding: the decks, and boxes for who fell."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from shipwright.battle.characters.stations import name_of
from shipwright.battle.display import Question
from shipwright.battle.gm.control import Losses
from shipwright.battle.state.vessel import Vessel
from shipwright.table.questions import BoardingResult
from shipwright.ui.combat.decks.exporting import DeckPictureDialog, export_pdf
from shipwright.ui.combat.gm.field import Field
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.text import wrapped
from shipwright.view.decks import deck_map


class BoardingBox(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._question: BoardingResult | None = None
        self._sides = _LossFields(), _LossFields()
        self.export, menu = QPushButton("Export the decks"), QMenu(self)
        menu.addAction("To print, as a PDF…", self.export_pdf)
        menu.addAction("For a virtual tabletop…", self.export_picture)
        self.export.setMenu(menu)
        steps = wrapped("small", "Play it with your game’s rules. Enter who fell, then the result.")
        self.setLayout(column(self.export, steps, *self._sides, spacing=4))
        self.hide()

    def show_boarding(self, question: BoardingResult | None) -> None:
        self._question = question
        self.setVisible(question is not None)
        if question:
            for side, vessel in zip(self._sides, question.ships(self._session.fight), strict=True):
                side.ask(vessel)

    def losses(self) -> list[Losses] | None:
        """Return what has been typed, or None if a box refuses it."""
        is_typed = all(field.settle() for side in self._sides for field in side.fields)
        return [side.losses for side in self._sides] if is_typed else None

    def export_pdf(self) -> None:
        session = self._session
        if self._question and (decks := deck_map(session.fight, session.players.miniatures)):
            export_pdf(session.workspace, self, decks, self._question.forces(session.fight))

    def export_picture(self) -> None:
        session = self._session
        if decks := deck_map(session.fight, session.players.miniatures):
            DeckPictureDialog(session.workspace, self, decks).open()


class _LossFields(QWidget):
    """One ship's boxes: its hands, its soldiers if it has any, and a tick for each character."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: list[Field] = []
        self._rows = column(spacing=2)
        self._ship, self._characters = 0, list[int]()
        self.setLayout(self._rows)

    def ask(self, vessel: Vessel) -> None:
        self._ship, self._characters = vessel.index, list(vessel.spec.company)
        self.fields = pooled(self._rows, 2 + len(self._characters), Field)
        hands, soldiers, *ticks = self.fields
        hands.ask(Question(f"{vessel.name}: hands lost", most=vessel.crew))
        soldiers.ask(Question(f"{vessel.name}: soldiers lost", most=vessel.soldiers))
        soldiers.setVisible(vessel.soldiers > 0)
        for tick, character in zip(ticks, self._characters, strict=True):
            tick.ask(Question(f"{name_of(vessel, character)} fell"), is_switch=True)

    @property
    def losses(self) -> Losses:
        hands, soldiers, *ticks = (field.value for field in self.fields)
        fallen = (each for each, fell in zip(self._characters, ticks, strict=True) if fell)
        return Losses(self._ship, hands, soldiers, tuple(fallen))
