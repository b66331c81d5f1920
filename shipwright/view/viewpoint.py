"""The one filter for secrets: what a side knows of a fight.

Everything that players are shown is made from a `Viewpoint`. It holds no trace of a ship that the
side has not seen, and none of the GM's notes or of the other sides' goals.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count, takewhile
from weakref import WeakKeyDictionary

from shipwright.battle.display import Card
from shipwright.battle.history import Battle
from shipwright.battle.log.events import Event
from shipwright.battle.log.wording import Wording
from shipwright.battle.play import roll_text
from shipwright.battle.play.outcome import verdict
from shipwright.battle.state.dice import Roll
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.scene import Goal, Scene, Side
from shipwright.battle.state.vessel import Vessel
from shipwright.battle.story import story

# What anyone watching could tell. Every other fact goes no further than its event's own sentence.
PLAIN_FACTS = (
    *("result", "success", "hit", "critical", "misfire", "aim", "gun", "ammo", "part", "killed"),
    *("why", "reason", "number", "weather", "terrain", "ending", "round"),
    *("to", "state", "cause", "attack", "fallen", "ship_kind"),
)
# The GM's changes to the state of the game, which are no part of what happened in it.
CORRECTIONS = (
    *("gm.place", "gm.out", "gm.back", "gm.adjust", "gm.switch", "gm.order", "gm.stance"),
    *("gm.anchor", "gm.chains", "gm.modifiers_lifted", "gm.unknown_part"),
)
_ALREADY_TOLD = Wording("{told}", "{told}", "{glimpse}")


def is_late(fight: Fight, vessel: Vessel) -> bool:
    """Return whether a ship has yet to arrive. Before the fight, it is not yet marked as out."""
    return vessel.out == "not arrived" or (not fight.round and vessel.arrives > 1)


def is_seen(fight: Fight, vessel: Vessel, side: int | None) -> bool:
    """Return whether a side can see a ship now. A side of None is the GM, who sees all."""
    return side is None or (vessel.is_seen_by(side) and not is_late(fight, vessel))


def knows_numbers(side: int | None, vessel: Vessel) -> bool:
    """Return whether a side may see a ship's numbers, and odds that come from them."""
    return side is None or vessel.side == side or side in vessel.known_to


