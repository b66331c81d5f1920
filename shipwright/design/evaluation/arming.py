"""Edits to a ship's weapons. Each returns a new design, and moves no other weapon.

A weapon is known by its index in `outfit.mounting.weapons`. It comes and goes with a pack of shot.
"""

from dataclasses import replace

from shipwright.design.catalog.parts import Weapon
from shipwright.design.choices.design import Design, Placement
from shipwright.design.evaluation.loadout import look_up
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position
from shipwright.design.schema import MOST


def add_weapon(
    outfit: Outfit, weapon: Weapon, position: Position, mount: int | None = None
) -> Design:
    """Add a weapon, in place of any on that fixed mount."""
    others = [each for each in _placements(outfit) if not mount or each[1:] != (position, mount)]
    return _with_placements(outfit, [*others, Placement(weapon.id, position, mount)])


def remove_weapon(outfit: Outfit, index: int) -> Design:
    placements = _placements(outfit)
    del placements[index]
    return _with_placements(outfit, placements)


def move_weapon(outfit: Outfit, index: int, position: Position, mount: int | None = None) -> Design:
    placements = _placements(outfit)
    placements[index] = Placement(placements[index].type, position, mount)
    return _with_placements(outfit, placements)


def swap_weapons(outfit: Outfit, first: int, second: int) -> Design:
    placements = _placements(outfit)
    one, other = placements[first], placements[second]
    placements[first], placements[second] = (
        one._replace(type=other.type),
        other._replace(type=one.type),
    )
    return _with_placements(outfit, placements)


def mirror_side(outfit: Outfit, side: Position) -> Design:
    """Give the other side the same weapons as this one."""
    other = Position.STARBOARD if side is Position.PORT else Position.PORT
    kept = [each for each in _placements(outfit) if each.position is not other]
    copies = [each._replace(position=other) for each in kept if each.position is side]
    return _with_placements(outfit, [*kept, *copies])


def fill_empty_mounts(outfit: Outfit, weapon: Weapon) -> Design:
    """Put this weapon on every empty fixed mount that takes it, and in every empty slot."""
    mounting, placements = outfit.mounting, _placements(outfit)
    added = [Placement(weapon.id, m.position, m.number) for m in mounting.empty if m.takes(weapon)]
    for _ in range(mounting.empty_slots):
        positions = [each.position for each in (*placements, *added)]
        side = min((Position.PORT, Position.STARBOARD), key=positions.count)
        added.append(Placement(weapon.id, side))
    return _with_placements(outfit, [*placements, *added]) if added else outfit.design


def adjust_ammo(outfit: Outfit, design: Design) -> Design:
    """Add a pack of plain shot for each weapon that `design` adds, and take one for each it drops.

    A ship that had less than a pack for each weapon keeps all its shot.
    """
    for weapon_id in dict.fromkeys(each.type for each in outfit.design.weapons + design.weapons):
        before, now = outfit.design.weapon_count(weapon_id), design.weapon_count(weapon_id)
        weapon = outfit.catalog.weapons.get(weapon_id)
        kinds = outfit.offer.ammo(weapon) if weapon else []
        if kinds and now != before:
            plain, shots = kinds[0], design.shots(weapon_id, kinds[0].id)
            if now > before or shots >= before * plain.pack:
                shots = min(shots + (now - before) * plain.pack, MOST)
                design = design.with_shots(weapon_id, plain.id, shots)
    return design


def _placements(outfit: Outfit) -> list[Placement]:
    return [Placement(w.weapon.id, w.position, w.number) for w in outfit.mounting.weapons]


def _with_placements(outfit: Outfit, placements: list[Placement]) -> Design:
    """Return the design with these weapons, naming mounts only where the default differs."""
    unknown = [each for each in outfit.design.placements if each.type not in outfit.catalog.weapons]
    exact = outfit.design.with_placements([*placements, *unknown])
    plain = exact.with_placements([*(each._replace(mount=None) for each in placements), *unknown])
    return adjust_ammo(outfit, plain if _layout(outfit, plain) == _layout(outfit, exact) else exact)


def _layout(outfit: Outfit, design: Design) -> set[Placement]:
    weapons = look_up(design, outfit.catalog).weapons
    return set(_placements(replace(outfit, design=design, weapons=weapons)))
