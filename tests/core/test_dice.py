from itertools import product

import pytest

from shipwright.core.dice import Dice


@pytest.mark.parametrize(
    ("text", "written", "mean"),
    [
        ("4d6", "4d6", 14),
        (" 3 D8 ", "3d8", 13.5),
        ("d10", "1d10", 5.5),
        ("None", "none", 0),
        ("3d8 + 7", "3d8+7", 20.5),
        ("2d6-1", "2d6−1", 6),
        ("1d6 — 1", "1d6−1", 2.5),
        ("1d6\N{NON-BREAKING HYPHEN}1", "1d6−1", 2.5),
        ("16 (3d10)", "3d10", 16.5),
        ("21 (3d10 + 5)", "3d10+5", 21.5),
        ("2d6+1d8", "2d6+1d8", 11.5),
        ("1d6 + 2 + 1d6", "2d6+2", 9),
        ("5", "5", 5),
        ("0", "none", 0),
    ],
)
def test_dice_as_people_write_them(text, written, mean):
    dice = Dice.parse(text)
    assert (str(dice), dice.mean, bool(dice)) == (written, mean, mean > 0)


@pytest.mark.parametrize(
    "text",
    [
        "-4",
        "1 2d6",
        "2d6 1",
        "2d6-1d4",
        "2d6+",
        "60d6+41d8",
        "d",
        "2d6-3",
        "-1d6",
        "1d1",
        "101d6",
        "1d101",
        "9" * 5000,
    ],
)
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="must be"):
        Dice.parse(text)


@pytest.mark.parametrize("least", [0, 1, 4, 9, 15, 16, 40])
def test_the_mean_from_a_threshold_is_that_of_every_possible_roll(least):
    totals = [a + b + c - 1 for a, b, c in product(range(1, 5), range(1, 5), range(1, 9))]
    expected = sum(total for total in totals if total >= least) / len(totals)
    assert Dice.parse("2d4+1d8-1").mean_from(least) == pytest.approx(expected)
