"""Redmoon's rule numbers, and the formulas that need nothing but them."""

from collections.abc import Mapping
from typing import Annotated

from shipwright.core.arithmetic import divided_up
from shipwright.core.dice import Dice
from shipwright.core.figure import Number, derived
from shipwright.design.catalog.battle_numbers import TerrainKind, WeatherKind
from shipwright.design.catalog.parts import KEYED_BY_ID
from shipwright.design.schema import (
    ZERO,
    AtLeastOne,
    Between,
    Count,
    DiceRoll,
    Few,
    Modifier,
    Percent,
    Positive,
    RuleTable,
    ShortName,
    Switch,
    Table,
    setting,
)
from shipwright.rules.redmoon.creature_numbers import Creatures
from shipwright.rules.redmoon.profiles import ID, AmmoProfile, WeaponProfile


class Hulls(Table):
    av_name: ShortName = setting("Name of a hull's hit points, such as HP")
    armor_av: Count = setting("AV added by an armor upgrade")
    rigging_percent: Percent = setting("Rigging per mast, as % of AV before armor")
    rigging_ac: Modifier = setting("Rigging's bonus to AC")


class Travel(Table):
    feet_per_mph: Positive = setting("Feet a round that make one mile an hour")
    hours_per_day: Annotated[Number, Between(1, 24)] = setting("Hours in a day's travel")


class Wind(Table):
    advantage_percent: Percent = setting("% of speed with the wind (advantage)")
    quartering_percent: Percent = setting("% of speed at 45° to the wind")
    slicing_percent: Percent = setting("% of speed when slicing")
    failed_slicing_percent: Percent = setting("% of speed when slicing fails")
    close_hauled_percent: Percent = setting("% of speed at 135° to the wind")
    against_percent: Percent = setting("% of speed against the wind")
    oars_percent: Percent = setting("% of speed under oars")
    slicing_dc: Count = setting("Sailing DC to slice")

    @property
    def by_angle(self) -> tuple[Number, ...]:
        """% of speed at 0°, 45°, 90°, 135° and 180° from the way the wind blows."""
        return (
            self.advantage_percent,
            self.quartering_percent,
            self.slicing_percent,
            self.close_hauled_percent,
            self.against_percent,
        )


class Movement(Table):
    sail_turn_percent: Percent = setting("Cost of a 90° turn under sail, as % of listed speed")
    oar_turn_percent: Percent = setting("Cost of a 90° turn under oars, as % of listed speed")
    extreme_turn_dc: Count = setting("DC of an extreme turn")
    minimum_run_percent: Annotated[Number, Between(0, 100)] = setting(
        "Least run under way, as % of the distance available"
    )


class ExtraSpeed(Table):
    percent: Percent = setting("% of speed added")
    dc: Count = setting("Crew check DC")
    renewal_dc_step: Count = setting("DC added at each renewal")
    rounds: Positive = setting("Rounds that it lasts")
    grace_rounds: Count = setting("Rounds it goes on after a failed renewal")
    retry_rounds: Positive = setting("Rounds until a failure may be tried again")


class Stopping(Table):
    first_round_percent: Percent = setting("% of the distance run in a stop's first round")
    second_round_percent: Percent = setting("% of the distance run in its second round")
    drift: Annotated[Number, Between(0, 100)] = setting("Drift afterwards, in feet a round")
    sudden_dc: Count = setting("DC of a sudden stop")
    sudden_advantage_dc: Count = setting("DC of a sudden stop with the wind")
    sudden_percent: Percent = setting("% of the distance run in a sudden stop")
    ready_minutes: Count = setting("Minutes to ready the sails")
    quick_ready_minutes: Count = setting("Minutes to ready them in a hurry")
    quick_ready_dc: Count = setting("Sailing DC to ready them in a hurry")
    round_seconds: Positive = setting("Seconds in a round")

    def rounds(self, minutes: int) -> int:
        """Convert minutes to rounds, rounded up."""
        return divided_up(minutes * 60, self.round_seconds)


class Gunnery(Table):
    increment_penalty: Count = setting("Attack penalty for each range increment after the first")
    increments: AtLeastOne = setting("Most range increments")
    scatter_hands: DiceRoll = setting("Hands caught by multi-shot")
    scatter_radius: Count = setting("Radius of multi-shot in feet")
    reflex_dc: Count = setting("Reflex DC against multi-shot")
    reflex_bonus: Modifier = setting("A hand's Reflex bonus")
    hand_ac: Modifier = setting("A hand's AC")
    hand_falls_at: Positive = setting("Damage at which a hand falls")
    cut_chain_dc: Count = setting("Crew check DC to cut a chain")

    def greatest_range(self, weapon: WeaponProfile, ammo: AmmoProfile) -> Number:
        """Return how far a weapon shoots this ammunition, in feet."""
        weapons_own = derived(weapon.increment * self.increments, weapon.increment, self.increments)
        return min(ammo.reach, weapons_own) if ammo.reach else weapons_own

    def range_penalty(self, weapon: WeaponProfile, feet: int) -> int:
        return self.increment_penalty * max(0, divided_up(feet, weapon.increment) - 1)


class Boarding(Table):
    dc: Count = setting("Sailing DC to lay a plank")
    gap: Count = setting("Length of the plank in feet")
    approach: Count = setting("Widest gap in feet from which the check brings her alongside")
    fight_dc: Count = setting("Command DC in the boarding fight")
    storm_reach: Count = setting("Feet from a fort within which its shore will do for storming it")

    @property
    def widest_gap(self) -> Number:
        return max(self.gap, self.approach)


