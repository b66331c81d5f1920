"""What the teller of a story knows, and the claims that a story is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from shipwright.battle.log.events import Event
from shipwright.battle.play.goals import goal_ships, has_arrived
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.battle.story.blows import Blow, blows_of

Ships = tuple[int, ...]
SIGHTINGS = ("revealed", "gm.hidden", "dive")  # events that show that a ship was once in the open


@dataclass(frozen=True)
class Claim:
    """One thing that a story says. `resources/story.toml` has the words for each kind."""

    kind: str
    ships: Ships = ()  # who acted
    targets: Ships = ()  # to whom it happened
    how: str = ""  # a cause, or its place in the story
    round: int | None = None
    character: str = ""  # aboard the first of `ships`
    name: str = ""  # of a character's attack, or of terrain
    count: int = 0
    side: int | None = None
    escorts: Ships = ()


Sentence = tuple[Claim, ...]


class Account:
    """A fight as the GM or one side knows it, without the ships that never came or never showed."""

    def __init__(self, fight: Fight, events: Sequence[Event], side: int | None = None) -> None:
        self.fight, self.side = fight, side
        self.events = [event for event in events if not event.is_stored]
        self.is_whole = len(self.events) == len(events)  # format 1 saved sentences, not facts
        self._first_sighting = {
            event.ship: event.id for event in reversed(self.events) if event.id in SIGHTINGS
        }
        self.ships = {each.index: each for each in fight.vessels if self._is_told_of(each)}
        self.sides = sorted({each.side for each in self.ships.values()})
        self.blows = [blow for blow in blows_of(self.events) if blow.target in self.ships]

    def _is_told_of(self, vessel: Vessel) -> bool:
        if vessel.out == "not arrived":
            return False
        is_unseen = vessel.hidden and vessel.index not in self._first_sighting
        return not is_unseen or vessel.side == self.side or self.reached_the_mark(vessel)

    def reached_the_mark(self, vessel: Vessel) -> bool:
        """Whether a ship won the fight by arriving at its side's mark."""
        fight, goal = self.fight, self.fight.scene.goal(vessel.side)
        return (
            (fight.winner, goal.type) == (vessel.side, "reach")
            and any(each is vessel for each in goal_ships(fight, vessel.side))
            and has_arrived(fight, vessel, goal)
        )

    def on(self, side: int | None) -> Ships:
        """The ships of one side."""
        return tuple(index for index, each in self.ships.items() if each.side == side)

    def known(self, ships: Iterable[int | None]) -> Ships:
        """Those of some ships that the story may name."""
        return tuple(index for index in ships if index is not None and index in self.ships)

    def began_hidden(self, ship: int) -> bool:
        """Whether a ship was hidden when it entered the fight."""
        first = self._first_sighting.get(ship)
        return first == "revealed" if first else self.ships[ship].hidden

    def began_late(self, ship: int) -> bool:
        """Whether a ship came after the fight had begun."""
        joins = (each for each in self.events if each.id == "gm.join" and each.ship == ship)
        return self.ships[ship].arrives > 1 or any(each.round for each in joins)

    def size(self, ship: int) -> tuple[int, int]:
        """The hull and hands that a ship began with; zeroes if the teller does not know them."""
        vessel = self.ships[ship]
        is_known = self.side in (None, vessel.side)
        return vessel.began_with if is_known and vessel.began_with else (0, 0)

    def shares(self, blow: Blow) -> tuple[float, float]:
        """The shares of its target's hull and hands that a blow took, as far as is known."""
        hull, hands = self.size(blow.target)
        return blow.hull / hull if hull else 0, blow.hands / hands if hands else 0
