import pytest

from shipwright.design.evaluation.firepower import firepower
from tests.support import build, case_ship, house_catalog


@pytest.mark.parametrize(
    ("weapon", "attack", "least", "per_round"),
    [
        ("light-catapult", 2, "100 ft", 14),
        ("heavy-catapult", 2, "100 ft", 10.5),
        ("ballista", -2, "", 6.75),
    ],
)
def test_redmoon_weapons(catalog, weapon, attack, least, per_round):
    shot = firepower(build("warship").outfit, catalog.weapons[weapon])
    assert (shot.attack.value, shot.least_range, shot.per_round) == (attack, least, per_round)


def test_cimmerian_counts_the_chance_to_hit():
    catalog = house_catalog("cimmerian.dice.ones_cancel = false")
    shot = firepower(build("cog", catalog=catalog).outfit, catalog.weapons["ballista"])
    assert shot.per_round == pytest.approx(7 * (1 - 0.7**5))  # five dice at difficulty 8


def test_a_broadside_is_what_bears_on_the_better_side():
    catalog = house_catalog("cimmerian.dice.ones_cancel = false")
    counts = {"port": 1, "starboard": 3, "fore": 1}
    arms = {
        "weapons": [
            {"type": "light-catapult", "position": at, "count": n} for at, n in counts.items()
        ],
        "ammo": [{"weapon": "light-catapult", "type": "stone", "shots": 20}],
    }
    assert build("cog", "redmoon", **arms).broadside.value == 5 * 14
    assert build("cog", catalog=catalog, **arms).broadside.value == round(4 * 4 * (1 - 0.7**5))
    assert case_ship("gull", ammo=[]).broadside is None