class Characters(Table):
    hull_spell_level: Count = setting("Least spell level that harms a hull")
    fire_percent: Percent = setting("% of a fire spell's damage")
    lightning_percent: Percent = setting("% of a lightning spell's damage")
    ice_percent: Percent = setting("% of an ice spell's damage")
    force_percent: Percent = setting("% of a physical or force spell's damage")
    other_percent: Percent = setting("% of any other spell's damage")


class Actions(Table):
    help_dc: Count = setting("DC to lend a hand")
    help_bonus: Annotated[Number, Between(1, 20)] = setting("Bonus that it gives")
    lookout_dc: Count = setting("Navigation DC to keep a lookout")
    demand_low_dc: Count = setting("Command DC to demand surrender of a crew of low loyalty")
    demand_medium_dc: Count = setting("The same for medium loyalty")
    demand_high_dc: Count = setting("The same for high loyalty")


class Damage(Table):
    hole_speed: Count = setting("Feet of speed lost for each hole")
    hole_sailing: Count = setting("Sailing penalty for each hole")
    torn_rigging_percent: Percent = setting("Rigging is torn at or below this %")
    torn_rigging_speed: Count = setting("Feet of speed lost to torn rigging")
    torn_rigging_sailing: Count = setting("Sailing penalty for torn rigging")
    dismasted_speed: Count = setting("Feet of speed lost when dismasted, in all")
    dismasted_sailing: Count = setting("Sailing penalty when dismasted, in all")
    several_masts_speed: Count = setting("Torn rigging leaves a ship of several masts this speed")
    short_crew_penalty: Count = setting("Penalty on checks below minimum crew")


class Sinking(Table):
    dc: Count = setting("Sailing DC with one hole")
    dc_per_hole: Count = setting("DC added for each further hole")
    all_holed_dc: Count = setting("Base DC with every section holed")
    dc_per_section: Count = setting("DC added to that for each section")
    penalties_apply: Switch = setting("Holes and rigging count against sinking checks")
    stabilised_bonus: Count = setting("Bonus with any hole stabilised")

    def difficulty(self, holes: int, sections: int) -> Number:
        """Return the DC to stay afloat with so many of a hull's sections holed."""
        if holes == sections:
            base, step, steps = self.all_holed_dc, self.dc_per_section, sections
        else:
            base, step, steps = self.dc, self.dc_per_hole, holes - 1
        return derived(base + step * steps, base, step)


class Repairs(Table):
    dice: DiceRoll = setting("Dice added to a repair check")
    marks_per_av: Positive = setting("Marks of stores for each AV mended")
    hours_per_check: Positive = setting("Hours that a repair check takes")
    stabilise_dc: Count = setting("DC to stabilise a destroyed part")
    stabilise_marks_per_av: Count = setting("Marks to stabilise, for each AV of the whole part")


class BoardNumbers(Table):
    start_distance: Positive = setting("Feet between the sides at the start")
    close_start_distance: Positive = setting("Feet between the sides at a close start")
    escape_distance: Positive = setting("Feet from every enemy that make an escape")
    plain_sight: Count = setting("Feet within which a hidden ship is seen if it moves")
    close_sight: Count = setting("Feet within which a hidden ship is always seen")


class TerrainNumbers(TerrainKind):
    dc: Count = setting("Sailing DC to cross a shoal", ZERO)
    damage: DiceRoll = setting("Damage to her front on a failure", Dice(0, 6))


class WeatherNumbers(WeatherKind):
    penalty: Few = setting("Penalty on sailing checks and attacks", ZERO)
    sail_percent: Percent = setting("% of her speed that is left under sail", Number(100))
    with_wind_percent: Percent = setting("% of speed added when sailing with the wind", ZERO)


class Rules(RuleTable):
    """All of Redmoon's rule numbers, as in `resources/redmoon/rules.toml`."""

    rule_set = ID
    hull: Hulls = setting("Armor and rigging")
    travel: Travel = setting("Travel")
    wind: Wind = setting("Wind")
    movement: Movement = setting("Turning")
    extra_speed: ExtraSpeed = setting("Extra Speed")
    stopping: Stopping = setting("Stopping")
    gunnery: Gunnery = setting("Shooting")
    boarding: Boarding = setting("Boarding")
    characters: Characters = setting("Characters' attacks")
    actions: Actions = setting("Characters' actions")
    damage: Damage = setting("Damage")
    sinking: Sinking = setting("Sinking")
    repairs: Repairs = setting("Repairs")
    creatures: Creatures = setting("Creatures")
    board: BoardNumbers = setting("The board")
    terrain: Annotated[dict[str, TerrainNumbers], KEYED_BY_ID] = setting("Terrain")
    weather: Annotated[dict[str, WeatherNumbers], KEYED_BY_ID] = setting("Weather")

    def renamed_words(self) -> Mapping[str, str]:
        return {"AV": self.hull.av_name}


def distance_available(speed: int, percent: int, listed: int = 0, turn_percent: float = 0) -> int:
    """Return the feet that a ship may run: speed × wind factor, less any turn's cost."""
    return max(0, int((speed * percent - listed * turn_percent) // 100))
