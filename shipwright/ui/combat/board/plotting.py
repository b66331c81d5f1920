"""From a fight to the plot of it that one viewer may see."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from shipwright.battle.encounter.grid import hexes_in
from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.gm.weather import compass
from shipwright.battle.goals import describe_goal
from shipwright.battle.scene import Terrain
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import Vessel
from shipwright.battle.viewer import is_late
from shipwright.core.words import sentence
from shipwright.design.battle_numbers import TerrainKind
from shipwright.sheet.art.drawing import Drawing, drawing_of
from shipwright.ui.combat.board.plot import (
    Blow,
    Chart,
    Destination,
    Feature,
    Flight,
    Key,
    Look,
    Piece,
    Plot,
    Sky,
)

MISFIRE = "misfire"
MOST_HEXES_ACROSS = 40  # a wider piece's hexes are not picked out
SKIES: dict[str, Sky] = {"calm": "calm", "gale": "rough", "night": "night"}


def plot_of(
    fight: Fight,
    events: Sequence[Event] = (),
    seen: Collection[int] | None = None,
    side: int | None = None,
    spec: Spec | None = None,
) -> Plot:
    """Plot a fight: with `seen`, only those ships, and with `side`, only its goal and no title.

    A fight that has no ship yet needs any `spec` under its rules.
    """
    spec = spec or fight.vessels[0].spec
    shown = {each.index for each in fight.vessels if seen is None or each.index in seen}
    sides = sorted({vessel.side for vessel in fight.vessels}) if side is None else [side]
    sides = [each for each in sides if fight.scene.goal(each).ship in (None, *shown)]
    pieces = {index: _piece(fight, fight.vessels[index], shown, sides) for index in sorted(shown)}
    keyed = list(_keyed(each for each in events if {each.ship, each.target} <= {None, *shown}))
    is_on = bool(fight.round) and not fight.finished
    return Plot(
        chart_of(fight, spec, sides),
        pieces,
        is_on,
        fight.turn if is_on and fight.turn in shown else None,
        fight.wind,
        fight.scene.name if side is None else "",  # "The ambush" would give it away
        _conditions(fight, spec),
        tuple((each, _goal_words(fight, each)) for each in sides if fight.scene.has_goals),
        tuple(_flights(keyed)),
        tuple(_blows(keyed)),
    )


def chart_of(fight: Fight, spec: Spec, sides: Sequence[int] = ()) -> Chart:
    """What lies under the ships, with the places that these sides must reach."""
    board, scene, kinds = fight.rules.view.BOARD, fight.scene, spec.terrain_kinds
    features = tuple(
        _feature(piece, _look(kinds.get(piece.type)), board.hexes) for piece in scene.terrain
    )
    goals = ((side, scene.goal(side)) for side in sides)
    places = (
        Destination(side, each.at, each.radius) for side, each in goals if each.type == "reach"
    )
    weather = spec.weather_kinds.get(fight.weather)
    sky = SKIES.get(fight.weather, "mist" if weather and weather.is_murky else "clear")
    return Chart(board, features, sky, tuple(places), scene.background)


def _look(kind: TerrainKind | None) -> Look:
    if kind and kind.is_land:
        return "land"
    return "shoal" if kind and kind.is_shoal else "mist"


@lru_cache(maxsize=256)
def _feature(piece: Terrain, look: Look, on_hexes: bool) -> Feature:
    x, y, reach = piece.bounds
    feature = Feature(piece, look)
    if not on_hexes:
        return feature
    near = (
        hexes_in(x - reach, y - reach, x + reach, y + reach)
        if 2 * reach < MOST_HEXES_ACROSS
        else []
    )
    hexes = tuple(filter(piece.contains, near))
    return replace(feature, hexes=hexes, height=piece.height if look == "land" else 0)


def _piece(fight: Fight, vessel: Vessel, shown: set[int], sides: Sequence[int]) -> Piece:
    token = fight.rules.view.token(vessel)
    late = is_late(fight, vessel)
    remarks = [f"in round {vessel.arrives}" if late else "", "hidden" if vessel.hidden else ""]
    goals = ((side, fight.scene.goal(side)) for side in sides)
    return Piece(
        vessel.index,
        vessel.name,
        vessel.side,
        _drawing(vessel.spec),
        token,
        token.pose,
        None if late else vessel.out,
        ", ".join(filter(None, remarks)),
        late or vessel.hidden,
        tuple(shown & {*token.tied_to, vessel.locked_with}),
        tuple(side for side, goal in goals if (goal.type, goal.ship) == ("capture", vessel.index)),
        bool(vessel.spec.ship.design.looks.trim),
    )


@lru_cache(maxsize=64)
def _drawing(spec: Spec) -> Drawing | None:
    return drawing_of(spec.ship)


def _conditions(fight: Fight, spec: Spec) -> str:
    weather = spec.weather_kinds.get(fight.weather)
    wind = "" if fight.wind is None else f"wind to the {compass(fight.wind)}"
    return sentence(", ".join(filter(None, (weather.name if weather else "", wind))))


def _goal_words(fight: Fight, side: int) -> str:
    return f"{fight.scene.side_name(side)}: {describe_goal(fight, side)}"


def _keyed(events: Iterator[Event]) -> Iterator[tuple[Key, Event]]:
    alike = Counter[Key]()
    actor = None  # whose shot it follows, so that a key outlasts the events before it
    for event in events:
        actor = event.ship if event.type in ("turn", "shot") else actor
        kind = (event.type, event.round, actor, event.ship, event.target)
        alike[kind] += 1
        yield (*kind, alike[kind]), event


def _flights(events: Sequence[tuple[Key, Event]]) -> Iterator[Flight]:
    for key, event in events:
        ship, target, result = event.ship, event.target, event.facts.get("result")
        if event.type == "shot" and ship is not None and target is not None and result != MISFIRE:
            yield Flight(key, ship, target, result != "miss", result == "critical")


def _blows(events: Sequence[tuple[Key, Event]]) -> Iterator[Blow]:
    """Damage is as it was rolled, which unlike what it took off her gives nothing away."""
    for key, event in events:
        facts = event.facts
        damage = facts.get("dealt", facts.get("amount", 0)) if event.type == "damage" else 0
        if event.ship is not None and (damage or facts.get("result") == MISFIRE):
            yield Blow(key, event.ship, int(damage))
