"""How a fight ended, and what can be done next."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from shipwright.battle.play import goals
from shipwright.battle.play.outcome import verdict
from shipwright.battle.players import party_side
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import out_in_words
from shipwright.ui.combat.badges import BADGE, badge_icon
from shipwright.ui.combat.battle_file import BRING_HOME
from shipwright.ui.combat.session import Session
from shipwright.ui.contents import FLEET_TAB
from shipwright.ui.widgets.buttons import OnceButton
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.text import set_role, set_tooltip, tipped, wrapped


class ResultPanel(QWidget):
    """The winner, the story, each side's goal and each ship's state."""

    def __init__(self, session: Session, again: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._shown: Fight | None = None
        self.verdict = wrapped("subtitle")
        self.story, self._goals = wrapped(), wrapped("muted")
        self.story.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._ships = column()
        self._home = tipped(
            BRING_HOME,
            "Keep this fight’s story, damage, losses and prizes, in the Fleet tab",
            self._bring_home,
        )
        self._again = OnceButton("Fight again", "The same start, with new dice", again)
        page = column(self.verdict, self.story, self._goals, self._ships, None, margin=10)
        buttons = column(self._home, self._again, spacing=6, margin=8)
        self.setLayout(column(scrolling(panel(page, "panel")), buttons, spacing=0))

    def refresh(self) -> None:
        fight = self._session.fight
        self._offer_homecoming()
        if fight is self._shown:
            return
        self._shown = fight
        self.verdict.setText(verdict(fight))
        party = party_side(fight, self._session.players)
        self.story.setText(self._session.table.viewpoint(party).story)  # it may be read aloud
        self._goals.setText("\n".join(_goal_lines(fight)))
        self._goals.setVisible(fight.scene.has_goals)
        rules = fight.vessels[0].spec.ship.rules
        played = f"This fight: {rules.name} rules, seed {self._session.battle.seed}"
        set_tooltip(self._again, f"The same start, with new dice.\n{played}")
        lines = pooled(self._ships, len(fight.vessels), _ShipResult)
        winners_first = sorted(fight.vessels, key=lambda each: each.side != fight.winner)
        for line, vessel in zip(lines, winners_first, strict=True):
            line.badge.setPixmap(badge_icon(vessel.side).pixmap(BADGE + 2))
            out = out_in_words(vessel.out)
            line.name.setText(f"{vessel.name}, {out}" if out else vessel.name)
            line.damage.setText(fight.rules.view.card(fight, vessel).summary)

    def take_focus(self) -> bool:
        """Leave the focus to the board, where a stray Enter starts nothing."""
        return False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._offer_homecoming()  # the Fleet tab may have brought the fight home meanwhile

    def _bring_home(self) -> None:
        workspace = self._session.workspace
        workspace.withdraw(self._session)  # the offer of a course that the fight did not take
        workspace.show_tab(FLEET_TAB, workspace.battle)

    def _offer_homecoming(self) -> None:
        session = self._session
        self._home.setVisible(not session.workspace.campaign.has_brought_home(session.battle.id))
        set_role(self._home, "primary" if session.document.is_owed_to_a_fleet else "")


def _goal_lines(fight: Fight) -> Iterator[str]:
    for side in sorted({vessel.side for vessel in fight.vessels}):
        goal, has_won = fight.scene.goal(side), side == fight.winner
        is_met = goals.is_met(fight, side) or (has_won and goal.type in ("defeat", "survive"))
        outcome = "done" if is_met else "won without it" if has_won else "not done"
        yield f"{fight.scene.side_name(side)} had to {goals.describe_goal(fight, side)}: {outcome}."


class _ShipResult(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.damage = wrapped("strong"), wrapped("muted")
        self.badge = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        line = row(self.badge, column(self.name, self.damage, spacing=0), spacing=6)
        line.setStretch(1, 1)
        self.setLayout(line)
