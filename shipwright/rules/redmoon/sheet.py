"""Redmoon's share of a ship's sheet."""

from collections.abc import Iterator, Sequence

from shipwright.core.figure import Number, derived, mark, marked
from shipwright.core.words import number, signed
from shipwright.design.catalog import Catalog
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Ammo, Weapon
from shipwright.rules.redmoon.numbers import Rules, distance_available
from shipwright.rules.redmoon.profiles import AmmoProfile, WeaponProfile
from shipwright.rules.redmoon.reference import describe_ram, dice, reference
from shipwright.rules.redmoon.stats import Stats, attack_bonus, stats_of
from shipwright.sheet.blocks import Block, Column, Pool, Table, Tile, WriteIns
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.rule_set import Front

_MOST_BANDS = 10


class RedmoonSheet:
    shot_columns = (Column("Damage", "centre"), Column("Crit", "centre"), Column("Effect"))

    def shot_cells(self, outfit: Outfit, weapon: Weapon, ammo: Ammo) -> Sequence[str]:
        shot = ammo.profile(AmmoProfile)
        critical = "20" if shot.critical == 20 else f"{shot.critical}–20"
        return (
            dice(shot.damage) if shot.damage else "–",
            critical + mark(shot.critical) if shot.damage and shot.effect == "impact" else "–",
            ", ".join(_effects(shot, outfit.catalog.rules(Rules))),
        )

    def describe_weapon(self, outfit: Outfit, weapon: Weapon) -> Sequence[str]:
        profile = weapon.profile(WeaponProfile)
        rate = profile.rounds_per_shot
        phrases = (
            f"attack {attack_bonus(outfit, weapon).text}",
            f"fires every round{mark(rate)}" if rate == 1 else f"fires every {marked(rate)} rounds",
            "rigging or one hand only" if profile.anti_personnel else "",
        )
        return [phrase for phrase in phrases if phrase]

    def describe_ram(self, catalog: Catalog) -> str:
        return describe_ram(catalog)

    def front(self, outfit: Outfit, condition: SheetCondition) -> Front:
        stats, rules = stats_of(outfit), outfit.catalog.rules(Rules)
        return Front(
            headline=list(_headline(stats, rules)),
            play=(_damage(stats, rules, condition), _speeds(stats, rules)),
            skills=(stats.navigation, stats.command, stats.craft),
            gunnery=[_range_bands(outfit, rules)] if outfit.weapons else [],
        )

    def reference(self, catalog: Catalog) -> Sequence[Block]:
        return reference(catalog)


def _effects(shot: AmmoProfile, rules: Rules) -> Iterator[str]:
    if shot.effect == "scatter":
        gunnery = rules.gunnery
        yield f"{dice(gunnery.scatter_hands)} hands, Reflex DC {marked(gunnery.reflex_dc)}"
    if shot.effect == "tow":
        yield "chains the ships"
    if shot.burn:
        yield f"burns {dice(shot.burn)}, douse DC {marked(shot.douse_dc)}"
    if shot.reach:
        yield f"to {marked(shot.reach)} ft"


def _headline(stats: Stats, rules: Rules) -> Iterator[Tile]:
    yield Tile("AC", stats.ac.text, "to hit the hull")
    if stats.masts:
        yield Tile("Rigging AC", stats.rigging_ac.text, "to hit the rigging")
    yield Tile("AV", stats.av.text, "the whole hull")
    drives = (("sail", stats.masts), ("oars", stats.oars))
    yield Tile("Speed", stats.speed.text, " or ".join(name for name, has in drives if has))
    costs = {
        name: f"{stats.speed.value * share / 100:g}{mark(stats.speed, share)}"
        for name, share in _turn_shares(stats, rules).items()
    }
    if costs:
        yield Tile("Turn cost", f"{' / '.join(costs.values())} ft", f"90°, {' / '.join(costs)}")
    yield Tile("Sailing", stats.sailing.text, "checks and initiative")


