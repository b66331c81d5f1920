"""All that is on the players' screen, as plain data that has come through their side's view."""

from dataclasses import dataclass

from shipwright.battle.history import Battle
from shipwright.battle.viewer import rolls_for, viewpoint
from shipwright.core.words import listed
from shipwright.table.rolls import Rolling
from shipwright.view.chart import Plot
from shipwright.view.side import SideView, view_from

RESULTS_SHOWN = 2


@dataclass(frozen=True)
class Showing:
    view: SideView
    plot: Plot | None  # with miniatures, none
    headline: str  # whose turn or roll it is
    detail: str
    results: tuple[str, ...]  # the latest last


def showing(battle: Battle, side: int, pending: Rolling | None = None) -> Showing:
    seen = viewpoint(battle, side)
    calls = rolls_for(pending.wanted, seen) if pending else []
    view = view_from(seen, battle.players.miniatures)
    results = [line.text for line in view.log if line.kind == "news"]
    return Showing(view, view.plot, *_headline(view, calls), tuple(results[-RESULTS_SHOWN:]))


def _headline(view: SideView, calls: list[str]) -> tuple[str, str]:
    if view.verdict:
        return view.verdict, ""
    acting = view.ship(view.acting)
    turn = f"{acting.name}’s turn" if acting else "Waiting for the GM"
    if calls:
        return calls[0], " · ".join(calls[1:])
    if not view.round:
        return "Ready for initiative", ""
    return turn, f"Yet to act: {listed(acting.yet_to_act)}" if acting and acting.yet_to_act else ""
