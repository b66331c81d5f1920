"""What the fight stops to ask the people who run a ship."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from shipwright.battle.gm.conduct import DecideBoarding, SetStance
from shipwright.battle.morale import breaking_point
from shipwright.battle.table.boarding_odds import odds_sentence
from shipwright.battle.turns import RunForIt
from shipwright.core.figure import HOUSE, mark_of
from shipwright.ui.combat.buttons import OnceButton
from shipwright.ui.combat.orders.other_orders import STRIKE, strike_if_sure
from shipwright.ui.combat.session import Session
from shipwright.ui.widgets.layout import column, panel
from shipwright.ui.widgets.text import wrapped


class Reply(NamedTuple):
    text: str
    tip: str
    action: Callable[[], object]


class Decision(QWidget):
    """A question, and a button for each answer."""

    def __init__(self, *choices: Reply) -> None:
        super().__init__()
        self.title, self.detail = wrapped("subtitle"), wrapped()
        self.buttons = [OnceButton(*choice) for choice in choices]
        page = column(self.title, self.detail, *self.buttons, None, margin=10)
        self.setLayout(column(panel(page, "panel")))

    def take_focus(self) -> bool:
        self.buttons[0].setFocus()
        return True


class BoardingDecision(Decision):
    """Asks how a boarding is to be fought, before its first quick roll."""

    def __init__(self, session: Session) -> None:
        super().__init__(
            Reply("Let the characters fight", "Enter the result later, under GM", self._by_hand),
            Reply("Use quick rolls", "One check for each side, each round", session.release),
            Reply("Not yet", "Take back the end of her turn", session.withdraw),
        )
        self._session = session

    def refresh(self) -> None:
        fight = self._session.fight
        assert fight.acting.locked_with is not None
        self.title.setText("How is the boarding fought?")
        self.detail.setText(odds_sentence(fight, fight.turn, fight.acting.locked_with))

    def _by_hand(self) -> None:
        self._session.release(DecideBoarding(self._session.fight.turn, "characters"))


class BreakingDecision(Decision):
    """Asks what a person's ship does, at the start of the turn in which her crew breaks."""

    def __init__(self, session: Session) -> None:
        super().__init__(
            Reply("Fight on", "Her captain rallies them, for good", self._fight_on),
            Reply("Run for it", "You go on steering her", lambda: session.give(RunForIt("routed"))),
            Reply(f"{STRIKE}…", "She surrenders", partial(strike_if_sure, session, self)),
        )
        self._session = session

    @property
    def is_due(self) -> bool:
        vessel = self._session.fight.acting
        return vessel.routed and vessel.stance != "flee"

    def refresh(self) -> None:
        ship = self._session.fight.turn
        events = (event for step in self._session.battle.steps[::-1] for event in step.events)
        why = next(
            (each.text for each in events if each.type == "morale" and each.ship == ship), ""
        )
        self.title.setText("Her crew is breaking")
        loss = f"{breaking_point(self._session.fight.acting)}%{mark_of(HOUSE)}"
        rule = f"By a house rule, hers breaks on losing {loss} of her hull or hands."
        self.detail.setText(f"{why} {rule} What does her captain do?")

    def _fight_on(self) -> None:
        self._session.give(SetStance(self._session.fight.turn, "fight"))
