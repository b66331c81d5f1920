"""Who runs each ship, and how the table plays. It can change at any point of a fight."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QSettings

from shipwright.battle.fight import Fight
from shipwright.battle.history import Battle

SETTING = "combat/players"


@dataclass(frozen=True)
class Players:
    computer: frozenset[int] = frozenset()  # ships
    real_dice: frozenset[int] = frozenset()  # sides
    miniatures: bool = False  # ranges are typed, and the board is put away


def with_newcomer(players: Players, fight: Fight) -> Players:
    """The last ship to join is the computer's, unless a person runs a ship of her side."""
    *others, newcomer = fight.vessels
    friends = {each.index for each in others if each.side == newcomer.side}
    by_computer = friends <= players.computer and bool(players.computer)
    return replace(players, computer=with_member(players.computer, newcomer.index, by_computer))


def with_member(members: frozenset[int], member: int, present: bool) -> frozenset[int]:
    return members | {member} if present else members - {member}


def remember(settings: QSettings, battle: Battle, players: Players) -> None:
    """For the latest fight alone, so that it resumes as it was being played."""
    settings.setValue(SETTING, _adapter().dump_json({_identity(battle): players}).decode())


def recall(settings: QSettings, battle: Battle) -> Players:
    try:
        known = _adapter().validate_json(str(settings.value(SETTING, "{}")))
    except ValidationError:
        return Players()
    players: Players = known.get(_identity(battle), Players())
    return players


def _adapter() -> TypeAdapter[Any]:
    return TypeAdapter(dict[str, Players])


def _identity(battle: Battle) -> str:
    return repr((battle.seed, [vessel.name for vessel in battle.steps[0].fight.vessels]))
