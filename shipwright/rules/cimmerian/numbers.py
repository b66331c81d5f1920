"""Cimmerian's rule numbers, and the formulas that need nothing but them."""

from typing import Annotated, Literal

from pydantic import Field

from shipwright.core.arithmetic import divided_up, percent_down, percent_up
from shipwright.core.figure import HOUSE, Number, by_house_rule, derived
from shipwright.design.catalog.battle_numbers import TerrainKind, WeatherKind
from shipwright.design.catalog.parts import KEYED_BY_ID, Hull
from shipwright.design.ids import Position
from shipwright.design.schema import (
    ZERO,
    AtLeastOne,
    Between,
    Count,
    Few,
    Marks,
    Percent,
    Positive,
    RuleTable,
    Switch,
    Table,
    setting,
)
from shipwright.rules.cimmerian.creature_numbers import Creatures
from shipwright.rules.cimmerian.profiles import ID, AmmoProfile, Difficulty

Box = Literal["armour", "maneuverability", "hardpoint", "movement", "repair", "helm"]
Mishap = Literal[
    "crew-out",
    "fire",
    "rigging",
    "weapon-destroyed",
    "flooding",
    "crew-killed",
    "helm",
    "weapon-disabled",
]
Arc = Annotated[Number, Between(0, 360)]
Handful = Annotated[Number, Between(0, 5)]


class Pools(Table):
    ones_cancel: Switch = setting("Each 1 cancels a success")
    least_difficulty: Difficulty = setting("Least difficulty")
    most_difficulty: Difficulty = setting("Greatest difficulty")

    def within_bounds(self, difficulty: int) -> int:
        """Keep a difficulty between the least and the greatest that the rules allow."""
        return max(self.least_difficulty, min(difficulty, self.most_difficulty))


class Health(Table):
    track: Annotated[tuple[Box, ...], Field(min_length=1, max_length=30)] = setting(
        "The boxes after the extra armour, in order"
    )
    armor_levels: Count = setting("Boxes added by an armor upgrade")
    box_penalty: Few = setting("Size of a filled box's penalty")


class Movement(Table):
    free_turns: Handful = setting("Free 60° turns each turn")
    level_cost: AtLeastOne = setting("Movement to climb or drop a level")
    ceiling: Annotated[Number, Between(1, 10)] = setting("Highest level")
    great_successes: Positive = setting("Successes for the greater boost or maneuver")
    boost: Handful = setting("Movement added by a boost")
    great_boost: Handful = setting("Movement added by a greater boost")
    boost_cap_percent: Percent = setting("Most a boost adds, as % of Movement rounded down")
    least_boost: Handful = setting("What a boost may add, however slow she is")
    boost_upkeep_percent: Percent = setting("% of the helm's penalty in an hour with a boost")
    maneuvers: Handful = setting("Turns or level changes from a combat maneuver")
    great_maneuvers: Handful = setting("Turns or level changes from a greater one")
    botch_cost: Few = setting("Movement lost to a botch")

    def boost_cap(self, movement: Number) -> Number:
        """Return the most that a boost adds to this undamaged Movement."""
        share = self.boost_cap_percent
        rounded = by_house_rule if movement * share % 100 else derived  # no book says which way
        return max(rounded(percent_down(movement, share), movement, share), self.least_boost)


class Gunnery(Table):
    end_arc: Arc = setting("Width of the fore and aft arcs in degrees")
    side_arc: Arc = setting("Width of the side arcs in degrees")
    landing_hexes_per_level: Count = setting("Hexes per level to fire down, if she can land")
    hangar_hexes_per_level: Count = setting("Hexes per level to fire down, if she needs a hangar")
    declared_successes: Positive = setting("Successes that hit the declared target")
    declared_penalty: Few = setting("Penalty from a hit on declared rigging or steering")
    misfire_turns: Count = setting("Turns that a misfired weapon misses")
    misfire_burning: Count = setting("Fire started aboard by a misfire with fire loaded")
    hands_hit: Count = setting("Hands knocked out by a stone or bolt aimed at the crew")
    fouling: Few = setting("Penalty from chain")
    great_fouling: Few = setting("Penalty from a greater hit with chain")
    great_fouling_successes: Positive = setting("Successes for that greater hit")

    def arc(self, position: Position) -> Number:
        """Return the width of a mount's arc, in degrees."""
        return self.side_arc if position.is_side else self.end_arc

    def covers(self, position: Position, bearing: float) -> bool:
        """Whether a bearing, in degrees from the bow, is in the arc. The edge is inside."""
        off_centre = abs((bearing - position.bearing + 180) % 360 - 180)
        return off_centre <= self.arc(position) / 2 + 1e-6

    def hexes_per_level_down(self, hull: Hull, position: Position) -> Number | None:
        """Return how far off a lower target must be; None if this mount cannot fire down at all."""
        if not (hull.lands_on_sea or hull.lands_on_ground):
            return self.hangar_hexes_per_level
        return self.landing_hexes_per_level if position.is_side else None

    def hands_knocked_out(self, ammo: AmmoProfile) -> Number:
        if ammo.anti_personnel == "scatter":
            return derived(ammo.damage, ammo.damage, Number(0, HOUSE))
        return self.hands_hit if ammo.anti_personnel == "piercing" else Number(0)


