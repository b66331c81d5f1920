"""One-click fixes that need some computing. Each one removes its finding completely."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from shipwright.core.arithmetic import divided_up
from shipwright.core.words import counted, listed, sentence
from shipwright.design.checks.findings import Fix
from shipwright.design.choices.design import MOST_UPGRADES
from shipwright.design.evaluation.arming import adjust_ammo
from shipwright.design.evaluation.outfit import Outfit

# What can come off an overloaded ship, the least missed first, and how to say so.
_LOADS = {
    "cargo": ("unload {} of cargo", "ton"),
    "stores": ("unload {} of stores", "ton"),
    "soldiers": ("leave {} ashore", "soldier"),
    "armor": ("remove {}", "armor upgrade"),
}


def mount_fixes(outfit: Outfit) -> Iterator[Fix]:
    """Yield fixes for weapons that have no mount: move them, buy slots or remove them."""
    design = outfit.design
    unmounted = [each for each in outfit.mounting.weapons if each.mount == "none"]
    if moved := _move_to_empty_mounts(outfit, len(unmounted)):
        yield moved
    slots = design.extra_slots + len(unmounted)
    if slots <= min(outfit.slot_limit, MOST_UPGRADES):
        yield Fix(f"Buy {counted(len(unmounted), 'extra slot')}", design.changed(extra_slots=slots))
    for each in unmounted:
        design = design.with_weapon_added(each.weapon.id, each.position, -1)
    yield Fix(f"Remove {counted(len(unmounted), 'weapon')}", adjust_ammo(outfit, design))


def _move_to_empty_mounts(outfit: Outfit, needed: int) -> Fix | None:
    design, moves, mount = outfit.design, [], outfit.offer.words.mount
    # A weapon on an open slot may move too, as that frees the slot.
    movable = [each for each in outfit.mounting.weapons if each.mount in ("none", "slot")]
    movable.sort(key=lambda each: (each.weapon.size != "heavy", each.mount != "none"))
    for free in sorted(outfit.mounting.empty, key=lambda each: each.size == "heavy"):
        if fits := next((each for each in movable if free.takes(each.weapon)), None):
            movable.remove(fits)
            design = design.with_weapon_added(fits.weapon.id, fits.position, -1)
            design = design.with_weapon_added(fits.weapon.id, free.position)
            where = outfit.can.position_name(free.position)
            moves.append(f"a {outfit.name_of(fits.weapon)} to the empty {where} {mount}")
        if len(moves) == needed:
            what = moves[0] if needed == 1 else f"{needed} weapons to empty {mount}s"
            return Fix(f"Move {what}", design)
    return None


def overload_fixes(outfit: Outfit) -> Iterator[Fix]:
    """Yield a fix for each load that is enough by itself or, if none is, one for several."""
    alone = [fix for load in _LOADS if (fix := _unload(outfit, [load]))]
    yield from alone or filter(None, [_unload(outfit, list(_LOADS))])


def _unload(outfit: Outfit, loads: list[str]) -> Fix | None:
    steps = []
    for load in loads:
        aboard = getattr(outfit.design, load)
        if off := min(aboard, _amount_to_unload(outfit, load)):
            phrase, noun = _LOADS[load]
            steps.append(phrase.format(counted(off, noun)))
            outfit = replace(outfit, design=outfit.design.changed(**{load: aboard - off}))
        if outfit.cargo_free >= 0:
            return Fix(sentence(listed(steps)), outfit.design)
    return None


def _amount_to_unload(outfit: Outfit, load: str) -> int:
    """Return how much of one load must come off to make room; 0 if it takes no room."""
    excess, hull = -outfit.cargo_free, outfit.hull
    if load == "armor":
        tons = outfit.catalog.construction.armor_tons
        return divided_up(ceil(excess), tons) if tons else 0
    if load == "soldiers":
        if not outfit.soldiers_share:
            return 0
        room = outfit.soldiers_share - excess
        return outfit.design.soldiers - int(round(room * hull.berths / hull.cargo, 6) // 1)
    return ceil(excess)
