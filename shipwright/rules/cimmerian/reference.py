"""The Cimmerian rules of play on one page, with the numbers in force."""

from shipwright.core.figure import marked, percent
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.evaluation.outfit import offer_for
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.profiles import ID, RamProfile
from shipwright.rules.cimmerian.reference_procedures import (
    REPAIRS,
    hauling_text,
    maneuver_text,
    short_crew_text,
    throwing_text,
)
from shipwright.rules.cimmerian.reference_surroundings import terrain, weather
from shipwright.sheet.blocks import Block, Column, Table, Text
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import (
    FightWords,
    boarding_fight,
    house_rule_mark,
    surroundings_section,
    turn_and_ending,
)


def describe_ram(catalog: Catalog) -> str:
    ram = catalog.ram.profile(RamProfile)
    return (
        f"a hit of {marked(ram.damage)}, + 1 for each "
        f"{amount(ram.hexes_per_point, 'hex', 'hexes')} run, on both ships"
    )


def reference(catalog: Catalog) -> list[Block]:
    """Build the blocks of the rules reference."""
    rules = catalog.rules(Rules)
    return [
        turn_and_ending(catalog, _fight_words(rules)),
        _rolls(rules),
        _moving(rules),
        _shooting(rules),
        _damage(rules),
        _mishaps(rules),
        _ramming_and_boarding(catalog, rules),
        _repairs(catalog, rules),
        surroundings_section(terrain(rules), weather(catalog)),
    ]


def _fight_words(rules: Rules) -> FightWords:
    board = rules.board
    start = (
        f"The sides face each other {amount(board.start_distance, 'hex', 'hexes')} apart, or "
        f"{marked(board.close_start_distance)} for a close start. Airships start on level "
        f"{marked(board.start_level)}, or on the sea (level 0) if they can land there and have no "
        "side weapon."
    )
    distances = (board.escape_distance, board.plain_sight, board.close_sight)
    return FightWords(
        start,
        "d10 + piloting pool",
        "a repair roll",
        "crippled or wrecked",
        *(amount(each, "hex", "hexes") for each in distances),
    )


def _rolls(rules: Rules) -> Table:
    dice, boarding = rules.dice, rules.boarding
    ones = f", and each 1 cancels one{house_rule_mark()}" if dice.ones_cancel else ""
    return Table(
        "Rolls",
        (Column("To"), Column("Pool"), Column("Difficulty")),
        [
            ("Boost", "Navigation", "Her Boost + helm damage"),
            ("Combat maneuver", "Piloting", "Her Maneuver + any penalties"),
            ("Fire a weapon", "The weapon's dice", "The ammunition's"),
            ("Repair under way", "Shipwright", marked(rules.repairs.difficulty)),
            ("Throw the lines", "Melee", marked(boarding.throw_difficulty)),
            ("Lock ships together", "Melee", marked(boarding.lock_difficulty)),
        ],
        f"Each d10 that reaches the difficulty is a success{ones}. If none does and a 1 shows, it "
        f"is a botch{house_rule_mark()}. Difficulty stays from {marked(dice.least_difficulty)} to "
        f"{marked(dice.most_difficulty)}.",
    )


def _moving(rules: Rules) -> Text:
    move = rules.movement
    great = f"{marked(move.great_successes)} successes"
    return Text(
        "Moving",
        [
            (
                "A move",
                f"is up to Movement in hexes, forward, with {amount(move.free_turns, 'free turn')} "
                f"of 60°. An airship pays {marked(move.level_cost)} to climb or drop a level, up "
                f"to level {marked(move.ceiling)}, and down to 0 if she lands on the sea.",
            ),
            (
                "A boost",
                f"adds {marked(move.boost)} Movement, or {marked(move.great_boost)} with {great}, "
                f"but at most {percent(move.boost_cap_percent)} of it, "
                f"rounded down{house_rule_mark()} and at "
                f"least {marked(move.least_boost)}. Try once, before moving; a botch costs "
                f"{marked(move.botch_cost)}. That hour the helm's upkeep is "
                f"{percent(move.boost_upkeep_percent)}.",
            ),
            ("A combat maneuver", maneuver_text(rules)),
            ("Below minimum crew.", short_crew_text(rules)),
        ],
    )


def _shooting(rules: Rules) -> Text:
    gunnery = rules.gunnery
    return Text(
        "Shooting",
        [
            (
                "Range",
                f"is the distance in hexes + the difference in level{house_rule_mark()}. "
                "Fore and aft "
                f"arcs are {marked(gunnery.end_arc)}° wide and side arcs "
                f"{marked(gunnery.side_arc)}°, edges included{house_rule_mark()}. "
                "An airship that can land "
                "fires down from side hardpoints only, from "
                f"{amount(gunnery.landing_hexes_per_level, 'hex', 'hexes')} away for each level; "
                f"any other from any hardpoint, from {marked(gunnery.hangar_hexes_per_level)}.",
            ),
            (
                "One success hits.",
                f"With {marked(gunnery.declared_successes)}, a critical, the declared target is "
                f"hit too: rigging or steering ({marked(gunnery.declared_penalty)} damage), a "
                "weapon (disabled) or a person. Name it before you roll.",
            ),
            (
                "A botch misfires:",
                f"the weapon cannot fire for {amount(gunnery.misfire_turns, 'turn')}, and with "
                f"fire loaded starts a fire of {marked(gunnery.misfire_burning)} aboard.",
            ),
            (
                "Aimed at the crew,",
                f"a stone or bolt knocks out {amount(gunnery.hands_hit, 'hand')}, and fragments as "
                f"many as their damage{house_rule_mark()}. The hull is spared.",
            ),
            (
                "Chain shot",
                f"does {marked(gunnery.fouling)} rigging or steering damage, whatever "
                f"the threshold; {marked(gunnery.great_fouling)} with "
                f"{marked(gunnery.great_fouling_successes)} successes.",
            ),
            (
                "Characters",
                "may use their own ranged powers on ships and crews. The GM sets the damage.",
            ),
        ],
    )


