import pytest

from shipwright.analysis import improvement
from shipwright.analysis.alterations import alterations
from shipwright.analysis.trials import Rivals
from shipwright.analysis.workers import Workers
from shipwright.design.ship import evaluate
from tests.analysis.ready_made import ready_ship
from tests.support import house_catalog

KEPT = {
    "name",
    "hull",
    "crew",
    "soldiers",
    "officers",
    "gunners",
    "characters",
    "cargo",
    "manifest",
    "looks",
}


@pytest.mark.parametrize("name", ["gull", "kestrel", "red-tithe"])
def test_a_change_keeps_what_is_hers_and_leaves_her_legal(name):
    ship = ready_ship(name, budget=None)
    changes = list(alterations(ship))
    assert changes
    for change in changes:
        altered = evaluate(change.made_to(ship.design), ship.catalog)
        assert not KEPT & change.choices.keys()
        assert altered.legal
        assert altered.price == ship.price + change.cost
        assert all(altered.outfit.ammo_for(weapon) for weapon, _ in altered.outfit.batteries)


def test_it_offers_neither_a_banned_part_nor_the_other_books():
    gull = ready_ship("gull", catalog=house_catalog("ram.banned = true"))
    costs = {change.what: change.cost for change in alterations(gull)}
    assert costs["Add an armor upgrade"] == 1500
    assert not [what for what in costs if "Ram" in what or "Helm" in what or "Scorpion" in what]


def test_shot_for_empty_weapons_is_the_best_value(monkeypatch):
    for name, value in (("MOST_EACH", 3), ("FINALISTS", 4), ("FINAL_FIGHTS", 30)):
        monkeypatch.setattr(improvement, name, value)
    rivals = Rivals((ready_ship("otter", soldiers=0),))
    *_, advice = improvement.advise(ready_ship("gull", ammo=[]), rivals, Workers())
    best = advice.improvements[0]
    assert "ammo" in best.alteration.choices
    assert best.alteration.cost < 100
    assert best.wins.share == pytest.approx(advice.wins.share + best.gain)
    values = [each.value for each in advice.improvements]
    assert values == sorted(values, reverse=True)
