"""d20 rolls."""

from typing import NamedTuple

from shipwright.battle.events import added, shown
from shipwright.core.words import number
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel, Terms

D20 = 20


class Check(NamedTuple):
    die: int
    terms: Terms
    against: int | None = None
    is_attack: bool = False

    @property
    def total(self) -> int:
        total = self.die
        for amount, _ in self.terms:
            total += amount
        return total

    @property
    def success(self) -> bool:
        if self.is_attack and self.die in (1, D20):
            return self.die == D20
        return self.against is None or self.total >= self.against

    def __str__(self) -> str:
        text = f"d20 {self.die}{''.join(added(*term) for term in self.terms)}"
        text += f" = {number(self.total)}"
        if self.against is None:
            return text
        text += f" against {'AC' if self.is_attack else 'DC'} {shown(self.against)}"
        is_natural = self.success != (self.total >= self.against)
        return f"{text}, but a natural {self.die}" if is_natural else text


def sailing_terms(vessel: RedmoonVessel) -> Terms:
    return ((vessel.spec.sailing, "sailing"), *vessel.sailing_penalties)


def crew_terms(vessel: RedmoonVessel) -> Terms:
    return ((vessel.spec.command, "command"), *vessel.crew_penalties)


def check(fight: RedmoonFight, vessel: RedmoonVessel, to: str, terms: Terms, dc: int) -> bool:
    """Roll and log a check; `to` finishes the sentence "She tries to…"."""
    throw = Check(fight.die(vessel, f"check to {to}", D20), terms, dc)
    success = throw.success
    wording = "{ship} tries to {to}: {throw}, and " + ("succeeds." if success else "fails.")
    fight.log("check", wording, vessel, to=to, throw=throw, success=success)
    return success


def chance(terms: Terms, dc: int) -> float:
    needed = dc - sum(amount for amount, _ in terms)
    return max(0, min(D20, D20 + 1 - needed)) / D20
