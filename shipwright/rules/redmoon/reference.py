"""The Redmoon rules of play on one page, with the numbers in force."""

from shipwright.core.dice import Dice
from shipwright.core.figure import mark, marked, percent
from shipwright.design.catalog import Catalog
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import RamProfile
from shipwright.rules.redmoon.reference_surroundings import terrain, weather
from shipwright.sheet.battles import boarding_fight, ours, surroundings, turn_and_ending
from shipwright.sheet.blocks import Block, Column, Table, Text
from shipwright.sheet.phrases import amount


def dice(roll: Dice) -> str:
    return f"{roll}{mark(roll)}"


def describe_ram(catalog: Catalog) -> str:
    ram = catalog.ram.profile(RamProfile)
    return (
        f"{dice(ram.damage)} + 1 for each full {marked(ram.feet_per_point)} ft run, to both ships, "
        f"after a run of {marked(ram.minimum_run)} ft or more"
    )


def reference(catalog: Catalog) -> list[Block]:
    rules = catalog.rules(Rules)
    far_off = f"{marked(rules.board.escape_distance)} ft"
    return [
        turn_and_ending(catalog, "d20 + sailing", "sinking", far_off),
        _checks(rules),
        _moving(rules),
        characters_attacks(rules),
        _shooting(rules),
        _damage(rules),
        _closing(catalog, rules),
        _repairs(catalog, rules),
        surroundings(terrain(rules), weather(rules)),
    ]


def _checks(rules: Rules) -> Table:
    stop, either = rules.stopping, "Sailing; crew if rowing"
    checks = (
        ("Slice across the wind", "Sailing", rules.wind.slicing_dc),
        ("Extreme turn, up to 180°", either, rules.movement.extreme_turn_dc),
        ("Extra Speed", "Crew", rules.extra_speed.dc),
        ("Sudden stop", either, stop.sudden_dc),
        ("Sudden stop with the wind", "Sailing", stop.sudden_advantage_dc),
        ("Ready the sails in a hurry", "Sailing", stop.quick_ready_dc),
        ("Lay a boarding plank", "Sailing", rules.boarding.dc),
        ("Cut a chain (crew work)", "Crew", rules.gunnery.cut_chain_dc),
        ("Stay afloat with one hole", "Sailing", rules.sinking.dc),
        ("Stabilise a destroyed part", "Craft; sailing for rigging", rules.repairs.stabilise_dc),
    )
    return Table(
        "Checks",
        (Column("To"), Column("Roll d20 +"), Column("DC", "right")),
        [(what, skill, marked(dc)) for what, skill, dc in checks],
        "A crew check adds command. Below minimum crew, sailing and crew checks take "
        f"−{marked(rules.damage.short_crew_penalty)}.",
    )


def _moving(rules: Rules) -> Text:
    wind, move, extra, stop = rules.wind, rules.movement, rules.extra_speed, rules.stopping
    return Text(
        "Moving",
        [
            (
                f"A move{ours()}",
                "is one turn of up to 90°, if she likes, then a straight run of at least "
                f"{percent(move.minimum_run_percent)} of her distance. Turning 90° costs "
                f"{percent(move.sail_turn_percent)} of listed speed under sail, "
                f"{percent(move.oar_turn_percent)} under oars, and 45° half that. An extreme "
                f"turn costs what 90° does; failed, it makes 90°{ours()}.",
            ),
            (
                "Distance",
                f"is speed, less damage, × {percent(wind.advantage_percent)} with the wind "
                f"(advantage), {percent(wind.quartering_percent)} at 45°, "
                f"{percent(wind.slicing_percent)} slicing at 90° "
                f"({percent(wind.failed_slicing_percent)} on a failure), "
                f"{percent(wind.close_hauled_percent)} at 135°, "
                f"{percent(wind.against_percent)} against it, or {percent(wind.oars_percent)} "
                "under oars; then less the turn, rounded down.",
            ),
            (
                "Extra Speed",
                f"adds {percent(extra.percent)} for {amount(extra.rounds, 'round')}. Each renewal "
                f"is {marked(extra.renewal_dc_step)} harder; if it fails, the speed lasts "
                f"{amount(extra.grace_rounds, 'round')} more. After a failure wait "
                f"{amount(extra.retry_rounds, 'round')}.",
            ),
            (
                "Stopping.",
                f"She runs {percent(stop.first_round_percent)} of her distance, then "
                f"{percent(stop.second_round_percent)}, then drifts {marked(stop.drift)} ft a "
                f"round. From a stop or an anchor, rowers start at once; sails take "
                f"{amount(stop.ready_minutes, 'minute')}, or {marked(stop.quick_ready_minutes)} in "
                f"a hurry (a round is {amount(stop.round_seconds, 'second')}). A sudden stop runs "
                f"{percent(stop.sudden_percent)} and leaves her ready; failed, the whole distance.",
            ),
        ],
    )


