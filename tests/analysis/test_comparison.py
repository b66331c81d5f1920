import pytest

from shipwright.analysis import comparison
from shipwright.analysis.comparison import compare_ships, comparison_table, damage_by_range
from shipwright.analysis.workers import Workers
from shipwright.cli.options import read_ships
from shipwright.rules.registry import encounter_of
from tests.analysis.ready_made import ready_ship
from tests.support import build, case_ship, house_catalog


def curve(ship, target="gull"):
    return dict(damage_by_range(encounter_of([[ship], [case_ship(target)]])))


def test_differences_are_from_the_first_ship():
    rows = comparison_table([case_ship("gull"), case_ship("gull", armor=2, crew="new")])
    assert rows["AV"][1].text_beside(rows["AV"][0]) == "250 (+50)"
    assert rows["Price, in Marks"][1].text_beside(rows["Price, in Marks"][0]).endswith("(+1,500)")
    assert rows["Crew"][1].differs_from(rows["Crew"][0])
    assert not rows["Hull"][1].differs_from(rows["Hull"][0])


def test_each_weapon_that_any_ship_has_gets_a_row():
    rows = comparison_table([case_ship("wolf"), case_ship("gull")])
    assert [cell.value for cell in rows["Light Catapult"]] == [2, 2]
    assert [cell.text for cell in rows["Ballista"]] == ["none", "1"]


@pytest.mark.parametrize(
    ("change", "row"),
    [
        ({"extra_slots": 2}, "Extra slots"),
        ({"ammo": []}, "Ballista: Bolt"),
        ({"crew": "basic"}, "Wages a month"),
        ({"stores": 1}, "Tons of repair stores"),
        ({"manifest": [{"name": "Tea", "tons": 0.5}]}, "Tons of cargo"),
        ({"weapons": [{"type": "ballista", "position": "aft"}]}, "Ballista: where"),
        ({"characters": [{"name": "Zed"}]}, "Characters"),
        ({"loyalty": "None"}, "Loyalty"),
        ({"bill": [{"label": "Discount", "marks": -5}]}, "Other costs and discounts"),
    ],
)
def test_every_difference_between_two_versions_has_a_row(change, row):
    before, after = comparison_table([case_ship("gull"), case_ship("gull", **change)])[row]
    assert after.differs_from(before)


def test_damage_follows_range_reloading_and_the_number_of_weapons():
    def armed(count):
        weapons = [{"type": "heavy-catapult", "count": count}]
        ammo = [{"weapon": "heavy-catapult", "type": "stone", "shots": 20}]
        return curve(build("warship", weapons=weapons, ammo=ammo))

    one, three = armed(1), armed(3)
    assert one[90] == one[2010] == 0  # inside its minimum range, and past ten increments
    # 6d6 every other round; only a 1 misses, and a 20 that is confirmed doubles it.
    assert one[100] == pytest.approx(21 * (0.95 + 0.05 * 0.95) / 2)
    assert three[100] == pytest.approx(3 * one[100])
    assert 0 < one[2000] < one[100]


def test_a_weapon_with_no_shots_does_nothing():
    assert not any(curve(case_ship("kestrel", ammo=[])).values())
    assert curve(case_ship("kestrel"))[1] > 0


def test_the_table_has_the_moneys_name_and_only_its_books_words():
    catalog = house_catalog('money.name = "gp"').for_book("redmoon")
    rows = comparison_table([case_ship(name, catalog=catalog) for name in ("gull", "wolf")])
    assert "Price, in gp" in rows
    assert "Helm" not in rows


def reason(monkeypatch, *ships):
    monkeypatch.setattr(comparison, "DUELS", 20)
    *_, last = compare_ships(ships, ["One", "Two"], 1, Workers())
    return last.reasons[0]


def test_it_says_that_the_sturdier_twin_wins_by_that(monkeypatch):
    sturdy = case_ship("gull", hull="warship", armor=3)
    text = reason(monkeypatch, case_ship("gull"), sturdy)
    assert text.startswith("Two beats One")
    assert "Two can take" in text


def test_it_says_when_boarders_decide_it(monkeypatch):
    prey = ready_ship("otter", soldiers=0, weapons=[{"type": "ballista"}])
    text = reason(monkeypatch, build("longship", soldiers=120, armor=3), prey)
    assert "170 people to a boarding, against 15" in text  # 50 crew and 120 soldiers


def test_a_creature_is_compared_on_its_stats_alone(catalog):
    rows = comparison_table(read_ships(("kraken", "gull"), catalog, "redmoon"))
    told = {label for label, (kraken, _) in rows.items() if kraken.text != "none"}
    assert told == {"Hit points", "AC", "Speed", "Broadside"}
