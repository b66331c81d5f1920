"""The characters aboard the acting ship: who has yet to act, and what each can do by hand."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from shipwright.battle.captain import by_distance
from shipwright.battle.stations import ChangePost, SetInAction, Station, posts_aboard, stations
from shipwright.table.forms import attack_forms
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.text import menu_text, set_role, set_tooltip

TARGETS_LISTED = 6


def _state(station: Station) -> tuple[str, str]:
    if station.is_out:
        return "✗", "out of action"
    return ("✓", "has acted") if station.has_acted else ("○", "yet to act")


class Stations(QWidget):
    form_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lines = column(spacing=0)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        aboard = stations(self._session.fight.acting)
        self.setVisible(bool(aboard))
        lines = pooled(self._lines, len(aboard), self._new_line)
        for line, station in zip(lines, aboard, strict=True):
            mark, state = _state(station)
            post = "out of action" if station.is_out else station.title.lower()
            who = station.name if station.name == station.title else f"{station.name}, {post}"
            line.setText(menu_text(f"{mark}  {who}"))
            line.setAccessibleName(f"{who}: {state}")
            set_tooltip(line, f"{who}: {state}. Click to cast, shoot or change post.")

    def _new_line(self) -> QPushButton:
        line = QPushButton()
        set_role(line, "quiet")
        line.setStyleSheet("text-align: left; padding: 0 2px")
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.clicked.connect(partial(self._pop_up, line, self._lines.count()))
        return line

    def menu_for(self, character: int) -> QMenu:
        fight, give = self._session.fight, self._session.give
        station, menu = stations(fight.acting)[character], QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for enemy in [] if station.is_out else by_distance(fight, fight.acting)[:TARGETS_LISTED]:
            for form in attack_forms(fight, character, enemy):
                menu.addAction(menu_text(f"{form.title}…"), partial(self.form_chosen.emit, form))
        menu.addSeparator()
        posts = menu.addMenu("Change post")
        for post, title in posts_aboard(fight.acting).items():
            action = posts.addAction(
                menu_text(title), partial(give, ChangePost(fight.turn, character, post))
            )
            action.setEnabled(post != (station.post, station.weapon))
        words = "Back in action" if station.is_out else "Out of action"
        menu.addAction(words, partial(give, SetInAction(fight.turn, character, station.is_out)))
        return menu

    def _pop_up(self, line: QPushButton, character: int) -> None:
        self.menu_for(character).popup(line.mapToGlobal(line.rect().bottomLeft()))
