"""Moving a ship by hand, as the GM may."""

from collections.abc import Iterator

from shipwright.battle.display import Pose
from shipwright.battle.gm.ships import Place
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.vessel import Vessel

PLACING_HINT = "Drag a ship to place her. Right-click to turn her."


def copy_at_pose(fight: Fight, ship: int, pose: Pose) -> Vessel:
    """Return a copy of a ship at the nearest pose that the board allows."""
    vessel: Vessel = copy_state(fight.vessels[ship])
    fight.rules.board.place(vessel, pose)
    return vessel


def adjustment_orders(fight: Fight, ship: int) -> Iterator[tuple[str, Place]]:
    """Yield the menu's words and order for each way to turn, raise or lower a ship."""
    board, turn = fight.rules.board, fight.rules.view.BOARD.turn_degrees
    pose = board.pose(fight.vessels[ship])
    for words, wanted in (
        ("Turn to port", pose._replace(heading=(pose.heading - turn) % 360)),
        ("Turn to starboard", pose._replace(heading=(pose.heading + turn) % 360)),
        ("Turn around", pose._replace(heading=(pose.heading + 180) % 360)),
        ("Move up one level", pose._replace(level=pose.level + 1)),
        ("Move down one level", pose._replace(level=pose.level - 1)),
    ):
        if board.pose(copy_at_pose(fight, ship, wanted)) != pose:
            yield words, Place(ship, wanted)
