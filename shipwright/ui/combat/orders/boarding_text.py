"""What a person is told of a boarding that her ship is locked in."""

from shipwright.battle.fight import Fight
from shipwright.battle.table.boarding_odds import odds_sentence
from shipwright.core.words import quoted


def boarding_advice(fight: Fight) -> str:
    vessel = fight.acting
    if (other := vessel.locked_with) is None:
        return ""
    where = f"In a boarding with {quoted(fight.vessels[other].name)}."
    if vessel.characters_fight:
        return f"{where} The characters fight it out: enter the result under GM."
    ships = (vessel.index, other) if vessel.is_boarder else (other, vessel.index)
    return f"{where} {odds_sentence(fight, *ships)}"
