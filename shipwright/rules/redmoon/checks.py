"""d20 rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from shipwright.battle.log.facts import fact, log_number, term_text, total_of
from shipwright.battle.play.modifiers import as_terms, use_modifiers
from shipwright.battle.state.record_types import Modifier
from shipwright.battle.state.spec import Gun
from shipwright.core.figure import GM, Number
from shipwright.core.words import number
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel, SumTerms

D20 = 20


@fact("d20")
class Check(NamedTuple):
    """A d20 roll with its bonuses, and the number that it had to reach."""

    die: int
    terms: SumTerms
    against: int | None = None
    is_attack: bool = False
    by: str = ""  # the character who rolled it

    @property
    def total(self) -> int:
        return self.die + total_of(self.terms)

    @property
    def success(self) -> bool:
        if self.is_attack and self.die in (1, D20):
            return self.die == D20
        return self.against is None or self.total >= self.against

    def __str__(self) -> str:
        return format(self)

    def __format__(self, style: str) -> str:
        """Write the roll. The style "sum" leaves out the number that it was rolled against."""
        text = f"d20 {self.die}{''.join(term_text(*term) for term in self.terms)}"
        text += f" = {number(self.total)}"
        if self.by:
            text = f"{self.by} rolls {text}"
        if self.against is None or style == "sum":
            return text
        text += f" against {'AC' if self.is_attack else 'DC'} {log_number(self.against)}"
        is_natural = self.success != (self.total >= self.against)
        return f"{text}, but a natural {self.die}" if is_natural else text


def sailing_terms(vessel: RedmoonVessel) -> SumTerms:
    """Return the bonus and penalties on a ship's sailing check."""
    return ((vessel.spec.sailing, "sailing"), *vessel.sailing_penalties)


def crew_terms(vessel: RedmoonVessel) -> SumTerms:
    """Return the bonus and penalties on a ship's crew check."""
    return ((vessel.spec.command, "command"), *vessel.crew_penalties)


def gm_terms(modifiers: Sequence[Modifier]) -> SumTerms:
    """Return the GM's modifiers as terms of a d20's sum. Added difficulty is subtracted."""
    harder = as_terms(modifiers, is_difficulty=True)
    return (*as_terms(modifiers), *((Number(-amount, GM), reason) for amount, reason in harder))


def roll_d20(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    purpose: str,
    terms: SumTerms,
    against: int,
    skill: str = "",
    gun: Gun | None = None,
    *,
    is_attack: bool = False,
) -> Check:
    """Roll a check or an attack, with the ship's modifiers. A weapon's roll is an attack."""
    if vessel.modifiers:
        terms += gm_terms(use_modifiers(fight, vessel, purpose, gun, skill))
    [die] = fight.roll(vessel, purpose, 1, D20, gun, skill, terms, against)
    by = vessel.spec.name_of_roller(skill, gun)
    return Check(die, terms, against, is_attack or gun is not None, by)


def check(
    fight: RedmoonFight,
    vessel: RedmoonVessel,
    purpose: str,
    terms: SumTerms,
    dc: int,
    skill: str = "",
) -> bool:
    """Roll and log a check, and return whether it succeeded."""
    throw = roll_d20(fight, vessel, purpose, terms, dc, skill)
    fight.log("check", vessel, to=purpose, throw=throw, success=throw.success, skill=skill)
    return throw.success


def sailing_check(fight: RedmoonFight, vessel: RedmoonVessel, purpose: str, dc: int) -> bool:
    return check(fight, vessel, purpose, sailing_terms(vessel), dc, "sailing")


def crew_check(fight: RedmoonFight, vessel: RedmoonVessel, purpose: str, dc: int) -> bool:
    return check(fight, vessel, purpose, crew_terms(vessel), dc, "command")


def chance(terms: SumTerms, dc: int) -> float:
    """Return the chance that d20 plus these terms reaches a DC."""
    needed = dc - total_of(terms)
    return max(0, min(D20, D20 + 1 - needed)) / D20