def _turn_shares(stats: Stats, rules: Rules) -> dict[str, Number]:
    sail = {"sail": rules.movement.sail_turn_percent} if stats.masts else {}
    return sail | ({"oars": rules.movement.oar_turn_percent} if stats.oars else {})


def _damage(stats: Stats, rules: Rules, condition: SheetCondition) -> WriteIns:
    def left(full: int, lost: int) -> str:
        return number(max(full - lost, 0)) if lost else ""

    damage, lost = rules.damage, dict(enumerate(condition.section_damage))
    pools = [
        Pool(name, f"AV and hardness {av:,}{mark(stats.av)}", left(av, lost.get(index, 0)))
        for index, (name, av) in enumerate(stats.deck.sections)
    ]
    note = (
        f"At 0 a section is holed: −{marked(damage.hole_speed)} ft, "
        f"−{marked(damage.hole_sailing)} sailing and a sinking check."
    )
    if stats.masts:
        torn = derived(stats.torn_rigging, stats.rigging, damage.torn_rigging_percent)
        detail = f"{stats.rigging.text}, torn at {marked(torn)}"
        pools.append(Pool("Rigging", detail, left(stats.rigging.value, condition.rigging_damage)))
        note += (
            f" Torn rigging: −{marked(damage.torn_rigging_speed)} ft, "
            f"−{marked(damage.torn_rigging_sailing)} sailing; at 0, "
            f"−{marked(damage.dismasted_speed)} and −{marked(damage.dismasted_sailing)}."
        )
    return WriteIns("Hull and rigging left" if stats.masts else "Hull left", pools, note)


def _speeds(stats: Stats, rules: Rules) -> Table:
    wind, speed, turns = rules.wind, stats.speed.number, _turn_shares(stats, rules)
    courses = []
    if stats.masts:
        names = ("With wind", "45°", f"Slicing, DC {marked(wind.slicing_dc)}", "135°", "Against")
        by_course = list(zip(names, wind.by_angle, strict=True))
        by_course.insert(3, ("Slice fails", wind.failed_slicing_percent))
        courses += [(name, share, turns["sail"]) for name, share in by_course]
    if stats.oars:
        courses.append(
            ("Oars, in any wind" if not courses else "Oars", wind.oars_percent, turns["oars"])
        )

    def feet(share: Number, extra: Number, turn: Number) -> str:
        distance = distance_available(speed, share + extra, speed, turn)
        return marked(derived(distance, speed, share, extra, turn))

    none, extra = Number(0), rules.extra_speed
    rows = [
        ("Straight", *(feet(share, none, none) for _, share, _ in courses)),
        ("After a turn", *(feet(share, none, turn) for _, share, turn in courses)),
        (
            f"Extra Speed, DC {marked(extra.dc)}",
            *(feet(share, extra.percent, none) for _, share, _ in courses),
        ),
    ]
    columns = (Column(), *(Column(name, "centre") for name, _, _ in courses))
    return Table("Feet a round, undamaged", columns, rows)


def _range_bands(outfit: Outfit, rules: Rules) -> Table:
    gunnery = rules.gunnery
    bands = range(1, min(gunnery.increments, _MOST_BANDS) + 1)
    profiles = [(weapon, weapon.profile(WeaponProfile)) for weapon, _ in outfit.batteries]
    first = profiles[0][1]
    penalties = [gunnery.range_penalty(first, band * first.increment) for band in bands]
    columns = (
        Column("Attack modifier"),
        Column("From", "right"),
        *(
            Column(signed(-each) + mark(gunnery.increment_penalty) if each else "+0", "right")
            for each in penalties
        ),
    )
    rows = [
        (
            outfit.name_of(weapon),
            marked(profile.minimum_range),
            *(marked(derived(band * profile.increment, profile.increment)) for band in bands),
        )
        for weapon, profile in profiles
    ]
    further = f"And so on, to {marked(gunnery.increments)} increments."
    note = further if gunnery.increments > _MOST_BANDS else ""
    return Table("Range bands: up to this many feet", columns, rows, note)