@dataclass(frozen=True, eq=False)
class Viewpoint:
    """A fight as one side knows it after one step. With no side it is the GM's, and whole.

    `fight` and `events` keep the ships' real indexes, so that an order for one is an order for
    the real fight. Indexes count unseen ships too: give players only `ids`.
    """

    side: int | None
    names: Mapping[int, str]  # the side's own for each ship that it has met, in that order
    in_sight: frozenset[int]
    acting: int | None  # the last ship that the side saw take a turn
    earlier: "Viewpoint | None" = field(repr=False)
    _last_seen: Mapping[int, Vessel] = field(repr=False)
    _real_fight: Fight = field(repr=False)
    _real_events: Sequence[Event] = field(repr=False)

    @cached_property
    def ids(self) -> dict[int, int]:
        """The id of each ship that the side has met, by index. The GM's ids are the indexes."""
        return {index: number for number, index in enumerate(self.names)}

    def index_of(self, ship_id: int) -> int:
        """Return the index in the fight of the ship that has this id."""
        return list(self.names)[ship_id]

    @cached_property
    def side_ids(self) -> dict[int, int]:
        """The number of each side that has been met, with no gap for one that has not."""
        met = dict.fromkeys(vessel.side for vessel in self._last_seen.values())
        if self.side is None:
            return {side: side for side in met}
        free = (number for number in count() if number != self.side)
        return {self.side: self.side} | {side: next(free) for side in met if side != self.side}

    @cached_property
    def remembered(self) -> Fight:
        """The fight with each ship as the side last saw it, to read only.

        A ship that it has never met is nameless and "not arrived".
        """
        real = self._real_fight
        if self.side is None:
            return real
        fight = copy_state(real)
        fight.vessels = [self._as_known(vessel) for vessel in real.vessels]
        fight.scene = _scene_with(real.scene, tuple(self._known_sides()))
        fight.turn_order = tuple(ship for ship in real.turn_order if ship in self.names)
        if real.owed_a_turn is not None:
            fight.owed_a_turn = tuple(ship for ship in real.owed_a_turn if ship in self.names)
        fight.turn = next(iter(self.names), 0) if self.acting is None else self.acting
        return fight

    @cached_property
    def fight(self) -> Fight:
        """The fight with only the ships that are in sight on the board, to read only."""
        if len(self.in_sight) == len(self.names):
            return self.remembered
        fight = copy_state(self.remembered)
        fight.vessels = [
            each if each.index in self.in_sight else _off_the_board(each, each.name)
            for each in fight.vessels
        ]
        return fight

    @property
    def verdict(self) -> str:
        """Who won, in a sentence. It is empty until the fight is over."""
        if not self._real_fight.finished:
            return ""
        fight = copy_state(self.remembered)
        fight.vessels = [each for each in fight.vessels if each.index in self.names]
        return verdict(fight)

    @cached_property
    def latest(self) -> tuple[Event, ...]:
        """The events of the last step, with only what the side may know of each."""
        if self.side is None:
            return tuple(self._real_events)
        seen = {None, *self.in_sight, *(self.earlier.in_sight if self.earlier else ())}
        told = (
            self._filter_event(event)
            for event in self._real_events
            if {event.ship, event.target} <= seen
            and not (event.is_stored or event.id in CORRECTIONS)
        )
        return tuple(filter(None, told))

    def looking_back(self) -> Iterator["Viewpoint"]:
        """Yield this viewpoint, and that of each step before it."""
        viewpoint: Viewpoint | None = self
        while viewpoint:
            yield viewpoint
            viewpoint = viewpoint.earlier

    @property
    def events(self) -> list[Event]:
        """Everything up to now, as the side saw it at the time."""
        return [event for step in reversed([*self.looking_back()]) for event in step.latest]

    @property
    def story(self) -> str:
        """The story of the fight, as the side could tell it."""
        return story(self.remembered, self.events, self.side)

    @property
    def recent_events(self) -> list[Event]:
        """The events of this turn and the one before it."""
        events, turns = [], 0
        for event in (each for step in self.looking_back() for each in reversed(step.latest)):
            turns += event.type == "turn"
            if turns == 2:
                break
            events.append(event)
        return events[::-1]

    def _as_known(self, real: Vessel) -> Vessel:
        if real.index not in self.names:
            return _off_the_board(real, "")
        vessel = self._last_seen[real.index]
        if vessel.name != self.names[real.index]:
            vessel = copy_state(vessel)
            vessel.name = self.names[real.index]
        return vessel

    def _known_sides(self) -> Iterator[Side]:
        """Yield each side: its name once it is met, and its goal if it is this side or has won."""
        real = self._real_fight
        for number in range(max(self.side_ids) + 1):
            side = real.scene.sides[number] if number < len(real.scene.sides) else Side()
            if number not in self.side_ids:
                yield Side()
                continue
            is_known = number in (self.side, real.winner) and side.goal.ship in (None, *self.names)
            shown_as = self.side_ids[number]
            name = side.name.strip() or ("" if shown_as == number else f"Side {shown_as + 1}")
            yield Side(name, side.goal if is_known else Goal())

    def _filter_event(self, event: Event) -> Event | None:
        if event.type == "end":
            return _stripped(event, self.verdict or event.text, self.verdict or event.text)
        ship, target = ("" if n is None else self.names[n] for n in (event.ship, event.target))
        event = replace(event, names=(ship, target))
        knows_ship, knows_target = (
            index is not None and knows_numbers(self.side, self._last_seen[index])
            for index in (event.ship, event.target)
        )
        if event.type == "run" and self._real_fight.vessels[event.ship or 0].side != self.side:
            event = replace(event, facts={**event.facts, "reason": None})  # maybe a hidden friend
        if knows_ship and (knows_target or event.target is None):
            return event
        text = event.text_for(knows_ship=knows_ship, knows_target=knows_target)
        glimpse = event.text_for(knows_ship=False, knows_target=False)
        return _stripped(event, text, glimpse) if text else None


# For each battle and side: the viewpoint after each step, and the one that is shown then.
_followed: WeakKeyDictionary[Battle, dict[int | None, list[tuple[Viewpoint, Viewpoint]]]]
_followed = WeakKeyDictionary()


def viewpoint(battle: Battle, side: int | None, step: int | None = None) -> Viewpoint:
    """Return what a side knows of a battle now, or after an earlier step.

    While a ship that it cannot see has the turn, it is left as it was before that turn, since
    any change would give the ship away.
    """
    return _follow(battle, side, battle.cursor if step is None else step)[1]


def viewpoint_mid_order(
    battle: Battle, side: int | None, fight: Fight, events: Sequence[Event]
) -> Viewpoint:
    """Return what a side knows while an order waits for dice, having led so far to this state."""
    earlier, shown = _follow(battle, side, battle.cursor)
    now = viewpoint_of(fight, side, events, earlier)
    return shown if _betrays_unseen_ship(now) else now


def is_held_back(battle: Battle, side: int) -> bool:
    """Return whether a side is being shown an earlier step, because an unseen ship has the turn."""
    now, shown = _follow(battle, side, battle.cursor)
    return now is not shown


