"""A line for each character aboard the acting ship, with their actions one click away."""

from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from shipwright.battle.characters.actions import CharacterAction, LendHand, attacks_of
from shipwright.battle.characters.stations import (
    ChangePost,
    SetInAction,
    Station,
    posts_aboard,
    stations,
)
from shipwright.battle.options import actions
from shipwright.core.figure import unmarked
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.text import menu_text, set_role, set_tooltip, tooltip

MOST_UNFOLDED = 4  # ways to use one attack; more go in a menu of their own


class Stations(QWidget):
    """The list of characters. A click on one opens a menu of their actions."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._actions: list[CharacterAction] = []
        self._lines = column(spacing=0)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        fight = self._session.fight
        aboard = stations(fight.acting)
        self.setVisible(bool(aboard))
        legal = actions(fight, self._session.players.miniatures) if aboard else ()
        self._actions = [each for each in legal if isinstance(each, CharacterAction)]
        lines = pooled(self._lines, len(aboard), self._new_line)
        for line, station in zip(lines, aboard, strict=True):
            mark, state = self._state(station)
            post = "out of action" if station.is_out else station.title.lower()
            who = station.name if station.name == station.title else f"{station.name}, {post}"
            line.setText(menu_text(f"{mark}  {who}  ▾"))
            line.setAccessibleName(f"{who}: {state}")
            set_tooltip(line, f"{who}: {state}. Click for an action, or to change post.")

    def _actions_of(self, character: int) -> list[CharacterAction]:
        return [each for each in self._actions if each.character == character]

    def _state(self, station: Station) -> tuple[str, str]:
        if station.is_out:
            return "✗", "out of action"
        if self._session.table.has_passed(station.character):
            return "✓", "has said “Done”"
        if any(
            each.is_promising(self._session.fight) for each in self._actions_of(station.character)
        ):
            return "○", "has an action to use"
        return ("✓", "has acted") if station.has_acted else ("–", "has no useful action now")

    def _new_line(self) -> QPushButton:
        line = QPushButton()
        set_role(line, "quiet")
        line.setStyleSheet("text-align: left; padding: 0 2px")
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line.clicked.connect(partial(self._pop_up, line, self._lines.count()))
        return line

    def menu_for(self, character: int) -> QMenu:
        """Make a character's menu: their actions, and then the GM's rulings on them."""
        fight, give = self._session.fight, self._session.give
        station, menu = stations(fight.acting)[character], QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for heading, group in groupby(self._actions_of(character), lambda each: each.name(fight)):
            alike = list(group)
            is_folded = len(alike) > MOST_UNFOLDED or (
                isinstance(alike[0], LendHand) and len(alike) > 1
            )
            into = menu.addMenu(menu_text(heading)) if is_folded else menu
            for action in alike:
                self._add_action(into, action)
        for name, reason in self._unusable_attacks(character).items():
            menu.addAction(menu_text(f"{name}\t{reason}")).setEnabled(False)
        menu.addSeparator()
        posts = menu.addMenu("Change post")
        for post, title in posts_aboard(fight.acting).items():
            item = posts.addAction(
                menu_text(title), partial(give, ChangePost(fight.turn, character, post))
            )
            item.setEnabled(post != (station.post, station.weapon))
        words = "Back in action" if station.is_out else "Out of action"
        menu.addAction(words, partial(give, SetInAction(fight.turn, character, station.is_out)))
        return menu

    def _unusable_attacks(self, character: int) -> dict[str, str]:
        """Name each attack that a character cannot use now, and say why for the nearest enemy."""
        fight = self._session.fight
        reasons: dict[str, str] = {}
        usable = {each.name(fight) for each in self._actions_of(character)}
        for attack in attacks_of(fight, character, self._session.players.miniatures):
            if attack.name(fight) not in usable and (reason := attack.refusal(fight)):
                reasons.setdefault(attack.name(fight), reason)
        return reasons

    def _add_action(self, menu: QMenu, action: CharacterAction) -> None:
        fight = self._session.fight
        text = f"{menu_text(action.label(fight))}\t{menu_text(unmarked(action.roll_text(fight)))}"
        item = menu.addAction(text, partial(self._session.give, action))
        item.setToolTip(tooltip(action.result_text(fight)))
        menu.setToolTipsVisible(True)

    def _pop_up(self, line: QPushButton, character: int) -> None:
        self.menu_for(character).popup(line.mapToGlobal(line.rect().bottomLeft()))
