"""What a character can do at each post under Cimmerian, and what each die must reach."""

from collections.abc import Iterator

from shipwright.core.dice import pool_chance
from shipwright.core.figure import Figure, Number, mark, marked
from shipwright.core.words import listed
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.rules.cimmerian.numbers import Rules
from shipwright.rules.cimmerian.profiles import AmmoProfile, HelmProfile
from shipwright.rules.cimmerian.reference_procedures import (
    REPAIRS,
    hauling_text,
    maneuver_text,
    short_crew_text,
    throwing_text,
)
from shipwright.rules.cimmerian.stats import boost_pool, boost_roller, stats_of
from shipwright.sheet.aboard import weapon_of
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import boarding_result
from shipwright.sheet.rule_set import Duty, StationSection


def station(outfit: Outfit, character: Character) -> StationSection:
    """Build the Cimmerian part of a character's station card."""
    duties = {
        Post.CAPTAIN: _captain,
        Post.HELM: _helm,
        Post.NAVIGATOR: _navigator,
        Post.GUNNER: _gunner,
        Post.DAMAGE_CONTROL: _damage_control,
        Post.BOARDING_PARTY: _boarding_party,
        Post.FREE_HAND: _free_hand,
    }[character.post]
    rules = outfit.catalog.rules(Rules)
    offered = list(duties(outfit, rules, character))
    return StationSection(offered, note=_note(rules) if any(duty.needs for duty in offered) else "")


def _note(rules: Rules) -> str:
    ones = ", but each 1 cancels one" if rules.dice.ones_cancel else ""
    return (
        f"Each d10 that reaches the number in the box is a success{ones}. You need one. A 1 with "
        "no success rolled is a botch. Damage to the ship can raise the number."
    )


def _roll(name: str, rules: Rules, pool: Figure, difficulty: Number, effect: str) -> Duty:
    least = rules.dice.within_bounds(difficulty)
    chance = pool_chance(pool.value, least, 1, rules.dice.ones_cancel)
    return Duty(
        name, effect, f"{pool.text}, {chance:.0%} to succeed", f"{least}+{mark(difficulty)}"
    )


def _captain(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    yield Duty(
        "Give the orders",
        "In any order the ship moves once, fires each weapon once and makes one repair roll. "
        "Choose the targets, and whether to board, flee or surrender.",
    )
    yield Duty(
        f"With fewer than {amount(outfit.hull.minimum_crew, 'hand')}", short_crew_text(rules)
    )
    yield from _free_hand(outfit, rules, character)


def _helm(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    stats, pool = stats_of(outfit), outfit.skill_of(character, "piloting_pool")
    move, difficulty = rules.movement, stats.maneuver_difficulty.number
    climb = (
        f" A level up or down costs {marked(move.level_cost)} of them."
        if outfit.hull.airship
        else ""
    )
    yield Duty(
        "Move",
        f"Up to {amount(stats.movement.number, 'hex', 'hexes')} forward, with "
        f"{amount(move.free_turns, 'free turn')} of 60°.{climb}",
    )
    if (roller := boost_roller(outfit)) is None or roller is character:
        yield _boost(outfit, rules)
    else:
        yield Duty("Call for a boost", f"{roller.name.strip() or 'A shipmate'} rolls it.")
    yield _roll("Combat maneuver", rules, pool, difficulty, f"It {maneuver_text(rules)}")
    alongside = "Roll this from a touching hex on your level. Then the crew can throw lines."
    yield _roll("Move in to board", rules, pool, difficulty, alongside)


def _navigator(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    if boost_roller(outfit) is character:
        yield _boost(outfit, rules)
    voyage = "Roll once for each day of a voyage."
    pool = outfit.skill_of(character, "navigation_pool")
    difficulty = outfit.catalog.campaign.navigation_difficulty
    yield _roll("Find the way", rules, pool, difficulty, voyage)._replace(is_house_rule=True)


def _boost(outfit: Outfit, rules: Rules) -> Duty:
    move, cap = rules.movement, stats_of(outfit).boost_cap
    great = min(move.great_boost, cap)
    more = (
        f", or +{great} with {marked(move.great_successes)} successes" if great > move.boost else ""
    )
    share = move.boost_upkeep_percent
    penalty = "doubles the helm's penalty" if share == 200 else f"makes the helm's penalty {share}%"
    return _roll(
        "Boost",
        rules,
        boost_pool(outfit),
        outfit.helm.profile(HelmProfile).difficulty,
        f"Once, before the ship moves: +{min(move.boost, cap)} Movement{more}. It {penalty}. "
        f"A botch costs {marked(move.botch_cost)}. Helm damage adds to the difficulty.",
    )


def _gunner(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    if not (weapon := weapon_of(outfit, character)):
        return
    pool, gunnery = outfit.skill_of(character, "gunnery_pool", weapon), rules.gunnery
    kinds: dict[Number, list[str]] = {}
    for load in outfit.ammo_for(weapon):
        difficulty = load.ammo.profile(AmmoProfile).difficulty
        kinds.setdefault(difficulty, []).append(outfit.name_of(load.ammo))
    for difficulty, names in sorted(kinds.items()):
        yield _roll(
            f"Fire {listed(names, 'or')}",
            rules,
            pool,
            difficulty,
            "Roll for each weapon that has the target in its arc and range.",
        )
    yield Duty(
        "Declare a target first",
        f"With {marked(gunnery.declared_successes)} successes, a critical, you also hit the "
        f"rigging, steering, weapon or person that you named. A botch stops the weapon for "
        f"{amount(gunnery.misfire_turns, 'turn')}.",
    )


def _damage_control(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    pool, fire, most = (
        outfit.skill_of(character, skill)
        for skill in ("shipwright_pool", "fire_rating", "repair_rating")
    )
    mends = f"Once a turn. Each success, up to {most.text}, {REPAIRS}."
    yield _roll("Repair", rules, pool, rules.repairs.difficulty, mends)
    yield Duty(
        "Fight the fire",
        f"No roll. As the turn ends the fire does its damage, then shrinks by {fire.text}.",
    )


def _boarding_party(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    pool, boarding = outfit.skill_of(character, "melee_pool"), rules.boarding
    yield _roll("Throw lines", rules, pool, boarding.throw_difficulty, throwing_text(rules))
    yield _roll("Lock the ships", rules, pool, boarding.lock_difficulty, hauling_text(rules))
    result = boarding_result(outfit.catalog)
    fight = _roll("Fight on deck", rules, pool, boarding.fight_difficulty, result)
    yield fight._replace(is_house_rule=True)


def _free_hand(outfit: Outfit, rules: Rules, character: Character) -> Iterator[Duty]:
    if any(each.under(outfit.rules) for each in character.attacks):
        return
    yield Duty(
        "Use a ranged power",
        "On an enemy ship or her crew, with your own pool. The GM sets the damage.",
    )
