"""The Redmoon rules of play on one page, with the numbers in force."""

from shipwright.core.dice import Dice
from shipwright.core.figure import mark, marked, percent
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import RamProfile
from shipwright.rules.redmoon.reference_surroundings import terrain, weather
from shipwright.sheet.blocks import Block, Column, Table, Text
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import (
    FightWords,
    boarding_fight,
    house_rule_mark,
    surroundings_section,
    turn_and_ending,
)


def dice(roll: Dice) -> str:
    """Write dice with their mark, if they are a house rule's."""
    return f"{roll}{mark(roll)}"


def describe_ram(catalog: Catalog) -> str:
    ram = catalog.ram.profile(RamProfile)
    return (
        f"{dice(ram.damage)} + 1 for each full {marked(ram.feet_per_point)} ft run, to both ships; "
        f"needs {marked(ram.minimum_run)} ft"
    )


def reference(catalog: Catalog) -> list[Block]:
    """Build the blocks of the rules reference."""
    rules = catalog.rules(Rules)
    return [
        turn_and_ending(catalog, _fight_words(rules)),
        _checks(rules),
        _moving(rules),
        characters_attacks(rules),
        _shooting(rules),
        _damage(rules),
        _ramming_and_boarding(catalog, rules),
        _repairs(catalog, rules),
        surroundings_section(terrain(rules), weather(rules)),
    ]


def _fight_words(rules: Rules) -> FightWords:
    board = rules.board
    start = (
        f"The sides face each other {marked(board.start_distance)} ft apart, or "
        f"{marked(board.close_start_distance)} ft for a close start, already moving. Roll d8 for "
        "the wind: it blows towards the north on 1, the north-east on 2, and so on."
    )
    distances = (board.escape_distance, board.plain_sight, board.close_sight)
    return FightWords(
        start,
        "d20 + sailing",
        "put out a fire or cut a chain",
        "sinking",
        *(f"{marked(each)} ft" for each in distances),
    )


def _checks(rules: Rules) -> Table:
    stop, either = rules.stopping, "Sailing; command if rowing"
    checks = (
        ("Slice across the wind", "Sailing", rules.wind.slicing_dc),
        ("Extreme turn, up to 180°", either, rules.movement.extreme_turn_dc),
        ("Extra Speed", "Command", rules.extra_speed.dc),
        ("Sudden stop", either, stop.sudden_dc),
        ("Sudden stop with the wind", "Sailing", stop.sudden_advantage_dc),
        ("Ready the sails in a hurry", "Sailing", stop.quick_ready_dc),
        ("Lay a boarding plank", "Sailing", rules.boarding.dc),
        ("Cut a chain (the crew's job)", "Command", rules.gunnery.cut_chain_dc),
        ("Stay afloat with one hole", "Sailing", rules.sinking.dc),
        ("Stabilise a destroyed part", "Craft; sailing for rigging", rules.repairs.stabilise_dc),
    )
    return Table(
        "Checks",
        (Column("To"), Column("Roll d20 +"), Column("DC", "right")),
        [(what, skill, marked(dc)) for what, skill, dc in checks],
        "Command is the book's crew check. With fewer hands than her minimum, sailing and "
        f"command checks take "
        f"−{marked(rules.damage.short_crew_penalty)}.",
    )


