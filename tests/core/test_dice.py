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
    ],
)
def test_dice_as_people_write_them(text, written, mean):
    dice = Dice.parse(text)
    assert (str(dice), dice.mean, bool(dice)) == (written, mean, mean > 0)


@pytest.mark.parametrize("text", ["4", "d", "2d6-3", "-1d6", "1d1", "101d6", "1d101", "9" * 5000])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="must be"):
        Dice.parse(text)
