"""Placing a fleet's ships together, in an encounter that has a place for only one of them."""

from collections.abc import Collection, Iterator
from math import cos, radians, sin

from shipwright.battle.display import Pose
from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.gm.ships import Place
from shipwright.battle.play.orders import refusal
from shipwright.rules.registry import deployment_of
from shipwright.ui.combat.board.placing import copy_at_pose

MOST_RANKS = 8


def place_alongside(encounter: Encounter, tags: Collection[str]) -> Encounter:
    """Put each of these ships that has no place beside the first of its side that has one."""
    for index, entrant in enumerate(encounter.entrants):
        leaders = (n for n in encounter.on(entrant.side) if encounter.entrants[n].at)
        if entrant.tag not in tags or entrant.at or (leader := next(leaders, None)) is None:
            continue
        start = deployment_of(encounter).start
        board = start.rules.board
        spacing = board.start_position(start.vessels[index], False)[1]
        for wish in _places_beside(board.pose(start.vessels[leader]), spacing):
            pose = board.pose(copy_at_pose(start, index, wish))
            if not refusal(start, Place(index, pose)):
                at = (round(pose.x, 2), round(pose.y, 2))
                encounter = with_ship(
                    encounter, index, at=at, heading=pose.heading, level=pose.level
                )
                break
    return encounter


def _places_beside(leader: Pose, spacing: float) -> Iterator[Pose]:
    """Yield places beside a ship, and then ever further behind it."""
    east, south = sin(radians(leader.heading)), -cos(radians(leader.heading))
    for astern in range(MOST_RANKS):
        for abeam in (1, -1, 0, 2, -2, 3, -3):
            x = leader.x - spacing * (east * astern + south * abeam)
            y = leader.y - spacing * (south * astern - east * abeam)
            yield leader._replace(x=x, y=y)
