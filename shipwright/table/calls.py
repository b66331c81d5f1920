"""Reading what a player calls out: the dice, a total, or so many successes."""

import re
from collections.abc import Sequence
from typing import Literal

from shipwright.battle.state.dice import CalledFaces, Roll
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, number, quoted

Meaning = Literal["die", "total"]
Readings = dict[Meaning, list[int]]  # the faces, for each thing that a call could mean

FOR_ME = "r"  # leaves one roll of several to the app
LONGEST_CALL = 2000
_DIE = r"(?:natural|nat|die|d|n)"
_TOTAL = r"(?:total|t|=)"
_SUCCESSES = r"(?:successes|success|succ|s)"
_NUMBER = r"-?[0-9]{1,5}"
_FAILURES = ("no successes", "none", "failure", "failed", "fail", "miss")
_BOTCHES = ("botched", "botch")
_ONE_CALL = re.compile(
    rf"(?:(?:{_DIE}|{_TOTAL})\s*)?-?[0-9]+(?:\s*(?:{_SUCCESSES}|total(?!\s*[0-9]))\b)?"
    rf"|{'|'.join((*_FAILURES, *_BOTCHES))}|\S+"
)


def readings(roll: Roll, typed: str) -> Readings:
    """What a call can mean. There are two readings only for a bare number that fits both."""
    if len(typed) > LONGEST_CALL:
        raise ShipwrightError("That is too many dice.")
    text = _plain(typed)
    if roll.is_pool:
        if roll.dice == 1 and text in ("0", "1"):  # the die's face, or how many successes
            return {"die": _read_pool(roll, text), "total": _with_successes(roll, int(text))}
        return {"die": _read_pool(roll, text)}
    if found := re.fullmatch(rf"{_DIE}\s*({_NUMBER})", text):
        return {"die": _summing_to(roll, int(found[1]), 0)}
    if found := re.fullmatch(rf"{_TOTAL}\s*({_NUMBER})|({_NUMBER})\s*total", text):
        return {"total": _summing_to(roll, int(found[1] or found[2]), roll.bonus)}
    if re.fullmatch(_NUMBER, text):
        return _read_bare(roll, int(text))
    return {"die": _read_faces(roll, _numbers(text))}


def share_out(rolls: Sequence[Roll], typed: str) -> list[str]:
    """The call for each of these rolls in turn, as far as what was typed goes.

    Commas part one roll from the next, and so do spaces where the whole is not the first roll.
    """
    text = _plain(typed[: LONGEST_CALL + 1])
    parted = [part.strip() for part in re.split(r"[,;/]", text) if part.strip()]
    spaced = _ONE_CALL.findall(text)
    ways = [calls for calls in (parted, [text], spaced) if 0 < len(calls) <= len(rolls)]
    # If none will do, the likeliest is the one to find fault with.
    return next((calls for calls in ways if all(map(_is_call, rolls, calls))), max(ways, key=len))


def _is_call(roll: Roll, typed: str) -> bool:
    try:
        return typed == FOR_ME or bool(readings(roll, typed))
    except ShipwrightError:
        return False


def _plain(typed: str) -> str:
    return " ".join(typed.lower().replace("−", "-").split()).rstrip(".!")


def _numbers(text: str) -> list[int]:
    words = re.split(r"[\s,;+]+", text)
    if not all(re.fullmatch("[0-9]{1,5}", word) for word in words):
        raise ShipwrightError(f"{quoted(text, 20)} is no roll. Type the numbers rolled.")
    return [int(word) for word in words]


def _read_bare(roll: Roll, called: int) -> Readings:
    least, most = roll.dice, roll.dice * roll.sides
    found: Readings = {}
    if least <= called <= most or (called, roll.dice, roll.sides) == (0, 1, 10):
        found["die"] = _summing_to(roll, called or 10, 0)
    if roll.bonus and least <= called - roll.bonus <= most:
        found["total"] = _summing_to(roll, called, roll.bonus)
    if not found:
        totals = f", for a total of {_span(roll, roll.bonus)}" if roll.bonus else ""
        raise ShipwrightError(f"{_shows(roll)}{totals}.")
    return found


def _summing_to(roll: Roll, total: int, bonus: int) -> list[int]:
    if not roll.dice <= total - bonus <= roll.dice * roll.sides:
        raise ShipwrightError(
            f"The total is {_span(roll, bonus)}." if bonus else f"{_shows(roll)}."
        )
    each, spare = divmod(total - bonus, roll.dice)
    faces = [each + (die < spare) for die in range(roll.dice)]
    return CalledFaces(faces) if roll.dice > 1 else faces


def _span(roll: Roll, bonus: int) -> str:
    return f"{number(roll.dice + bonus)} to {number(roll.dice * roll.sides + bonus)}"


def _shows(roll: Roll) -> str:
    dice = f"A d{roll.sides} shows" if roll.dice == 1 else f"{roll.dice}d{roll.sides} shows"
    return f"{dice} {_span(roll, 0)}"


def _read_faces(roll: Roll, faces: Sequence[int]) -> list[int]:
    if len(faces) != roll.dice:
        wrong = "too many" if len(faces) > roll.dice else "too few"
        raise ShipwrightError(
            f"That is {wrong} dice: {len(faces)}, and the roll is {roll.dice}d{roll.sides}."
        )
    if roll.sides == 10:  # most d10s print their 10 as 0
        faces = [face or 10 for face in faces]
    return roll.checked(faces)


def _read_pool(roll: Roll, text: str) -> list[int]:
    if text in _BOTCHES:
        return CalledFaces([1] * roll.dice)
    if text in _FAILURES:
        return _with_successes(roll, 0)
    if found := re.fullmatch(rf"([0-9]{{1,3}})\s*{_SUCCESSES}", text):
        return _with_successes(roll, int(found[1]))
    if not re.fullmatch("[0-9]+", text):
        return _read_faces(roll, _numbers(text))
    if roll.dice == 1:
        return _read_faces(roll, _numbers(text))
    is_count = len(text) == 1 or (len(text) == 2 and 10 <= int(text) <= roll.dice)
    # A pool is quicker typed as a digit for each die: "83062".
    return _with_successes(roll, int(text)) if is_count else _read_faces(roll, [*map(int, text)])


def _with_successes(roll: Roll, successes: int) -> list[int]:
    if successes > roll.dice:
        most = counted(roll.dice, "success", "successes")
        raise ShipwrightError(f"{roll.dice}d{roll.sides} gives at most {most}.")
    return CalledFaces([roll.sides] * successes + [2] * (roll.dice - successes), successes)
