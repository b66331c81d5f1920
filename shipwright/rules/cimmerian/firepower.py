"""What a weapon does in a round under Cimmerian."""

from collections.abc import Iterator

from shipwright.core.dice import pool_chance
from shipwright.core.figure import marked, weakest
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.evaluation.firepower import Firepower
from shipwright.design.evaluation.outfit import Outfit
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.profiles import AmmoProfile


def firepower(outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Firepower:
    """Work out a weapon's figures for the designer. The damage counts the chance to hit."""
    shot, dice = ammo.profile(AmmoProfile), outfit.catalog.rules(Rules).dice
    pool = outfit.posted_skill("gunnery_pool", weapon)
    hit = pool_chance(pool.value, dice.within_bounds(shot.difficulty), 1, dice.ones_cancel)
    harm = shot.damage + shot.burning
    effects = [f"damage {marked(shot.damage)}", f"difficulty {marked(shot.difficulty)}"]
    return Firepower(
        attack=pool,
        reload="every turn",
        least_range="",
        reach=f"{marked(shot.range)} {'hex' if shot.range == 1 else 'hexes'}",
        effect=", ".join([*effects, *special_effects(shot)]),
        per_round=hit * harm,
        working=f"{harm:,} damage × {hit:.0%} to hit with {pool.text} at difficulty "
        f"{marked(shot.difficulty)}. A hit below the target's threshold does none.",
        source=weakest(each.source for each in (pool, shot.damage, shot.difficulty)),
    )


def special_effects(ammo: AmmoProfile) -> Iterator[str]:
    """List what a shot does besides its damage, in words."""
    if ammo.burning:
        yield f"burns {marked(ammo.burning)} a turn"
    if ammo.fouls_rigging:
        yield "fouls rigging"
    if ammo.anti_personnel != "no":
        yield "may aim at crew"
