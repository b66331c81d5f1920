"""What a character can do at each post under Redmoon, and the least d20 that does it."""

from collections.abc import Iterator

from shipwright.core.figure import Figure, Number, derived, mark, marked, percent, times
from shipwright.design.catalog.parts import Weapon
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.rules.redmoon.numbers import Rules
from shipwright.rules.redmoon.profiles import AmmoProfile, HullProfile
from shipwright.rules.redmoon.reference import characters_attacks, dice
from shipwright.rules.redmoon.sheet_distances import band_limits, brief_speeds, reach_of
from shipwright.rules.redmoon.stats import stats_of
from shipwright.sheet.aboard import rolls_of, weapon_of
from shipwright.sheet.blocks import Column, Table
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import boarding_result
from shipwright.sheet.rule_set import Duty, StationSection

_NOTE = "“5+” means: roll 5 or more on the d20, before any penalty."
_BANDS = 5  # on a gunner's card

CREW_WORK = "This is the crew's one job this turn."


def station(outfit: Outfit, character: Character) -> StationSection:
    """Build the Redmoon part of a character's station card."""
    rules = outfit.catalog.rules(Rules)
    has_attacks = any(each.under(outfit.rules) for each in character.attacks)
    if character.post is Post.FREE_HAND:
        if has_attacks:
            return StationSection([_douse()])
        return StationSection([_cast_or_shoot(rules), _douse()], [characters_attacks(rules)])
    (skill,) = rolls_of(outfit, character)
    if character.post is Post.GUNNER:
        weapon = weapon_of(outfit, character)
        return StationSection(
            list(_gunner(rules)), [_to_hit(outfit, weapon, skill)] if weapon else []
        )
    duties = {
        Post.CAPTAIN: _captain,
        Post.HELM: _sailing_master,
        Post.NAVIGATOR: _navigator,
        Post.DAMAGE_CONTROL: _damage_control,
        Post.BOARDING_PARTY: _boarding_party,
    }[character.post]
    tables = [brief_speeds(stats_of(outfit), rules)] if character.post is Post.HELM else []
    offered = list(duties(outfit, rules, skill))
    if character.post in (Post.NAVIGATOR, Post.BOARDING_PARTY):  # who have hands to spare
        offered += [_douse()] if has_attacks else [_cast_or_shoot(rules), _douse()]
    return StationSection(offered, tables, _NOTE)


def _check(name: str, skill: Figure, dc: Number, effect: str) -> Duty:
    least = dc - skill.value
    needs = f"{max(least, 1)}+{mark(dc, skill)}"
    return Duty(name, effect, f"d20 {skill.text}, DC {marked(dc)}", needs)


def _captain(outfit: Outfit, rules: Rules, command: Figure) -> Iterator[Duty]:
    extra = rules.extra_speed
    yield _check(
        "Call for Extra Speed",
        command,
        extra.dc,
        f"Adds {percent(extra.percent)} of the ship's speed for {amount(extra.rounds, 'round')}. "
        f"Each time you keep it up, the DC rises by {marked(extra.renewal_dc_step)}.",
    )
    if outfit.hull.profile(HullProfile).oars:
        turn, stop = rules.movement.extreme_turn_dc, rules.stopping.sudden_dc
        yield _check(
            "Extreme turn under oars", command, turn, "Turn up to 180° for the cost of 90°."
        )
        yield _check("Sudden stop under oars", command, stop, _stops(rules))
    if dcs := _douse_dcs(outfit):
        easier = f" Some fires are only DC {marked(dcs[0])}." if dcs[0] < dcs[-1] else ""
        yield _check("Have a fire put out", command, dcs[-1], CREW_WORK + easier)
    yield _check("Have a chain cut", command, rules.gunnery.cut_chain_dc, CREW_WORK)


