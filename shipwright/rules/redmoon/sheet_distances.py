"""Redmoon's distances on paper: how far a ship moves and shoots, and the templates for it."""

from typing import NamedTuple

from shipwright.core.arithmetic import divided_up
from shipwright.core.figure import Number, derived, mark, marked, percent
from shipwright.core.words import signed
from shipwright.design.catalog.parts import Weapon
from shipwright.design.evaluation.outfit import Outfit
from shipwright.rules.redmoon.numbers import Rules, distance_available
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.stats import Stats
from shipwright.sheet.blocks import Column, Table
from shipwright.sheet.cutouts import AngleTemplate

_MOST_BANDS = 10
_NONE = Number(0)


class _Course(NamedTuple):
    name: str
    percent: Number  # of the ship's speed
    turn_percent: Number


def turn_costs(stats: Stats, rules: Rules) -> dict[str, str]:
    """Return the feet that a 90° turn costs under sail and under oars."""
    shares = {"sail": rules.movement.sail_turn_percent} if stats.masts else {}
    shares |= {"oars": rules.movement.oar_turn_percent} if stats.oars else {}
    return {
        drive: f"{stats.speed.value * share / 100:g}{mark(stats.speed, share)}"
        for drive, share in shares.items()
    }


def speeds(stats: Stats, rules: Rules) -> Table:
    """Build the sheet's table of distances at each angle to the wind."""
    courses, extra = _courses(stats, rules), rules.extra_speed
    rows = [
        ("Straight", *(_feet(stats, each) for each in courses)),
        ("With 90° turn", *(_feet(stats, each, turn=each.turn_percent) for each in courses)),
        (
            f"Extra Speed, DC {marked(extra.dc)}",
            *(_feet(stats, each, extra=extra.percent) for each in courses),
        ),
    ]
    columns = (Column(), *(Column(each.name, "centre") for each in courses))
    return Table("Feet a move, undamaged", columns, rows)


def brief_speeds(stats: Stats, rules: Rules) -> Table:
    """Build a card's table of how far the ship moves on each course, without Extra Speed."""
    courses = _courses(stats, rules)
    rows = [
        ("Straight", *(_feet(stats, each) for each in courses)),
        ("With 90° turn", *(_feet(stats, each, turn=each.turn_percent) for each in courses)),
    ]
    return Table("", (Column("Feet a move"), *(Column(c.name, "centre") for c in courses)), rows)


def range_bands(outfit: Outfit, rules: Rules) -> Table:
    """Build the table of each weapon's range penalties, as far as its longest shot reaches."""
    gunnery = rules.gunnery
    limits = [band_limits(outfit, weapon, rules, _MOST_BANDS + 1) for weapon, _ in outfit.batteries]
    most = max(map(len, limits))
    bands = range(min(most, _MOST_BANDS))
    first, step = outfit.batteries[0][0].profile(WeaponProfile), gunnery.increment_penalty
    penalties = [gunnery.range_penalty(first, (band + 1) * first.increment) for band in bands]
    columns = (
        Column("Attack modifier"),
        Column("Minimum", "right"),
        *(Column(signed(-each) + mark(step) if each else "+0", "right") for each in penalties),
    )
    rows = [
        (
            outfit.name_of(weapon),
            marked(weapon.profile(WeaponProfile).minimum_range),
            *(marked(feet[band]) if band < len(feet) else "–" for band in bands),
        )
        for (weapon, _), feet in zip(outfit.batteries, limits, strict=True)
    ]
    note = "And so on, as far as her shots reach." if most > _MOST_BANDS else ""
    return Table("Range: up to this many feet", columns, rows, note)


def angle_templates(rules: Rules) -> list[AngleTemplate]:
    wind, move = rules.wind, rules.movement
    shares = [(45 * step, percent(share)) for step, share in enumerate(wind.by_angle)]
    return [
        AngleTemplate(
            "Wind.",
            "It blows along the arrow. Each heading shows her speed under sail. Across the wind "
            f"(slicing), pass a DC {marked(wind.slicing_dc)} sailing check or make only "
            f"{percent(wind.failed_slicing_percent)}.",
            360,
            [*shares, *((-angle, share) for angle, share in shares[1:-1])],
        ),
        AngleTemplate(
            "Turning arc.",
            "Put its point on her centre, the arrow on her heading. More than 90° is an extreme "
            f"turn, DC {marked(move.extreme_turn_dc)}. Her weapons fire all round.",
            180,
            [(angle, f"{abs(angle)}°") for angle in (-90, -45, 45, 90)],
        ),
    ]


def reach_of(outfit: Outfit, weapon: Weapon, rules: Rules) -> Number:
    """Return the longest range of the ammunition aboard for a weapon, in feet."""
    profile = weapon.profile(WeaponProfile)
    kinds = [load.ammo for load in outfit.ammo_for(weapon)] or weapon.ammo.values()
    return max(
        (rules.gunnery.greatest_range(profile, kind.profile(AmmoProfile)) for kind in kinds),
        default=profile.increment,
    )


def band_limits(outfit: Outfit, weapon: Weapon, rules: Rules, most: int) -> list[Number]:
    """List where each of a weapon's first range increments ends, in feet."""
    step, reach = weapon.profile(WeaponProfile).increment, reach_of(outfit, weapon, rules)
    bands = range(1, min(divided_up(reach, step), most) + 1)
    return [derived(band * step, step) if band * step <= reach else reach for band in bands]


def _courses(stats: Stats, rules: Rules) -> list[_Course]:
    wind, move = rules.wind, rules.movement
    under_sail = (
        ("With wind", wind.advantage_percent),
        ("45° off", wind.quartering_percent),
        (f"Across, DC {marked(wind.slicing_dc)}", wind.slicing_percent),
        ("Across, failed", wind.failed_slicing_percent),
        ("135° off", wind.close_hauled_percent),
        ("Against wind", wind.against_percent),
    )
    courses = [_Course(*each, move.sail_turn_percent) for each in under_sail if stats.masts]
    if stats.oars:
        name = "Oars" if courses else "Oars, in any wind"
        courses.append(_Course(name, wind.oars_percent, move.oar_turn_percent))
    return courses


def _feet(stats: Stats, course: _Course, extra: Number = _NONE, turn: Number = _NONE) -> str:
    speed = stats.speed.number
    distance = distance_available(speed, course.percent + extra, speed, turn)
    return marked(derived(distance, speed, course.percent, extra, turn))