def _shooting(rules: Rules) -> Text:
    gunnery = rules.gunnery
    return Text(
        "Shooting",
        [
            (
                "To hit,",
                "roll d20 + attack against the AC of the hull or the rigging "
                f"({marked(rules.hull.rigging_ac, sign=True)}), at "
                f"−{marked(gunnery.increment_penalty)} for each range increment, or part of one, "
                f"after the first, out to {marked(gunnery.increments)}. Range is the gap between "
                f"the hulls, and there are no arcs{ours()}. A 1 misses and a 20 hits, and a "
                "critical that a second roll confirms rolls its damage twice, or as its Crit "
                f"says{ours()}.",
            ),
            (
                f"A hull hit{ours()}",
                "lands on a random standing section, ignores hardness, and loses any excess.",
            ),
            (
                "Fire",
                f"burns the part it hit at the start of each of the victim's turns{ours()}. "
                "Dousing one fire is crew work: a crew check at the DC beside that ammunition. A "
                "character with the means needs a full round and no check.",
            ),
            (
                "Multi-shot",
                f"covers a radius of {marked(gunnery.scatter_radius)} ft and catches "
                f"{dice(gunnery.scatter_hands)} hands. Each saves for half (Reflex "
                f"{marked(gunnery.reflex_bonus, sign=True)}, DC {marked(gunnery.reflex_dc)}). A "
                f"hand has AC {marked(gunnery.hand_ac)} and falls on taking "
                f"{marked(gunnery.hand_falls_at)}.",
            ),
            (
                "A ballista's chain",
                f"keeps two ships from parting further{ours()}, and the larger tows the smaller.",
            ),
        ],
    )


def characters_attacks(rules: Rules) -> Table:
    spells = rules.characters
    level = marked(spells.hull_spell_level)
    return Table(
        "Characters' attacks",
        (Column("Attack"), Column("Damage to a ship")),
        [
            ("Arrows and bolts", "None"),
            ("Flaming arrows and bolts", "Rigging only"),
            ("Melee", "What exceeds the section's hardness"),
            (f"Spells below level {level}", "Rigging only"),
            (f"Level {level} and up: fire", percent(spells.fire_percent)),
            ("Lightning", percent(spells.lightning_percent)),
            ("Ice", percent(spells.ice_percent)),
            ("Physical or force", percent(spells.force_percent)),
            ("Any other", percent(spells.other_percent)),
        ],
    )


def _damage(rules: Rules) -> Text:
    damage, sinking = rules.damage, rules.sinking
    penalties = "with" if sinking.penalties_apply else "without"
    return Text(
        "Damage and sinking",
        [
            (
                "Holes.",
                f"A section at 0 {rules.hull.av_name} is holed. "
                f"Each hole costs {marked(damage.hole_speed)} ft and "
                f"{marked(damage.hole_sailing)} on sailing checks. With all holed she cannot move.",
            ),
            (
                "Rigging",
                f"at {percent(damage.torn_rigging_percent)} or less is torn: "
                f"−{marked(damage.torn_rigging_speed)} ft (with several masts, not below "
                f"{marked(damage.several_masts_speed)} ft) and "
                f"−{marked(damage.torn_rigging_sailing)} sailing. At 0 she is dismasted: "
                f"−{marked(damage.dismasted_speed)} ft and −{marked(damage.dismasted_sailing)} in "
                f"all. Rowers lose no speed to it{ours()}.",
            ),
            (
                "Sinking.",
                f"At each new hole and every hour, check sailing {penalties} these "
                f"penalties{ours()}: DC {marked(sinking.dc)}, +{marked(sinking.dc_per_hole)} for "
                f"each further hole. With every section holed the DC is "
                f"{marked(sinking.all_holed_dc)} + {marked(sinking.dc_per_section)} a section. "
                "On a failure she sinks.",
            ),
        ],
    )


def _closing(catalog: Catalog, rules: Rules) -> Text:
    boarding = rules.boarding
    return Text(
        "Ramming and boarding",
        [
            (
                "A ram",
                f"does {describe_ram(catalog)}. It falls on her front section, which must be "
                f"standing, and on the other's nearest{ours()}.",
            ),
            (
                "To board,",
                f"lie side by side within {marked(boarding.widest_gap)} ft. A DC "
                f"{marked(boarding.dc)} sailing check closes the gap to "
                f"{marked(boarding.gap)} ft.",
            ),
            boarding_fight(catalog, f"d20 + command against DC {marked(boarding.fight_dc)}"),
        ],
    )


def _repairs(catalog: Catalog, rules: Rules) -> Text:
    repairs, money, av = rules.repairs, catalog.money, rules.hull.av_name
    return Text(
        "Repairs",
        [
            (
                "Mending.",
                f"A check takes {amount(repairs.hours_per_check, 'hour')} and restores "
                f"{dice(repairs.dice)} + its total: craft for the hull, sailing for the rigging. "
                f"Each {av} uses {money.amount(repairs.marks_per_av)} of stores.",
            ),
            (
                "A destroyed part",
                f"must first be stabilised: DC {marked(repairs.stabilise_dc)} and "
                f"{money.amount(repairs.stabilise_marks_per_av)} for each {av} of the whole part. "
                "With any hole stabilised, sinking checks get "
                f"+{marked(rules.sinking.stabilised_bonus)}, once.",
            ),
        ],
    )
