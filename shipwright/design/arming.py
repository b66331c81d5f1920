"""Handling weapons on deck. Each step returns the new design, and leaves the rest where they stand.

A weapon is known by her index in `outfit.mounting.weapons`.
"""

from dataclasses import replace

from shipwright.design.design import Design, Placement
from shipwright.design.ids import Position
from shipwright.design.loadout import look_up
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon


def armed(outfit: Outfit, weapon: Weapon, position: Position, mount: int | None = None) -> Design:
    """Add a weapon, in place of any on that fixed mount."""
    others = [each for each in _standing(outfit) if not mount or each[1:] != (position, mount)]
    design = _placed(outfit, [*others, Placement(weapon.id, position, mount)])
    return _with_first_pack(outfit, design, weapon)


def disarmed(outfit: Outfit, index: int) -> Design:
    standing = _standing(outfit)
    del standing[index]
    return _placed(outfit, standing)


def moved(outfit: Outfit, index: int, position: Position, mount: int | None = None) -> Design:
    standing = _standing(outfit)
    standing[index] = Placement(standing[index].type, position, mount)
    return _placed(outfit, standing)


def exchanged(outfit: Outfit, first: int, second: int) -> Design:
    standing = _standing(outfit)
    one, other = standing[first], standing[second]
    standing[first], standing[second] = one._replace(type=other.type), other._replace(type=one.type)
    return _placed(outfit, standing)


def mirrored(outfit: Outfit, side: Position) -> Design:
    """Arm the other side as this one is armed."""
    other = Position.STARBOARD if side is Position.PORT else Position.PORT
    kept = [each for each in _standing(outfit) if each.position is not other]
    copies = [each._replace(position=other) for each in kept if each.position is side]
    return _placed(outfit, [*kept, *copies])


def filled(outfit: Outfit, weapon: Weapon) -> Design:
    """Put this weapon on every empty fixed mount that takes her, and in every empty slot."""
    mounting, standing = outfit.mounting, _standing(outfit)
    added = [Placement(weapon.id, m.position, m.number) for m in mounting.empty if m.takes(weapon)]
    for _ in range(mounting.empty_slots):
        positions = [each.position for each in (*standing, *added)]
        side = min((Position.PORT, Position.STARBOARD), key=positions.count)
        added.append(Placement(weapon.id, side))
    if not added:
        return outfit.design
    return _with_first_pack(outfit, _placed(outfit, [*standing, *added]), weapon)


def _standing(outfit: Outfit) -> list[Placement]:
    return [Placement(w.weapon.id, w.position, w.number) for w in outfit.mounting.weapons]


def _placed(outfit: Outfit, standing: list[Placement]) -> Design:
    """The design with these weapons. Her file names mounts only if the usual order will not do."""
    unknown = [each for each in outfit.design.placements if each.type not in outfit.catalog.weapons]
    exact = outfit.design.with_placements([*standing, *unknown])
    plain = exact.with_placements([*(each._replace(mount=None) for each in standing), *unknown])
    return plain if _layout(outfit, plain) == _layout(outfit, exact) else exact


def _layout(outfit: Outfit, design: Design) -> set[Placement]:
    weapons = look_up(design, outfit.catalog).weapons
    return set(_standing(replace(outfit, design=design, weapons=weapons)))


def _with_first_pack(outfit: Outfit, design: Design, weapon: Weapon) -> Design:
    kinds = outfit.offer.ammo(weapon)
    if outfit.ammo_for(weapon) or not kinds:
        return design
    return design.with_shots(weapon.id, kinds[0].id, int(kinds[0].pack))
