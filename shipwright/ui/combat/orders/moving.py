"""How the acting ship moves, and whom she can ram."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from shipwright.battle.display import Course
from shipwright.table.courses import hardest_rams
from shipwright.table.seat_view import offers
from shipwright.table.seats import Seat
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import LongButton, Picker
from shipwright.ui.widgets.text import heading, menu_text, set_tooltip, tipped, wrapped


class MovePanel(QWidget):
    mode_chosen = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._courses: list[Course] = []
        self._modes: dict[int, str] = {}  # each ship's last
        self.mode = Picker("Way of moving")
        self._how, self._rams = wrapped("small"), column(spacing=4)
        self.letters = QMenu(self)
        self.letters.aboutToShow.connect(self._list_letters)
        tip = "Take a course by the letter that the players see (L, then the letter)"
        self._by_letter = tipped("By letter", tip, lambda: None, "quiet")
        self._by_letter.setMenu(self.letters)
        self._by_letter.setShortcut("L")
        top = row(heading("Move"), self.mode, None, self._by_letter, spacing=6)
        self.setLayout(column(top, self._how, self._rams, spacing=4))
        self.mode.activated.connect(self._choose_mode)
        session.opened.connect(self._modes.clear)

    @property
    def courses(self) -> list[Course]:
        """The courses for the board: those of the chosen mode, and every ram."""
        mode = self.mode.currentData()
        return [each for each in self._courses if each.mode == mode or each.rams is not None]

    def refresh(self) -> None:
        fight, by_hand = self._session.fight, self._session.players.miniatures
        chosen = self._modes.get(fight.turn, "")
        self._courses = [] if by_hand else list(fight.rules.view.courses(fight, chosen))
        modes = [course.mode for course in self._courses if course.rams is None]
        usual = chosen if chosen in modes else next(iter(modes), None)
        if usual not in (chosen, None):
            self._courses = list(fight.rules.view.courses(fight, usual))
        self.mode.offer({mode: mode for mode in sorted(modes)}, usual)
        self.mode.setVisible(self.mode.count() > 1)
        self._by_letter.setVisible(bool(self._courses))
        rams = hardest_rams(self._courses)
        buttons = pooled(self._rams, len(rams), LongButton)
        for each, (ship, course) in zip(buttons, rams.items(), strict=True):
            each.offer(f"Ram {fight.vessels[ship].name}", partial(self._session.give, course.order))
            set_tooltip(each, course.label)
        self._how.setText(self._how_to_move(bool(rams)))

    def _list_letters(self) -> None:
        """Fill the menu with the courses that the ship's players see, under the same letters."""
        session = self._session
        seat = Seat(session.fight.acting.side)
        self.letters.clear()
        for choice, take in offers(session.table, seat):
            if choice.kind == "course":
                text = menu_text(f"{choice.letter}   {choice.label}")
                self.letters.addAction(f"&{text}", partial(self._take, take))

    def _take(self, take: Callable[[str], None]) -> None:
        self._session.play(lambda _: take(""))

    def _how_to_move(self, can_ram: bool) -> str:
        vessel = self._session.fight.acting
        if why_not := vessel.helm_refusal():
            return str(why_not)
        if self._session.players.miniatures:
            return "Move the model. Its card says how far."
        if not self._courses:
            return f"{vessel.name} cannot move."
        fight = self._session.fight
        hint = f"Click where {'she' if vessel.can.sail else 'it'} goes on the board."
        if vessel.spec.has_ram and not can_ram:
            return f"{hint} {fight.rules.view.no_ram_reason(fight)}"
        return hint

    def _choose_mode(self) -> None:
        self._modes[self._session.fight.turn] = self.mode.currentData()
        self.refresh()
        self.mode_chosen.emit()
