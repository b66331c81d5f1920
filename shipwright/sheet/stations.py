"""A card for each character: their own numbers, what they can do in a turn, and what they need."""

from collections.abc import Iterable, Iterator

from shipwright.core.figure import Figure, without_house_marks
from shipwright.core.words import sentence
from shipwright.design.catalog.skills import skills_at
from shipwright.design.choices.characters import Character, leader
from shipwright.design.evaluation.character_actions import (
    ACTION_NAMES,
    action_difficulty,
    action_result,
    action_roll,
    action_rules,
    action_skill,
    allowed_actions,
)
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.sheet.aboard import rolls_of, weapon_of
from shipwright.sheet.armament import gunner_table
from shipwright.sheet.blocks import (
    Block,
    Column,
    Paragraph,
    Row,
    RowGroup,
    RuledLines,
    Table,
    Text,
    Tile,
    Tiles,
)
from shipwright.sheet.cards import ship_card
from shipwright.sheet.cutouts import Card
from shipwright.sheet.printout import ShipToPrint
from shipwright.sheet.reference import house_rule_mark
from shipwright.sheet.rule_set import Duty, SheetRules


def station_cards(printed: ShipToPrint, rules: SheetRules) -> Iterator[Card]:
    """Make a card for each character of a ship or, with none, for each post of its crew."""
    outfit, house_mark = printed.ship.known_outfit(), house_rule_mark()
    if not outfit.can.carry_crew:  # it has no posts, so the GM gets its own card
        yield ship_card(printed.ship, rules, printed.condition)
        return
    for character in outfit.characters or _every_post(outfit):
        post, name = sentence(outfit.offer.post_of(character, outfit.rules.id)), character.name
        subtitle = f"{post} · {printed.name}" if name.strip() else printed.name
        with without_house_marks():  # only the name of an action that no book has keeps its †
            blocks = list(_blocks(printed, character, rules, house_mark))
        yield Card(name.strip() or post, subtitle, blocks, largest_type=9.5)


def _every_post(outfit: Outfit) -> Iterator[Character]:
    for post in Post:
        if post in (Post.HELM, Post.NAVIGATOR) and not outfit.can.sail:
            continue
        if post is Post.GUNNER:
            yield from (Character(post=post, weapon=weapon.id) for weapon, _ in outfit.batteries)
        else:
            yield Character(post=post)


def _blocks(
    printed: ShipToPrint, character: Character, rules: SheetRules, house_mark: str
) -> Iterator[Block]:
    outfit = printed.ship.known_outfit()
    if figures := rolls_of(outfit, character):
        skills = zip(figures, skills_at(outfit.rules, character.post), strict=True)
        yield Tiles([_tile(figure, skill.terms) for figure, skill in skills])
    sums = [("", f"{figure.explain()}.") for figure in figures if len(figure.terms) > 1]
    if remarks := [*sums, *_stand_in_note(outfit, character)]:
        yield Text("", remarks)
    if weapon := weapon_of(outfit, character):
        yield gunner_table(outfit, weapon, rules, printed.condition)
    station = rules.station(outfit, character)
    yield from station.tables
    # With no characters aboard, the card is for a post of the crew.
    actions = list(_own_actions(outfit, character)) if outfit.characters else []
    if station.duties:
        yield Table("", [Column()], _rows(station.duties, house_mark), station.note)
    if actions:
        yield Table("Your one action each round", [Column()], _rows(actions, house_mark))
    yield RuledLines("")


def _rows(duties: Iterable[Duty], house_mark: str) -> list[Row]:
    rows: list[Row] = []
    for duty in duties:
        name = duty.name + (house_mark if duty.is_house_rule else "")
        rows += [RowGroup(name, duty.roll, duty.needs), (duty.effect,)]
    return rows


def _own_actions(outfit: Outfit, character: Character) -> Iterator[Duty]:
    """List what a character can do with their action: their own attacks, and the three others."""
    for attack in character.attacks:
        if profile := attack.under(outfit.rules):
            yield Duty(attack.title, attack.description(profile, outfit.catalog))
    for action in allowed_actions(outfit):
        name, roll = ACTION_NAMES[action], action_roll(outfit, character, action)
        result = action_result(outfit, action)
        if action == "demand":  # which has no one number to beat
            yield Duty(name, f"{roll}. {result}", is_house_rule=True)
        else:
            skill = action_skill(outfit, character, action)
            least = action_rules(outfit).least_face(skill, action_difficulty(outfit, action))
            yield Duty(name, result, roll, f"{least}+", is_house_rule=True)


def _tile(figure: Figure, terms: str) -> Tile:
    return Tile(figure.label, figure.text, "" if terms == figure.label else terms)


def _stand_in_note(outfit: Outfit, character: Character) -> Iterator[Paragraph]:
    for skill in skills_at(outfit.rules, character.post)[:1]:
        first = leader(outfit.characters, character.post, skill.id, character.weapon)
        if first and first is not character:
            name = first.name.strip() or "Someone else"
            yield "", f"{name} rolls for this post. You take over if they cannot."
