"""How the GM's modifiers reach a roll."""

from collections.abc import Sequence

from shipwright.battle.facts import Terms
from shipwright.battle.fight import Fight
from shipwright.battle.record_types import Modifier
from shipwright.battle.spec import Gun
from shipwright.battle.vessel import V
from shipwright.core.figure import GM, Number


def modifiers_on(
    fight: Fight[V], vessel: V, purpose: str, gun: Gun | None = None
) -> list[Modifier]:
    """The modifiers that her next roll for this purpose would take."""
    occasion = fight.occasion(vessel, purpose, gun)
    return [
        each
        for each in vessel.modifiers
        if each.purpose in ("", purpose) and each.occasion in ("", occasion)
    ]


def use_modifiers(
    fight: Fight[V], vessel: V, purpose: str, gun: Gun | None = None
) -> list[Modifier]:
    """The modifiers for a roll that is being made. Those for one roll are used up."""
    used = modifiers_on(fight, vessel, purpose, gun)
    vessel.modifiers = tuple(
        each for each in vessel.modifiers if each.last_round is not None or each not in used
    )
    return used


def as_terms(modifiers: Sequence[Modifier], is_difficulty: bool = False) -> Terms:
    return tuple(
        (Number(each.amount, GM), each.reason)
        for each in modifiers
        if each.is_difficulty == is_difficulty
    )


def expire_modifiers(fight: Fight[V]) -> None:
    """Drop those whose rounds are over, or whose roll never came, as a round begins."""
    for vessel in fight.vessels:
        if vessel.modifiers:
            vessel.modifiers = tuple(
                each
                for each in vessel.modifiers
                if not each.occasion and (each.last_round is None or each.last_round >= fight.round)
            )
