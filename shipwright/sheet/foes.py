"""The sheet's text for a creature or a fort, with the rules that each needs at the table."""

from collections.abc import Iterator

from shipwright.core.arithmetic import percent_down, percent_up
from shipwright.core.figure import marked
from shipwright.core.words import sentence
from shipwright.design.choices.creatures import Attack, Creature
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ship import Ship
from shipwright.sheet.armament import plan_block
from shipwright.sheet.blocks import Block, Column, Paragraph, SideBySide, Table, Text, Tiles
from shipwright.sheet.condition import AS_NEW, SheetCondition
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import house_rule_mark
from shipwright.sheet.rule_set import SheetRules

_TRAITS = {"": "", "grips": "grips", "snatches": "snatches", "breathes-fire": "breathes fire"}


def creature_blocks(
    ship: Ship, rules: SheetRules, condition: SheetCondition, *, is_card: bool
) -> Iterator[Block]:
    """Yield a creature's numbers, attacks and rules. A full sheet has its picture too."""
    outfit, creature = ship.known_outfit(), ship.design.creature
    assert creature
    front = rules.card(outfit, condition)
    yield Tiles(front.headline, small=is_card)
    play = [
        *front.play,
        _attacks(outfit, creature, rules),
        Text(
            "" if is_card else f"How it fights{house_rule_mark()}",
            list(_creature_rules(outfit, creature, rules)),
        ),
    ]
    if is_card:
        yield from play
    else:
        yield SideBySide([plan_block(ship, condition)], play, share=0.36)


def _attacks(outfit: Outfit, creature: Creature, rules: SheetRules) -> Table:
    rows = []
    for attack, load in zip(creature.attacks, outfit.ammo, strict=True):
        *figures, effect = rules.shot_cells(outfit, load.weapon, load.ammo)
        effects = filter(None, (effect, _TRAITS[attack.trait]))
        rows.append((attack.name, *figures, sentence(", ".join(effects))))
    note = "It makes every attack that is ready and in reach, in any direction."
    return Table("", (Column("Attack"), *rules.shot_columns), rows, note)


def _creature_rules(outfit: Outfit, creature: Creature, rules: SheetRules) -> Iterator[Paragraph]:
    numbers, hull = outfit.catalog.battles.creatures, rules.card(outfit, AS_NEW).hull_left
    health = hull[0] if hull else 0
    if creature.can.fly:
        yield "Flies.", "It crosses land, and ignores the wind."
    if creature.can.dive:
        yield (
            "Dives.",
            "Instead of attacking it can go under until its next turn, and cannot be seen or hit. "
            "Not two turns in a row.",
        )
    for attack in {each.trait: each for each in creature.attacks if each.trait}.values():
        yield f"{sentence(_TRAITS[attack.trait])}.", _trait(outfit, creature, attack, health)
    if creature.fights_to_the_death:
        yield "It fights to the death.", ""
    elif leaves_at := percent_down(health, numbers.driven_off_percent):
        yield "Driven off", f"if its turn begins with {leaves_at:,} or less left."
    if check := rules.fighting_off(outfit.catalog):
        yield (
            "Fighting it off.",
            f"{check} for each {marked(numbers.hands_per_blow)} people aboard (round up), "
            f"{marked(numbers.most_blows)} times at most. Arrows and blades hurt it. A fire "
            "burns it once. It cannot be boarded.",
        )


def _trait(outfit: Outfit, creature: Creature, attack: Attack, health: int) -> str:
    numbers = outfit.catalog.battles.creatures
    if attack.trait == "grips":
        return (
            "A hit holds one ship, and neither can move until the crew fights it off or it takes "
            f"{percent_up(health, numbers.grip_percent):,} more damage."
        )
    if attack.trait == "snatches":
        taken = getattr(numbers.sizes, creature.size).snatches
        return f"A hit also carries away {marked(taken)} of the crew."
    return f"Once in {amount(numbers.recharge_rounds, 'round')}."


def fort_rules(outfit: Outfit, rules: SheetRules) -> Paragraph:
    """Describe how a fort differs from a ship."""
    return (
        f"A fort{house_rule_mark()}",
        "never moves, sinks or flees, and cannot be rammed. The land under it blocks no shot. "
        f"{rules.storming(outfit.catalog)}".strip(),
    )
