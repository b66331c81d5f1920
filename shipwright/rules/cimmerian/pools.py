"""Pools of d10s: rolling them, and their chances."""

from collections.abc import Sequence
from typing import NamedTuple

from shipwright.battle.log.facts import SumTerms, fact, log_number, term_text, total_of
from shipwright.battle.play.modifiers import as_terms, use_modifiers
from shipwright.battle.state.dice import CalledFaces
from shipwright.battle.state.record_types import Modifier
from shipwright.battle.state.spec import Gun
from shipwright.core.figure import by_house_rule
from shipwright.core.words import counted
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianSpec, CimmerianVessel

D10 = 10


@fact("pool")
class Pool(NamedTuple):
    """A roll of d10s against a difficulty, and its successes."""

    faces: tuple[int, ...]
    difficulty: int
    reached: int  # dice at or above the difficulty
    cancelled: int
    total: int  # successes
    extra_dice: SumTerms = ()  # from the GM or a helper, and counted in the faces
    harder: SumTerms = ()  # counted in the difficulty
    is_called: bool = False  # a player called out the result, so the faces are made up
    by: str = ""  # the character who rolled it

    @property
    def success(self) -> bool:
        return self.total > 0

    @property
    def botch(self) -> bool:
        """Whether no die reached the difficulty, and one shows a 1."""
        return not self.reached and 1 in self.faces

    def __str__(self) -> str:
        return format(self)

    def __format__(self, style: str) -> str:
        """Write the roll. The style "sum" leaves out all that would show the difficulty."""
        who, faces = f"{self.by} rolls " if self.by else "", " ".join(map(str, self.faces))
        if style == "sum":
            return f"{who}{counted(len(self.faces), 'die', 'dice') if self.is_called else faces}"
        result = "a botch" if self.botch else counted(self.total, "success", "successes")
        difficulty = f"difficulty {log_number(self.difficulty)}{_terms_note(self.harder)}"
        if self.is_called:
            return f"{who}{result} at {difficulty}, as called"
        if self.cancelled:
            result = f"{self.reached} − {self.cancelled} for 1s = {result}"
        return f"{who}{faces}{_terms_note(self.extra_dice)} at {difficulty}: {result}"


def _terms_note(terms: SumTerms) -> str:
    return f" (with{''.join(term_text(*term) for term in terms)})" if terms else ""


def apply_modifiers(
    spec: CimmerianSpec, dice: int, difficulty: int, harder: SumTerms, modifiers: Sequence[Modifier]
) -> tuple[int, int]:
    """Return a pool's dice and difficulty, after these terms and the GM's modifiers."""
    if modifiers:
        dice = max(1, dice + total_of(as_terms(modifiers)))
        harder += as_terms(modifiers, is_difficulty=True)
    if harder:
        difficulty = by_house_rule(difficulty + total_of(harder))
    return dice, spec.rules.dice.within_bounds(difficulty)


def roll_pool(
    fight: CimmerianFight,
    vessel: CimmerianVessel,
    purpose: str,
    dice: int,
    difficulty: int,
    skill: str = "",
    gun: Gun | None = None,
    harder: SumTerms = (),
) -> Pool:
    """Roll a pool with the ship's modifiers. `harder` is added to the difficulty."""
    modifiers = use_modifiers(fight, vessel, purpose, gun, skill) if vessel.modifiers else []
    dice, difficulty = apply_modifiers(vessel.spec, dice, difficulty, harder, modifiers)
    faces = fight.roll(vessel, purpose, dice, D10, gun, skill, (), difficulty, is_pool=True)
    reached = len([face for face in faces if face >= difficulty])
    cancelled = min(reached, faces.count(1)) if vessel.spec.rules.dice.ones_cancel else 0
    extra = as_terms(modifiers) if modifiers else ()
    harder += as_terms(modifiers, is_difficulty=True) if modifiers else ()
    total, by = reached - cancelled, vessel.spec.name_of_roller(skill, gun)
    is_called = isinstance(faces, CalledFaces)
    if isinstance(faces, CalledFaces) and faces.successes is not None:
        total = faces.successes
    return Pool(tuple(faces), difficulty, reached, cancelled, total, extra, harder, is_called, by)


def botch_chance(dice: int, difficulty: int) -> float:
    return float(((difficulty - 1) ** dice - (difficulty - 2) ** dice) / D10**dice)
