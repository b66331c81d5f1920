"""Placing, reshaping and removing the parts of an encounter, from the chart or from a form."""

from typing import Any

from shipwright.battle.display import Pose
from shipwright.battle.encounter.edits import with_ship
from shipwright.battle.encounter.parts import ChartPart, Circle, with_circle, without_part
from shipwright.ui.combat.board.placing import copy_at_pose
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.wording import part_name


def place_ship(draft: EncounterDraft, ship: int, pose: Pose, field: object = None) -> None:
    """Put a ship at the nearest pose that the board has. An unchanged level stays the usual one."""
    start, board = draft.deployment.start, draft.deployment.rules.board
    x, y, heading, level = board.pose(copy_at_pose(start, ship, pose))
    changes: dict[str, Any] = {"at": (round(x, 2), round(y, 2)), "heading": heading}
    if level != board.pose(start.vessels[ship]).level:
        changes["level"] = level
    draft.edit("place a ship", lambda old: with_ship(old, ship, **changes), field)


def reshape(draft: EncounterDraft, part: ChartPart, circle: Circle, field: object = None) -> None:
    """Move or resize a part of the chart to fit a circle."""
    board = draft.deployment.rules.view.BOARD
    draft.edit("change the chart", lambda old: with_circle(old, part, circle, board), field)


def remove(draft: EncounterDraft, part: ChartPart) -> None:
    draft.pick(None)
    draft.edit(f"remove {part_name(draft.deployment, part)}", lambda old: without_part(old, part))
