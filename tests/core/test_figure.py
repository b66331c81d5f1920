import pytest

from shipwright.core.figure import CHOICE, GM, HOUSE, Figure, Number, legend, marked, times, weakest


@pytest.mark.parametrize(
    ("sources", "result"),
    [
        ([], CHOICE),
        ([CHOICE, "redmoon"], "redmoon"),
        (["redmoon", HOUSE], HOUSE),
        ([HOUSE, GM, "redmoon"], GM),
    ],
)
def test_a_result_is_only_as_official_as_its_weakest_number(sources, result):
    assert weakest(sources) == result


def test_marks():
    assert marked(Number(12000, HOUSE)) == "12,000†"
    assert marked(Number(-3, "redmoon")) == "−3"
    assert marked(Number(4, GM), sign=True) == "+4∆"


def test_a_figure_explains_its_sum():
    terms = (Number(20, "redmoon"), "hull"), (Number(10, HOUSE), "helm"), (Number(-5), "hole")
    assert Figure.of("Speed", *terms, unit="ft").explain() == (
        "Speed 25† ft = 20 hull + 10† helm − 5 hole"
    )


def test_a_zero_shows_only_when_the_gm_set_it():
    hull = (Number(150, "redmoon"), "hull")
    assert Figure.of("AV", hull, (Number(0, HOUSE), "armor")).text == "150"
    assert Figure.of("AV", hull, (times(Number(80, GM), 0), "armor")).text == "150"
    assert Figure.of("AV", hull, (times(Number(0, GM), 2), "armor")).text == "150∆"


def test_the_legend_explains_the_mark_in_a_log_that_an_older_version_saved():
    assert legend("DC 12‡") == ["‡ set by the GM's custom rules"]
