"""The GM's orders for a bonus or penalty, and for a note in the log."""

from dataclasses import dataclass

from shipwright.battle.play.orders import GmOrder, ShipRuling
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import MOST_MODIFIER, Modifier
from shipwright.battle.state.vessel import V

LONGEST_REASON = 200
LONGEST_NOTE = 2000
MOST_MODIFIERS = 20  # on one ship at a time


@dataclass(frozen=True)
class Modify(ShipRuling[V]):
    """Add to a ship's checks and attacks: to the roll or pool, or else to its difficulty."""

    amount: int
    reason: str = ""
    is_difficulty: bool = False
    rounds: int = 0  # counting this one; 0 is for one roll
    purpose: str = ""  # a roll's id; "" is any
    occasion: str = ""  # of a roll that is being asked for

    def label(self, fight: Fight[V]) -> str:
        return f"Modify {fight.vessels[self.ship].name}'s rolls"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if not 0 < abs(self.amount) <= MOST_MODIFIER or self.rounds < 0:
            return f"A bonus or penalty must be from 1 to {MOST_MODIFIER}."
        if len(self.reason) > LONGEST_REASON:
            return f"A reason has at most {LONGEST_REASON} letters."
        if len(vessel.modifiers) >= MOST_MODIFIERS:
            return f"A ship has at most {MOST_MODIFIERS} modifiers at a time."
        return None

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, reason = fight.vessels[self.ship], self.reason.strip() or "from the GM"
        last = max(fight.round, 1) + self.rounds - 1 if self.rounds else None
        occasion = "" if self.rounds else self.occasion
        modifier = Modifier(self.amount, reason, self.is_difficulty, last, self.purpose, occasion)
        vessel.modifiers += (modifier,)
        fight.log(
            "gm.modifier",
            vessel,
            amount=self.amount,
            is_plus=self.amount > 0,
            is_difficulty=self.is_difficulty,
            purpose=self.purpose or None,
            last=last,
            reason=reason,
        )


@dataclass(frozen=True)
class ClearModifiers(ShipRuling[V]):
    """An order to remove all of a ship's bonuses and penalties."""

    def label(self, fight: Fight[V]) -> str:
        return f"Remove {fight.vessels[self.ship].name}'s modifiers"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        return None if vessel.modifiers else f"{vessel.name} has no modifiers."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.vessels[self.ship].modifiers = ()
        fight.log("gm.modifiers_lifted", fight.vessels[self.ship])


@dataclass(frozen=True)
class Note(GmOrder[V]):
    """An order to write the GM's own words in the log."""

    text: str
    is_secret: bool = False  # kept from the players' screen

    def label(self, fight: Fight[V]) -> str:
        return "Add a note"

    def refusal(self, fight: Fight[V]) -> str | None:
        fits = 0 < len(self.text.strip()) <= LONGEST_NOTE
        return None if fits else f"A note has 1 to {LONGEST_NOTE:,} letters."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.log("note.secret" if self.is_secret else "note", text=self.text.strip())