class Mishaps(Table):
    table: Annotated[tuple[Mishap, ...], Field(min_length=10, max_length=10)] = setting(
        "The ten mishaps, in order"
    )
    threshold_multiple: Positive = setting("A hit of this many times the threshold is a mishap")
    aggravated: Count = setting("Levels of such a hit that are aggravated")
    crew_percent: Percent = setting("% of total crew knocked out or killed, rounded up")
    burning: Count = setting("Size of a fire")
    rigging: Few = setting("Movement lost to rigging damage")
    helm: Few = setting("Points of helm damage")
    flooding: Count = setting("Damage each turn from a leak")


class ShortCrew(Table):
    step_percent: Annotated[Number, Between(1, 100)] = setting("% of the minimum that makes a step")
    movement: Few = setting("Movement lost for each step")
    difficulty: Few = setting("Difficulty added for each step")

    def steps(self, crew: int, minimum: int) -> int:
        """Count the steps of penalty for a crew that is below its minimum."""
        missing = minimum - crew
        return divided_up(missing * 100, minimum * self.step_percent) if missing > 0 else 0


class Boarding(Table):
    throw_difficulty: Difficulty = setting("Difficulty to throw the lines")
    throw_percent: Percent = setting("Lines made fast by a good throw, as % of free hands")
    success_percent: Percent = setting("% added to that for each success")
    lines: AtLeastOne = setting("Lines needed to lock")
    lock_difficulty: Difficulty = setting("Difficulty to lock the ships together")
    fight_difficulty: Difficulty = setting("Difficulty in the boarding fight")
    cuts_per_hand: Count = setting("Lines that a free hand cuts in a turn")
    storm_reach: Count = setting("Hexes from a fort within which its shore will do for storming it")

    def lines_thrown(self, hands: int, successes: int) -> int:
        """Count the lines that so many free hands attach with so many successes."""
        share = self.throw_percent + self.success_percent * successes
        return percent_up(hands, share) if successes else 0


class Actions(Table):
    help_difficulty: Difficulty = setting("Difficulty to lend a hand")
    help_easier_by: Annotated[Number, Between(1, 8)] = setting("Difficulty that it takes off")
    lookout_difficulty: Difficulty = setting("Navigation difficulty to keep a lookout")
    demand_low_difficulty: Difficulty = setting("Difficulty of a demand to a crew of low morale")
    demand_medium_difficulty: Difficulty = setting("The same for medium morale")
    demand_high_difficulty: Difficulty = setting("The same for high morale")
    attack_difficulty: Difficulty = setting("Difficulty of a character's attack that gives none")
    rigging_successes: Positive = setting("Successes that such an attack needs to harm the rigging")


class Repairs(Table):
    difficulty: Difficulty = setting("Difficulty of the shipwright roll")
    levels_per_ton: AtLeastOne = setting("Levels mended by a ton of stores")
    aggravated_price: Marks = setting("Marks for an aggravated level in drydock")


class BoardNumbers(Table):
    start_distance: Annotated[Number, Between(1, 500)] = setting("Hexes between the sides")
    close_start_distance: Annotated[Number, Between(1, 500)] = setting("Hexes at a close start")
    start_level: Few = setting("Level at which airships start")
    escape_distance: Positive = setting("Hexes from every enemy that make an escape")
    plain_sight: Count = setting("Hexes within which a hidden ship is seen if it moves")
    close_sight: Count = setting("Hexes within which a hidden ship is always seen")


class TerrainNumbers(TerrainKind):
    damage: Count = setting("Size of the hit when she fails to cross a shoal", ZERO)


class WeatherNumbers(WeatherKind):
    movement: Few = setting("Movement lost on a helm that needs the wind", ZERO)
    difficulty: Few = setting("Added to every difficulty", ZERO)


class Rules(RuleTable):
    """All of Cimmerian's rule numbers, as in `resources/cimmerian/rules.toml`."""

    rule_set = ID
    dice: Pools = setting("Dice")
    health: Health = setting("Health")
    movement: Movement = setting("Moving")
    gunnery: Gunnery = setting("Shooting")
    mishaps: Mishaps = setting("Mishaps")
    short_crew: ShortCrew = setting("Below minimum crew")
    boarding: Boarding = setting("Boarding")
    actions: Actions = setting("Characters' actions")
    repairs: Repairs = setting("Repairs")
    creatures: Creatures = setting("Creatures")
    board: BoardNumbers = setting("The board")
    terrain: Annotated[dict[str, TerrainNumbers], KEYED_BY_ID] = setting("Terrain")
    weather: Annotated[dict[str, WeatherNumbers], KEYED_BY_ID] = setting("Weather")