def _follow(battle: Battle, side: int | None, step: int) -> tuple[Viewpoint, Viewpoint]:
    """Return the viewpoint after a step, and the one that is shown then."""
    known = _followed.setdefault(battle, {}).setdefault(side, [])
    del known[len(battle.steps) :]
    while known and known[-1][0]._real_fight is not battle.steps[len(known) - 1].fight:
        known.pop()
    for each in battle.steps[len(known) : step + 1]:
        earlier, shown = known[-1] if known else (None, None)
        now = viewpoint_of(each.fight, side, each.events, earlier)
        known.append((now, shown if shown and _betrays_unseen_ship(now) else now))
    return known[step]


def viewpoint_of(
    fight: Fight,
    side: int | None = None,
    events: Sequence[Event] = (),
    earlier: Viewpoint | None = None,
) -> Viewpoint:
    """Return what a side knows of one state of a fight, which `events` led to from `earlier`."""
    seen = {each.index: each for each in fight.vessels if is_seen(fight, each, side)}
    names, last_seen = (earlier.names, earlier._last_seen) if earlier else ({}, {})
    for index in seen:
        if index not in names:
            name = seen[index].name if side is None else _name_on_meeting(fight, index, names)
            names = {**names, index: name}
    acting = earlier.acting if earlier else None
    if fight.round and fight.turn in seen:
        acting = fight.turn
    return Viewpoint(
        side, names, frozenset(seen), acting, earlier, {**last_seen, **seen}, fight, events
    )


def _betrays_unseen_ship(now: Viewpoint) -> bool:
    """Return whether an unseen ship has the turn, and has so far done nothing in the open."""
    if not (now.earlier and _is_an_unseen_turn(now)):
        return False
    return not (now.latest and _is_an_unseen_turn(now.earlier))


def _is_an_unseen_turn(seen: Viewpoint) -> bool:
    fight = seen._real_fight
    return bool(fight.round) and not fight.finished and fight.turn not in seen.in_sight


def _name_on_meeting(fight: Fight, index: int, given: Mapping[int, str]) -> str:
    """Return the first name in a run of copies (Wolf, Wolf 2…) not yet given, or else its own."""
    name, everyone = fight.vessels[index].name, {vessel.name for vessel in fight.vessels}
    stem = re.sub(r" \d+$", "", name)
    numbered = takewhile(everyone.__contains__, (f"{stem} {number}" for number in count(2)))
    first = [each for each in (stem, f"{stem} 1") if each in everyone]
    copies = [*first, *numbered] if first else []
    if name not in copies:
        return name
    return next((each for each in copies if each not in given.values()), name)


def _off_the_board(vessel: Vessel, name: str) -> Vessel:
    vessel = copy_state(vessel)
    vessel.name, vessel.out, vessel.hidden = name, "not arrived", True
    return vessel


@lru_cache(maxsize=8)
def _scene_with(scene: Scene, sides: tuple[Side, ...]) -> Scene:
    """Return a scene without its title, which may be "The ambush", and without the GM's notes."""
    return replace(scene, name="", notes="", sides=sides)


def _stripped(event: Event, text: str, glimpse: str) -> Event:
    facts = {name: event.facts[name] for name in PLAIN_FACTS if name in event.facts}
    if event.type == "damage":  # the whole blow, since what a part could take of it is secret
        facts["amount"] = event.facts.get("dealt", event.facts.get("amount", 0))
    if event.character and event.character in text:
        facts["character"] = event.character
    return replace(event, facts=facts | {"told": text, "glimpse": glimpse}, wording=_ALREADY_TOLD)


def signs_of_damage(card: Card, burning: bool) -> list[str]:
    """Return what anyone can see to be wrong with a ship: "front holed", "burning"."""
    signs = [f"{each.label.lower()} {each.note}" for each in card.meters if each.note]
    if burning and not any("burning" in each for each in signs):
        signs.append("burning")
    return signs


def troubles_of(card: Card, burning: bool) -> list[str]:
    """Return all that a ship's own people know to be wrong with it."""
    return [*signs_of_damage(card, burning), *card.private_damage]


def rolls_for(rolls: Iterable[Roll], seen: Viewpoint) -> list[str]:
    """Return whose rolls these are and what for, with those that are alike told once."""
    alike = Counter(_roll_for(each, seen) for each in rolls if each.vessel.index in seen.in_sight)
    return [text if times == 1 else f"{text} ({times} rolls)" for text, times in alike.items()]


def _roll_for(roll: Roll, seen: Viewpoint) -> str:
    name = seen.names[roll.vessel.index]
    if not knows_numbers(seen.side, roll.vessel):
        return f"A roll for {name}"
    need = "" if roll.reveals_target_number else roll_text.need_text(roll)
    dice = ", ".join(filter(None, (roll_text.dice_text(roll), need)))
    return f"{roll.character or name}, {roll_text.kind_text(roll)}: {dice}"
