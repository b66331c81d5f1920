"""Plots a fight as one viewer knows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from shipwright.battle.encounter.grid import hexes_in
from shipwright.battle.gm.weather import compass
from shipwright.battle.log.events import Event
from shipwright.battle.play.goals import describe_goal
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import Terrain
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.core.words import sentence
from shipwright.design.catalog.battle_numbers import TerrainKind
from shipwright.sheet.art.drawing import Drawing, drawing_of
from shipwright.view.chart import (
    Chart,
    Destination,
    Feature,
    Impact,
    Key,
    Look,
    Piece,
    Plot,
    ShotTrack,
    Sky,
)
from shipwright.view.viewpoint import Viewpoint, is_late, viewpoint_of

MISFIRE = "misfire"
MOST_HEXES_ACROSS = 40  # a wider piece's hexes are not picked out
SKIES: dict[str, Sky] = {"calm": "calm", "gale": "rough", "night": "night"}


def plot_of(fight: Fight, spec: Spec | None = None) -> Plot:
    """Plot a whole fight for the GM."""
    return plot_for(viewpoint_of(fight), spec)


def plot_for(seen: Viewpoint, spec: Spec | None = None) -> Plot:
    """Plot what a viewer knows. A fight that has no ship yet needs any `spec` under its rules."""
    fight = seen.fight
    spec = spec or fight.vessels[0].spec
    sides = sorted(seen.side_ids) if seen.side is None else [seen.side]
    goals = {side: fight.scene.goal(side) for side in sides}
    wanted = [(side, goal.ship) for side, goal in goals.items() if goal.type == "capture"]
    pieces = (_piece(seen, fight.vessels[n], wanted) for n in seen.names if n in seen.in_sight)
    keyed = list(_keyed_events(seen))
    is_on = bool(fight.round) and not fight.finished
    return Plot(
        _chart(fight, spec, sides),
        {piece.id: piece for piece in pieces},
        is_on,
        seen.ids[seen.acting] if is_on and seen.acting in seen.in_sight else None,
        fight.wind,
        fight.scene.name,
        _conditions(fight, spec),
        tuple((each, _goal_words(fight, each)) for each in sides if fight.scene.has_goals),
        tuple(_shot_tracks(keyed)),
        tuple(_impacts(keyed)),
    )


def _chart(fight: Fight, spec: Spec, sides: Sequence[int]) -> Chart:
    board, scene, kinds = fight.rules.view.BOARD, fight.scene, spec.terrain_kinds
    features = (
        _feature(piece, _look(kinds[piece.type]), str(kinds[piece.type].name), board.hexes)
        for piece in scene.terrain
        if piece.type in kinds
    )
    places = (
        Destination(side, goal.at, goal.radius, scene.side_name(side))
        for side in sides
        if (goal := scene.goal(side)).type == "reach"
    )
    weather = spec.weather_kinds.get(fight.weather)
    sky = SKIES.get(fight.weather, "mist" if weather and weather.limits_sight else "clear")
    return Chart(board, tuple(features), sky, tuple(places), scene.background)


def _look(kind: TerrainKind) -> Look:
    if kind.is_land:
        return "land"
    return "shoal" if kind.is_shoal else "mist"


@lru_cache(maxsize=256)
def _feature(piece: Terrain, look: Look, name: str, on_hexes: bool) -> Feature:
    x, y, reach = piece.bounds
    feature = Feature(piece, look, name)
    if not on_hexes:
        return feature
    near = (
        hexes_in(x - reach, y - reach, x + reach, y + reach)
        if 2 * reach < MOST_HEXES_ACROSS
        else []
    )
    hexes = tuple(filter(piece.contains, near))
    return replace(feature, hexes=hexes, height=piece.height if look == "land" else 0)


def _piece(seen: Viewpoint, vessel: Vessel, wanted: Sequence[tuple[int, int | None]]) -> Piece:
    """Make a ship's piece. `wanted` pairs each side that must capture a ship with that ship."""
    fight = seen.fight
    token, late = fight.rules.view.token(vessel), is_late(fight, vessel)
    remarks = [f"in round {vessel.arrives}" if late else "", "hidden" if vessel.hidden else ""]
    tied_to = seen.in_sight & {*token.tied_to, vessel.locked_with}
    return Piece(
        seen.ids[vessel.index],
        vessel.name,
        seen.side_ids[vessel.side],
        token.pose,
        token.length,
        token.beam,
        _drawing(vessel.spec),
        token.burning,
        None if late else vessel.out,
        ", ".join(filter(None, remarks)),
        late or vessel.hidden,
        tuple(sorted(seen.ids[index] for index in tied_to)),
        tuple(side for side, ship in wanted if ship == vessel.index),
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


def _keyed_events(seen: Viewpoint) -> Iterator[tuple[Key, Event]]:
    """Yield the recent events of the ships in sight, with ids in place of indexes."""
    ids: dict[int | None, int | None] = {None: None}
    ids |= {index: seen.ids[index] for index in seen.in_sight}
    alike = Counter[Key]()
    actor = None  # whose shot it follows, so that a key outlasts the events before it
    for event in seen.recent_events:
        if event.type in ("turn", "shot", "damage") and event.ship in ids and event.target in ids:
            ship, target = ids[event.ship], ids[event.target]
            actor = ship if event.type in ("turn", "shot") else actor
            kind = (event.type, event.round, actor, ship, target)
            alike[kind] += 1
            yield (*kind, alike[kind]), replace(event, ship=ship, target=target)


def _shot_tracks(events: Sequence[tuple[Key, Event]]) -> Iterator[ShotTrack]:
    for key, event in events:
        ship, target, result = event.ship, event.target, event.facts.get("result")
        if event.type == "shot" and ship is not None and target is not None and result != MISFIRE:
            yield ShotTrack(key, ship, target, result != "miss", result == "critical")


def _impacts(events: Sequence[tuple[Key, Event]]) -> Iterator[Impact]:
    """Yield the impacts. Damage is as rolled, since what it took off a ship would be a secret."""
    for key, event in events:
        facts = event.facts
        damage = facts.get("dealt", facts.get("amount", 0)) if event.type == "damage" else 0
        if event.ship is not None and (damage or facts.get("result") == MISFIRE):
            yield Impact(key, event.ship, int(damage))
