"""All that the board draws, as plain data. It holds nothing that its viewer may not know."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shipwright.battle.scene import Background, Terrain
from shipwright.battle.vessel import Out
from shipwright.battle.view import BoardKind, Point, Pose, Token
from shipwright.sheet.art.drawing import Drawing

Look = Literal["land", "shoal", "mist"]
Sky = Literal["clear", "calm", "rough", "mist", "night"]
# Tells an event from every other of its fight, so that it is animated only once.
Key = tuple[object, ...]

USUAL_HULL = 80  # feet, to set the zoom by while there is no ship


@dataclass(frozen=True)
class Feature:
    """A piece of terrain, and how it is drawn."""

    terrain: Terrain
    look: Look
    hexes: tuple[Point, ...] = ()  # that it covers
    height: int = 0  # in levels, where that counts


class Destination(NamedTuple):
    side: int
    centre: Point
    radius: float


@dataclass(frozen=True)
class Chart:
    """What lies under the ships."""

    board: BoardKind
    features: tuple[Feature, ...] = ()
    sky: Sky = "clear"
    destinations: tuple[Destination, ...] = ()
    background: Background | None = None


@dataclass(frozen=True)
class Piece:
    index: int
    name: str
    side: int
    drawing: Drawing | None
    token: Token
    pose: Pose  # where she is drawn, which lags behind the token's while she moves
    out: Out | None = None
    remark: str = ""  # "hidden", "round 3"
    faint: bool = False  # hidden, or yet to arrive
    tied_to: tuple[int, ...] = ()
    prize_of: tuple[int, ...] = ()  # the sides that are to capture her
    has_colours: bool = False  # of her own; otherwise she wears her side's


class Flight(NamedTuple):
    """One shot."""

    key: Key
    ship: int
    target: int
    hit: bool
    critical: bool


class Blow(NamedTuple):
    """What has just befallen a ship: some damage or, with none, a misfire."""

    key: Key
    ship: int
    damage: int


@dataclass(frozen=True)
class Plot:
    chart: Chart
    pieces: Mapping[int, Piece] = field(default_factory=dict)
    is_on: bool = False  # the fight has begun, and is not over
    acting: int | None = None
    wind: int | None = None
    title: str = ""
    conditions: str = ""  # the wind and weather, in words
    goals: tuple[tuple[int, str], ...] = ()  # a side, and what it is after
    flights: tuple[Flight, ...] = ()
    blows: tuple[Blow, ...] = ()

    @property
    def board(self) -> BoardKind:
        return self.chart.board

    @property
    def longest(self) -> float:
        """The length of the longest hull."""
        lengths = (piece.token.length for piece in self.pieces.values())
        return max(lengths, default=1 if self.board.hexes else USUAL_HULL)

    @property
    def news(self) -> frozenset[Key]:
        return frozenset([each.key for each in self.flights] + [each.key for each in self.blows])