def _moving(rules: Rules) -> Text:
    wind, move, extra, stop = rules.wind, rules.movement, rules.extra_speed, rules.stopping
    return Text(
        "Moving",
        [
            (
                f"A move{house_rule_mark()}",
                "is an optional turn of up to 90°, then a straight run of at least "
                f"{percent(move.minimum_run_percent)} of her distance. Turning 90° costs "
                f"{percent(move.sail_turn_percent)} of listed speed under sail, "
                f"{percent(move.oar_turn_percent)} under oars, and 45° half that. An extreme "
                f"turn costs what 90° does; failed, it turns only 90°{house_rule_mark()}.",
            ),
            (
                "Distance",
                f"is her speed after damage × {percent(wind.advantage_percent)} with the wind "
                f"(advantage), {percent(wind.quartering_percent)} at 45°, "
                f"{percent(wind.slicing_percent)} slicing at 90° "
                f"({percent(wind.failed_slicing_percent)} on a failure), "
                f"{percent(wind.close_hauled_percent)} at 135°, "
                f"{percent(wind.against_percent)} against it, or {percent(wind.oars_percent)} "
                "under oars; then take off the turn, and round down.",
            ),
            (
                "Extra Speed",
                f"adds {percent(extra.percent)} of her speed to that for "
                f"{amount(extra.rounds, 'round')}. Each renewal "
                f"adds {marked(extra.renewal_dc_step)} to the DC; if it fails, the speed lasts "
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
                f"after the first. A weapon reaches {marked(gunnery.increments)} increments. Range "
                f"is the gap between the hulls, and weapons fire all round{house_rule_mark()}. "
                "A 1 misses and "
                "a 20 hits.",
            ),
            (
                f"A critical{house_rule_mark()}.",
                "If a hit's d20 is in the ammunition's Critical range, roll the attack again. If "
                "that hits too, roll the damage twice (×2), or as often as the card says.",
            ),
            (
                f"A hull hit{house_rule_mark()}",
                "lands on a random section: the ship's card names the die. Reroll a holed section "
                "or an unused number. Damage past 0 is lost. Hardness counts only against melee.",
            ),
            (
                "Fire",
                "burns the part it hit at the start of each of the victim's "
                f"turns{house_rule_mark()}. "
                "Putting one out is the crew's job for a turn: a command check at the DC beside "
                "that ammunition. A character with water needs a full round and no check.",
            ),
            (
                "Multi-shot",
                f"that hits the hull's AC covers a "
                f"radius of {marked(gunnery.scatter_radius)} ft and catches "
                f"{dice(gunnery.scatter_hands)} hands. Each saves for half (Reflex "
                f"{marked(gunnery.reflex_bonus, sign=True)}, DC {marked(gunnery.reflex_dc)}). A "
                f"hand has AC {marked(gunnery.hand_ac)} and falls at "
                f"{marked(gunnery.hand_falls_at)} damage.",
            ),
            (
                "A ballista's chain",
                f"keeps two ships from parting further{house_rule_mark()}. "
                "The one with more sections, or "
                "else the longer, tows the other.",
            ),
        ],
    )


def characters_attacks(rules: Rules) -> Table:
    """Build the table of what characters' attacks do to a ship."""
    spells = rules.characters
    level = marked(spells.hull_spell_level)
    return Table(
        "Characters' attacks",
        (Column("Attack"), Column("Damage to a ship")),
        [
            ("Arrows and bolts", "None"),
            ("Flaming arrows and bolts", "Rigging only"),
            ("Melee", f"What exceeds the section's full {rules.hull.av_name}"),
            (f"Spells below level {level}", "Rigging only"),
            (f"Level {level} and up: fire", percent(spells.fire_percent)),
            ("… lightning", percent(spells.lightning_percent)),
            ("… ice", percent(spells.ice_percent)),
            ("… physical or force", percent(spells.force_percent)),
            ("… any other", percent(spells.other_percent)),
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
                f"Each hole costs {marked(damage.hole_speed)} ft of speed and "
                f"{marked(damage.hole_sailing)} on sailing checks. With all holed she cannot move.",
            ),
            (
                "Rigging",
                f"at {percent(damage.torn_rigging_percent)} or less is torn: "
                f"−{marked(damage.torn_rigging_speed)} ft (with several masts, not below "
                f"{marked(damage.several_masts_speed)} ft) and "
                f"−{marked(damage.torn_rigging_sailing)} sailing. At 0 she is dismasted: "
                f"−{marked(damage.dismasted_speed)} ft and −{marked(damage.dismasted_sailing)} in "
                f"all. Rowers lose no speed to it{house_rule_mark()}.",
            ),
            (
                "Sinking.",
                f"At each new hole and every hour, check sailing {penalties} these "
                f"penalties{house_rule_mark()}: DC {marked(sinking.dc)}, "
                f"+{marked(sinking.dc_per_hole)} for "
                f"each further hole. With every section holed the DC is "
                f"{marked(sinking.all_holed_dc)} + {marked(sinking.dc_per_section)} a section. "
                "On a failure she sinks.",
            ),
        ],
    )


def _ramming_and_boarding(catalog: Catalog, rules: Rules) -> Text:
    boarding = rules.boarding
    return Text(
        "Ramming and boarding",
        [
            (
                "A ram",
                f"does {describe_ram(catalog)} of run. It hits her front section, which must not "
                f"be holed, and the other's nearest{house_rule_mark()}.",
            ),
            (
                "To board,",
                f"be side by side within {marked(boarding.widest_gap)} ft. A DC "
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
