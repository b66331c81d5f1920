"""The moments of a fight that a story is made of, picked out of its events.

Only what both sides could see is used, so a story gives no ship's numbers away.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from shipwright.battle.events import Event

# What makes a moment count, beside its damage, in units of the fight's heaviest damage.
WEIGHTS = {
    "boarded": 1.5,
    "aground": 0.8,
    "dismasted": 0.8,
    "ram": 0.7,
    "holed": 0.5,
    "fire": 0.25,
    "critical": 0.2,
    "crew": 0.15,
    "shot": 0.01,
}


@dataclass(eq=False)
class Moment:
    """What one ship did to another in a turn, or what befell a ship with nobody to blame."""

    round: int
    ship: int | None
    victim: int
    marks: set[str] = field(default_factory=set)  # of `WEIGHTS`, "melee" or "burn"
    damage: int = 0
    character: str = ""  # who aimed the best shot
    terrain: str = ""
    out: str | None = None  # how the victim left the fight, if this was her last moment
    reason: str | None = None

    def weight(self, heaviest: int) -> float:
        return self.damage / max(heaviest, 1) + sum(WEIGHTS.get(each, 0) for each in self.marks)


def moments_of(events: Iterable[Event]) -> list[Moment]:
    """Gather events into moments, in the order that they began."""
    moments: list[Moment] = []
    now: dict[int, Moment] = {}  # the latest of this turn, by victim

    def moment(event: Event, ship: int | None, victim: int) -> Moment:
        if victim not in now or ship not in (None, now[victim].ship):
            now[victim] = Moment(event.round, ship, victim)
            moments.append(now[victim])
        return now[victim]

    for event in events:
        if event.type in ("turn", "gm"):
            now.clear()
        elif event.ship is None or event.is_stored:
            continue
        elif event.target is not None and event.id in ("shot", "ram", "boarded", "melee"):
            _note_attack(moment(event, event.ship, event.target), event)
            if event.id == "melee":
                moment(event, event.target, event.ship).marks.add("melee")
        elif event.id in ("damage", "holed", "rigging", "fire", "burn", "crew", "aground", "out"):
            _note_harm(moment(event, None, event.ship), event)
    return moments


def _note_attack(moment: Moment, event: Event) -> None:
    result = event.facts.get("result")
    if result in ("miss", "misfire"):
        return
    moment.marks.add(event.id)
    if result == "critical":
        moment.marks.add("critical")
    if result == "critical" or not moment.character:
        moment.character = event.character or ""


def _note_harm(moment: Moment, event: Event) -> None:
    facts = event.facts
    if event.id == "damage":
        moment.damage += facts.get("dealt", facts.get("amount", 0))
        if facts.get("cause") == "fire" and moment.ship is None:
            moment.marks.add("burn")
    elif event.id == "out":
        moment.out, moment.reason = facts.get("why"), facts.get("reason")
    elif event.id != "rigging":
        moment.marks.add(event.id)
        moment.terrain = facts.get("terrain", moment.terrain)
    elif facts.get("state") == "dismasted":
        moment.marks.add("dismasted")
