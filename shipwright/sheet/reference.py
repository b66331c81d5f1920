"""The paragraphs of a reference page that hold under every rule set."""

from collections.abc import Mapping
from typing import NamedTuple

from shipwright.core.figure import HOUSE, mark_of, percent
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.catalog.catalog import Catalog
from shipwright.sheet.blocks import Paragraph, Text
from shipwright.sheet.phrases import amount


def house_rule_mark() -> str:
    """Return the mark that follows a procedure which no book spells out."""
    return mark_of(HOUSE)


class FightWords(NamedTuple):
    """The words that a rule set puts into the paragraphs on how a fight goes."""

    start: str  # whole sentences
    initiative: str  # "d20 + sailing"
    jobs: str  # of the crew: "a repair roll"
    beaten: str  # "sinking"
    escape_distance: str  # with its unit, as are the next two
    plain_sight: str
    close_sight: str


def turn_and_ending(catalog: Catalog, words: FightWords) -> Text:
    """Describe how a fight starts, what a turn holds, and how a ship leaves the fight."""
    battles = catalog.battles
    return Text(
        f"The fight{house_rule_mark()}",
        [
            ("The start.", words.start),
            (
                "Initiative.",
                f"Roll {words.initiative} once for each ship. The highest goes first; reroll ties.",
            ),
            (
                "A turn.",
                "In any order: move once, fire each ready weapon once, and give the crew one job "
                f"({words.jobs}). Crew who steer cannot shoot, and each weapon fired needs "
                "its own crew.",
            ),
            (
                "A hidden ship",
                "cannot be fired at until she is seen: when she attacks, moves in clear view "
                f"within {words.plain_sight} of an enemy, or is within {words.close_sight} of one.",
            ),
            (
                "Out of the fight.",
                f"A ship is out when she is {words.beaten}, has no crew, surrenders or escapes. "
                "She escapes once no enemy can hit or catch her, or by moving away for "
                f"{amount(battles.escape_turns, 'turn')} in a row, each ending over "
                f"{words.escape_distance} from every enemy. If the GM brings a ship back, she "
                "stays until she is next damaged. It is a draw after "
                f"{amount(battles.round_limit, 'round')}.",
            ),
            morale_paragraph(catalog),
        ],
    )


def morale_paragraph(catalog: Catalog) -> Paragraph:
    """Describe when a crew's morale breaks."""
    morale = catalog.battles.morale
    return (
        f"Morale{house_rule_mark()}.",
        f"A crew's morale breaks on losing {percent(morale.low)} (low), "
        f"{percent(morale.medium)} (medium) or {percent(morale.high)} (high) of the hull or of the "
        f"people aboard, or {percent(morale.side)} of its side's ships. The ship then flees, or "
        "surrenders if she cannot. Players decide for their own ship.",
    )


def effects_paragraph(kind: Surroundings, *effects: str) -> Paragraph:
    """Describe a kind of terrain or weather, with those of the `effects` that are not empty."""
    return f"{kind.name}.", " ".join(filter(None, effects)) or "No effect."


def surroundings_section(*kinds: Mapping[str, Paragraph]) -> Text:
    """Return the section on terrain and weather. Kinds with one effect share a paragraph."""
    names: dict[str, dict[str, None]] = {}
    for name, effect in (words for each in kinds for words in each.values()):
        names.setdefault(effect, {})[name.removesuffix(".")] = None
    paragraphs = [(f"{', '.join(alike)}.", effect) for effect, alike in names.items()]
    return Text(f"Terrain and weather{house_rule_mark()}", paragraphs)


def boarding_fight(catalog: Catalog, check: str) -> Paragraph:
    """Describe the fight on deck, in which both sides roll `check`."""
    return (
        f"The fight on deck{house_rule_mark()}.",
        f"Let the characters fight, or on each of the boarder's turns both sides roll {check}. "
        f"{boarding_result(catalog)} Locked ships fire but do not move.",
    )


def boarding_result(catalog: Catalog) -> str:
    """Describe what a round of boarding costs each side."""
    battles = catalog.battles
    return (
        "A side's strength is its crew and soldiers. With a success, the enemy loses people equal "
        f"to {percent(battles.boarding_success_percent)} of your strength, rounded up; with a "
        f"failure, {percent(battles.boarding_failure_percent)}, rounded down. Soldiers fall first. "
        f"The weaker side surrenders when it is down to {percent(battles.boarding_strike_percent)}."
    )
