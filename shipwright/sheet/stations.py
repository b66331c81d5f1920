"""A card for each character: their own numbers, what they can do in a turn, and what they need."""

from collections.abc import Iterator

from shipwright.core.figure import Figure, without_house_marks
from shipwright.core.words import sentence
from shipwright.design.characters import Character, leader
from shipwright.design.ids import Post
from shipwright.design.outfit import Outfit
from shipwright.design.skills import skills_at
from shipwright.sheet.aboard import rolls_of, weapon_of
from shipwright.sheet.armament import gunner_table
from shipwright.sheet.battles import ours
from shipwright.sheet.blocks import (
    Block,
    Column,
    Paragraph,
    Row,
    RowGroup,
    Ruled,
    Table,
    Text,
    Tile,
    Tiles,
)
from shipwright.sheet.cards import ship_card
from shipwright.sheet.cutouts import Card
from shipwright.sheet.printout import ShipToPrint
from shipwright.sheet.rule_set import SheetRules


def station_cards(each: ShipToPrint, rules: SheetRules) -> Iterator[Card]:
    """Make a card for each character of a ship or, with none, for each post of its crew."""
    outfit, house_mark = each.ship.known_outfit(), ours()
    if not outfit.can.carry_crew:  # it has no posts, so the GM gets its own card
        yield ship_card(each.ship, rules, each.condition)
        return
    for character in outfit.characters or _every_post(outfit):
        post, name = sentence(outfit.offer.post_of(character, outfit.rules.id)), character.name
        subtitle = f"{post} · {each.name}" if name.strip() else each.name
        with without_house_marks():  # only the name of an action that no book has keeps its †
            blocks = list(_blocks(each, character, rules, house_mark))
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
    each: ShipToPrint, character: Character, rules: SheetRules, house_mark: str
) -> Iterator[Block]:
    outfit = each.ship.known_outfit()
    if figures := rolls_of(outfit, character):
        skills = zip(figures, skills_at(outfit.rules, character.post), strict=True)
        yield Tiles([_tile(figure, skill.terms) for figure, skill in skills])
    sums = [("", f"{figure.explain()}.") for figure in figures if len(figure.terms) > 1]
    if remarks := [*sums, *_outranked(outfit, character)]:
        yield Text("", remarks)
    if weapon := weapon_of(outfit, character):
        yield gunner_table(outfit, weapon, rules, each.condition)
    station = rules.station(outfit, character)
    yield from station.tables
    rows: list[Row] = []
    for duty in station.duties:
        name = duty.name + (house_mark if duty.is_house_rule else "")
        rows += [RowGroup(name, duty.roll, duty.needs), (duty.effect,)]
    if rows:
        yield Table("", [Column()], rows, station.note)
    yield Ruled("")


def _tile(figure: Figure, terms: str) -> Tile:
    return Tile(figure.label, figure.text, "" if terms == figure.label else terms)


def _outranked(outfit: Outfit, character: Character) -> Iterator[Paragraph]:
    for skill in skills_at(outfit.rules, character.post)[:1]:
        first = leader(outfit.characters, character.post, skill.id, character.weapon)
        if first and first is not character:
            name = first.name.strip() or "Someone else"
            yield "", f"{name} rolls for this post. You take over if they cannot."
