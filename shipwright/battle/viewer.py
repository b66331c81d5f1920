"""What one side's players may know of a fight.

The players' screen and `replay --side` show nothing that has not come through here: an enemy's
condition is words, and a ship that is hidden or yet to come is not there at all.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from shipwright.battle.dice import Roll
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle
from shipwright.battle.outcome import verdict
from shipwright.battle.stations import stations
from shipwright.battle.table import asking
from shipwright.battle.vessel import Vessel
from shipwright.battle.view import Card
from shipwright.battle.wording import Wording

# What anyone watching could tell. Every other fact goes no further than its event's own sentence.
PLAIN_FACTS = (
    *("result", "success", "hit", "critical", "misfire", "aim", "gun", "ammo", "part", "killed"),
    *("why", "reason", "number", "weather", "ending", "winner", "round"),
)
UNTOLD = ("gm.order",)  # a place in the turn order counts the hidden ships too
# By the share of her hull and rigging that is left.
CONDITIONS = ((0.75, "lightly damaged"), (0.5, "battered"), (0.25, "badly damaged"))
_ALREADY_TOLD = Wording("{told}", "{told}", "{glimpse}")


@dataclass(frozen=True)
class ShipView:
    index: int
    name: str
    side: int
    out: str | None
    condition: str  # in words
    card: Card | None  # for the side's own ships, as is what follows
    troubles: tuple[str, ...]
    yet_to_act: tuple[str, ...]  # characters


@dataclass(frozen=True)
class SideView:
    side: int
    round: int
    acting: int | None  # None also while a ship that they cannot see acts
    ships: tuple[ShipView, ...]  # in the order of turns
    verdict: str  # empty until the fight is over

    @property
    def seen(self) -> frozenset[int]:
        return frozenset(ship.index for ship in self.ships)


def is_late(fight: Fight, vessel: Vessel) -> bool:
    """Whether she has yet to arrive. Before the fight, such a ship is not yet marked as out."""
    return vessel.out == "not arrived" or (not fight.round and vessel.arrives > 1)


def is_seen(fight: Fight, vessel: Vessel, side: int) -> bool:
    return vessel.is_seen_by(side) and not is_late(fight, vessel)


def view_of(fight: Fight, side: int) -> SideView:
    places = {ship: place for place, ship in enumerate(fight.turn_order)}
    seen = [vessel for vessel in fight.vessels if is_seen(fight, vessel, side)]
    seen.sort(key=lambda vessel: places.get(vessel.index, len(places)))
    is_acting = fight.round and not fight.finished and is_seen(fight, fight.acting, side)
    return SideView(
        side,
        fight.round,
        fight.turn if is_acting else None,
        tuple(_ship_view(fight, vessel, side) for vessel in seen),
        verdict(fight) if fight.finished else "",
    )


def _ship_view(fight: Fight, vessel: Vessel, side: int) -> ShipView:
    card, is_ours = fight.rules.view.card(fight, vessel), vessel.side == side
    aboard = stations(vessel) if is_ours else []
    burning = fight.rules.view.token(vessel).burning
    return ShipView(
        vessel.index,
        vessel.name,
        vessel.side,
        vessel.out,
        vessel.out or ", ".join([_soundness(card), *signs_of_damage(card, burning)]),
        card if is_ours else None,
        tuple(troubles_of(card, burning)) if is_ours else (),
        tuple(each.name for each in aboard if not (each.is_out or each.has_acted)),
    )


def signs_of_damage(card: Card, burning: bool) -> list[str]:
    """What anyone can see to be wrong with her: "front holed", "burning"."""
    signs = [f"{each.label.lower()} {each.note}" for each in card.meters if each.note]
    if burning and not any("burning" in each for each in signs):
        signs.append("burning")
    return signs


def troubles_of(card: Card, burning: bool) -> list[str]:
    """All that her own people know to be wrong with her."""
    return [*signs_of_damage(card, burning), *card.ailments]


def _soundness(card: Card) -> str:
    left = sum(each.left for each in card.meters) + sum(not box.fill for box in card.boxes)
    full = sum(each.full for each in card.meters) + len(card.boxes)
    if left >= full:
        return "undamaged"
    return next((words for share, words in CONDITIONS if left > share * full), "near her end")


def events_for(events: Iterable[Event], before: Fight, after: Fight, side: int) -> list[Event]:
    """The events that led from one state to the next, with only what the side may know of each."""
    seen = {each.index for at in (before, after) for each in at.vessels if is_seen(at, each, side)}
    ours = {each.index for each in after.vessels if each.side == side}
    told = []
    for event in events:
        if event.is_stored or event.id in UNTOLD or not {event.ship, event.target} - {None} <= seen:
            continue
        if text := event.told(knows_ship=event.ship in ours, knows_target=event.target in ours):
            told.append(_stripped(event, text))
    return told


def _stripped(event: Event, text: str) -> Event:
    facts = {name: event.facts[name] for name in PLAIN_FACTS if name in event.facts}
    if event.type == "damage":  # the whole blow, since what a part could take of it is secret
        facts["amount"] = event.facts.get("dealt", event.facts.get("amount", 0))
    if event.character and event.character in text:
        facts["character"] = event.character
    facts |= {"told": text, "glimpse": event.told(knows_ship=False, knows_target=False)}
    return replace(event, facts=facts, wording=_ALREADY_TOLD)


def step_events(battle: Battle, step: int, side: int) -> list[Event]:
    before, after = battle.steps[max(step - 1, 0)], battle.steps[step]
    return events_for(after.events, before.fight, after.fight, side)


def log_for(battle: Battle, side: int) -> list[Event]:
    """Everything up to the present, as the side saw it at the time."""
    return [event for step in range(battle.cursor + 1) for event in step_events(battle, step, side)]


def rolls_for(rolls: Iterable[Roll], side: int) -> list[str]:
    """Whose rolls these are and what for, with those that are alike told once."""
    alike = Counter(filter(None, (_roll_for(roll, side) for roll in rolls)))
    return [text if count == 1 else f"{text} ({count} rolls)" for text, count in alike.items()]


def _roll_for(roll: Roll, side: int) -> str:
    if roll.side != side:
        return f"A roll for {roll.vessel.name}" if roll.vessel.is_seen_by(side) else ""
    # What a d20 needs to hit would give away the target's defences.
    need = "" if roll.gun and not roll.is_pool else asking.need_text(roll)
    dice = ", ".join(filter(None, (asking.dice_text(roll), need)))
    return f"{asking.roller(roll)}, {asking.kind_text(roll)}: {dice}"
