import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shipwright.design.evaluation import arming
from shipwright.design.ids import Position
from shipwright.design.ship import evaluate
from shipwright.storage.designs import design_text, parse_design
from tests.support import build

PORT, STARBOARD = Position.PORT, Position.STARBOARD


def after(outfit, step, *arguments):
    design = parse_design(design_text(step(outfit, *arguments)))
    return evaluate(design, outfit.catalog).outfit


def deck(outfit):
    return {(each.position, each.number): each.weapon.id for each in outfit.mounting.weapons}


def test_a_weapon_stays_on_her_mount_and_comes_with_a_pack(catalog):
    scorpion = catalog.weapons["scorpion"]
    outfit = after(build("blackiron").outfit, arming.add_weapon, scorpion, PORT, 2)
    assert deck(outfit) == {(PORT, 2): "scorpion"}
    outfit = after(outfit, arming.add_weapon, scorpion, PORT, 1)
    assert outfit.design.shots("scorpion", "stone") == 2 * 20
    assert "mounts" not in design_text(outfit.design)
    first = [each.number for each in outfit.mounting.weapons].index(1)
    assert deck(after(outfit, arming.remove_weapon, first)) == {(PORT, 2): "scorpion"}


def test_each_weapon_comes_and_goes_with_a_pack(catalog):
    outfit = after(build("cog").outfit, arming.fill_empty_mounts, catalog.weapons["scorpion"])
    outfit = after(outfit, arming.mirror_side, PORT)
    for count in range(11, 0, -1):  # the Cog has 11 hardpoints
        assert outfit.design.shots("scorpion", "stone") == 20 * count
        outfit = after(outfit, arming.remove_weapon, 0)
    assert outfit.design.ammo == ()


@pytest.mark.parametrize(("shots", "left"), [(25, 25), (40, 20), (55, 35)])
def test_a_weapon_takes_no_shot_that_the_others_need(shots, left):
    ammo = [{"weapon": "scorpion", "type": "stone", "shots": shots}]
    outfit = build("cog", weapons=[{"type": "scorpion", "count": 2}], ammo=ammo).outfit
    assert arming.remove_weapon(outfit, 0).shots("scorpion", "stone") == left


def test_moving_exchanging_and_mirroring():
    weapons = [{"type": kind, "position": "port"} for kind in ("scorpion", "light-catapult")]
    outfit = after(build("cog", weapons=weapons).outfit, arming.swap_weapons, 0, 1)
    assert deck(outfit) == {(PORT, 1): "light-catapult", (PORT, 2): "scorpion"}
    outfit = after(after(outfit, arming.move_weapon, 0, PORT, 4), arming.mirror_side, PORT)
    assert deck(outfit) == {
        (side, number): weapon
        for side in (PORT, STARBOARD)
        for number, weapon in ((4, "light-catapult"), (2, "scorpion"))
    }


def test_filling_takes_every_mount_that_fits_and_every_slot(catalog):
    ship = build("cog", extra_slots=2, weapons=[{"type": "storm-cannon"}])
    outfit = after(ship.outfit, arming.fill_empty_mounts, catalog.weapons["ballista"])
    assert (len(outfit.weapons), outfit.mounting.empty_slots) == (3 + 2, 0)
    assert outfit.design.weapon_count("storm-cannon") == 1


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.sampled_from(["scorpion", "ballista"]), st.integers(1, 7)), max_size=8)
)
def test_a_wish_for_a_mount_never_costs_a_slot(wishes):
    rows = [{"type": kind, "position": "port", "mounts": [number]} for kind, number in wishes]
    mounting = build("black-dragon", weapons=rows).outfit.mounting
    heavy = sum(kind == "ballista" for kind, _ in wishes)
    fixed = min(5, min(heavy, 2) + len(wishes) - heavy)  # two heavy mounts and three light
    assert mounting.slots_needed == len(wishes) - fixed
    assert len({each.number for each in mounting.weapons} - {None}) == fixed