def _sailing_master(outfit: Outfit, rules: Rules, sailing: Figure) -> Iterator[Duty]:
    stop, sinking = rules.stopping, rules.sinking
    if outfit.hull.profile(HullProfile).masts:
        slicing = "Full speed across the wind. If you fail, use “Across, failed”."
        yield _check("Slice across the wind", sailing, rules.wind.slicing_dc, slicing)
        turn = rules.movement.extreme_turn_dc
        yield _check("Extreme turn", sailing, turn, "Turn up to 180° for the cost of 90°.")
        harder = f"With the wind it is DC {marked(stop.sudden_advantage_dc)}."
        yield _check("Sudden stop", sailing, stop.sudden_dc, f"{_stops(rules)} {harder}")
    plank = f"The ships must be side by side, within {marked(rules.boarding.widest_gap)} ft."
    yield _check("Lay a boarding plank", sailing, rules.boarding.dc, plank)
    holes = (
        f"Roll at each new hole. Each earlier hole adds {marked(sinking.dc_per_hole)} to the DC."
    )
    yield _check("Stay afloat", sailing, sinking.dc, holes)


def _navigator(outfit: Outfit, rules: Rules, navigation: Figure) -> Iterator[Duty]:
    dc = outfit.catalog.campaign.navigation_dc
    find = _check("Find the way", navigation, dc, "Roll once for each day of a voyage.")
    yield find._replace(is_house_rule=True)


def _damage_control(outfit: Outfit, rules: Rules, craft: Figure) -> Iterator[Duty]:
    repairs = rules.repairs
    yield _douse()
    yield Duty(
        "Mend the hull",
        f"After the fight. {amount(repairs.hours_per_check, 'hour')} of work restores your "
        f"total in {rules.hull.av_name}, at "
        f"{outfit.catalog.money.amount(repairs.marks_per_av)} of stores each.",
        f"d20 {craft.text} + {dice(repairs.dice)}",
    )
    bonus = f"Sinking checks get +{marked(rules.sinking.stabilised_bonus)}, and it can be mended."
    yield _check("Stabilise a hole", craft, repairs.stabilise_dc, f"After the fight. {bonus}")


def _boarding_party(outfit: Outfit, rules: Rules, command: Figure) -> Iterator[Duty]:
    result = boarding_result(outfit.catalog)
    fight = _check("Lead the fight on deck", command, rules.boarding.fight_dc, result)
    yield fight._replace(is_house_rule=True)


def _gunner(rules: Rules) -> Iterator[Duty]:
    yield Duty(
        "Fire each ready weapon",
        "Aim at the hull or the rigging, and roll against its AC. A 1 misses and a 20 hits. If "
        "the die shows a critical, roll again: a second hit multiplies the damage.",
    )


def _cast_or_shoot(rules: Rules) -> Duty:
    gunnery = rules.gunnery
    return Duty(
        "Cast or shoot",
        f"With your own numbers, at a ship or her crew. A hand has AC "
        f"{marked(gunnery.hand_ac)} and falls at {marked(gunnery.hand_falls_at)} damage.",
    )


def _douse() -> Duty:
    return Duty("Put out a fire yourself", "You need a full round, and water or the like. No roll.")


def _stops(rules: Rules) -> str:
    return f"The ship moves {percent(rules.stopping.sudden_percent)} of her distance, then stops."


def _douse_dcs(outfit: Outfit) -> list[Number]:
    """List the DCs to douse the fires that the table's weapons can light, easiest first."""
    offer = outfit.offer
    shots = [kind.profile(AmmoProfile) for each in offer.weapons for kind in offer.ammo(each)]
    return sorted(shot.douse_dc for shot in shots if shot.burn)


def _to_hit(outfit: Outfit, weapon: Weapon, attack: Figure) -> Table:
    rules, stats = outfit.catalog.rules(Rules), stats_of(outfit)
    limits, step = band_limits(outfit, weapon, rules, _BANDS), rules.gunnery.increment_penalty
    penalties = (times(step, band) for band in range(len(limits)))
    bonuses = [derived(attack.value - penalty, attack, penalty) for penalty in penalties]
    rows = [("Add to the d20", *(marked(bonus, sign=True) for bonus in bonuses))]
    for name, ac in (("Hull", stats.ac), ("Rigging", stats.rigging_ac)):
        needs = (f"{min(max(ac.value - bonus, 2), 20)}+{mark(ac, bonus)}" for bonus in bonuses)
        rows.append((f"{name} of AC {ac.text}", *needs))
    columns = (Column("Range in feet"), *(Column(marked(each), "centre") for each in limits))
    note = "What the d20 must show to hit a ship like your own."
    if (reach := reach_of(outfit, weapon, rules)) > limits[-1]:
        note += f" And so on, −{marked(step)} at each step, to {marked(reach)} ft."
    return Table("", columns, rows, note)
