"""One side's view of a fight: plain values, which can be drawn or sent as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from shipwright.battle.display import Card, Ring, Status, Zone
from shipwright.battle.history import Battle
from shipwright.battle.log.brief_log import HEADINGS, entries
from shipwright.battle.log.events import Event
from shipwright.battle.miniatures import Mark, RunTable, mark_for
from shipwright.battle.state.vessel import Vessel, out_in_words
from shipwright.core.figure import unmarked
from shipwright.view.cards import card_of, ranges_of, weapon_statuses
from shipwright.view.chart import Plot
from shipwright.view.plotting import plot_for
from shipwright.view.viewpoint import (
    Viewpoint,
    knows_numbers,
    signs_of_damage,
    troubles_of,
    viewpoint,
)

# By the share of a ship's hull and rigging that is left.
CONDITIONS = ((0.75, "lightly damaged"), (0.5, "damaged"), (0.25, "badly damaged"))


@dataclass(frozen=True)
class ShipView:
    """What a side knows of one ship."""

    id: int
    name: str
    side: int
    out: str | None
    condition: str  # in words
    distance: str  # to an enemy, from the side's acting ship or else its first
    # The rest is filled in only for a ship whose numbers the side knows.
    card: Card | None = None
    troubles: tuple[str, ...] = ()
    weapons: tuple[Status, ...] = ()
    runs: RunTable | None = None  # with miniatures: how far it can go


class LogLine(NamedTuple):
    """One line of a side's log."""

    round: int
    text: str
    kind: Literal["heading", "move", "check", "news", "alarm"]  # from least to most pressing
    rolls: tuple[str, ...] = ()  # what the characters rolled for it


@dataclass(frozen=True)
class SideView:
    """All that one side, or the GM, is shown of a fight at one moment."""

    side: int | None  # None is the GM
    round: int
    acting: int | None  # a ship's id
    ships: tuple[ShipView, ...]  # in the order of turns
    plot: Plot | None  # with miniatures, none
    ranges: tuple[Ring | Zone, ...]  # of the side's acting ship, as if it lay at the origin
    conditions: str  # the wind and weather
    goals: tuple[str, ...]
    mark: Mark | None  # with miniatures: the place that the side must reach
    log: tuple[LogLine, ...]
    verdict: str  # empty until the fight is over

    def ship(self, ship_id: int | None) -> ShipView | None:
        return next((ship for ship in self.ships if ship.id == ship_id), None)


def view_of(battle: Battle, side: int | None = None) -> SideView:
    """Make a side's view of a battle, or with no side the GM's."""
    return view_from(viewpoint(battle, side), battle.players.miniatures)


def view_from(seen: Viewpoint, miniatures: bool) -> SideView:
    """Make the view from a viewpoint. Its log begins with the side's last turn."""
    fight, plot = seen.fight, plot_for(seen)
    order = dict.fromkeys((*fight.turn_order, *seen.names))
    shows_ranges = plot.acting is not None and knows_numbers(seen.side, fight.acting)
    ours = [each for each in fight.in_play if each.side == seen.side]
    origin = min(ours, key=lambda each: each.index != fight.turn, default=None)
    vessels = (fight.vessels[index] for index in order if index in seen.in_sight)
    return SideView(
        seen.side,
        fight.round,
        plot.acting,
        tuple(_ship_view(seen, vessel, origin, miniatures) for vessel in vessels),
        None if miniatures else plot,
        ranges_of(fight, fight.acting) if shows_ranges and not miniatures else (),
        plot.conditions,
        tuple(words for _, words in plot.goals),
        next(filter(None, (mark_for(fight, each) for each in ours)), None) if miniatures else None,
        _log(_since_last_turn(seen)),
        seen.verdict,
    )


def as_json(value: object) -> Any:
    """Convert a view, or any part of one, to JSON's own types. Pictures are left out."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return round(value, 3)
    if is_dataclass(value):
        return {
            each.name: as_json(getattr(value, each.name)) for each in fields(value) if each.repr
        }
    if hasattr(value, "_asdict"):
        return as_json(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): as_json(part) for key, part in value.items()}
    if isinstance(value, tuple | list):
        return [as_json(part) for part in value]
    return value


def _ship_view(
    seen: Viewpoint, vessel: Vessel, origin: Vessel | None, miniatures: bool
) -> ShipView:
    fight = seen.fight
    card, burning = card_of(fight, vessel), fight.rules.view.token(vessel).burning
    damage = ", ".join([_damage_in_words(card), *signs_of_damage(card, burning)])
    condition = out_in_words(vessel.out) or damage
    side, distance = seen.side_ids[vessel.side], ""
    if origin and not (miniatures or vessel.out or vessel.side == origin.side):
        distance = fight.rules.view.BOARD.length(fight.rules.board.distance(origin, vessel))
    view = ShipView(seen.ids[vessel.index], vessel.name, side, vessel.out, condition, distance)
    if not knows_numbers(seen.side, vessel):
        return view
    if vessel.out:
        return replace(view, card=card)
    on_the_table = fight.rules.miniatures if miniatures else None
    return replace(
        view,
        card=card,
        troubles=tuple(troubles_of(card, burning)),
        weapons=tuple(weapon_statuses(fight, vessel)),
        runs=on_the_table.run_table(fight, vessel) if on_the_table else None,
    )


def _damage_in_words(card: Card) -> str:
    left = sum(each.left for each in card.meters) + sum(not box.fill for box in card.boxes)
    full = sum(each.full for each in card.meters) + len(card.boxes)
    if left >= full:
        return "undamaged"
    return next((words for share, words in CONDITIONS if left > share * full), "nearly destroyed")


def log_after(seen: Viewpoint, since: Viewpoint) -> tuple[LogLine, ...]:
    """Return the lines of a side's log that come after an earlier viewpoint."""
    later = takewhile(lambda step: step is not since, seen.looking_back())
    return _log(step.latest for step in later)


def _log(latest_first: Iterable[Sequence[Event]]) -> tuple[LogLine, ...]:
    return tuple(line for step in reversed([*latest_first]) for line in _lines(step))


def _since_last_turn(seen: Viewpoint) -> Iterator[Sequence[Event]]:
    """Yield each step's events, latest first, back to the acting ship's turn in the last round.

    That is always at least one whole turn of every ship, the side's own among them.
    """
    last_round = seen.fight.round - 1
    for step in seen.looking_back():
        for place, event in reversed(list(enumerate(step.latest))):
            is_start = (event.type, event.round, event.ship) == ("turn", last_round, seen.acting)
            if is_start or event.round < last_round:
                yield step.latest[place + 1 :]
                return
        yield step.latest


def _rolls(events: Sequence[Event]) -> tuple[str, ...]:
    """Word the characters' rolls. An event whose numbers the side may not know has none."""
    throws = (event.facts.get("throw") for event in events)
    return tuple(unmarked(f"{throw:sum}") for throw in throws if getattr(throw, "by", ""))


def _lines(events: Sequence[Event]) -> Iterator[LogLine]:
    for entry in entries(events):
        types = {event.type for event in entry.events}
        line = partial(LogLine, entry.events[0].round, entry.text, rolls=_rolls(entry.events))
        if types & {"revealed", "arrival", "out", "boarded"}:
            yield line("alarm")
        elif types <= {*HEADINGS}:
            yield line("heading")
        elif types <= {"move", "check", "fires_left", "speed"}:
            yield line("move" if "move" in types else "check")
        elif types != {"initiative"}:
            yield line("news")
