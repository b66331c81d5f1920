"""The words in which a roll is asked for, and in which its result is shown."""

from collections.abc import Sequence

from shipwright.battle.log.facts import log_number, sum_text
from shipwright.battle.rule_set import ATTACK
from shipwright.battle.state.dice import OWN_ATTACK, Roll
from shipwright.core.words import number, sentence


def roller(roll: Roll) -> str:
    """Name who makes a roll: the character at that post, or else the ship."""
    return roll.character or roll.vessel.name


def dice_text(roll: Roll) -> str:
    """Write a roll's dice and bonus: "d20 + 7", or "6d10"."""
    dice = f"{roll.dice if roll.dice > 1 or roll.is_pool else ''}d{roll.sides}"
    return f"{dice} {_signed(roll.bonus)}" if roll.bonus else dice


def need_text(roll: Roll) -> str:
    """Say what the dice must show. This can reveal the target's numbers to the players."""
    if roll.is_pool and roll.against is not None:
        return f"difficulty {log_number(roll.against)}"
    if roll.needs is None:
        return ""
    verb = "hits" if roll.id in (ATTACK, OWN_ATTACK) else "succeeds"
    if roll.needs <= 1:
        return "cannot fail"
    if roll.needs > roll.sides:
        return "cannot succeed"
    return f"{verb} on {roll.needs}{' or more' if roll.needs < roll.sides else ''}"


def question(roll: Roll) -> str:
    """Ask for a roll: "Cy: d20 + 7, hits on 4 or more"."""
    return ", ".join(filter(None, (f"{roller(roll)}: {dice_text(roll)}", need_text(roll))))


def purpose_text(roll: Roll) -> str:
    """Say what a roll is for, with a capital letter."""
    step = roll.purpose.step
    return f"{step}: {roll.what}" if step else sentence(roll.what)


def kind_text(roll: Roll) -> str:
    """Say what a roll is for, in words that are the same for each weapon of a type."""
    if not roll.gun:
        return roll.what
    return roll.purpose.label.replace("{gun}", roll.vessel.spec.outfit.name_of(roll.gun.weapon))


def bonus_text(roll: Roll) -> str:
    """Write the sum that makes up a roll's bonus."""
    return sum_text(roll.terms) if roll.terms else ""


def hint(rolls: Sequence[Roll]) -> str:
    """Say what may be typed for these rolls."""
    roll = rolls[0]
    if roll.is_pool and roll.reveals_target_number:
        ways = "every die, since only the GM knows the difficulty"
    elif roll.is_pool:
        ways = "the successes, “botch”, or every die"
    else:
        ways = "the die or the total" if roll.dice == 1 else "the total, or every die"
    together = (
        " You can type them all in the first box, with commas between." if len(rolls) > 1 else ""
    )
    return f"Type {ways}.{together}"


def result_text(roll: Roll, faces: Sequence[int] | None) -> str:
    """Say how a typed result was understood: "14 + 7 = 21, a hit"."""
    if faces is None:
        return "rolled by the app"
    if roll.is_pool:
        return ""
    parts = []
    if roll.bonus:
        parts.append(f"{sum(faces)} {_signed(roll.bonus)} = {number(sum(faces) + roll.bonus)}")
    if roll.needs is not None:
        is_shot = roll.id in (ATTACK, OWN_ATTACK)
        good, bad = ("a hit", "a miss") if is_shot else ("a success", "a failure")
        parts.append(good if sum(faces) >= roll.needs else bad)
    return ", ".join(parts)


def _signed(bonus: int) -> str:
    return f"{'−' if bonus < 0 else '+'} {number(abs(bonus))}"
