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
    about,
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
    ones_cancel: Switch = about("Each 1 cancels a success")
    least_difficulty: Difficulty = about("Least difficulty")
    most_difficulty: Difficulty = about("Greatest difficulty")

    def within_bounds(self, difficulty: int) -> int:
        return max(self.least_difficulty, min(difficulty, self.most_difficulty))


class Health(Table):
    track: Annotated[tuple[Box, ...], Field(min_length=1, max_length=30)] = about(
        "The boxes after the extra armour, in order"
    )
    armor_levels: Count = about("Boxes added by an armor upgrade")
    box_penalty: Few = about("Size of a filled box's penalty")


class Movement(Table):
    free_turns: Handful = about("Free 60° turns each turn")
    level_cost: AtLeastOne = about("Movement to climb or drop a level")
    ceiling: Annotated[Number, Between(1, 10)] = about("Highest level")
    great_successes: Positive = about("Successes for the greater boost or maneuver")
    boost: Handful = about("Movement added by a boost")
    great_boost: Handful = about("Movement added by a greater boost")
    boost_cap_percent: Percent = about("Most a boost adds, as % of Movement rounded down")
    least_boost: Handful = about("What a boost may add, however slow she is")
    boost_upkeep_percent: Percent = about("% of the helm's penalty in an hour with a boost")
    maneuvers: Handful = about("Turns or level changes from a combat maneuver")
    great_maneuvers: Handful = about("Turns or level changes from a greater one")
    botch_cost: Few = about("Movement lost to a botch")

    def boost_cap(self, movement: Number) -> Number:
        """The most that a boost adds to this undamaged Movement."""
        share = self.boost_cap_percent
        rounded = by_house_rule if movement * share % 100 else derived  # no book says which way
        return max(rounded(percent_down(movement, share), movement, share), self.least_boost)


class Gunnery(Table):
    end_arc: Arc = about("Width of the fore and aft arcs in degrees")
    side_arc: Arc = about("Width of the side arcs in degrees")
    landing_hexes_per_level: Count = about("Hexes per level to fire down, if she can land")
    hangar_hexes_per_level: Count = about("Hexes per level to fire down, if she needs a hangar")
    declared_successes: Positive = about("Successes that hit the declared target")
    declared_penalty: Few = about("Penalty from a hit on declared rigging or steering")
    misfire_turns: Count = about("Turns that a misfired weapon misses")
    misfire_burning: Count = about("Fire started aboard by a misfire with fire loaded")
    hands_hit: Count = about("Hands knocked out by a stone or bolt aimed at the crew")
    fouling: Few = about("Penalty from chain")
    great_fouling: Few = about("Penalty from a greater hit with chain")
    great_fouling_successes: Positive = about("Successes for that greater hit")

    def arc(self, position: Position) -> Number:
        return self.side_arc if position.is_side else self.end_arc

    def covers(self, position: Position, bearing: float) -> bool:
        """Whether a bearing, in degrees from the bow, is in the arc. The edge is inside."""
        off_centre = abs((bearing - position.bearing + 180) % 360 - 180)
        return off_centre <= self.arc(position) / 2 + 1e-6

    def hexes_per_level_down(self, hull: Hull, position: Position) -> Number | None:
        """How far off a lower target must be; None if this mount cannot fire down at all."""
        if not (hull.lands_on_sea or hull.lands_on_ground):
            return self.hangar_hexes_per_level
        return self.landing_hexes_per_level if position.is_side else None

    def hands_knocked_out(self, ammo: AmmoProfile) -> Number:
        if ammo.anti_personnel == "scatter":
            return derived(ammo.damage, ammo.damage, Number(0, HOUSE))
        return self.hands_hit if ammo.anti_personnel == "piercing" else Number(0)