def _damage(rules: Rules) -> Text:
    mishaps, size = rules.mishaps, marked(rules.health.box_penalty)
    return Text(
        "Damage, fire and sinking",
        [
            (
                "A hit",
                "below the threshold does nothing to the hull, and any other does all its "
                f"damage{house_rule_mark()}. At "
                f"{marked(mishaps.threshold_multiple)} × the threshold it also rolls a mishap, and "
                f"{marked(mishaps.aggravated)} of its damage is aggravated.",
            ),
            (
                "Filled boxes",
                f"add {size} to Maneuver (piloting) or to the difficulty of repairs, take {size} "
                "off Movement, or disable a random working weapon, until mended. The helm box "
                f"is {size} helm damage, and makes repairs {size} harder. With every box filled "
                f"she is crippled, and more damage wrecks her{house_rule_mark()}. "
                "Mark normal damage / and "
                "aggravated ×.",
            ),
            (
                "Each point",
                "of rigging damage takes 1 off Movement, and of steering or helm damage adds 1 to "
                "Maneuver. Helm damage also adds to Boost, and comes off an airship's Movement.",
            ),
            (
                "Fire",
                f"ignores the threshold, and is aggravated{house_rule_mark()}. "
                "A hit that burns adds to her "
                "burning. At the end of her turn the burning and each leak do their damage, and "
                f"only then does the fire rating come off the burning{house_rule_mark()}.",
            ),
            (
                f"A leak in the air{house_rule_mark()}",
                "drops an airship a level a turn instead, and she cannot climb. At level 0 she "
                "floods if she can land on the sea, and is wrecked if not.",
            ),
        ],
    )


def _mishaps(rules: Rules) -> Table:
    mishaps = rules.mishaps
    crew, helm = f"{percent(mishaps.crew_percent)} of total crew", marked(mishaps.helm)
    effects = {
        "crew-out": ("Crew stunned", f"{crew}, until the fight ends"),
        "fire": ("Fire", f"Burning +{marked(mishaps.burning)}"),
        "rigging": ("Rigging", f"Rigging damage +{marked(mishaps.rigging)}"),
        "weapon-destroyed": ("Weapon lost", "A random one; needs a drydock"),
        "flooding": ("Leak", f"{marked(mishaps.flooding)} damage a turn; in the air, drop a level"),
        "crew-killed": ("Crew lost", f"{crew}, for good"),
        "helm": ("Helm", f"Helm damage +{helm}"),
        "weapon-disabled": ("Weapon disabled", "A random one, until repaired"),
    }
    return Table(
        "Mishaps",
        (Column("d10", "centre"), Column("Mishap"), Column("Effect")),
        [(str(roll), *effects[mishap]) for roll, mishap in enumerate(mishaps.table, 1)],
        "Round a share of the crew up.",
    )


def _ramming_and_boarding(catalog: Catalog, rules: Rules) -> Text:
    boarding = rules.boarding
    ram = (
        f"A ram{house_rule_mark()}",
        f"steered at a ship on her level makes {describe_ram(catalog)}.",
    )
    has_rams = offer_for(catalog, catalog.rule_sets[ID]).has(catalog.ram)
    return Text(
        "Ramming and boarding" if has_rams else "Boarding",
        [
            *([ram] if has_rams else []),
            (
                "To board,",
                "make a separate combat maneuver roll from a touching hex on the same level, "
                "before or after moving.",
            ),
            (
                f"Lines{house_rule_mark()}.",
                f"{throwing_text(rules)} {hauling_text(rules)} They drop if the ships part.",
            ),
            boarding_fight(catalog, f"melee at difficulty {marked(boarding.fight_difficulty)}"),
        ],
    )


def _repairs(catalog: Catalog, rules: Rules) -> Text:
    repairs = rules.repairs
    return Text(
        "Repairs",
        [
            (
                "Under way,",
                f"the crew's job is one shipwright roll{house_rule_mark()}. Each success, "
                "up to the repair "
                f"rating, {REPAIRS}. A ton of stores mends "
                f"{amount(repairs.levels_per_ton, 'box', 'boxes')} "
                f"and costs {catalog.money.amount(catalog.construction.stores_price)}.",
            ),
            (
                "In drydock",
                f"an aggravated box costs {catalog.money.amount(repairs.aggravated_price)}, and a "
                "lost weapon its price.",
            ),
        ],
    )
