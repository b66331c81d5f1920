"""All that is on the players' screen, as plain data that has come through their side's view."""

from collections.abc import Iterator
from dataclasses import dataclass

from shipwright.battle import viewer
from shipwright.battle.brief_log import HEADINGS, entries
from shipwright.battle.events import Event
from shipwright.battle.history import Battle
from shipwright.battle.table.rolls import Rolling
from shipwright.core.words import listed
from shipwright.ui.combat.board.plot import Plot
from shipwright.ui.combat.board.plotting import plot_of

RESULTS_SHOWN = 2
STEPS_RECALLED = 24


@dataclass(frozen=True)
class Showing:
    view: viewer.SideView
    plot: Plot | None  # with miniatures, none
    headline: str  # whose turn or roll it is
    detail: str
    results: tuple[str, ...]  # the latest last


def showing(battle: Battle, side: int, pending: Rolling | None = None) -> Showing:
    fight = battle.fight
    view = viewer.view_of(fight, side)
    first = max(0, battle.cursor - STEPS_RECALLED)
    steps = [viewer.step_events(battle, step, side) for step in range(first, battle.cursor + 1)]
    so_far = viewer.events_for(pending.events, fight, fight, side) if pending else []
    results = [*_results(steps), *(event.text for event in so_far if event.type == "shot")]
    plot = None
    if not battle.players.miniatures:
        plot = plot_of(fight, _recent([event for step in steps for event in step]), view.seen, side)
    return Showing(view, plot, *_headline(view, pending), tuple(results[-RESULTS_SHOWN:]))


def _results(steps: list[list[Event]]) -> Iterator[str]:
    """The brief log, without its headings and the plain moves that are there to be seen."""
    for events in steps:
        for entry in entries(events):
            if {event.type for event in entry.events} - {*HEADINGS, "move"}:
                yield entry.text


def _recent(events: list[Event]) -> list[Event]:
    """The events of this turn and the one before it."""
    turns = [place for place, event in enumerate(events) if event.type == "turn"]
    return events[turns[-2] :] if len(turns) > 1 else events


def _headline(view: viewer.SideView, pending: Rolling | None) -> tuple[str, str]:
    if view.verdict:
        return view.verdict, ""
    acting = next((ship for ship in view.ships if ship.index == view.acting), None)
    turn = f"{acting.name}’s turn" if acting else "Waiting for the GM"
    calls = viewer.rolls_for(pending.wanted, view.side) if pending else []
    if calls:
        return calls[0], " · ".join(calls[1:])
    if not view.round:
        return "Ready for initiative", ""
    return turn, f"Yet to act: {listed(acting.yet_to_act)}" if acting and acting.yet_to_act else ""
