"""The questions that a fight stops to ask, and the replies that each allows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from shipwright.battle.gm.control import DecideBoarding, Losses
from shipwright.battle.history import Battle
from shipwright.battle.log.events import Event
from shipwright.battle.play.escape import LetGo, out_of_reach
from shipwright.battle.play.morale import breaking_point
from shipwright.battle.play.orders import Order
from shipwright.battle.play.turns import EndTurn, FightOn, RunForIt, Strike
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.figure import HOUSE, mark_of
from shipwright.table.boarding_odds import odds_sentence
from shipwright.view.decks import characters_boarding, forces_text

STRIKING = "The crew surrenders, and is out of the fight."


class Reply(NamedTuple):
    """One way to answer a question, and the order that it gives."""

    label: str
    detail: str
    order: Order | None = None  # None changes nothing in the fight
    is_drastic: bool = False  # so a client asks "are you sure?"


@dataclass(frozen=True)
class Question(ABC):
    """Something that the fight waits to be told about one ship."""

    FOR_GM: ClassVar[bool] = False  # otherwise it is for the acting ship's captain too

    ship: int

    @abstractmethod
    def title(self, fight: Fight) -> str:
        """Put the question in a few words."""

    @abstractmethod
    def detail(self, battle: Battle) -> str:
        """Explain the question. Unless it is for the GM, this holds nothing secret."""

    @abstractmethod
    def replies(self, fight: Fight) -> tuple[Reply, ...]:
        """List the ways to answer. The first is the one to take if nobody is there."""


@dataclass(frozen=True)
class HowToBoard(Question):
    """Asked before a boarding's first quick roll, if a person's ship is in it."""

    FOR_GM = True

    end_turn: EndTurn  # the order that would make that roll

    def title(self, fight: Fight) -> str:
        return "How is the boarding fought?"

    def detail(self, battle: Battle) -> str:
        return boarding_summary(battle.fight, self.ship)

    def replies(self, fight: Fight) -> tuple[Reply, ...]:
        by_hand: Order = DecideBoarding(self.ship, "characters")
        return (
            Reply("Let the characters fight", "The fight waits for the result", by_hand),
            Reply("Use quick rolls", "One check for each side, each round", self.end_turn),
            Reply("Not yet", "Take back the end of her turn"),
        )


@dataclass(frozen=True)
class BoardingResult(Question):
    """Asked for as long as the characters are fighting a boarding."""

    FOR_GM = True

    def title(self, fight: Fight) -> str:
        return "The characters fight the boarding"

    def detail(self, battle: Battle) -> str:
        return "\n".join(self.forces(battle.fight))

    def ships(self, fight: Fight) -> tuple[Vessel, Vessel]:
        """Return the boarder and the defender."""
        boarder = fight.vessels[self.ship]
        assert boarder.locked_with is not None
        return boarder, fight.vessels[boarder.locked_with]

    def forces(self, fight: Fight) -> list[str]:
        return [forces_text(each) for each in self.ships(fight)]

    def replies(self, fight: Fight) -> tuple[Reply, ...]:
        ours, theirs = (each.name for each in self.ships(fight))
        return (
            Reply(f"{ours} wins", f"{theirs} surrenders", DecideBoarding(self.ship, "wins")),
            Reply(f"{theirs} wins", f"{ours} surrenders", DecideBoarding(self.ship, "strikes")),
            Reply("The ships separate", "Both fight on", DecideBoarding(self.ship, "parted")),
            Reply("Use quick rolls", "Let the dice decide", DecideBoarding(self.ship, "quick")),
        )


@dataclass(frozen=True)
class CrewBreaks(Question):
    """Asked at the start of the turn in which the crew of a person's ship breaks."""

    def title(self, fight: Fight) -> str:
        return "Her crew wants to give up"

    def detail(self, battle: Battle) -> str:
        causes = (
            event
            for event in _latest_first(battle)
            if event.type == "morale" and event.ship == self.ship
        )
        loss = f"{breaking_point(battle.fight.vessels[self.ship])}%{mark_of(HOUSE)}"
        rule = f"By a house rule, this crew breaks on losing {loss} of her hull or hands."
        cause = next(causes, None)
        if cause and cause.facts.get("cause") == "demand":
            rule = "By a house rule, a demand can break a crew that is close to breaking."
        return f"{cause.text if cause else ''} {rule} What does her captain do?".strip()

    def replies(self, fight: Fight) -> tuple[Reply, ...]:
        return (
            Reply("Fight on", "They will not break again in this fight", FightOn()),
            Reply(
                RunForIt().label(fight),
                "She tries to escape, and you steer her",
                RunForIt("routed"),
            ),
            Reply(Strike().label(fight), STRIKING, Strike(), is_drastic=True),
        )


@dataclass(frozen=True)
class EnemyFlees(Question):
    """Asked once, when nobody can hit or catch a fleeing enemy that a person is chasing."""

    def title(self, fight: Fight) -> str:
        return f"{fight.vessels[self.ship].name} is getting away"

    def detail(self, battle: Battle) -> str:
        return "Nobody can hit her or catch her now."

    def replies(self, fight: Fight) -> tuple[Reply, ...]:
        return (
            Reply("Let her go", "She escapes, and is out of the fight", LetGo(self.ship)),
            Reply("Keep chasing", "You can still let her go later"),
        )


def with_losses(reply: Reply, losses: Iterable[Losses]) -> Reply:
    """Return a reply to `BoardingResult` that also enters who fell, in the same step."""
    assert isinstance(reply.order, DecideBoarding)
    return reply._replace(order=replace(reply.order, losses=tuple(losses)))


def how_to_board(battle: Battle, order: Order) -> HowToBoard | None:
    """Return the question to ask first, if this order would begin a boarding's quick rolls."""
    boarder = battle.fight.acting
    if not (isinstance(order, EndTurn) and boarder.is_boarder):
        return None
    ships = {boarder.index, boarder.locked_with}
    if ships <= battle.players.computer:
        return None
    # The log says whether it was answered, so undo asks again and a saved fight does not.
    for event in _latest_first(battle):
        if event.ship in ships and event.id in ("melee", "gm.boarding"):
            return None
        if event.ship in ships and event.id == "boarded":
            break
    return HowToBoard(boarder.index, order)


def boarding_result(fight: Fight) -> BoardingResult | None:
    """Return the question of how a boarding ended, if the characters are fighting one."""
    ships = characters_boarding(fight)
    return BoardingResult(ships[0].index) if ships else None


def turn_questions(battle: Battle) -> Iterator[Question]:
    """List what to ask the person who runs the acting ship, before they give orders."""
    vessel = battle.fight.acting
    if vessel.routed and vessel.stance != "flee":
        yield CrewBreaks(vessel.index)
    if not battle.players.miniatures:  # where the board is out of date
        yield from (EnemyFlees(enemy.index) for enemy in out_of_reach(battle.fight))


def boarding_summary(fight: Fight, ship: int) -> str:
    """Give the strengths and odds of the boarding that a ship is in, for the GM."""
    vessel = fight.vessels[ship]
    if (other := vessel.locked_with) is None:
        return ""
    return odds_sentence(fight, *((ship, other) if vessel.is_boarder else (other, ship)))


def _latest_first(battle: Battle) -> Iterator[Event]:
    for step in range(battle.cursor, -1, -1):
        yield from reversed(battle.steps[step].events)