class Mishaps(Table):
    table: Annotated[tuple[Mishap, ...], Field(min_length=10, max_length=10)] = about(
        "The ten mishaps, in order"
    )
    threshold_multiple: Positive = about("A hit of this many times the threshold is a mishap")
    aggravated: Count = about("Levels of such a hit that are aggravated")
    crew_percent: Percent = about("% of total crew knocked out or killed, rounded up")
    burning: Count = about("Size of a fire")
    rigging: Few = about("Movement lost to rigging damage")
    helm: Few = about("Points of helm damage")
    flooding: Count = about("Damage each turn from a leak")


class ShortCrew(Table):
    step_percent: Annotated[Number, Between(1, 100)] = about("% of the minimum that makes a step")
    movement: Few = about("Movement lost for each step")
    difficulty: Few = about("Difficulty added for each step")

    def steps(self, crew: int, minimum: int) -> int:
        missing = minimum - crew
        return divided_up(missing * 100, minimum * self.step_percent) if missing > 0 else 0


class Boarding(Table):
    throw_difficulty: Difficulty = about("Difficulty to throw the lines")
    throw_percent: Percent = about("Lines made fast by a good throw, as % of free hands")
    success_percent: Percent = about("% added to that for each success")
    lines: AtLeastOne = about("Lines needed to lock")
    lock_difficulty: Difficulty = about("Difficulty to lock the ships together")
    fight_difficulty: Difficulty = about("Difficulty in the boarding fight")
    cuts_per_hand: Count = about("Lines that a free hand cuts in a turn")
    storm_reach: Count = about("Hexes from a fort within which its shore will do for storming it")

    def lines_thrown(self, hands: int, successes: int) -> int:
        share = self.throw_percent + self.success_percent * successes
        return percent_up(hands, share) if successes else 0


class Actions(Table):
    help_difficulty: Difficulty = about("Difficulty to lend a hand")
    help_dice: Annotated[Number, Between(1, 10)] = about("Dice that it gives")
    lookout_difficulty: Difficulty = about("Navigation difficulty to keep a lookout")
    demand_low_difficulty: Difficulty = about("Difficulty of a demand to a crew of low morale")
    demand_medium_difficulty: Difficulty = about("The same for medium morale")
    demand_high_difficulty: Difficulty = about("The same for high morale")
    attack_difficulty: Difficulty = about("Difficulty of a character's attack that gives none")
    rigging_successes: Positive = about("Successes that such an attack needs to harm the rigging")


class Repairs(Table):
    difficulty: Difficulty = about("Difficulty of the shipwright roll")
    levels_per_ton: AtLeastOne = about("Levels mended by a ton of stores")
    aggravated_price: Marks = about("Marks for an aggravated level in drydock")


class BoardNumbers(Table):
    start_distance: Annotated[Number, Between(1, 500)] = about("Hexes between the sides")
    close_start_distance: Annotated[Number, Between(1, 500)] = about("Hexes at a close start")
    start_level: Few = about("Level at which airships start")
    escape_distance: Positive = about("Hexes from every enemy that make an escape")
    plain_sight: Count = about("Hexes within which a hidden ship is seen if it moves")
    close_sight: Count = about("Hexes within which a hidden ship is always seen")


class TerrainNumbers(TerrainKind):
    damage: Count = about("Size of the hit when she fails to cross a shoal", ZERO)


class WeatherNumbers(WeatherKind):
    movement: Few = about("Movement lost on a helm that needs the wind", ZERO)
    difficulty: Few = about("Added to every difficulty", ZERO)


class Rules(RuleTable):
    rule_set = ID
    dice: Pools = about("Dice")
    health: Health = about("Health")
    movement: Movement = about("Moving")
    gunnery: Gunnery = about("Shooting")
    mishaps: Mishaps = about("Mishaps")
    short_crew: ShortCrew = about("Below minimum crew")
    boarding: Boarding = about("Boarding")
    actions: Actions = about("Characters' actions")
    repairs: Repairs = about("Repairs")
    creatures: Creatures = about("Creatures")
    board: BoardNumbers = about("The board")
    terrain: Annotated[dict[str, TerrainNumbers], KEYED_BY_ID] = about("Terrain")
    weather: Annotated[dict[str, WeatherNumbers], KEYED_BY_ID] = about("Weather")
