"""All that a chart shows, as plain data for a painter. x is to the east and y to the south."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shipwright.battle.display import BoardKind, Point, Pose
from shipwright.battle.state.scene import Background, Terrain
from shipwright.battle.state.vessel import Out
from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.hull_shape import Bounds

Look = Literal["land", "shoal", "mist"]
Sky = Literal["clear", "calm", "rough", "mist", "night"]
# Identifies an event within its fight, so that it is animated only once.
Key = tuple[str | int | None, ...]
Circle = tuple[Point, float]

USUAL_HULL = 80  # feet, to set the zoom by while there is no ship


@dataclass(frozen=True)
class Feature:
    """A piece of terrain, and how it is drawn."""

    terrain: Terrain
    look: Look
    name: str = ""  # of its kind
    hexes: tuple[Point, ...] = ()  # that it covers
    height: int = 0  # in levels, where that counts


class Destination(NamedTuple):
    """The place that a side must reach."""

    side: int
    centre: Point
    radius: float
    side_name: str = ""


@dataclass(frozen=True)
class Chart:
    """What lies under the ships."""

    board: BoardKind
    features: tuple[Feature, ...] = ()
    sky: Sky = "clear"
    destinations: tuple[Destination, ...] = ()
    background: Background | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Piece:
    """A ship on the chart."""

    id: int
    name: str
    side: int
    pose: Pose
    length: float  # as drawn on the board
    beam: float
    drawing: Drawing | None = field(default=None, repr=False)
    burning: bool = False
    out: Out | None = None
    remark: str = ""  # "hidden", "in round 3"
    faint: bool = False  # hidden, or yet to arrive
    tied_to: tuple[int, ...] = ()
    prize_of: tuple[int, ...] = ()  # the sides that are to capture it
    has_colours: bool = False  # of its own; otherwise it wears its side's


class ShotTrack(NamedTuple):
    """The line of one shot, from a ship to its target."""

    key: Key
    ship: int
    target: int
    hit: bool
    critical: bool


class Impact(NamedTuple):
    """Damage that a ship has just taken or, with none, a misfire aboard it."""

    key: Key
    ship: int
    damage: int


@dataclass(frozen=True)
class Plot:
    """A chart with its ships. It holds nothing that its viewer may not know."""

    chart: Chart
    pieces: Mapping[int, Piece] = field(default_factory=dict)  # by id
    is_on: bool = False  # the fight has begun, and is not over
    acting: int | None = None
    wind: int | None = None  # blows towards
    title: str = ""
    conditions: str = ""  # the wind and weather, in words
    goals: tuple[tuple[int, str], ...] = ()  # a side, and what it is after
    flights: tuple[ShotTrack, ...] = ()
    blows: tuple[Impact, ...] = ()

    @property
    def board(self) -> BoardKind:
        return self.chart.board

    @property
    def longest(self) -> float:
        """The length of the longest hull."""
        lengths = (piece.length for piece in self.pieces.values())
        return max(lengths, default=1 if self.board.hexes else USUAL_HULL)

    @property
    def event_keys(self) -> frozenset[Key]:
        """The keys of its shots and impacts."""
        return frozenset([each.key for each in self.flights] + [each.key for each in self.blows])

    @property
    def bounds(self) -> Bounds:
        """The box round the ships and destinations, and the terrain near enough to matter."""
        main = [(piece.pose[:2], piece.length) for piece in self.pieces.values()]
        main += [(place.centre, place.radius) for place in self.chart.destinations]
        pieces = (feature.terrain for feature in self.chart.features)
        terrain = [(spot, piece.radius) for piece in pieces for spot in piece.spots]
        core, whole = _box_round(main or terrain), _box_round([*main, *terrain])
        reach = max(core.width, core.height) / 2
        left, top = max(whole.left, core.left - reach), max(whole.top, core.top - reach)
        right = min(whole.left + whole.width, core.left + core.width + reach)
        bottom = min(whole.top + whole.height, core.top + core.height + reach)
        return Bounds(left, top, right - left, bottom - top)


def _box_round(circles: Sequence[Circle]) -> Bounds:
    circles = circles or [((0, 0), 10)]
    xs = [x + sign * radius for (x, _), radius in circles for sign in (-1, 1)]
    ys = [y + sign * radius for (_, y), radius in circles for sign in (-1, 1)]
    return Bounds(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
