"""Who did what to whom, picked out of a fight's events."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from shipwright.battle.log.events import Event

# Types of event whose ship attacks their target. The harm that follows one is the attacker's doing.
ATTACKS = ("shot", "attack", "ram", "boarded", "fight_off")
TRAITS = ("grip", "snatch")  # which follow a creature's hit
MISSES = ("miss", "misfire")
BY_CHOICE = ("struck", "escaped", "removed", "driven off")  # ways out that no one blow causes
HARMS = ("damage", "holed", "rigging", "fire", "crew", "out")
# After one of these, harm is no longer the doing of the last attacker.
BREAKS = ("round", "turn", "move", "burn", "melee", "gm")


@dataclass(eq=False)
class Blow:
    """What one crew or character did to a ship in one round, or harm that no attack did."""

    at: int  # the place of its last event among the fight's
    round: int
    ship: int | None
    target: int
    character: str = ""
    attack: str = ""  # the name of a character's own attack
    cause: str = ""  # where there is no attacker: "fire", "flooding" or "aground"
    terrain: str = ""
    lit_by: tuple[int, ...] = ()  # the ships that started the fire that is its cause
    effects: set[str] = field(default_factory=set)  # event ids, and "dismasted"
    hits: int = 0
    hull: int = 0
    hands: int = 0

    @property
    def is_final(self) -> bool:
        """Whether it put the target out of the fight."""
        return "out" in self.effects


def blows_of(events: Iterable[Event]) -> list[Blow]:
    """Gather a fight's events into blows, in the order that they ended."""
    reader = _Reader()
    for at, event in enumerate(_with_casts_as_attacks(events)):
        if not event.is_stored:
            reader.read(at, event)
    return sorted(reader.blows.values(), key=lambda blow: blow.at)


def _with_casts_as_attacks(events: Iterable[Event]) -> Iterator[Event]:
    """Read an older fight's "cast", and the GM's entry that follows it, as a character's attack."""
    cast = None
    for event in events:
        yield replace(cast, id="attack", target=event.ship) if cast else event
        cast = event if event.id == "cast" else None


class _Reader:
    def __init__(self) -> None:
        self.blows: dict[object, Blow] = {}
        self._current: Blow | None = None  # the blow that the next harm to its target belongs to
        # The ships that lit each fire, by the ship and the part that burns.
        self._lit_by: dict[tuple[int, str | None], list[int]] = defaultdict(list)

    def read(self, at: int, event: Event) -> None:
        ship, facts = event.ship, event.facts
        if event.type in BREAKS or event.type in ATTACKS:
            self._current = None
        if ship is None:
            return
        if event.type in ATTACKS and event.target is not None:
            if facts.get("result") not in MISSES:
                self._begin_attack(at, event, event.target)
        elif event.id in TRAITS and self._current:
            self._current.effects.add(event.id)
        elif event.id == "aground":
            self._begin_harm(at, event.round, ship, "aground").terrain = facts.get("terrain", "")
        elif event.id == "burn":
            self._begin_harm(at, event.round, ship, "fire")
        elif event.id == "douse" and facts.get("burning") == 0:
            self._lit_by[ship, None].clear()
        elif event.id in HARMS:
            self._add_harm(at, event, ship)

    def _begin_attack(self, at: int, event: Event, target: int) -> None:
        is_hit = event.type in ("shot", "attack")
        character = event.character if is_hit else ""
        attack = str(event.facts.get("attack", "")) if character else ""
        key = event.round, event.ship, target, event.id, character, attack
        new = Blow(at, event.round, event.ship, target, character, attack, effects={event.type})
        self._current = self.blows.setdefault(key, new)
        self._current.at = at
        self._current.hits += is_hit

    def _begin_harm(self, at: int, round_: int, ship: int, cause: str) -> Blow:
        self._current = self.blows[at] = Blow(at, round_, None, ship, cause=cause)
        return self._current

    def _add_harm(self, at: int, event: Event, ship: int) -> None:
        facts, blow = event.facts, self._current
        if facts.get("cause") in ("fire", "flooding"):
            blow = self._begin_harm(at, event.round, ship, facts["cause"])
        elif event.id == "out" and facts.get("why") in BY_CHOICE:
            return
        elif not blow or blow.target != ship:
            blow = self._begin_harm(at, event.round, ship, "")
        blow.at = at
        if event.id != "rigging":
            blow.effects.add(event.id)
        elif facts.get("state") == "dismasted":
            blow.effects.add("dismasted")
        lit_by = self._lit_by[ship, facts.get("part")]
        if event.id == "fire" and blow.ship is not None and blow.ship not in lit_by:
            lit_by.append(blow.ship)
        elif event.id == "crew":
            blow.hands += facts.get("hands", 0)
        elif event.id == "damage":
            blow.hull += 0 if facts.get("part") == "rigging" else facts.get("amount", 0)
            blow.lit_by = tuple(lit_by) if blow.cause == "fire" else ()
