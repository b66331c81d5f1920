"""What players call out is read as they meant it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.battle.log.wording import Purpose
from shipwright.battle.state.dice import Roll
from shipwright.core.errors import ShipwrightError
from shipwright.table.calls import readings, share_out


def roll(dice, sides, bonus=0, **more):
    return Roll(None, "", Purpose(""), dice, sides, False, "", terms=((bonus, ""),), **more)


def read_call(asked, typed):
    [faces] = readings(asked, typed).values()
    return faces


ATTACK, DAMAGE = roll(1, 20, 7), roll(4, 6)
POOL = roll(6, 10, against=7, is_pool=True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5", {"die": [5]}),  # no total is under 8
        ("24", {"total": [17]}),  # and no die over 20
        ("12", {"die": [12], "total": [5]}),
        *((typed, {"die": [12]}) for typed in ("d12", "nat 12", "Natural 12!", "die 12")),
        *((typed, {"total": [5]}) for typed in ("=12", "total 12", "12 total", " t12 ")),
    ],
)
def test_a_d20_is_called_as_the_die_or_the_total(typed, meant):
    assert readings(ATTACK, typed) == meant


def test_a_total_can_be_below_nothing():
    assert read_call(roll(1, 20, -4), "−2") == [2]


@pytest.mark.parametrize("typed", ["14", "3 5 2 4", "3+5+2+4", "3, 5, 2, 4", "=14"])
def test_damage_is_called_as_its_total_or_its_dice(typed):
    faces = read_call(DAMAGE, typed)
    assert (sum(faces), len(faces), max(faces) <= 6) == (14, 4, True)


@pytest.mark.parametrize(
    ("typed", "successes"), [("3 successes", 3), ("3", 3), ("3s", 3), ("1 success", 1), ("miss", 0)]
)
def test_a_pool_is_called_by_its_successes(typed, successes):
    faces = read_call(POOL, typed)
    assert (faces.successes, len(faces), 1 in faces) == (successes, 6, False)


def test_a_pool_is_called_by_its_dice_or_as_a_botch():
    assert read_call(POOL, "830621") == read_call(POOL, "8 3 10 6 2 1") == [8, 3, 10, 6, 2, 1]
    assert set(read_call(POOL, "Botch")) == {1}


@pytest.mark.parametrize(
    ("asked", "typed", "why"),
    [
        (POOL, "83062199", "too many dice"),
        (POOL, "8 3 6", "too few dice"),
        (POOL, "7 successes", "at most 6 successes"),
        (POOL, "9" * 5000, "too many dice"),
        (ATTACK, "28", "A d20 shows 1 to 20, for a total of 8 to 27"),
        (ATTACK, "twelve", "is no roll"),
        (DAMAGE, "25", "4d6 shows 4 to 24"),
        (DAMAGE, "7 1 1 1", "A d6 shows 1 to 6"),
    ],
)
def test_what_cannot_have_been_rolled_is_refused(asked, typed, why):
    with pytest.raises(ShipwrightError, match=why):
        read_call(asked, typed)


@pytest.mark.parametrize(
    ("rolls", "typed", "calls"),
    [
        ([ATTACK] * 3, "14 =7 nat 20", ["14", "=7", "nat 20"]),
        ([ATTACK] * 3, "14, r", ["14", "r"]),
        ([DAMAGE] * 2, "12 9", ["12", "9"]),
        ([DAMAGE] * 2, "3 5 2 4", ["3 5 2 4"]),
        ([DAMAGE] * 2, "3 5 2 4, 9", ["3 5 2 4", "9"]),
        ([POOL] * 3, "3 successes botch 830621", ["3 successes", "botch", "830621"]),
        ([POOL] * 6, "8,3,10,6,2,1", ["8,3,10,6,2,1"]),
    ],
)
def test_one_entry_is_shared_out_among_several_rolls(rolls, typed, calls):
    assert share_out(rolls, typed) == calls


@given(st.sampled_from([ATTACK, DAMAGE, POOL]), st.text("0123456789 ,=-sdtnbotch٣²", max_size=12))
def test_anything_typed_is_possible_dice_or_is_refused(asked, typed):
    for call in share_out([asked] * 3, typed):
        try:
            meant = readings(asked, call)
        except ShipwrightError:
            continue
        assert all(asked.checked(faces) for faces in meant.values())


@pytest.mark.parametrize(("typed", "face"), [("0", 10), ("1", 1)])
def test_one_die_called_as_0_or_1_may_be_its_face_or_its_successes(typed, face):
    meant = readings(roll(1, 10, against=7, is_pool=True), typed)
    assert (meant["die"], meant["total"].successes) == ([face], int(typed))


def test_two_digits_that_begin_with_0_are_two_dice():
    assert read_call(roll(2, 10, against=7, is_pool=True), "02") == [10, 2]
