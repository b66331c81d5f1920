"""The two decks of a boarding that the characters fight, laid out on a grid of 5-foot squares.

All is in feet, with x to the right and y down. The boarder's bow points to the right.
"""

from dataclasses import dataclass
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from shipwright.battle.characters.stations import stations
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import Vessel
from shipwright.core.words import counted, listed
from shipwright.design.ship import Ship
from shipwright.sheet.hull_shape import midpoints

SQUARE = 5
MARGIN = 2  # squares of water all round
WIDEST_GAP = 10  # the length of a plank
LINE_SPACING = 15
MOST_LINES = 5


class Deck(NamedTuple):
    """One ship's place on the map."""

    ship: Ship
    name: str
    x: float  # of its middle
    y: float
    is_reversed: bool = False  # its bow points to the left


@dataclass(frozen=True)
class DeckMap:
    """What anyone on either deck can see. It holds nobody's numbers."""

    decks: tuple[Deck, Deck]  # the upper one first
    gap: int  # the water between them, which runs from y = 0 down to this
    crossing: str  # "plank" or "lines"
    crossings: tuple[float, ...]  # the x of the plank, or of each line
    squares: tuple[int, int, int, int]  # the left, top, width and height of the map


def characters_boarding(fight: Fight) -> tuple[Vessel, Vessel] | None:
    """Find the boarder and the defender of a boarding that the characters are fighting."""
    for each in fight.in_play:
        if each.is_boarder and each.characters_fight and each.locked_with is not None:
            return each, fight.vessels[each.locked_with]
    return None


def deck_map(fight: Fight, miniatures: bool = False) -> DeckMap | None:
    """Lay out the boarding that the characters are fighting, if there is one."""
    if not (ships := characters_boarding(fight)):
        return None
    boarder, defender = ships
    board, kind = fight.rules.board, fight.rules.view.BOARD
    ours, theirs = board.pose(boarder), board.pose(defender)
    east, south, heading = theirs.x - ours.x, theirs.y - ours.y, radians(ours.heading)
    ahead = east * sin(heading) - south * cos(heading)
    is_to_starboard = east * cos(heading) + south * sin(heading) >= 0
    lengths = [each.spec.hull.length for each in ships]
    offset, gap = 0, SQUARE if kind.crossing == "lines" else WIDEST_GAP
    if not (kind.hexes or miniatures):  # only then does the board know how they lie, to the foot
        most = max(lengths) / 2  # so that there is always a side to cross from
        offset = SQUARE * int(max(-most, min(ahead, most)) / SQUARE)
        gap = max(SQUARE, min(SQUARE * round(board.distance(boarder, defender) / SQUARE), gap))

    def deck(vessel: Vessel, x: int, is_lower: bool, is_reversed: bool = False) -> Deck:
        half = vessel.spec.hull.beam / 2
        return Deck(
            vessel.spec.ship, vessel.name, x, gap + half if is_lower else -half, is_reversed
        )

    is_opposed = cos(radians(theirs.heading) - heading) < -0.01
    pair = (
        deck(boarder, 0, not is_to_starboard),
        deck(defender, offset, is_to_starboard, is_opposed),
    )
    upper, lower = sorted(pair, key=lambda each: each.y)
    ends = [(each.x - n / 2, each.x + n / 2) for each, n in zip(pair, lengths, strict=True)]
    starts, stops = zip(*ends, strict=True)
    left, right = floor(min(starts) / SQUARE) - MARGIN, ceil(max(stops) / SQUARE) + MARGIN
    top, bottom = floor(2 * upper.y / SQUARE) - MARGIN, ceil((2 * lower.y - gap) / SQUARE) + MARGIN
    crossings = _crossings(max(starts), min(stops), kind.crossing)
    return DeckMap(
        (upper, lower), gap, kind.crossing, crossings, (left, top, right - left, bottom - top)
    )


def _crossings(start: float, stop: float, crossing: str) -> tuple[float, ...]:
    """Place the plank or lines along the stretch where both ships lie, each in a square."""
    count = 1 if crossing == "plank" else max(2, min(int(stop - start) // LINE_SPACING, MOST_LINES))
    curve = (stop - start) / 5  # the ends curve away
    places = midpoints(start + curve, stop - curve, count)
    return tuple(dict.fromkeys(SQUARE * (floor(x / SQUARE) + 0.5) for x in places))


def forces_text(vessel: Vessel) -> str:
    """List who can fight on a ship's deck, for the GM."""
    people = [f"{vessel.crew:,} crew"]
    people += [counted(vessel.soldiers, "soldier")] if vessel.soldiers else []
    aboard = (each for each in stations(vessel) if not each.is_out)
    people += [
        each.name if each.name == each.title else f"{each.name} ({each.title.lower()})"
        for each in aboard
    ]
    return f"{vessel.name}: {listed(people)}."
