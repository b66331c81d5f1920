import pytest

from shipwright.core.arithmetic import divided_up, percent_down, percent_up
from shipwright.core.words import counted, listed, nearest, quoted, signed
from shipwright.design.catalog.money import Money


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        (14665, "1,466 Royals 5 Marks"),
        (10, "1 Royal"),
        (1, "1 Mark"),
        (0, "0 Royals"),
        (-25, "−2 Royals 5 Marks"),
    ],
)
def test_royals(marks, words):
    assert Money(name="Marks").in_royals(marks, 10) == words


def test_english():
    assert Money(name="Marks").amount(31015) == "31,015 Marks"
    assert (counted(1, "hex", "hexes"), counted(0, "hex", "hexes")) == ("1 hex", "0 hexes")
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert (signed(0), signed(-4)) == ("+0", "−4")
    assert quoted("x" * 1000, 3) == '"xxx…"'
    assert nearest("Armour", ["cargo", "armor", "ram"]) == ["armor"]


def test_rounding():
    assert (divided_up(40, 20), divided_up(41, 20), divided_up(0, 20)) == (2, 3, 0)
    assert (percent_down(5, 25), percent_up(5, 25), percent_up(4, 25)) == (1, 2, 1)
