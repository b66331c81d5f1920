import pytest

from tests.support import case_rows, case_ship, codes


@pytest.mark.parametrize(
    "row", case_rows("designs.json"), ids=lambda row: f"{row['design']}-{row['rules']}"
)
def test_price_stats_and_findings(row):
    ship = case_ship(row["design"], row["rules"])
    report = ship.as_json()
    assert report["price"] == row["price"] == sum(line["marks"] for line in report["price_lines"])
    assert report["legal"] == row["legal"]
    assert report["stats"] == row["stats"]
    assert codes(ship, "error") == row["errors"]
    assert codes(ship, "warning") == row["warnings"]
